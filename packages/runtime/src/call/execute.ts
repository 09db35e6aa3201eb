import { messageOf } from '../base/errors.ts';
import type { FunctionTool, ToolContext } from '../tools/function-tool.ts';
import { isRecord } from '../base/json.ts';
import { formatOutcome, type ResultOptions } from '../results/format-outcome.ts';
import { eitherSignal, untilAborted } from '../base/abort.ts';
import { bindingsOf, boundTexts } from './bind.ts';
import { cancelled, refuse, type Call, type ReadyCall } from './call-state.ts';
import type { CallResult, Outcome } from '../catalog/result.ts';
import { maskErrors, maskText, secretsOf } from '../base/secrets.ts';

/** Runs the handler of a call that has passed every guard. It never rejects. */
export async function execute(call: ReadyCall): Promise<CallResult> {
  const { tool, signal, repairs, bound } = call;
  const { session, executor } = call.context.state;
  if (signal?.aborted) return cancelled(call);
  if (call.decision) holdClosing(call);
  let outcome: Outcome =
    'execute' in tool
      ? await runFunction(tool, call)
      : ((await session?.send(tool, call.variables, signal)) ?? NO_ENDPOINT);
  // Servers quote variables in their errors. In data, only a secret is hidden: the author selected the rest.
  if (bound && outcome.errors) {
    outcome = { ...outcome, errors: maskErrors(outcome.errors, boundTexts(bound, call.variables)) };
  }
  const { status, data, errors, cause } = outcome;
  let text = describe(outcome, call, executor.results);
  if (bound) text = maskText(text, secretsOf(bound, bindingsOf(tool)));
  const result = {
    status,
    text: call.notice ? `${call.notice}\n${text}` : text,
    repairs,
    data,
  } as CallResult;
  if (errors) result.errors = errors;
  if (cause !== undefined) result.cause = cause;
  return result;
}

/** The store is closed right after the executor, and must first hear how this write ended. */
function holdClosing(call: Call): void {
  const { sending } = call.context.state.executor;
  const { promise, resolve } = Promise.withResolvers<void>();
  sending.add(promise);
  call.release = () => {
    sending.delete(promise);
    resolve();
  };
}

const NO_ENDPOINT: Outcome = { status: 'failed', problem: 'No endpoint is set, so nothing was sent.' };

function describe(outcome: Outcome, call: ReadyCall, options: ResultOptions): string {
  try {
    return formatOutcome(outcome, call.tool, options);
  } catch {
    // The handler has run, so this must not turn into a failure that invites a second try.
    return `The call ended as "${outcome.status}", but its result cannot be shown as text.`;
  }
}

/** Gives a function tool's code the run's identity and the call's deadline. */
export async function withToolContext<T>(
  call: Call,
  work: (context: ToolContext) => T | Promise<T>,
): Promise<T> {
  const { user, role, bind, executor } = call.context.state;
  const deadline = new AbortController();
  const timer = setTimeout(
    () => deadline.abort(new DOMException(`No answer within ${executor.timeoutMs} ms.`, 'TimeoutError')),
    executor.timeoutMs,
  );
  const signal = eitherSignal(call.signal, deadline.signal) ?? deadline.signal;
  try {
    return await untilAborted(work({ user, role, bind, signal }), signal);
  } finally {
    clearTimeout(timer);
  }
}

/** Runs a function tool's own schema over the variables, and returns its refusal, if any. */
export async function validate(call: ReadyCall): Promise<CallResult | undefined> {
  const { tool, variables } = call;
  call.input = variables;
  if (!('execute' in tool)) return undefined;
  const validation = await withToolContext(call, () => tool.validate?.(variables));
  if (validation?.ok === false) return refuse(call, 'invalid', validation.text);
  if (validation) call.input = validation.value;
  return undefined;
}

export function isToolError(error: unknown): boolean {
  return isRecord(error) && error.code === 'TOOL';
}

async function runFunction(tool: FunctionTool, call: Call): Promise<Outcome> {
  try {
    return {
      status: 'ok',
      data: await withToolContext(call, (context) => tool.execute(call.input, context)),
    };
  } catch (cause) {
    if (isToolError(cause)) return { status: 'failed', problem: messageOf(cause), cause };
    const timedOut = cause instanceof DOMException && cause.name === 'TimeoutError';
    const problem = call.signal?.aborted
      ? 'The call was cancelled.'
      : timedOut
        ? 'The tool did not answer in time.'
        : 'The tool ran into an internal error.';
    return { status: tool.kind === 'mutation' ? 'uncertain' : 'failed', problem, cause };
  }
}
