import type { Dialect } from '@movie-agent/runtime';
import type { ReactNode, SyntheticEvent } from 'react';
import { ask, type ToolView } from '../api.ts';
import { Problem } from '../parts/notices.tsx';
import { Result } from '../parts/result.tsx';
import { Decision, WriteCard } from '../parts/write-card.tsx';
import { ArgumentList, outline } from './argument-list.tsx';
import { writeState, type Calls } from './use-calls.ts';

interface CallFormProps {
  tool: ToolView;
  role: string | undefined;
  dialect: Dialect;
  calls: Calls;
}

export function CallForm({ tool, role, dialect, calls }: CallFormProps): ReactNode {
  const { name, inputSchema } = tool;
  const state = calls.byTool.get(name) ?? {};
  const { args = JSON.stringify(outline(inputSchema), undefined, 2), busy, asked, result } = state;
  const isOpen = asked !== undefined && !state.isAnswered;

  const call = (event: SyntheticEvent): void => {
    event.preventDefault();
    const writes = tool.kind === 'mutation' && !tool.needsApproval;
    calls.advance(name, { asked: undefined }, async () => {
      // A card that is left open would hold its write on the server.
      if (isOpen) await ask('answer', { question: asked.question, answer: false }).catch(() => {});
      return ask('call', { role, dialect, tool: name, args }, { writes });
    });
  };
  const answer = (question: string, given: boolean | 'later') => () =>
    calls.advance(name, { isAnswered: true }, () =>
      ask('answer', { question, answer: given }, { writes: given === true }),
    );
  const findOut = (question: string) => () =>
    calls.advance(name, {}, () => ask('outcome', { question }, { writes: true }));

  return (
    <div className="columns">
      <div className="stack">
        <form className="stack tight" onSubmit={call}>
          <label htmlFor="arguments">
            <h3>Arguments, as a model would write them</h3>
          </label>
          <textarea
            id="arguments"
            rows={5}
            spellCheck={false}
            value={args}
            onChange={(event) => calls.change(name, { args: event.target.value })}
            onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && call(event)}
          />
          <div className="row">
            <button className="primary" aria-disabled={busy}>
              {busy ? 'Calling…' : 'Call'}
            </button>
            <span className="muted">Ctrl+Enter · {role ? `as ${role}` : 'with no role'}</span>
          </div>
        </form>
        {asked && (
          <WriteCard key={asked.question} write={asked.write} state={writeState(state) ?? ''}>
            <div className="row">
              <Decision className="primary" applies={isOpen} onDecide={answer(asked.question, true)}>
                Approve and send
              </Decision>
              {/* Focus goes to the harmless choice, so that a second Enter cannot write. */}
              <Decision
                autoFocus={isOpen && !isSearching()}
                applies={isOpen}
                onDecide={answer(asked.question, false)}
              >
                Deny
              </Decision>
              {asked.canPark && (
                <Decision applies={isOpen} onDecide={answer(asked.question, 'later')}>
                  Decide later
                </Decision>
              )}
            </div>
          </WriteCard>
        )}
        <Problem text={state.error} />
        {asked && state.isCutOff && (
          <div className="row">
            <button onClick={findOut(asked.question)}>Find out what happened</button>
          </div>
        )}
        {result && <Result result={result} isNew={!isSearching()} />}
      </div>
      <section aria-label="Inputs">
        <h3>Inputs</h3>
        <ArgumentList schema={inputSchema} />
      </section>
    </div>
  );
}

/** Someone who is moving through the list must keep the focus, and their place. */
function isSearching(): boolean {
  return Boolean(document.activeElement?.closest('aside'));
}
