import { useState, type ReactNode } from 'react';
import { linkTo } from '../address.ts';
import { ask, useAction, type ParkedView, type ResultView } from '../api.ts';
import { moment } from '../format.ts';
import { Problem } from '../parts/notices.tsx';
import { Result } from '../parts/result.tsx';
import { Decision, WriteCard } from '../parts/write-card.tsx';

export function isWaiting({ state }: ParkedView): boolean {
  return state === 'pending' || state === 'approved' || state === 'sending';
}

/** `done` is for a write that worked. One that was sent and did not goes by its result. */
export function outcomeOf({ state, result }: ParkedView): string {
  if (state === 'approved') return 'approved, not sent';
  return state === 'done' && result && result.status !== 'ok' ? result.status : state;
}

interface ParkedWriteProps {
  parked: ParkedView;
  decider: string;
  onDecider: (name: string) => void;
  reload: () => void;
}

export function ParkedWrite({ parked, decider, onDecider, reload }: ParkedWriteProps): ReactNode {
  const { id, state, write, user, runId, decidedBy, expiresAt } = parked;
  const [reason, setReason] = useState('');
  const [typed, setTyped] = useState(write.variables);
  const variables = typed === write.variables ? undefined : typed;
  const [sent, setSent] = useState<ResultView>();
  const { busy, error, act } = useAction();
  const decide = (approved: boolean) => () =>
    act(() =>
      ask('decide', { id, approved, decidedBy: decider, reason, variables }, { writes: approved }).finally(
        reload,
      ),
    );
  const send = (): void => act(() => ask('send', { id }, { writes: true }).then(setSent).finally(reload));
  const isOpen = state === 'pending' || state === 'approved';
  const result = parked.result ?? sent;
  // The buttons that a write came with stay, so that none moves under the pointer.
  const [wasOpen] = useState(isOpen);

  return (
    <WriteCard write={write} state={outcomeOf(parked)}>
      {wasOpen && (
        <>
          <details>
            <summary>
              {variables && state === 'pending'
                ? 'Approve will send your changed values'
                : 'Change the values'}
            </summary>
            <div className="columns">
              <textarea
                aria-label="Changed values"
                rows={6}
                spellCheck={false}
                value={typed}
                readOnly={state !== 'pending'}
                onChange={(event) => setTyped(event.target.value)}
              />
            </div>
          </details>
          <div className="columns">
            <label className="field">
              {parked.needsOtherApprover ? `Your name (anyone but ${user})` : 'Your name'}
              <input value={decider} readOnly={!isOpen} onChange={(event) => onDecider(event.target.value)} />
            </label>
            <label className="field">
              Reason for a denial, which the requester is told
              <input value={reason} readOnly={!isOpen} onChange={(event) => setReason(event.target.value)} />
            </label>
          </div>
          <div className="row">
            <Decision className="primary" applies={state === 'pending' && !busy} onDecide={decide(true)}>
              Approve
            </Decision>
            <Decision applies={isOpen && !busy} onDecide={decide(false)}>
              Deny
            </Decision>
            {parked.canSend && (
              <Decision className="primary" applies={state === 'approved' && !busy} onDecide={send}>
                Send now
              </Decision>
            )}
          </div>
        </>
      )}
      <Problem text={error} />
      {state === 'approved' && (
        <p role="status">
          Not sent yet. It goes out when a worker sends it, or a run of its user resumes it.
        </p>
      )}
      {result && <Result result={result} isNew={sent !== undefined} />}
      <p className="muted">
        {[id, decidedBy && `decided by ${decidedBy}`, isOpen && `expires ${moment(expiresAt)}`]
          .filter(Boolean)
          .join(' · ')}{' '}
        · <a href={linkTo({ tab: 'runs', run: runId, user })}>Open its run</a>
      </p>
    </WriteCard>
  );
}
