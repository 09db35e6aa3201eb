import type { Deadline } from './deadline.ts';
import type { Settings } from './settings.ts';
import type { Verdict } from './verdict.ts';
import { errorCode, isCertificateError, type Fault } from './wire.ts';

export function judgeFault(fault: Fault, deadline: Deadline, settings: Settings): Verdict {
  const { sent, cause } = fault;
  const server = `the server at ${settings.url.origin}`;
  const verdict = (problem: string): Verdict => ({ mayHaveRun: sent, problem, cause });

  if (fault.fault === 'stopped') return judgeStop(deadline, settings, server, sent);
  if (fault.fault === 'too-large') {
    const problem = `The response is over the limit of ${settings.maxResponseBytes} bytes. Ask for less.`;
    return { ...verdict(problem), unavailable: false };
  }
  const code = errorCode(cause) ?? '';
  const reason = /^\w+$/.test(code) ? ` (${code})` : '';
  if (!sent && isCertificateError(code)) {
    return verdict(
      `The certificate of ${server} is not trusted${reason}. For a private CA, set NODE_EXTRA_CA_CERTS.`,
    );
  }
  const problem = sent
    ? `The connection to ${server} broke before a whole response came${reason}.`
    : `Could not connect to ${server}${reason}. Check that it is running and that the endpoint is right.`;
  return { ...verdict(problem), remedy: { kind: 'wait', unsent: !sent } };
}

export function judgeStop(
  deadline: Deadline,
  { timeoutMs }: Settings,
  waitedFor: string,
  mayHaveRun: boolean,
): Verdict {
  const problem =
    deadline.stopped === 'cancelled'
      ? 'The call was cancelled.'
      : `The call timed out after ${timeoutMs} ms, waiting for ${waitedFor}.`;
  return { mayHaveRun, problem, unavailable: deadline.stopped !== 'cancelled' };
}
