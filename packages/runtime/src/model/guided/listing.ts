import { isRecord } from '../../base/json.ts';
import { recordWords } from '../../base/words.ts';
import type { CallResult } from '../../catalog/result.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import type { AnalysisResult } from '../../rows/analysis.ts';
import { operandsOf } from '../../rows/columns.ts';
import type { AnalyzeArguments } from '../../tools/analyze-tool.ts';
import { fieldName } from './inputs.ts';
import { isInHundredths } from './numbers.ts';

const SIGNS: Record<string, string> = {
  eq: 'is',
  ne: 'is not',
  gt: '>',
  gte: '>=',
  lt: '<',
  lte: '<=',
  empty: 'is empty',
  not_empty: 'is not empty',
};
/** In pairs. */
const NAME_PARTS = ['first', 'last', 'fore', 'sur', 'given', 'family'];
const FIGURE_NAMES: Record<string, string> = { sum: 'total', min: 'lowest', max: 'highest' };

/**
 * What `analyze_list` worked out, for the person, with the conditions that it applied. A small model is slow to
 * recite rows, leaves some out, and reads 95349 cents as $95,349. With `onlyBest`, a ranking stops after its ties.
 */
export function describeAnalysis(
  spec: AnalyzeArguments,
  { data, text }: CallResult,
  { type, fields, units = {} }: RowFacts,
  onlyBest: boolean,
  places = 2,
): string {
  const { count, groups, rows: all = [], ...figure } = data as AnalysisResult;
  const { where = [], compute, of = '', sortBy, order } = spec;
  const rankedBy = order && (sortBy ?? compute);
  const rows = onlyBest && rankedBy ? all.filter((row) => row[rankedBy] === all[0]?.[rankedBy]) : all;
  const show = (path: string, value: unknown): string => {
    if (Array.isArray(value)) return value.map((each) => show(path, each)).join(', ');
    const field = path === compute && path !== 'count' ? of : path;
    const amount = Number(value);
    if (Number.isNaN(amount)) return String(value);
    if (operandsOf(field).some((each) => isInHundredths(each, units[each]))) return (amount / 100).toFixed(2);
    if (path === 'sum' && /minutes$/i.test(field) && amount >= 60)
      return `${amount} (${Number((amount / 60).toFixed(2))} hours)`;
    return path === 'average' && Math.abs(amount) >= 1
      ? String(Number(amount.toFixed(Math.min(places, 6))))
      : String(value);
  };
  // An amount is shown in whole units, so its name must not say otherwise.
  const labelOf = (path: string): string =>
    fieldName(path).replaceAll(/ (?:in )?(?:cents|pence)\b/g, '') || path;
  const nameOf = (path: string): string =>
    path === compute && of
      ? `${FIGURE_NAMES[compute] ?? compute} ${labelOf(of).replace(/^total ?/, '')}`.trim()
      : labelOf(path);
  const cells = (row: object): string =>
    withWholeNames(
      Object.entries(row).filter(
        ([path, value]) =>
          isShownIn(text, value) && (!/(?:^id|[._]id|Id)$/.test(path) || path === spec.fields?.[0]),
      ),
    )
      .map(([path, value]) => `${nameOf(path)}: ${show(path, value)}`)
      .join('; ');
  const conditions = [
    // A search that only narrows the reading says nothing more than its condition.
    ...filtersIn(spec.arguments ?? {}, '').filter(
      (filter) => !where.some(({ value }) => typeof value === 'string' && filter.endsWith(` is ${value}`)),
    ),
    ...where.map(({ field, op, value }) =>
      [labelOf(field), SIGNS[op] ?? op, ...(value === undefined ? [] : [show(field, value)])].join(' '),
    ),
  ];
  const kind = `${recordWords(type)} record${count === 1 ? '' : 's'}`;
  const isCut = !onlyBest && rows.length > 0 && rows.length < (groups ?? count);
  const [first, last] = fields[sortBy ?? ''] === 'date' ? ['Earliest', 'Latest'] : ['Lowest', 'Highest'];
  const ranking =
    rankedBy && `${order === 'asc' ? first : last} ${nameOf(rankedBy)}${onlyBest ? '' : ' first'}:`;
  return [
    `Found ${count} ${kind}${conditions.length > 0 ? ` where ${[...new Set(conditions)].join(' and ')}` : ''}.`,
    compute === 'count' &&
      !order &&
      groups !== undefined &&
      `By ${(spec.groupBy ?? []).map(labelOf).join(' and ')}, they fall into ${groups} group${groups === 1 ? '' : 's'}:`,
    cells(figure).replace(/^./, (letter) => letter.toUpperCase()),
    rows.length > 0 && ranking,
    ...rows.map((row) => `- ${cells(row)}`),
    isCut && `These are the first ${rows.length} of ${groups ?? count}.`,
    onlyBest && rows.length === spec.limit && rows.length < (groups ?? count) && 'More may be tied.',
  ]
    .filter(Boolean)
    .join('\n');
}

/** A result for a model, if it has fields such as `priceCents`: with those in whole units, and without its ids. */
export function inWholeUnits({ data, text }: CallResult): string | undefined {
  let hasCents = false;
  const convert = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(convert).filter((item) => JSON.stringify(item) !== '{}');
    if (!isRecord(value)) return value;
    const entries = Object.entries(value).flatMap(([key, inner]): [string, unknown][] => {
      const isLeaf = [inner].flat().every((each) => !isRecord(each));
      if (/(?:^|\.)id$/.test(key) || (isLeaf && !isShownIn(text, inner))) return [];
      if (typeof inner !== 'number' || !isInHundredths(key)) return [[key, convert(inner)]];
      hasCents = true;
      return [[key.replace(/_?(?:in_?)?(?:cents|pence)$/i, ''), (inner / 100).toFixed(2)]];
    });
    return Object.fromEntries(entries);
  };
  const converted = JSON.stringify(convert(data));
  // The notes around the data may say that it is not all there is.
  return hasCents ? text.replace(/^\{[^]*\}$/m, () => converted) : undefined;
}

/** A result's text is what may be shown: a value that was masked or cut there is left out. */
function isShownIn(text: string, value: unknown): boolean {
  return [value]
    .flat()
    .every((each) => each != null && text.includes(JSON.stringify(each).replaceAll(/^"|"$/g, '')));
}

/** Joins each first name with the last name beside it. */
function withWholeNames(cells: [string, unknown][]): [string, unknown][] {
  const byPath = new Map(cells);
  return cells.flatMap(([path, value]): [string, unknown][] => {
    const [, owner, part = '', rest] =
      /^(.*\.|)(first|last|fore|sur|given|family)(_?name)$/i.exec(path) ?? [];
    const at = NAME_PARTS.indexOf(part);
    const other = byPath.get(`${owner}${NAME_PARTS[at ^ 1]}${rest}`);
    if (typeof other !== 'string') return [[path, value]];
    return at % 2 === 0 ? [[`${owner}name`, `${String(value)} ${other}`]] : [];
  });
}

function filtersIn(value: unknown, name: string): string[] {
  const shown =
    typeof value === 'number' && isInHundredths(name) ? (value / 100).toFixed(2) : [value].flat().join(', ');
  if (!isRecord(value)) return [`${name.replace(/ (?:in|cents|pence)$/, '')} is ${shown}`];
  return Object.entries(value).flatMap(([key, inner]) =>
    filtersIn(inner, /^_?(?:eq|equals|in|is|id|contains)$/.test(key) ? name : fieldName(key)),
  );
}
