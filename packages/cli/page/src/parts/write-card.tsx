import type { ComponentProps, ReactNode } from 'react';
import type { WriteView } from '../api.ts';
import { Code } from './code.tsx';
import { Badge } from './notices.tsx';

/** `children` follow the card's lines, and nothing above them changes size with the state. */
export function WriteCard({
  write,
  state,
  children,
}: {
  write: WriteView;
  state: string;
  children: ReactNode;
}): ReactNode {
  const [heading, ...lines] = write.card;
  return (
    <article className={state === 'pending' ? 'card pending' : 'card'} aria-label={`Write: ${write.tool}`}>
      <div className="row">
        <Badge>{state}</Badge>
      </div>
      <h2>{heading}</h2>
      <ul className="card-lines">
        {lines.map((line, index) => (
          <li key={index} className={line.startsWith('!') ? 'notice warn' : undefined}>
            {line}
          </li>
        ))}
      </ul>
      <details>
        <summary>Operation and variables</summary>
        <div className="columns">
          <Code title="Variables">{write.variables}</Code>
          <Code title="Operation">{write.document}</Code>
        </div>
      </details>
      {children}
    </article>
  );
}

/**
 * A button that cannot be pressed by accident. Once it no longer applies, it keeps its place and the focus,
 * so that a second click or Enter lands on it and does nothing.
 */
export function Decision({
  applies,
  onDecide,
  ...button
}: { applies: boolean; onDecide: () => void } & ComponentProps<'button'>): ReactNode {
  // `detail` counts the clicks in a row, the first of which may have been on something else.
  return (
    <button
      {...button}
      aria-disabled={!applies}
      onClick={({ detail }) => applies && detail < 2 && onDecide()}
    />
  );
}
