import type { ToolDefinition } from '../catalog/catalog.ts';
import type { InputTypes } from '../catalog/input-types.ts';
import type { Variables } from '../base/json.ts';

export interface ToolContext {
  user: string | undefined;
  role: string | undefined;
  bind: Variables;
  /** Aborts when the call is cancelled or times out. */
  signal: AbortSignal;
}

export type Validation = { ok: true; value: unknown } | { ok: false; text: string };

/** A tool whose handler is a plain function. `defineTool` makes one. */
export interface FunctionTool<
  Name extends string = string,
  Args = unknown,
  Data = unknown,
> extends ToolDefinition {
  name: Name;
  types: InputTypes;
  /** The schema's own checks and transforms, run after repair and before approval. */
  validate?(variables: Variables): Validation | Promise<Validation>;
  /** What the approver is shown as the call's `document`, such as a diff. */
  preview?(input: unknown, context: ToolContext): string | Promise<string>;
  execute(input: unknown, context: ToolContext): Data | Promise<Data>;
  /** Carries the types. Never present at run time. */
  readonly '~types'?: { args: Args; data: Data };
}
