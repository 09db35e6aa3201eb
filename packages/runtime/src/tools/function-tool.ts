import { eitherSignal, untilAborted } from '../base/abort.ts';
import { hasCode, messageOf } from '../base/errors.ts';
import { fingerprint } from '../base/fingerprint.ts';
import type { Variables } from '../base/json.ts';
import type { InputFields, InputTypes } from '../catalog/input-types.ts';
import type { Outcome } from '../catalog/result.ts';
import { userErrorsIn } from '../results/user-errors.ts';
import { buildView } from '../view/input-schema.ts';
import type { HandlerContext, Tool, Validation } from './tool.ts';

export interface ToolContext {
  user: string | undefined;
  role: string | undefined;
  bind: Variables;
  /** Aborts when the call is cancelled or times out. */
  signal: AbortSignal;
}

/** A tool whose handler is a plain function. `defineTool` makes one. */
export interface FunctionTool<Name extends string = string, Args = unknown, Data = unknown> extends Tool {
  name: Name;
  /** Carries the types. Never present at run time. */
  readonly '~types'?: { args: Args; data: Data };
}

interface FunctionOptions<Name extends string, Input, Data> {
  name: Name;
  description: string;
  variables: InputFields;
  types?: InputTypes;
  writes?: boolean;
  roles?: readonly string[];
  validate?: (variables: Variables) => Promise<Validation>;
  preview?: (input: Input, context: ToolContext) => string | Promise<string>;
  execute: (input: Input, context: ToolContext) => Data | Promise<Data>;
  /** What the model is shown of the data. @defaultValue its JSON form */
  show?: (data: Data) => unknown;
}

/** Makes a tool of a function whose input is given in the catalog's own types. */
export function functionTool<Name extends string, Input, Data, Args = Input>(
  options: FunctionOptions<Name, Input, Data>,
): FunctionTool<Name, Args, Data> {
  const { name, description, variables, types = {}, writes, roles, validate, preview, execute } = options;
  const { show = toJson } = options;
  const definition = { name, description, kind: writes ? 'mutation' : 'query', variables, types } as const;

  async function run(input: unknown, context: HandlerContext): Promise<Outcome> {
    try {
      const data = await withDeadline(context, (given) => execute(input as Input, given));
      const shown = show(data);
      return { status: 'ok', data, shown, userErrors: writes ? userErrorsIn(shown, [], {}) : [] };
    } catch (cause) {
      if (hasCode(cause, 'TOOL')) return { status: 'failed', problem: messageOf(cause), cause };
      return { status: writes ? 'uncertain' : 'failed', problem: describeFault(cause, context), cause };
    }
  }

  return {
    ...definition,
    ...buildView(definition, types),
    ...(roles && { roles: roles.map((role) => role.trim().toLowerCase()) }),
    hash: fingerprint(name, definition.kind, variables, types),
    handler: {
      validate: validate && ((given, context) => withDeadline(context, () => validate(given))),
      preview: (input, context) =>
        withDeadline(context, (given) => preview?.(input as Input, given) ?? description),
      execute: run,
    },
  };
}

async function withDeadline<Result>(
  { caller: { user, role, bind }, signal: cancelled, timeoutMs }: HandlerContext,
  work: (context: ToolContext) => Result | Promise<Result>,
): Promise<Result> {
  const deadline = new AbortController();
  const timer = setTimeout(
    () => deadline.abort(new DOMException(`No answer within ${timeoutMs} ms.`, 'TimeoutError')),
    timeoutMs,
  );
  const signal = eitherSignal(cancelled, deadline.signal) ?? deadline.signal;
  try {
    return await untilAborted(work({ user, role, bind, signal }), signal);
  } finally {
    clearTimeout(timer);
  }
}

function describeFault(cause: unknown, { signal }: HandlerContext): string {
  if (signal?.aborted) return 'The call was cancelled.';
  const timedOut = cause instanceof DOMException && cause.name === 'TimeoutError';
  return timedOut ? 'The tool did not answer in time.' : 'The tool ran into an internal error.';
}

/** A function may return anything. Undefined when it has no JSON form. */
function toJson(data: unknown): unknown {
  const replace = (_key: string, value: unknown): unknown => {
    if (value instanceof Map || value instanceof Set) return [...value];
    return typeof value === 'bigint' ? String(value) : value;
  };
  try {
    return JSON.parse(JSON.stringify(data, replace));
  } catch {
    return undefined;
  }
}
