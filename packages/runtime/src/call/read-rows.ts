import { eitherSignal } from '../base/abort.ts';
import { memoize } from '../base/memoize.ts';
import { maskText } from '../base/secrets.ts';
import { maskVariables } from '../catalog/secret-inputs.ts';
import { withoutPaging } from '../rows/page-inputs.ts';
import type { OnPage, Reading, RowsOptions, RowsResult } from '../rows/reading.ts';
import type { Tool } from '../tools/tool.ts';
import { boundVariables } from './bind.ts';
import { refuse, type CallOptions, type Ended, type Found, type Ready, type Requested } from './call.ts';
import type { RunContext } from './context.ts';
import { lookUpTool, repairArguments } from './prepare.ts';
import { readPages, whyUnreadable } from './read-pages.ts';
import { resolveNames } from './resolve-names.ts';
import { runStages } from './run-stages.ts';
import { stages } from './stages.ts';

const DEFAULT_MAX_ROWS = 1_000_000;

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
async function readList(
  run: RunContext,
  name: string,
  args: unknown,
  readAll: (call: Ready) => Promise<Reading>,
  { signal, fromModel }: CallOptions,
): Promise<Reading> {
  let reading: Reading | undefined;
  const read = async (call: Ready): Promise<Ended> => {
    reading = await readAll(call);
    const { reason, text = '' } = reading.stopped ?? {};
    if (reason === 'failed') return refuse(call, 'failed', text);
    if (reason === 'over-budget') return refuse(call, 'over_budget', text);
    const status = reason === undefined || reason === 'stopped' ? 'ok' : 'partial';
    return { result: { status, text, repairs: call.repairs, data: undefined } };
  };
  const path = stages<Requested>().add(lookUpTool).add(repairListArguments).add(resolveNames).add(read);
  const request = {
    run,
    name,
    args,
    fromModel,
    signal: eitherSignal(run.signal, signal),
    paid: true,
    write: undefined,
  };
  const { status, text, cause } = await runStages(path, request);
  const reason = status === 'failed' ? 'failed' : 'refused';
  return reading ?? { complete: false, stopped: { reason, text, ...(cause !== undefined && { cause }) } };
}

export function scanList(run: RunContext, name: string, args: unknown, onPage: OnPage): Promise<Reading> {
  return readList(
    run,
    name,
    args,
    (call) => {
      const { tool, variables } = call;
      const secrets = tool.bind ? maskVariables(boundVariables(tool, run.caller.bind), tool).secrets : [];
      // A filter on a field that echoes a secret would give it away a letter at a time.
      const mask = (_key: string, value: unknown): unknown =>
        typeof value === 'string' ? maskText(value, secrets) : value;
      const onMasked: OnPage = (rows, total) =>
        onPage(JSON.parse(JSON.stringify(rows, mask)) as unknown[], total);
      return readPages(call, tool, withoutPaging(tool, variables), secrets.length > 0 ? onMasked : onPage);
    },
    { fromModel: true },
  );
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
  const reading = await readList(
    run,
    name,
    args,
    (call) => readPages(call, call.tool, call.variables, keep),
    { signal },
  );
  if (rows.length <= maxRows) return { rows, ...reading };
  const stopped = { reason: 'stopped', text: `The list has more than ${maxRows} rows.` } as const;
  return { rows: rows.slice(0, maxRows), ...reading, complete: false, stopped };
}
