import type { Variables } from '../base/json.ts';
import type { Budget, Usage } from '../call/budget.ts';
import type { CallOptions } from '../call/call.ts';
import type { RunContext } from '../call/context.ts';
import type { Dialect, OfferedTool, ToolTypes } from '../catalog/catalog.ts';
import type { EventDetails, EventListener } from '../catalog/events.ts';
import type { CallResult } from '../catalog/result.ts';
import type { RowAt } from '../catalog/rows.ts';
import type { RowsOptions, RowsResult } from '../rows/reading.ts';
import type { FunctionTool } from '../tools/function-tool.ts';
import type { Tool } from '../tools/tool.ts';
import type { HeadersSource } from '../transport/options.ts';
import type { Approvers } from '../writes/approver.ts';
import type { Write, WriteScope } from '../writes/history.ts';
import type { ParkedWrites } from './parked-writes.ts';
import type { LoopHooks } from './hooks.ts';
import type { Message, MessageWindow } from './messages.ts';

export interface RunOptions {
  /** Runs of one user that share an id share one budget, through the store. @defaultValue a new id */
  id?: string;
  user?: string;
  /** With none, the run has only the tools that name no role. */
  role?: string;
  /** Values for the catalog's bound variables. */
  bind?: Variables;
  /** This run's credentials. They are added to the executor's. */
  headers?: HeadersSource;
  /** Decides each write. In a list, `'ask'` passes a write to the next. With none, every write is denied. */
  approve?: Approvers;
  budget?: Partial<Budget>;
  /** The model is told its date. @defaultValue the machine's time */
  now?: Date | number | string;
  /** An IANA name, such as `Europe/Paris`. @defaultValue the machine's */
  timeZone?: string;
  signal?: AbortSignal;
  onEvent?: EventListener;
  /** @internal Reads arguments as in this dialect, in place of the executor's. */
  dialect?: Dialect;
  /** @internal For a server that starts a run for each request, and asks for approval in a later one. */
  shared?: { scope: string; parksForMs?: number; conversation?: string };
}

export interface NarrowOptions {
  /** Keeps only the tools that this role has too. */
  role?: string;
  /** Keeps only the tools of these names. */
  only?: readonly string[];
  /** Function tools to add. Their own roles apply. */
  add?: readonly FunctionTool[];
  /** Marks events as belonging to one invocation of an agent. */
  agent?: { name: string; spanId: string };
  window?: MessageWindow;
  /** Whether an invented tool name is answered, or stops the loop. @defaultValue 'answer' */
  unknownTool?: 'answer' | 'fail';
  /** Aborts this part alone. */
  signal?: AbortSignal;
  /** @internal */
  scope?: WriteScope;
  /** @internal A session that the server opens goes on in the caller's later runs of this conversation. */
  conversation?: string;
  /** @internal Says which ids were planted in a result, where the loop's own messages do not tell. */
  isOnlyInFreeText?: RunContext['isOnlyInFreeText'];
  /** Is given the conversation before each model call, so that it can be saved. */
  onMessages?: (messages: readonly Message[]) => void | Promise<void>;
}

type CallArguments<Args> = unknown extends Args
  ? [args?: unknown, options?: CallOptions]
  : Record<never, never> extends Args
    ? [args?: Args | string, options?: CallOptions]
    : [args: Args | string, options?: CallOptions];

type RowOf<Types extends ToolTypes[string]> = Types extends { rows: infer Path extends string }
  ? RowAt<Types['data'], Path> & OwnerOf<Types>
  : unknown;

/** A part has its owner beside it, without the owner's list of parts. */
type OwnerOf<Types extends ToolTypes[string]> = Types extends {
  owner: [infer Key extends string, infer Path extends string, infer List extends string];
}
  ? Record<Key, Omit<RowAt<Types['data'], Path>, List>>
  : unknown;

/** One task: a user, a role, a budget and an approval gate. */
export interface Run extends LoopHooks {
  readonly id: string;
  readonly user: string | undefined;
  /** The role that the run was started with, in a narrowed view too. */
  readonly role: string | undefined;
  /** This role's tools. */
  readonly tools: readonly Tool[];
  readonly budget: Readonly<Budget>;
  readonly usage: Readonly<Usage>;
  readonly signal: AbortSignal | undefined;
  /** Makes one guarded call. It never throws for what a model or a server does. */
  call(name: string, args?: unknown, options?: CallOptions): Promise<CallResult>;
  /** Reads every page of a tool's list. It never throws either: `complete` says whether these are all the rows. */
  rows(name: string, args?: unknown, options?: RowsOptions): Promise<RowsResult>;
  /** The tools that best fit the request, best first. */
  search(request: string, options?: { limit?: number }): Promise<Tool[]>;
  /** What a model should be shown now: every tool, or in a large catalog the best ones and a search tool. */
  offerTools(messages: readonly Message[]): Promise<OfferedTool[]>;
  /** Sends a parked write if it has been approved, at most once. Later calls give the stored outcome. */
  resume(approvalId: string): Promise<CallResult>;
  /** @internal */
  parked(): ParkedWrites;
  /** The writes that changed something or may have, in the order of sending, from the ledger. */
  writes(): Promise<Write[]>;
  /** A view with fewer rights, on the same budget, credentials and approval gate. */
  narrow(options: NarrowOptions): Run;
  emit(event: EventDetails): void;
  /** @internal Who it acts for, and what its calls work with. */
  readonly '~context': RunContext;
}

/** A run whose calls are checked against the catalog's types. */
export interface TypedRun<Types extends ToolTypes> extends Omit<Run, 'call' | 'rows'> {
  /** A name that is only a `string` came from a model, so nothing is known of the call. */
  call<Name extends string>(
    name: string extends Name ? Name : never,
    args?: unknown,
    options?: CallOptions,
  ): Promise<CallResult>;
  call<Name extends keyof Types & string>(
    name: Name,
    ...rest: CallArguments<Types[Name]['args']>
  ): Promise<CallResult<Types[Name]['data']>>;
  rows<Name extends string>(
    name: string extends Name ? Name : never,
    args?: unknown,
    options?: RowsOptions,
  ): Promise<RowsResult>;
  /** Every argument is optional here, since the paging ones are set for you. */
  rows<Name extends keyof Types & string>(
    name: Name,
    args?: Partial<Types[Name]['args']> | string,
    options?: RowsOptions,
  ): Promise<RowsResult<RowOf<Types[Name]>>>;
}
