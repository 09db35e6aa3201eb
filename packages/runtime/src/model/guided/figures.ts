import type { RowFacts } from '../../catalog/rows.ts';
import type { AnalysisSpec } from '../../rows/analysis.ts';
import { isNumberKind } from '../../rows/columns.ts';
import type { Question } from './clues.ts';
import type { Evidence } from './evidence.ts';
import { fieldName } from './row-clues.ts';
import type { Span } from './sentence.ts';

const COUNTS = /\bhow many\b|\bnumber of\b|\bcount\b/;
const TOTALS = /\btotal\b|\bsum\b|\bhow much\b|\baltogether\b|\bcombined\b|\bin all\b|\badd up\b/;
const AVERAGES = /\baverage\b|\bmean\b/;
export const RANKS =
  /\b(?<!\bat )(?:most|least|top|best|worst|max(?:imum)?|min(?:imum)?|(?!inter|requ|sugg)\w{3,}est)\b/;
/** Each order, its name, and the words that rule it out. */
const ORDERS = [
  ['desc', 'highest', /\b(?:least|fewest|lowest|smallest|cheapest|shortest|worst|min\w*)\b/],
  ['asc', 'lowest', /\b(?:top|highest|largest|biggest|longest|best|max\w*|most(?! recent))\b/],
] as const;
const MAX_FIELDS = 6;

/** Asks what is to be worked out over the rows, when the request has a word for a count, a total or a ranking. */
export function figureQuestion(
  evidence: Evidence,
  { fields }: RowFacts,
  clues: readonly Span[],
  ranks: boolean,
): Question | undefined {
  const has = (pattern: RegExp): boolean => evidence.has(pattern, clues);
  const preferSaid = (paths: string[]): string[] => {
    const said = paths.filter((path) => evidence.says(fieldName(path), clues));
    return (said.length > 0 ? said : paths).slice(0, MAX_FIELDS);
  };
  const paths = Object.keys(fields);
  const own = paths.filter((path) => !path.includes('.'));
  const numbers = preferSaid(own.filter((path) => isNumberKind(fields[path] ?? 'text')));
  const dates = own.filter((path) => fields[path] === 'date');
  const relations = new Set(
    paths.filter((path) => path.split('.').length === 2).map((path) => path.split('.')[0] ?? ''),
  );
  const kinds = [...relations, ...own.filter((path) => fields[path] === 'enum')];
  const isGroupedBy = (name: string): boolean =>
    has(new RegExp(`\\b(?:per|each|by|which|what|top(?: \\w+)?) ${fieldName(name)}`));
  const saidGroups = kinds.filter(isGroupedBy);
  const groups = saidGroups.length === 0 && has(/^who\b/) && has(RANKS) ? [...relations] : saidGroups;
  const saysNumber = numbers.some((path) => evidence.says(fieldName(path), clues));
  const orders = ORDERS.filter(([, , opposite]) => ranks && has(RANKS) && !has(opposite));

  const specs = new Map<string, AnalysisSpec>();
  const limit = evidence.numbers.find(({ isCount }) => isCount)?.value;
  const add = (label: string, spec: AnalysisSpec): void => void specs.set(label, spec);
  const addFigure = (label: string, spec: AnalysisSpec): void => {
    for (const group of groups)
      add(`${label} per ${fieldName(group)}`, { ...spec, groupBy: [group], limit: 10 });
    if (groups.length === 0) add(label, spec);
  };
  if (has(COUNTS)) addFigure('count', { compute: 'count' });
  for (const of of numbers) {
    if (has(AVERAGES)) addFigure(`average ${fieldName(of)}`, { compute: 'average', of });
    else if (has(TOTALS) || (has(COUNTS) && evidence.says(fieldName(of), clues)))
      addFigure(`total ${fieldName(of)}`, { compute: 'sum', of });
  }
  for (const [order, word] of orders) {
    // A second row shows a tie.
    const top = { order, limit: limit ?? (has(/\b(?:is|was|has|who)\b/) ? 2 : 5) };
    for (const group of groups) {
      if (!saysNumber)
        add(`${fieldName(group)} with the ${word} count`, { compute: 'count', groupBy: [group], ...top });
      for (const of of numbers)
        add(`${fieldName(group)} with the ${word} sum of ${fieldName(of)}`, {
          compute: 'sum',
          of,
          groupBy: [group],
          ...top,
        });
    }
    if (saidGroups.length > 0) continue;
    for (const sortBy of numbers) add(`${word} ${fieldName(sortBy)}`, { sortBy, ...top });
    for (const sortBy of saysNumber ? [] : dates)
      add(`${order === 'asc' ? 'earliest' : 'latest'} ${fieldName(sortBy)}`, { sortBy, ...top });
  }
  if (specs.size === 0) return undefined;
  return {
    key: 'wanted',
    uses: numbers.flatMap((path) => evidence.placesOf(fieldName(path))),
    choices: [...specs.keys()],
    // No field may be the one that "longest" speaks of.
    isOptional:
      ranks &&
      has(RANKS) &&
      !paths.some((path) => evidence.says(fieldName(path), clues)) &&
      groups.length === 0,
    apply: (answer, draft) => void Object.assign(draft.analysis, specs.get(String(answer))),
  };
}
