import type { RunSummary } from '@movie-agent/runtime';
import { useMemo, useState, type ReactNode } from 'react';
import { linkTo } from '../address.ts';
import type { EventView } from '../api.ts';
import { counted, duration, moment, percent } from '../format.ts';
import { Code } from '../parts/code.tsx';
import { Badge } from '../parts/notices.tsx';
import { Repairs } from '../parts/result.tsx';
import { stepsOf, type Step } from './steps.ts';

const PAGE_SIZE = 500;

function Speech({ step: { kind, name, status, gist } }: { step: Step }): ReactNode {
  return (
    <section className={`speech ${kind}`} aria-label={kind === 'question' ? 'Question' : 'Answer'}>
      <div className="row">
        <h3>{name}</h3>
        {status && status !== 'answered' && <Badge>{status}</Badge>}
      </div>
      <p className="prose">{gist || <span className="muted">There is none.</span>}</p>
    </section>
  );
}

function Action({ step, run, isOpen }: { step: Step; run: RunSummary; isOpen: boolean }): ReactNode {
  const {
    kind,
    name,
    status,
    note,
    gist,
    texts = {},
    repairs = [],
    approvalId,
    startedAt,
    durationMs,
    depth,
  } = step;
  const spanMs = run.endedAt - run.startedAt;
  const bar = { left: percent(startedAt - run.startedAt, spanMs), width: percent(durationMs ?? 0, spanMs) };
  return (
    <details open={isOpen}>
      <summary>
        <span className="step" style={{ paddingLeft: `${depth * 0.75}rem` }}>
          <span className={`key ${kind}`}>{kind}</span>
          <span className="name">{name}</span>
          {status && <Badge>{status}</Badge>}
        </span>
        <span className="figure note">{note}</span>
        <span className="track">
          <span className={kind} style={bar} />
        </span>
        <span className="figure">{durationMs !== undefined && duration(durationMs)}</span>
        {gist && <span className="gist clamp">{gist}</span>}
      </summary>
      <div className="stack tight details">
        {Object.entries(texts).map(([title, text]) => (
          <Code key={title} title={title}>
            {text}
          </Code>
        ))}
        <Repairs repairs={repairs} />
        <span className="muted">
          {moment(startedAt)}{' '}
          {approvalId && <a href={linkTo({ tab: 'inbox', write: approvalId })}>Open in the inbox</a>}
        </span>
      </div>
    </details>
  );
}

export function Timeline({ run, events }: { run: RunSummary; events: readonly EventView[] }): ReactNode {
  const steps = useMemo(() => stepsOf(events), [events]);
  const [isOpen, setOpen] = useState(false);
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <section className="card timeline" aria-label="Timeline">
      {steps
        .slice(0, shown)
        .map((step) =>
          step.kind === 'question' || step.kind === 'answer' ? (
            <Speech key={step.id} step={step} />
          ) : (
            <Action key={step.id} step={step} run={run} isOpen={isOpen} />
          ),
        )}
      <div className="row footer">
        <button onClick={() => setOpen(!isOpen)}>{isOpen ? 'Close every step' : 'Open every step'}</button>
        {steps.length > shown && (
          <button onClick={() => setShown(shown + PAGE_SIZE)}>
            Show more of its {counted(steps.length, 'step')}
          </button>
        )}
      </div>
    </section>
  );
}
