import type { Outcome } from '../catalog/result.ts';
import type { RequestForm } from './request-body.ts';

/** What one request showed. */
export interface Verdict extends Omit<Outcome, 'status'> {
  /** The response holds data, and not only nulls beside errors. */
  answered?: boolean;
  /** False only when the operation provably did not run. */
  mayHaveRun: boolean;
  /** What might make another request succeed. */
  remedy?:
    | { kind: 'wait'; retryAfterMs?: number; unsent?: boolean; throttled?: boolean }
    | { kind: 'log-in'; doubtful: boolean }
    | { kind: 'redirect'; url: URL }
    | { kind: 'send-text'; form: RequestForm };
}

export function toOutcome(verdict: Verdict, writes: boolean): Outcome {
  const { data, errors, problem, cause } = verdict;
  if (verdict.answered) return errors ? { status: 'partial', data, errors } : { status: 'ok', data };
  const outcome: Outcome = { status: writes && verdict.mayHaveRun ? 'uncertain' : 'failed' };
  if (data !== undefined) outcome.data = data;
  if (errors) outcome.errors = errors;
  if (problem) outcome.problem = problem;
  if (cause !== undefined) outcome.cause = cause;
  if (isUnavailable(verdict)) outcome.unavailable = true;
  return outcome;
}

/** Unless a judge knows better, a failure is about the call itself only when the server sent errors. */
function isUnavailable({ unavailable, errors, remedy }: Verdict): boolean {
  return (
    unavailable ?? (!errors || remedy?.kind === 'wait' || (remedy?.kind === 'log-in' && !remedy.doubtful))
  );
}
