import { eitherSignal, untilAborted } from '../base/abort.ts';
import type { Variables } from '../base/json.ts';
import type { CallResult } from '../catalog/result.ts';
import type { RowsOptions, RowsResult } from '../rows/reading.ts';
import type { HandlerContext } from './tool.ts';

export interface ToolContext {
  user: string | undefined;
  role: string | undefined;
  bind: Variables;
  /** Aborts when the call is cancelled or times out. */
  signal: AbortSignal;
  /** Calls another of the run's tools, through every guard. A write needs its own approval. */
  call<Data = unknown>(this: void, name: string, args?: unknown): Promise<CallResult<Data>>;
  /** Reads every page of a list, as `run.rows` does. */
  rows<Row = unknown>(
    this: void,
    name: string,
    args?: unknown,
    options?: RowsOptions,
  ): Promise<RowsResult<Row>>;
}

/** What a function's own calls came to, which it may not have looked at. */
export interface InnerRecord {
  /** The writes, with their statuses. */
  writes: { name: string; status: CallResult['status'] }[];
  /** For each list that was not read to its end, the reason. */
  shortLists: string[];
}

/** Runs a function of a tool against the time limit. The clock stands while it waits for its own calls, which have theirs. */
export async function withToolContext<Result>(
  { caller: { user, role, bind }, signal: cancelled, timeoutMs, innerCalls }: HandlerContext,
  work: (context: ToolContext) => Result | Promise<Result>,
  record?: InnerRecord,
): Promise<Result> {
  const deadline = new AbortController();
  const signal = eitherSignal(cancelled, deadline.signal) ?? deadline.signal;
  const expire = (): void =>
    deadline.abort(new DOMException(`No answer within ${timeoutMs} ms.`, 'TimeoutError'));
  let timer = setTimeout(expire, timeoutMs);
  const waiting = new Set<Promise<unknown>>();
  let hasEnded = false;
  let made: ReturnType<typeof innerCalls> | undefined;

  async function offTheClock<Value>(
    start: (calls: NonNullable<typeof made>) => Promise<Value>,
  ): Promise<Value> {
    if (hasEnded) throw new Error('This tool has ended, so it can make no more calls.');
    clearTimeout(timer);
    const pending = start((made ??= innerCalls(signal)));
    waiting.add(pending);
    try {
      return await pending;
    } finally {
      waiting.delete(pending);
      if (waiting.size === 0 && !hasEnded) timer = setTimeout(expire, timeoutMs);
    }
  }

  const call = <Data>(name: string, args?: unknown): Promise<CallResult<Data>> =>
    offTheClock(async (calls) => {
      const result = await calls.call(name, args);
      if (calls.writes(name)) record?.writes.push({ name, status: result.status });
      return result as CallResult<Data>;
    });
  const rows = <Row>(name: string, args?: unknown, options?: RowsOptions): Promise<RowsResult<Row>> =>
    offTheClock(async (calls) => {
      const result = await calls.rows(name, args, options);
      const wasMeant = options?.maxRows !== undefined && result.stopped?.reason === 'stopped';
      if (result.stopped && !wasMeant)
        record?.shortLists.push(`${name} was not read in full. ${result.stopped.text}`);
      return result as RowsResult<Row>;
    });

  try {
    return await untilAborted(work({ user, role, bind, signal, call, rows }), signal);
  } finally {
    hasEnded = true;
    clearTimeout(timer);
    // A call that the function left running must not outlast the tool's place in the queue.
    if (waiting.size > 0) await Promise.all(waiting);
  }
}
