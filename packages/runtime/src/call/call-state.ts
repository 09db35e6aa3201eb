import type { Variables } from '../base/json.ts';
import type { RunContext } from './context.ts';
import type { Decision } from './events.ts';
import type { CallResult, CallStatus, Repair } from '../catalog/result.ts';
import type { CallOptions, Tool } from './run.ts';

/** One call, filled in as it passes each guard. */
export interface Call extends CallOptions {
  context: RunContext;
  name: string;
  tool?: Tool;
  variables?: Variables;
  /** The part of `variables` that the application set. */
  bound?: Variables;
  /** What a function tool's schema made of the variables. */
  input?: unknown;
  repairs: Repair[];
  /** A line that leads the result's text. */
  notice?: string;
  decision?: Decision;
  /** The stored write that this call follows. Another run may have sent it, or still may. */
  approvalId?: string;
  /** It has a key, and the store has not yet said that the key is new. */
  mayBeReplay?: boolean;
  /** Tells a closing executor that this call has been recorded. */
  release?: () => void;
}

/** A call whose arguments fit and are bound. */
export type ReadyCall = Call & { tool: Tool; variables: Variables };

/** Ends a call that ran nothing. */
export function refuse(
  call: Call,
  status: Exclude<CallStatus, 'ok'>,
  text: string,
  cause?: unknown,
): CallResult {
  return { status, text, repairs: call.repairs, ...(cause !== undefined && { cause }) };
}

export function cancelled(call: Call): CallResult {
  return refuse(call, 'failed', 'The call was cancelled before it ran.', call.signal?.reason);
}
