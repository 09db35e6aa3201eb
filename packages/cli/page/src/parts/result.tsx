import { useEffect, useRef, type ReactNode } from 'react';
import { linkTo } from '../address.ts';
import type { RepairView, ResultView } from '../api.ts';
import { counted } from '../format.ts';
import { Code } from './code.tsx';
import { Badge, Cautions } from './notices.tsx';

const MAY_HAVE_WRITTEN = 'The write may have been sent. Look at the data before you make it again.';

export function Repairs({ repairs }: { repairs: readonly RepairView[] }): ReactNode {
  return (
    repairs.length > 0 && (
      <section aria-label="Repairs">
        <h3>Repairs</h3>
        <ul className="repairs">
          {repairs.map(({ path, kind, before, after }, index) => (
            <li key={index}>
              <code>{path || 'arguments'}</code> <span className="muted">{kind.replaceAll('-', ' ')}</span>
              {before && (
                <div>
                  <del>{before}</del> → {after ? <ins>{after}</ins> : 'left out'}
                </div>
              )}
            </li>
          ))}
        </ul>
      </section>
    )
  );
}

/** `isNew` scrolls to it, since on a small screen it appears below the fold. */
export function Result({ result, isNew }: { result: ResultView; isNew: boolean }): ReactNode {
  const { status, tokens, approvalId, repairs, text } = result;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isNew) element.current?.scrollIntoView({ block: 'nearest' });
  }, [isNew]);

  return (
    <div ref={element} className="stack" role="status">
      <div className="row">
        <Badge>{status}</Badge>
        <span className="muted">{counted(tokens, 'token')}</span>
        {status === 'pending' && approvalId && (
          <a href={linkTo({ tab: 'inbox', write: approvalId })}>Open the inbox</a>
        )}
      </div>
      <Cautions texts={status === 'uncertain' ? [MAY_HAVE_WRITTEN] : []} />
      <Repairs repairs={repairs} />
      <Code title="What the model reads">{text}</Code>
    </div>
  );
}
