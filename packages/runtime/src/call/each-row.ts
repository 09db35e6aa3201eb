import { valueAt, withValueAt } from '../base/paths.ts';
import { quote, shorten } from '../base/quote.ts';
import { mayHaveWritten, type CallResult, type Outcome, type RowOutcome } from '../catalog/result.ts';
import type { Executed, Ready } from './call.ts';

const MAX_REASON_CHARS = 300;

/** The ids of a write to several rows, which its variables hold as a list. */
export function rowIdsOf({ variables, eachOf }: Ready): unknown[] {
  return valueAt(variables, eachOf) as unknown[];
}

/** The part of a write to several rows that goes to some of them. */
export function callForRows(call: Ready, ids: unknown[]): Ready {
  const { eachOf = '' } = call;
  const variables = withValueAt(call.variables, eachOf, ids);
  const records = call.records?.filter(
    (record) => record.path !== eachOf || ids.map(String).includes(String(record.id)),
  );
  return { ...call, variables, input: variables, records };
}

/** The part that goes to one row, as a write of its own. */
export function callForRow(call: Ready, id: unknown): Ready {
  const variables = withValueAt(call.variables, call.eachOf ?? '', id);
  return {
    ...callForRows(call, [id]),
    variables,
    input: variables,
    eachOf: undefined,
    asked: undefined,
    notice: undefined,
    key: undefined,
    asksUser: undefined,
    resumes: undefined,
  };
}

/** Sends an approved write once for each of its rows, each with an entry of its own in the ledger. */
export async function executeEachRow(
  call: Ready,
  send: (row: Ready) => Promise<CallResult>,
): Promise<Executed> {
  const { write, signal, eachOf } = call;
  const ids = rowIdsOf(call);
  const place = { reached: Promise.resolve(), markSending() {}, leave() {} };
  const results: CallResult[] = [];
  const lines: string[] = [];
  const rowOutcomes: RowOutcome[] = [];
  const reasons = new Set<string>();
  let isStopped = false;
  for (const id of ids) {
    const row = callForRow(call, id);
    const result: CallResult | undefined =
      isStopped || signal?.aborted
        ? undefined
        : await send({ ...row, write: { place, inStep: write?.inStep, rowOf: write } });
    // After a write with no answer, the server is unlikely to take the next.
    isStopped ||= result?.status === 'uncertain';
    if (result) results.push(result);
    const label = row.records?.find(({ path }) => path === eachOf)?.label ?? '';
    const record = `${quote(label)} (id ${quote(id)})`;
    rowOutcomes.push({ record, status: result?.status });
    lines.push(`- ${record}: ${describeRow(result, reasons)}`);
  }
  const done = results.filter(({ status }) => status === 'ok').length;
  const ran = results.some(({ status }) => mayHaveWritten(status));
  const notDone = results.some(({ status }) => status === 'rejected') ? 'rejected' : 'failed';
  const status: Outcome['status'] =
    done === ids.length ? 'ok' : isStopped ? 'uncertain' : ran ? 'partial' : notDone;
  const shown = [`Done for ${done} of ${ids.length}:`, ...lines].join('\n');
  const outcome = { status, shown, data: results.map(({ data }) => data), wroteNothing: status === 'failed' };
  return { ...call, outcome: status === 'ok' ? outcome : { ...outcome, rowOutcomes } };
}

/** Rows often fail alike, so a reason that is among those `told` is not repeated. */
function describeRow(result: CallResult | undefined, told: Set<string>): string {
  if (!result) return 'not sent';
  if (result.status === 'ok')
    return result.changedTo ? `done, as the approver changed it: ${quote(result.changedTo)}` : 'done';
  const reason = shorten(result.text.replaceAll('\n', ' '), MAX_REASON_CHARS);
  if (told.has(reason)) return `${result.status}, as above`;
  told.add(reason);
  return `${result.status}. ${reason}`;
}
