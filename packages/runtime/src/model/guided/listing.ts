import type { CallResult } from '../../catalog/result.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import type { AnalysisResult } from '../../rows/analysis.ts';
import type { AnalyzeArguments } from '../../tools/analyze-tool.ts';
import { MINOR_UNITS } from './numbers.ts';
import { fieldName } from './row-clues.ts';

const SIGNS: Record<string, string> = { eq: 'is', ne: 'is not', gt: '>', gte: '>=', lt: '<', lte: '<=' };

/**
 * What `analyze_list` worked out, for the person, with the conditions that it applied.
 * From wide rows a small model draws wrong conclusions, and it reads 95349 cents as $95,349.
 */
export function describeAnalysis(
  spec: AnalyzeArguments,
  { data, text }: CallResult,
  { type, units = {} }: RowFacts,
): string {
  const { count, groups, rows = [], ...figure } = data as AnalysisResult;
  const { where = [], compute, of = '' } = spec;
  const show = (path: string, value: unknown): string => {
    if (Array.isArray(value)) return value.map((each) => show(path, each)).join(', ');
    const field = path === compute && path !== 'count' ? of : path;
    const amount = MINOR_UNITS.test(`${field} ${units[field]}`) ? Number(value) : Number.NaN;
    return Number.isNaN(amount) ? String(value) : (amount / 100).toFixed(2);
  };
  // The text is what may be shown: a value that was masked or cut there is left out.
  const isShown = (value: unknown): boolean =>
    [value]
      .flat()
      .every((each) => each != null && text.includes(JSON.stringify(each).replaceAll(/^"|"$/g, '')));
  const cells = (row: object): string =>
    Object.entries(row)
      .filter(([path, value]) => isShown(value) && !/(?:\.id|Id)$/.test(path))
      .map(
        ([path, value]) =>
          `${path === compute && of ? `${compute} of ${fieldName(of)}` : fieldName(path)}: ${show(path, value)}`,
      )
      .join('; ');
  const conditions = where.map(
    ({ field, op, value }) => `${fieldName(field)} ${SIGNS[op] ?? op} ${show(field, value)}`,
  );
  if (Object.keys(spec.arguments ?? {}).length > 0) conditions.push(JSON.stringify(spec.arguments));
  return [
    `${type} records${conditions.length > 0 ? ` where ${conditions.join(' and ')}` : ''}: ${count}.`,
    cells(figure),
    ...rows.map((row) => `- ${cells(row)}`),
    rows.length > 0 && rows.length < (groups ?? count)
      ? `These are the first ${rows.length} of ${groups ?? count}.`
      : '',
  ]
    .filter(Boolean)
    .join('\n');
}
