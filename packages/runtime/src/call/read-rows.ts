import { eitherSignal } from '../base/abort.ts';
import { memoize } from '../base/memoize.ts';
import type { OnPage, Reading, RowsResult } from '../rows/reading.ts';
import type { Tool } from '../tools/tool.ts';
import { refuse, type Ended, type Found, type Ready, type Requested } from './call.ts';
import type { RunContext } from './context.ts';
import { lookUpTool, repairArguments } from './prepare.ts';
import { readPages, whyUnreadable } from './read-pages.ts';
import { runStages } from './run-stages.ts';
import { stages } from './stages.ts';

const DEFAULT_MAX_ROWS = 1_000_000;

export interface RowsOptions {
  /** The reading stops short past this many rows. @defaultValue 1_000_000 */
  maxRows?: number;
  signal?: AbortSignal;
}

/** The paging inputs are set for the caller, so none of them is required. */
const withOptionalPaging = memoize((tool: Tool): Tool => {
  const variables = { ...tool.variables };
  for (const name of [tool.paging?.size, tool.paging?.offset, tool.paging?.page]) {
    const input = name !== undefined && variables[name];
    if (input) variables[name] = { ...input, type: input.type.replace(/!$/, '') };
  }
  return { ...tool, variables };
});

function repairListArguments(call: Found): Ready | Ended {
  const refusal = whyUnreadable(call.tool);
  if (refusal) return refuse(call, 'invalid', refusal);
  const repaired = repairArguments({ ...call, tool: withOptionalPaging(call.tool) });
  return 'result' in repaired ? repaired : { ...repaired, tool: call.tool };
}

/** Reads a list by its tool's name, from arguments as a model writes them. The events show it as one call. */
export async function readList(
  run: RunContext,
  name: string,
  args: unknown,
  onPage: OnPage,
  signal: AbortSignal | undefined,
): Promise<Reading> {
  let reading: Reading | undefined;
  const read = async (call: Ready): Promise<Ended> => {
    reading = await readPages(call, call.tool, call.variables, onPage);
    const { reason, text = '' } = reading.stopped ?? {};
    if (reason === 'failed') return refuse(call, 'failed', text);
    if (reason === 'over-budget') return refuse(call, 'over_budget', text);
    const status = reason === undefined || reason === 'stopped' ? 'ok' : 'partial';
    return { result: { status, text, repairs: call.repairs, data: undefined } };
  };
  const path = stages<Requested>().add(lookUpTool).add(repairListArguments).add(read);
  const request = { run, name, args, signal: eitherSignal(run.signal, signal), paid: true, write: undefined };
  const { status, text, cause } = await runStages(path, request);
  const reason = status === 'failed' ? 'failed' : 'refused';
  return reading ?? { complete: false, stopped: { reason, text, ...(cause !== undefined && { cause }) } };
}

export async function readRows(
  run: RunContext,
  name: string,
  args: unknown,
  { maxRows = DEFAULT_MAX_ROWS, signal }: RowsOptions = {},
): Promise<RowsResult> {
  const rows: unknown[] = [];
  const keep: OnPage = (page) => {
    for (const row of page) rows.push(row);
    return rows.length <= maxRows;
  };
  const reading = await readList(run, name, args, keep, signal);
  if (rows.length <= maxRows) return { rows, ...reading };
  const stopped = { reason: 'stopped', text: `The list has more than ${maxRows} rows.` } as const;
  return { rows: rows.slice(0, maxRows), ...reading, complete: false, stopped };
}
