import { useEffect, useState, type ReactNode } from 'react';
import { linkTo } from '../address.ts';
import { ask, useAction, useAnswer, type RunKey } from '../api.ts';
import { counted, duration, moment } from '../format.ts';
import { Code } from '../parts/code.tsx';
import { Empty, Problem } from '../parts/notices.tsx';
import { Outcome, titleOf } from './summary.tsx';
import { Timeline } from './timeline.tsx';

function EvalTask({ yaml }: { yaml: string }): ReactNode {
  const [isCopied, setCopied] = useState(false);
  const { error, act } = useAction();
  return (
    <div className="stack tight">
      <Code title="Eval task">{yaml}</Code>
      <div className="row">
        <button onClick={() => act(() => navigator.clipboard.writeText(yaml).then(() => setCopied(true)))}>
          {isCopied ? 'Copied' : 'Copy'}
        </button>
        <a download="task.yaml" href={`data:application/yaml,${encodeURIComponent(yaml)}`}>
          Download
        </a>
        <code className="muted">movie-agent eval --tasks task.yaml</code>
      </div>
      <Problem text={error} />
    </div>
  );
}

/** Each turn of a conversation is a run, and an earlier one may explain this one's answer. */
function OtherTurns({ conversation, runId }: { conversation: string; runId: string }): ReactNode {
  const { data: turns = [] } = useAnswer('runs', { conversation });
  return (
    turns.length > 1 && (
      <section aria-label="This conversation">
        <h3>This conversation</h3>
        <ol className="turns">
          {turns.toReversed().map((turn) => (
            <li key={turn.runId}>
              {turn.runId === runId ? (
                <b>{titleOf(turn)}</b>
              ) : (
                <a href={linkTo({ run: turn.runId, user: turn.user })}>{titleOf(turn)}</a>
              )}
            </li>
          ))}
        </ol>
      </section>
    )
  );
}

export function RunPane({ runId, user }: RunKey): ReactNode {
  const summaries = useAnswer('runs', { id: runId, user: user ?? '' }, 'live');
  const { data: events, error: eventsError, reload } = useAnswer('events', { runId, user });
  const [task, setTask] = useState<string>();
  const { error, act } = useAction();
  const [run] = summaries.data ?? [];
  // Events can be many, so they are read again only when the summary has changed.
  const version = JSON.stringify(run);
  useEffect(reload, [reload, version]);

  if (!summaries.data) return <Problem text={summaries.error} />;
  if (!run) return <Empty title="No such run">This store has no run with the id {runId}.</Empty>;
  const facts = [
    moment(run.startedAt),
    `${user ?? 'no user'} · ${run.role ?? 'no role'}`,
    duration(run.endedAt - run.startedAt),
    counted(run.modelCalls, 'model call'),
    counted(run.toolCalls, 'tool call'),
    counted(run.tokens, 'token'),
  ];
  return (
    <>
      <div className="stack tight">
        <h2 className="title clamp">{titleOf(run)}</h2>
        <div className="row">
          <Outcome run={run} />
          <span className="muted facts">{facts.join(' · ')}</span>
          {run.question !== undefined && (
            <button onClick={() => act(() => ask('task', { runId, user }).then(setTask))}>
              Make an eval task
            </button>
          )}
        </div>
      </div>
      <Problem text={error ?? eventsError} />
      {task && <EvalTask yaml={task} />}
      {events && <Timeline run={run} events={events} />}
      {events && !events.some((event) => 'content' in event) && (
        <p className="muted">
          This run has no transcript, or none yet: it is saved when the turn ends. An application keeps them
          with <code>transcripts: true</code>.
        </p>
      )}
      {run.conversation && <OtherTurns conversation={run.conversation} runId={runId} />}
    </>
  );
}
