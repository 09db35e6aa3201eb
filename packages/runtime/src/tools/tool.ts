import type { Variables } from '../base/json.ts';
import type { ToolDefinition } from '../catalog/catalog.ts';
import type { InputTypes } from '../catalog/input-types.ts';
import type { CallResult, Outcome } from '../catalog/result.ts';
import type { OnPage, Reading, RowsOptions, RowsResult } from '../rows/reading.ts';
import type { HeadersSource } from '../transport/options.ts';

/** Who a run acts for. There is one such object for each run. */
export interface Caller {
  user: string | undefined;
  role: string | undefined;
  bind: Variables;
  headers: HeadersSource | undefined;
}

/** A handler's way to the run's other tools, as the run's user. */
export interface InnerCalls {
  writes(name: string): boolean;
  call(name: string, args: unknown): Promise<CallResult>;
  rows(name: string, args: unknown, options?: RowsOptions): Promise<RowsResult>;
  /** Streams a whole list for a model: from its start, whatever page `args` ask for, and with bound secrets masked. */
  scan(name: string, args: unknown, onPage: OnPage): Promise<Reading>;
}

export interface HandlerContext {
  caller: Caller;
  /** The same in every run of one conversation, and only for one user, role and tenant. */
  conversation: string | undefined;
  signal: AbortSignal | undefined;
  timeoutMs: number;
  timeZone: string | undefined;
  /** They are cancelled with this call, and by `signal`. */
  innerCalls(this: void, signal?: AbortSignal): InnerCalls;
}

export type Validation = { ok: true; value: unknown } | { ok: false; text: string };

/** Does a tool's work. Its `input` is the variables, or what `validate` made of them. */
export interface Handler {
  /** Checks and transforms of its own, run after repair and before approval. */
  validate?(variables: Variables, context: HandlerContext): Promise<Validation>;
  /** What the approver is shown beside the variables. */
  preview(input: unknown, context: HandlerContext): string | Promise<string>;
  /** Never rejects. */
  execute(input: unknown, context: HandlerContext): Promise<Outcome>;
}

/** A definition and a handler: a GraphQL operation, a function or a built-in. */
export interface Tool extends ToolDefinition {
  types: InputTypes;
  /** Changes when what the tool would do with the same variables may have changed. */
  hash: string;
  /** The operation's text, where there is one. */
  document?: string;
  handler: Handler;
}

export function needsApproval(tool: Pick<ToolDefinition, 'kind' | 'approval'>): boolean {
  return tool.kind === 'mutation' || tool.approval === true;
}
