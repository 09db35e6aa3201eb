import type { Variables } from '../../base/json.ts';
import { withValueAt } from '../../base/paths.ts';
import type { RowDescription } from '../../call/described-rows.ts';
import { ANALYZE_TOOL } from '../../catalog/built-in-names.ts';
import type { Tool } from '../../tools/tool.ts';
import type { ToolCall } from '../messages.ts';
import type { Draft } from './clues.ts';
import type { Evidence } from './evidence.ts';
import type { Input } from './inputs.ts';
import { fieldName } from './row-clues.ts';

const LISTED_ROWS = 10;
const RANKED_ROWS = 3;
/** Rows with more fields than this are shown by the ones that matter. */
export const MAX_PLAIN_FIELDS = 8;

export type Call = Omit<ToolCall, 'id'>;

/** The rows of a write. A lone name stays a name, so that several of that name are listed for the person. */
export function subjectOf(
  { where, listArguments }: Draft,
  pick: RowDescription['pick'],
  labels: readonly string[],
): unknown {
  const [first, ...more] = where;
  const { field, op, value } = first ?? {};
  const isOnlyCondition = pick === 'one' && more.length === 0;
  const filters = leavesOf(listArguments);
  const isName = labels.includes(field ?? '') && op !== 'ne' && typeof value === 'string';
  if (isOnlyCondition && isName && filters.every((filter) => filter === value)) return value;
  return {
    ...(filters.length > 0 && { arguments: listArguments }),
    where,
    pick: isOnlyCondition && Array.isArray(value) ? 'all' : pick,
  };
}

function leavesOf(value: unknown): unknown[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(leavesOf);
  return value === undefined ? [] : [value];
}

/** One set of arguments for each of the values that an input was given. */
export function argumentsOf(inputs: readonly Input[], { values }: Draft): Variables[] {
  let calls: Variables[] = [{}];
  for (const [path, given] of values) {
    const isList = inputs.find((input) => input.path === path)?.isList;
    calls = calls.flatMap((args) =>
      (isList ? [given] : given).map((value) => withValueAt(args, path, value)),
    );
  }
  return calls;
}

/** A plain call where the list's own inputs say it all. Otherwise its rows are worked through, over every page. */
export function listCall(
  evidence: Evidence,
  tool: Tool,
  args: Variables,
  { where, analysis }: Draft,
  labels: readonly string[],
): Call {
  const paths = Object.keys(tool.rows?.fields ?? {});
  const count = evidence.numbers.find(({ isCount }) => isCount)?.value;
  const isWide = paths.length > MAX_PLAIN_FIELDS && !where.some(({ field }) => labels.includes(field));
  const takes = (pattern: RegExp): boolean => Object.keys(args).some((name) => pattern.test(name));
  const isSorted = takes(/order|sort/i);
  if (
    where.length + Object.keys(analysis).length === 0 &&
    (!isWide || isSorted || takes(/text|query|search/i))
  ) {
    const size = tool.paging?.size;
    const rows = count ?? (isSorted && evidence.has(/\b(?:is|was)\b/, []) ? RANKED_ROWS : LISTED_ROWS);
    return { name: tool.name, arguments: size ? withValueAt(args, size, rows) : args };
  }
  const matters = (path: string): boolean =>
    labels.includes(path) || where.some(({ field }) => field === path) || evidence.says(fieldName(path));
  const fields = paths
    .filter((path) => !/(?:^|\.)id$/.test(path) && (!isWide || matters(path)))
    .slice(0, 2 * MAX_PLAIN_FIELDS);
  const listing = analysis.compute
    ? {}
    : { limit: count ?? LISTED_ROWS, ...(fields.length > 0 && { fields }) };
  return {
    name: ANALYZE_TOOL,
    arguments: { tool: tool.name, arguments: args, where, ...listing, ...analysis },
  };
}
