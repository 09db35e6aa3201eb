import type { Variables } from '../../base/json.ts';
import { withValueAt } from '../../base/paths.ts';
import { mainDateOf, type RowDescription } from '../../call/described-rows.ts';
import { ANALYZE_TOOL } from '../../catalog/built-in-names.ts';
import type { Tool } from '../../tools/tool.ts';
import type { ToolCall } from '../messages.ts';
import type { Draft } from './clues.ts';
import type { Evidence } from './evidence.ts';
import { TIED_ROWS, wantsOne } from './figures.ts';
import type { Input } from './inputs.ts';
import { fieldName } from './row-clues.ts';

/** A model reads the rows of a plain call, while those that were worked through are listed for it. */
const READ_ROWS = 10;
const LISTED_ROWS = 20;
/** Rows with more fields than this are shown by the ones that matter. */
const MAX_PLAIN_FIELDS = 8;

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
  /** Fields that must be given, whatever the request says. */
  needed: readonly string[] = [],
): Call {
  const paths = Object.keys(tool.rows?.fields ?? {});
  const count = evidence.numbers.find(({ isCount }) => isCount)?.value;
  const isWide = paths.length > MAX_PLAIN_FIELDS && !where.some(({ field }) => labels.includes(field));
  const takes = (pattern: RegExp): boolean => Object.keys(args).some((name) => pattern.test(name));
  const isSorted = takes(/order|sort/i);
  if (
    where.length + Object.keys(analysis).length + needed.length === 0 &&
    (!isWide || isSorted || takes(/text|query|search/i))
  ) {
    const size = tool.paging?.size;
    const rows = count ?? (isSorted && wantsOne(evidence) ? TIED_ROWS : READ_ROWS);
    return { name: tool.name, arguments: size ? withValueAt(args, size, rows) : args };
  }
  const relations = new Set<string>();
  const isOfRelation = (path: string): boolean =>
    path.includes('.') &&
    !relations.has(path.split('.')[0] ?? '') &&
    Boolean(relations.add(path.split('.')[0] ?? ''));
  const shown = paths.filter((path) => !/(?:^|\.)id$/.test(path));
  // What tells a row apart and what was asked for come first. The rest fill the room that is left.
  const fields = new Set([
    ...labels.filter((path) => !/mail/i.test(path)),
    ...shown.filter(
      (path) =>
        path === analysis.sortBy || (evidence.says(path.split('.').at(-1) ?? '') && !path.endsWith('.name')),
    ),
    ...shown.filter(
      (path) =>
        /state|status/i.test(path) ||
        path === mainDateOf(tool.rows ?? { fields: {} }) ||
        where.some(({ field }) => field === path),
    ),
    ...shown.filter(isOfRelation),
    ...shown.filter((path) => !path.includes('.')),
  ]);
  const room = isWide ? MAX_PLAIN_FIELDS : 2 * MAX_PLAIN_FIELDS;
  const listing = analysis.compute
    ? {}
    : { limit: count ?? LISTED_ROWS, fields: [...new Set([...[...fields].slice(0, room), ...needed])] };
  return {
    name: ANALYZE_TOOL,
    arguments: { tool: tool.name, arguments: args, where, ...listing, ...analysis },
  };
}
