import { isRecord, type Variables } from '../base/json.ts';
import { valueAt, withValueAt } from '../base/paths.ts';
import { quote, shorten } from '../base/quote.ts';
import { splitWords } from '../base/words.ts';
import { labelOf, matchName, splitDetail, type Candidate } from '../references/match-name.ts';
import { canList, type FoundBy } from '../tools/finders.ts';
import { readPages, type Reader } from './read-pages.ts';

/** A list that cannot be searched is read this far for a name or an id. */
export const MAX_ROWS = 2000;
export const MAX_CANDIDATES = 8;
const MAX_DETAILS = 3;

export interface Candidates {
  candidates: Candidate[];
  /** No row that was asked for is missing. */
  complete: boolean;
  /** Why the finder could not be read. */
  failure?: string;
}

/** Reads a finder's rows, page by page, until there are `maxRows` or `isEnough`. `keep` chooses those that count. */
export async function readCandidates(
  reader: Reader,
  { tool, finder }: FoundBy,
  variables: Variables,
  maxRows: number,
  keep: (row: unknown) => boolean = () => true,
  isEnough: () => boolean = () => false,
): Promise<Candidates> {
  const { has, lacks, typeNames } = finder.only ?? {};
  const isOfType = (row: Record<string, unknown>): boolean =>
    (has === undefined || valueAt(row, has) !== undefined) &&
    (lacks === undefined || valueAt(row, lacks) === undefined) &&
    (typeNames?.includes(String(row.__typename)) ?? true);
  const candidates: Candidate[] = [];
  let read = 0;
  const { complete, stopped } = await readPages(reader, tool, variables, (rows) => {
    for (const row of rows) {
      const id = valueAt(row, tool.rows?.id ?? 'id');
      if (
        (typeof id !== 'string' && typeof id !== 'number') ||
        !isRecord(row) ||
        !isOfType(row) ||
        !keep(row)
      )
        continue;
      const labels = finder.labels.flatMap((path) => valueAt(row, path) ?? []).map(String);
      candidates.push({ id, labels, row });
    }
    return (read += rows.length) < maxRows && !isEnough();
  });
  const hasFailed = stopped?.reason === 'failed' || stopped?.reason === 'over-budget';
  return { candidates, complete, ...(hasFailed && { failure: stopped.text }) };
}

/** The rows that a finder's own search gives for a text. A name in parts is searched by its words. */
export async function searchCandidates(
  reader: Reader,
  by: FoundBy,
  text: string,
  maxRows = MAX_ROWS,
): Promise<Candidates> {
  const { searches, labels } = by.finder;
  const words = text.trim().split(/\s+/);
  const isPart = (label = ''): boolean =>
    /(?:first|last|given|family|sur|fore)_?name$/i.test(label) && labels.length > 1;
  const readings = await Promise.all(
    searches.map(({ path, label, wildcard }) => {
      const wanted = (isPart(label) ? words.at(label === labels[0] ? 0 : -1) : undefined) ?? text.trim();
      const value = wildcard ? `%${wanted.replaceAll(/[\\%_]/g, '\\$&')}%` : wanted;
      return readCandidates(reader, by, withValueAt({}, path, value), maxRows);
    }),
  );
  const byId = new Map(
    readings.flatMap(({ candidates }) => candidates.map((each) => [each.id, each] as const)),
  );
  return {
    candidates: [...byId.values()],
    complete: readings.every(({ complete }) => complete),
    failure: readings.find(({ failure }) => failure)?.failure,
  };
}

/**
 * Every row that a name could mean, among others. A short list is read whole and a long one searched.
 * Where the search finds nothing, as over a difference of case, `readsOn` reads the long list too.
 */
export async function lookUpName(
  reader: Reader,
  by: FoundBy,
  name: string,
  readsOn: boolean,
): Promise<Candidates & { matches: Candidate[]; isSearched?: true }> {
  const typeWords = splitWords(by.finder.type);
  const withMatches = (found: Candidates): Candidates & { matches: Candidate[] } => ({
    ...found,
    matches: matchName(name, found.candidates, typeWords),
  });
  const listed = canList(by) ? withMatches(await readCandidates(reader, by, {}, 1)) : undefined;
  if (listed?.complete) return listed;
  const searched =
    by.finder.searches.length > 0
      ? withMatches(await searchCandidates(reader, by, splitDetail(name)[0]))
      : undefined;
  if (searched && (!listed || searched.matches.length > 0)) return { ...searched, isSearched: true };
  const mustReadOn = readsOn || (!searched && (listed?.matches.length ?? 0) > 0);
  return mustReadOn
    ? withMatches(await readCandidates(reader, by, {}, MAX_ROWS))
    : (searched ?? listed ?? withMatches({ candidates: [], complete: false }));
}

/** Each row by its label and id, with the first few values that tell it from the others. */
export function describeCandidates(candidates: readonly Candidate[], { tool, finder }: FoundBy): string {
  const shown = candidates.slice(0, MAX_CANDIDATES);
  const differs = (field: string): boolean =>
    new Set(shown.map(({ row }) => quote(valueAt(row, field) ?? null))).size > 1;
  const details = Object.entries(tool.rows?.fields ?? {})
    .filter(
      ([field, kind]) =>
        kind !== 'id' &&
        !finder.labels.includes(field) &&
        (kind !== 'text' || field.includes('.')) &&
        differs(field),
    )
    .slice(0, MAX_DETAILS);
  const rows = shown.map((each) => {
    const values = details.map(
      ([field]) => `, ${field} ${shorten(quote(valueAt(each.row, field) ?? null), 60)}`,
    );
    return `${quote(labelOf(each))} (id ${quote(each.id)}${values.join('')})`;
  });
  return [
    ...rows,
    ...(candidates.length > shown.length ? [`and ${candidates.length - shown.length} more`] : []),
  ].join('; ');
}
