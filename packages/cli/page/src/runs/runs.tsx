import type { CallStatus } from '@movie-agent/runtime';
import { useEffect, useState, type ReactNode } from 'react';
import { go, useAddress } from '../address.ts';
import { useAnswer, type Overview, type RunKey } from '../api.ts';
import { counted } from '../format.ts';
import { Choice } from '../parts/choice.tsx';
import { Empty, Problem } from '../parts/notices.tsx';
import { Split } from '../parts/split.tsx';
import { RunPane } from './run-pane.tsx';
import { RunRow, stopName } from './summary.tsx';

const PAGE_SIZE = 100;
const TYPING_PAUSE_MS = 200;
const CALL_STATUSES: CallStatus[] = [
  'ok',
  'partial',
  'rejected',
  'failed',
  'invalid',
  'unknown_tool',
  'denied',
  'pending',
  'over_budget',
  'uncertain',
];
const STOP_REASONS = ['done', 'error', 'aborted'];

const keyOf = ({ runId, user }: RunKey): string => JSON.stringify([runId, user]);
const choose = ({ runId, user }: RunKey): void => go({ run: runId, user });
/** With no run named, the first that matches is opened. */
const NO_RUN = { run: undefined, user: undefined };

export function Runs({ overview }: { overview: Overview }): ReactNode {
  const { run: runId, user, text = '', called: tool, status } = useAddress();
  const [typed, setTyped] = useState<string>();
  const [limit, setLimit] = useState(PAGE_SIZE);
  const { data: runs, isCurrent, error } = useAnswer('runs', { text, tool, status, limit }, 'live');
  const first = isCurrent ? runs?.[0] : undefined;

  useEffect(() => {
    if (typed === undefined) return undefined;
    const timer = setTimeout(() => {
      go({ ...NO_RUN, text: typed || undefined });
      setTyped(undefined);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  // Once the address names a run, one that arrives later cannot take its place.
  useEffect(() => {
    if (runId === undefined && first) choose(first);
  }, [runId, first]);

  if (!runs) return <Problem text={error} />;
  if (isCurrent && runs.length === 0 && !(typed || text || tool || status || runId))
    return (
      <Empty title="No runs yet">
        Make a call here, or run <code>movie-agent ask</code> or an agent on this store.
      </Empty>
    );

  const tools = new Set([
    ...overview.toolNames,
    ...runs.flatMap(({ calls }) => calls.map((call) => call.tool)),
  ]);
  const statuses = new Set([
    ...CALL_STATUSES,
    ...STOP_REASONS,
    ...runs.flatMap(({ stopReason }) => stopReason ?? []),
  ]);
  return (
    <Split
      label="Runs"
      items={runs}
      chosenKey={runId && keyOf({ runId, user })}
      keyOf={keyOf}
      onChoose={choose}
      row={RunRow}
      filters={
        <>
          <Choice
            label="Tool"
            value={tool ?? ''}
            options={[['', 'any tool'], ...[...tools].filter(Boolean).sort()]}
            onChange={(value) => go({ ...NO_RUN, called: value || undefined })}
          />
          <Choice
            label="Status"
            value={status ?? ''}
            options={[
              ['', 'any status'],
              ...Array.from(statuses, (each): [string, string] => [
                each,
                stopName(each).replaceAll('_', ' '),
              ]),
            ]}
            onChange={(value) => go({ ...NO_RUN, status: value || undefined })}
          />
          <input
            type="search"
            aria-label="Search runs"
            placeholder="Search runs: who refunded order 5"
            value={typed ?? text}
            onChange={(event) => setTyped(event.target.value)}
          />
        </>
      }
      footer={
        runs.length < limit ? (
          counted(runs.length, 'run')
        ) : (
          <button onClick={() => setLimit(2 * limit)}>Show older runs</button>
        )
      }
    >
      <Problem text={error} />
      {runId !== undefined && <RunPane key={keyOf({ runId, user })} runId={runId} user={user} />}
      {runId === undefined && isCurrent && runs.length === 0 && (
        <Empty title="No run matches">A run must have every word that you give.</Empty>
      )}
    </Split>
  );
}
