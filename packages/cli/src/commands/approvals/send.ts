import { once } from 'node:events';
import type { SendAttempt, SendOptions } from '@movie-agent/runtime';
import { escapeLine } from '@movie-agent/runtime/internal';
import { describeError, UsageError } from '../../errors.ts';
import { interruptSignal } from '../../interrupt.ts';
import {
  requireEndpoint,
  requireTools,
  rulesOf,
  runOptions,
  storeLocation,
  withExecutor,
} from '../../open-executor.ts';
import type { Settings } from '../../settings/settings.ts';
import { note, print, printJson } from '../../terminal/output.ts';

export function run(settings: Settings & { allUsers?: true; watch?: true }): Promise<boolean> {
  const { allUsers, watch, json } = settings;
  requireTools(settings);
  requireEndpoint(settings);
  if (settings.approve === 'none') throw new UsageError('Writes are turned off (--approve none).');
  // One user's credentials must not carry another's write unasked.
  if (!allUsers && settings.user === undefined) {
    throw new UsageError('Pass the --user whose writes to send, or --all-users.');
  }
  const signal = interruptSignal();
  const credentials: SendOptions['credentials'] = ({ user, role }) =>
    allUsers || user === settings.user
      ? { ...runOptions({ ...settings, user, role }), approve: rulesOf(settings) }
      : undefined;

  return withExecutor({ ...settings, store: storeLocation(settings) }, async (executor) => {
    if (watch) {
      note('Sending writes as they are approved. Ctrl+C stops.');
      executor.startWorker({
        credentials,
        signal,
        onAttempt: (attempt) => print(json ? JSON.stringify(summaryOf(attempt)) : describeAttempt(attempt)),
        onError: (error) => note(`error: ${describeError(error)}`),
      });
      if (!signal.aborted) await once(signal, 'abort');
      return true;
    }
    const attempts = await executor.sendApproved({ credentials, signal });
    if (json) printJson(attempts.map(summaryOf));
    else if (attempts.length > 0) print(attempts.map(describeAttempt).join('\n'));
    else note('No approved write waits to be sent to this endpoint.');
    return attempts.every(({ result }) => result.status === 'ok');
  });
}

function summaryOf({ write: { id, tool, user, state }, result: { status, text } }: SendAttempt): object {
  return { id, tool, user, state, status, text };
}

function describeAttempt({ write, result }: SendAttempt): string {
  const outcome = write.state === 'approved' ? 'not sent, still approved' : result.status;
  const cause = result.status === 'pending' && result.cause !== undefined && describeError(result.cause);
  const facts = [write.id, write.tool, write.user, outcome, result.status !== 'ok' && result.text, cause];
  return escapeLine(facts.filter(Boolean).join(' · '));
}
