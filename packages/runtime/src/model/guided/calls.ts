// The calls that a reading comes to.
import type { Variables } from '../../base/json.ts';
import { leavesOf, withValueAt } from '../../base/paths.ts';
import { recordWords } from '../../base/words.ts';
import { isPastOnly } from '../../call/described-rows.ts';
import { ANALYZE_TOOL } from '../../catalog/built-in-names.ts';
import { looksLikeId } from '../../references/id-inputs.ts';
import type { AnalysisSpec } from '../../rows/analysis.ts';
import { operandsOf } from '../../rows/columns.ts';
import type { Tool } from '../../tools/tool.ts';
import type { ToolCall } from '../messages.ts';
import { isOwnField, lastKeyOf } from './field-paths.ts';
import { TIED_ROWS, wantsOne } from './figures.ts';
import { fieldName, nameOf } from './inputs.ts';
import { ownDatesOf, whenOf } from './periods.ts';
import type { Reading } from './reading.ts';
import { askedOfRelated, tellsWhich, WHO } from './related-fields.ts';
import { wallNow } from './wall-time.ts';

/** A model reads the rows of a plain call, while those that were worked through are listed for it. */
const READ_ROWS = 10;
const LISTED_ROWS = 20;
/** Rows with more fields than this are shown by the ones that matter. */
const MAX_PLAIN_FIELDS = 8;

export type Call = Omit<ToolCall, 'id'>;

/** A list, and the fields that label its rows. */
interface Listed {
  tool: Tool;
  finder: { labels: readonly string[] };
}

/** The rows of a write. A lone name stays a name, so that several of that name are listed for the person. */
export function subjectOf({
  draft: { where, listArguments },
  pick,
  isNamed,
  isPicked,
  rows,
}: Reading): unknown {
  const by = isPicked && rows && whenOf(rows.facts);
  const [{ op, value } = {}, ...more] = where;
  const isOnlyCondition = pick === 'one' && more.length === 0;
  const filters = leavesOf(listArguments);
  const isName =
    isNamed && typeof value === 'string' && (op === 'eq' || (op !== 'ne' && !looksLikeId(value)));
  if (isOnlyCondition && isName && filters.every((filter) => filter === value)) return value;
  return {
    ...(filters.length > 0 && { arguments: listArguments }),
    where,
    ...(by && by.includes('.') && { by }),
    pick: isOnlyCondition && isNamed && op === 'eq' && Array.isArray(value) ? 'all' : pick,
  };
}

/** One set of arguments for each of the values that an input was given. */
export function argumentsOf({ inputs, draft }: Reading): Variables[] {
  let calls: Variables[] = [{}];
  for (const [path, given] of draft.values) {
    const isList = inputs.find((input) => input.path === path)?.isList;
    calls = calls.flatMap((args) =>
      (isList ? [given] : given).map((value) => withValueAt(args, path, value)),
    );
  }
  return calls;
}

/** A plain call where the list's own inputs say it all. Otherwise its rows are worked through, over every page. */
export function listCall(reading: Reading, args: Variables, neededField: string | undefined): Call {
  const {
    tool,
    evidence,
    draft: { where, analysis },
  } = reading;
  const takes = (pattern: RegExp): boolean => Object.keys(args).some((name) => pattern.test(name));
  const isSorted = takes(/^(?:order|sort)(?:_?(?:by|key))?$/i);
  const isWide = Object.keys(tool.rows?.fields ?? {}).length > MAX_PLAIN_FIELDS;
  const isPlain =
    !tool.rows?.parts &&
    where.length + Object.keys(analysis).length === 0 &&
    askedOfRelated(reading).length === 0 &&
    (!reading.isPicked || isSorted || !(reading.rows && whenOf(reading.rows.facts)));
  if (isPlain && (!isWide || isSorted || takes(/text|query|search/i))) {
    const size = tool.paging?.size;
    const rows = evidence.count ?? (isSorted && wantsOne(evidence) ? TIED_ROWS : READ_ROWS);
    return { name: tool.name, arguments: size ? withValueAt(args, size, rows) : args };
  }
  const listed = { tool, finder: { labels: reading.rows?.labels ?? [] } };
  return rowsCall(reading, listed, args, { where, ...analysis }, neededField ? [neededField] : []);
}

/** A call of `analyze_list`. `needed` are fields to give, whatever the request says. */
export function rowsCall(
  reading: Reading,
  listed: Listed,
  args: Variables,
  given: AnalysisSpec,
  needed: readonly string[] = [],
): Call {
  const spec = withPick(reading, given);
  const listing = spec.compute
    ? {}
    : {
        limit: reading.evidence.count ?? LISTED_ROWS,
        fields: [...new Set([...fieldsToShow(reading, listed, spec), ...needed])],
      };
  return { name: ANALYZE_TOOL, arguments: { tool: listed.tool.name, arguments: args, ...listing, ...spec } };
}

/** Turns "the next" and "the last" into an order of the rows. */
function withPick({ rows, pick, isPicked, evidence }: Reading, spec: AnalysisSpec): AnalysisSpec {
  // "The next delivery" goes by the date of delivery.
  const dates = ownDatesOf(rows?.facts);
  const [said] = evidence.mostSaid(
    dates.map((path) => path.replace(/_?date$/i, '')),
    evidence.dates,
  );
  const sortBy = (said && dates.find((path) => path.startsWith(said))) || (rows && whenOf(rows.facts));
  if (!isPicked || !sortBy || spec.compute || spec.sortBy) return spec;
  const { where = [] } = spec;
  const now = wallNow(evidence.reader.run.clock);
  const isBounded = pick === 'first' || isPastOnly(sortBy) || where.some(({ field }) => field === sortBy);
  return {
    where: isBounded ? where : [...where, { field: sortBy, op: pick === 'next' ? 'gte' : 'lte', value: now }],
    sortBy,
    order: pick === 'last' ? 'desc' : 'asc',
    limit: evidence.count ?? TIED_ROWS,
  };
}

/** "The order numbers" are the rows' ids, where they have no number besides. */
function asksForIds({ evidence, rows }: Reading): boolean {
  const { type = '', fields = {} } = rows?.facts ?? {};
  return (
    'id' in fields &&
    !Object.keys(fields).some((path) =>
      new RegExp(`^(?:${recordWords(type)} )?(?:number|no|reference|ref|code)$`).test(nameOf(path)),
    ) &&
    evidence.nounsOf(type).some((noun) => /^(?:numbers|ids|nos)$/.test(evidence.sentence.after(noun, 1)))
  );
}

/** What tells a row apart and what was asked for come first. The rest fill the room that is left. */
function fieldsToShow(
  reading: Reading,
  { tool, finder: { labels } }: Listed,
  { where = [], sortBy }: AnalysisSpec,
): string[] {
  const { evidence, rows } = reading;
  const paths = Object.keys(tool.rows?.fields ?? {}).filter(
    (path) => !/(?:^|[._])id$|\.currency\w*$/.test(path),
  );
  const compared = where.flatMap(({ field }) => operandsOf(field));
  const byRelation = Map.groupBy(
    paths.filter((path) => !isOwnField(path)),
    (path) => path.slice(0, path.lastIndexOf('.')),
  );
  const namesOf = (own: string[]): string[] => {
    const names = own.filter((path) => /name$|title|address|^(?:brand|make|model)$/i.test(lastKeyOf(path)));
    return names.length > 0 ? names.slice(0, 2) : own.slice(0, 1);
  };
  const isSaid = (path: string): boolean =>
    evidence.says(lastKeyOf(path)) || evidence.nounsOf(tool.rows?.related?.[`${path}.id`] ?? '').length > 0;
  const relations = [...byRelation].filter(([path]) => !path.includes('.') || isSaid(path));
  const isOneRow =
    rows?.named?.length === 1 ||
    compared.some((field) => field === 'id' || (labels.includes(field) && !field.includes('.')));
  const isGiven = (path: string): boolean =>
    compared.includes(path) || reading.sureClues.some(({ uses }) => uses[0]?.name === fieldName(path));
  const hasOtherName = paths.some((path) => /name$/i.test(path) && !isGiven(path));
  // Asked who, a row gives the names behind its related records too.
  const people =
    (isOneRow || sortBy !== undefined || !hasOtherName) && evidence.has(WHO, [])
      ? Object.keys(rows?.facts.fields ?? {}).filter((path) => /\.\w*name$/i.test(path))
      : [];
  const fields = new Set([
    ...(asksForIds(reading) ? ['id'] : []),
    ...labels.filter((path) => !/mail/i.test(path)),
    ...paths.filter((path) => path === sortBy || (evidence.says(lastKeyOf(path)) && !path.endsWith('.name'))),
    ...askedOfRelated(reading),
    ...(evidence.has(WHO, []) ? paths.filter((path) => /^\w+_?name$/i.test(path)) : []),
    ...(isOneRow ? [] : people.slice(0, 2)),
    ...relations.flatMap(([path, own]) => (isSaid(path) ? namesOf(own) : [])),
    ...paths.filter((path) => /^(?:state|status)$/i.test(path)),
    ...[rows && whenOf(rows.facts), ...compared].filter((path) => path !== undefined),
    ...Object.keys(rows?.facts.fields ?? {}).filter((path) => {
      const [, relation, field = ''] = /^(\w+)\.(.*)/.exec(path) ?? [];
      return relation && tool.rows && tellsWhich(tool.rows, relation, field);
    }),
    ...relations.flatMap(([, own]) => namesOf(own)),
    ...people,
    ...paths.filter(isOwnField),
  ]);
  return [...fields].slice(0, (isOneRow ? 3 : 1) * MAX_PLAIN_FIELDS);
}
