import { maskErrors, maskText } from '../base/secrets.ts';
import type { CallResult, Outcome } from '../catalog/result.ts';
import { maskVariables } from '../catalog/secret-inputs.ts';
import { formatOutcome } from '../results/format-outcome.ts';
import { pageNotes } from '../rows/page-notes.ts';
import { boundTexts } from './bind.ts';
import { handlerContextOf, type Executed, type Presented, type Ready } from './call.ts';

export async function execute(call: Ready): Promise<Executed> {
  const { tool, input, signal } = call;
  const outcome: Outcome = signal?.aborted
    ? { status: 'failed', problem: 'It was cancelled before it ran.', cause: signal.reason }
    : await tool.handler.execute(input, handlerContextOf(call));
  return { ...call, outcome };
}

/** Puts the outcome into words for the model. */
export function present(call: Executed): Presented {
  const { tool, bound, variables, repairs, notice } = call;
  let { outcome } = call;
  // Servers quote variables in their errors. In data, only a secret is hidden: the author selected the rest.
  if (bound && outcome.errors) {
    outcome = { ...outcome, errors: maskErrors(outcome.errors, boundTexts(bound, variables)) };
  }
  let text = describe(outcome, call);
  if (bound) text = maskText(text, maskVariables(bound, tool).secrets);
  const { status, data, errors, cause, userErrors, userMessage } = outcome;
  const result = { status, text: notice ? `${notice}\n${text}` : text, repairs, data } as CallResult;
  if (errors) result.errors = errors;
  if (outcome.rowOutcomes) result.rowOutcomes = outcome.rowOutcomes;
  if (outcome.unavailable) result.unavailable = true;
  if (cause !== undefined) result.cause = cause;
  // Events hold no data, so of a payload's own errors they get the message alone.
  const problem =
    errors?.[0]?.message ??
    userMessage ??
    (userErrors?.length ? 'The reply says that the write did not succeed.' : undefined);
  return { ...call, presented: { result, problem } };
}

function describe(outcome: Outcome, { tool, variables, run }: Ready): string {
  try {
    const mayBeCut = tool.rows ?? tool.paging ?? tool.innerLists;
    const notes = mayBeCut ? pageNotes(tool, variables, outcome.data) : [];
    return formatOutcome(notes.length > 0 ? { ...outcome, notes } : outcome, tool, run.executor.results);
  } catch {
    // The handler has run, so this must not turn into a failure that invites a second try.
    return `The call ended as "${outcome.status}", but its result cannot be shown as text.`;
  }
}
