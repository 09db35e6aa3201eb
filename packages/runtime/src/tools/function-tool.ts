import { hasCode, messageOf } from '../base/errors.ts';
import { fingerprint } from '../base/fingerprint.ts';
import type { Variables } from '../base/json.ts';
import type { InputFields, InputTypes } from '../catalog/input-types.ts';
import { mayHaveWritten, type Outcome } from '../catalog/result.ts';
import { judgeWrite } from '../results/judge-write.ts';
import { buildView } from '../view/input-schema.ts';
import { withToolContext, type InnerRecord, type ToolContext } from './tool-context.ts';
import type { HandlerContext, Tool, Validation } from './tool.ts';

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

  async function run(input: unknown, context: HandlerContext, record: InnerRecord): Promise<Outcome> {
    try {
      const data = await withToolContext(context, (given) => execute(input as Input, given), record);
      const shown = show(data);
      return { status: 'ok', data, shown, ...(writes && judgeWrite({ result: shown }, {})) };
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
      validate: validate && ((given, context) => withToolContext(context, () => validate(given))),
      preview: (input, context) =>
        withToolContext(context, (given) => preview?.(input as Input, given) ?? description),
      async execute(input, context) {
        const record: InnerRecord = { writes: [], shortLists: [] };
        return withInnerCalls(await run(input, context, record), record);
      },
    },
  };
}

/** A function that ignored what became of its own calls must not make them look better than they were. */
function withInnerCalls(outcome: Outcome, { writes, shortLists }: InnerRecord): Outcome {
  const isOk = outcome.status === 'ok';
  const worthNoting = writes.filter(({ status }) => (isOk ? status !== 'ok' : mayHaveWritten(status)));
  const notes = [
    ...worthNoting.map(({ name, status }) => `Its call of ${name} ended as "${status}".`),
    ...new Set(shortLists),
  ];
  if (notes.length === 0) return outcome;
  if (outcome.status === 'uncertain' || worthNoting.some(({ status }) => status === 'uncertain')) {
    return { ...outcome, notes, status: 'uncertain' };
  }
  return { ...outcome, notes, status: isOk || worthNoting.length > 0 ? 'partial' : outcome.status };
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
