// All that a person might know a row by: its own texts, and those of the records around it.
import { memoize } from '../../base/memoize.ts';
import { valueAt } from '../../base/paths.ts';
import type { Reader } from '../../call/read-pages.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import { canList, findersIn, type FoundBy } from '../../tools/finders.ts';
import { SAMPLE_ROWS, sampleRows, valuesAt } from './sample.ts';
import { Sentence } from './sentence.ts';
import { isChoice } from './text-clues.ts';

const MAX_STEPS = 2;
const MAX_RELATIONS = 6;
/** The distance of a record that refers to the row, as a driver does to a van. */
export const REFERRING = MAX_STEPS + 1;

/** The stems of one record's texts, and how many relations lie between it and the row. */
export interface Trait {
  distance: number;
  stems: Set<string>;
}

/** Gives the traits of each row of a list. With `isLent`, a book is known by its borrower too. */
export async function traitsOf(
  reader: Reader,
  facts: RowFacts,
  isLent: boolean,
): Promise<(row: unknown) => Trait[]> {
  const [around, referring] = await Promise.all([
    traitsAround(reader, facts, [facts.type]),
    referringTraits(reader, facts, isLent),
  ]);
  return (row) => [...around(row), ...(referring.get(valueAt(row, facts.id ?? 'id')) ?? [])];
}

/** `passed` are the types on the way here, the row's own first. */
async function traitsAround(
  reader: Reader,
  facts: RowFacts,
  passed: readonly string[],
): Promise<(row: unknown) => Trait[]> {
  const distance = passed.length - 1;
  const relations = fewOrNone(Object.entries(distance < MAX_STEPS ? (facts.related ?? {}) : {}));
  const joins = await Promise.all(
    relations.map(async ([idPath, type]) => {
      const by = findersIn(reader.run.tools).get(type);
      if (!by?.tool.rows || passed.includes(type)) return [];
      const { id = 'id' } = by.tool.rows;
      const records = new Map((await allRows(reader, by)).map((row) => [valueAt(row, id), row]));
      // Many rows refer to one record, whose texts are stemmed once.
      const traits = memoize<object, Trait[]>(await traitsAround(reader, by.tool.rows, [...passed, type]));
      return (row: unknown): Trait[] => {
        const record = records.get(valueAt(row, idPath));
        return record ? traits(record) : [];
      };
    }),
  );
  return (row) => [...ownTraits(facts, row, distance), ...joins.flat().flatMap((traits) => traits(row))];
}

/** By the id of a row, the traits of the records that refer to it. */
async function referringTraits(
  reader: Reader,
  { type }: RowFacts,
  isLent: boolean,
): Promise<Map<unknown, Trait[]>> {
  const lists = [...findersIn(reader.run.tools).values()].flatMap((by) => {
    const facts = by.tool.rows;
    const paths = Object.keys(facts?.related ?? {}).filter((path) => facts?.related?.[path] === type);
    return facts && facts.type !== type && paths.length > 0 ? { by, facts, paths } : [];
  });
  const found = await Promise.all(
    fewOrNone(lists).map(async ({ by, facts, paths }) =>
      (await allRows(reader, by)).flatMap((row) =>
        // A class is not Nina's for having a booking of hers.
        ownTraits(facts, row, 0)
          .filter(({ distance }) => isLent || distance === 0)
          .flatMap(({ stems }) =>
            paths.map((path) => ({ id: valueAt(row, path), distance: REFERRING, stems })),
          ),
      ),
    ),
  );
  return Map.groupBy(found.flat(), ({ id }) => id);
}

/** Each is a list to read, and in a large API nearly everything refers to a user. */
function fewOrNone<Item>(relations: Item[]): Item[] {
  return relations.length > MAX_RELATIONS ? [] : relations;
}

/** A part of a list could lack the very record that is meant, so it counts for nothing. */
async function allRows(reader: Reader, by: FoundBy): Promise<unknown[]> {
  const rows = canList(by) ? await sampleRows(reader, by, []) : [];
  return rows.length < SAMPLE_ROWS ? rows : [];
}

/** One trait for the row, and one for each related record that it names. A state is no trait, as news may give a new one. */
function ownTraits(facts: RowFacts, row: unknown, distance: number): Trait[] {
  const paths = Object.keys(facts.fields).filter(
    (path) =>
      (facts.fields[path] === 'text' || isChoice(facts, path)) && !/mail|url|stat(?:e|us)$/i.test(path),
  );
  const relations = Object.keys(facts.related ?? {}).map((idPath) => idPath.replace(/\w+$/, ''));
  const byRecord = Map.groupBy(paths, (path) => relations.findLast((each) => path.startsWith(each)) ?? '');
  return Array.from(byRecord, ([relation, own]) => ({
    distance: distance + Number(relation !== ''),
    stems: new Set(
      own
        .flatMap((path) => valuesAt([row], path))
        .flatMap((text) => new Sentence(text).words.map(({ stem }) => stem)),
    ),
  }));
}
