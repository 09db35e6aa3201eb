import type { ReactNode } from 'react';

const TONES: Record<string, string> = {
  ok: 'good',
  done: 'good',
  answered: 'plain',
  approved: 'good',
  'approved, not sent': 'warn',
  read: 'read',
  write: 'write',
  partial: 'warn',
  pending: 'warn',
  parked: 'warn',
  sending: 'warn',
  question: 'warn',
  uncertain: 'warn',
  expired: 'plain',
};

/** A status, a state or a kind. One that is not known to be harmless looks like a failure. */
export function Badge({ children }: { children: string }): ReactNode {
  return <span className={`badge ${TONES[children] ?? 'bad'}`}>{children.replaceAll('_', ' ')}</span>;
}

export function Problem({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      <p className="notice bad" role="alert">
        {text}
      </p>
    )
  );
}

export function Cautions({ texts }: { texts: readonly string[] }): ReactNode {
  return texts.map((text) => (
    <p key={text} className="notice warn">
      {text}
    </p>
  ));
}

export function Empty({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}
