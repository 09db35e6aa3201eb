import type { Variables } from '../../base/json.ts';
import { valueAt } from '../../base/paths.ts';
import type { CallResult } from '../../catalog/result.ts';
import { withoutPaging } from '../../rows/page-inputs.ts';
import type { Tool } from '../../tools/tool.ts';
import { inputsOf } from './inputs.ts';
import { describeAnalysis } from './listing.ts';

/** A model answers from this many rows. More are listed. */
export const MAX_ANSWERED_ROWS = 2;

/** The rows of a plain call to a list. Those of a search, or of one record's list, are left to the model to answer from. */
export function describePage(tool: Tool, args: Variables, result: CallResult): string | undefined {
  const { rows: facts, paging } = tool;
  const page = valueAt(result.data, facts?.path);
  const isFound = inputsOf(tool).some(
    ({ isRequired, kind, findsRecord, path }) =>
      (isRequired && kind !== 'date') || (findsRecord && valueAt(args, path)),
  );
  const isFiltered = !paging && facts?.limit === undefined && Object.keys(args).length > 0;
  if (
    !facts ||
    !(paging || isFiltered) ||
    isFound ||
    !Array.isArray(page) ||
    page.length <= MAX_ANSWERED_ROWS
  )
    return undefined;
  const total = valueAt(result.data, facts.total);
  // With no total, only a page that is not full is known to be the whole list.
  const count =
    typeof total === 'number'
      ? total
      : !paging || page.length < Number(valueAt(args, paging.size))
        ? page.length
        : undefined;
  if (count === undefined) return undefined;
  const rows = page.map((row) =>
    Object.fromEntries(Object.keys(facts.fields).map((path) => [path, valueAt(row, path)])),
  );
  return describeAnalysis(
    { tool: tool.name, arguments: withoutPaging(tool, args) },
    { ...result, data: { count, rows } },
    facts,
    false,
  );
}
