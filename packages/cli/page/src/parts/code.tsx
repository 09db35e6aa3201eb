import type { ReactNode } from 'react';

/** Shows nothing when there is no text. */
export function Code({ title, children }: { title: string; children: string | undefined }): ReactNode {
  return (
    children && (
      <section aria-label={title}>
        <h3>{title}</h3>
        <pre>{children}</pre>
      </section>
    )
  );
}
