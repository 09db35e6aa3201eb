import type { RunSummary } from '@movie-agent/runtime';
import type { ReactNode } from 'react';
import { moment } from '../format.ts';
import { Badge } from '../parts/notices.tsx';

function toolsOf({ calls }: RunSummary): string {
  return [...new Set(calls.map(({ tool }) => tool))].join(', ');
}

export function titleOf(run: RunSummary): string {
  return run.question ?? (toolsOf(run) || 'No question was kept');
}

/** An answer may be wrong, so it does not look like a success. */
export function stopName(stopReason: string): string {
  return stopReason === 'done' ? 'answered' : stopReason;
}

/** Why the run stopped, and each way in which a call went wrong. */
export function Outcome({ run: { stopReason, calls } }: { run: RunSummary }): ReactNode {
  const wasResumed = (tool: string): boolean =>
    calls.some((call) => call.tool === tool && call.status !== 'pending');
  const faults = calls.filter(
    ({ tool, status }) => status !== 'ok' && !(status === 'pending' && wasResumed(tool)),
  );
  const names = new Set([
    ...(stopReason ? [stopName(stopReason)] : []),
    ...faults.map(({ status }) => status),
  ]);
  if (names.size === 0 && calls.length > 0) names.add('ok');
  return [...names].map((name) => <Badge key={name}>{name}</Badge>);
}

export function RunRow(run: RunSummary): ReactNode {
  return (
    <>
      <div className={run.question === undefined ? 'clamp name' : 'clamp'}>{titleOf(run)}</div>
      <div className="row">
        <Outcome run={run} />
        {run.question !== undefined && <span className="name muted">{toolsOf(run)}</span>}
      </div>
      <div className="muted">
        {run.user ?? 'no user'} · {moment(run.startedAt)}
      </div>
    </>
  );
}
