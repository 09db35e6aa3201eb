import { valueAt } from '../../base/paths.ts';
import { mainDateOf } from '../../call/described-rows.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import { plainWords } from '../../references/match-name.ts';
import { joinedFacts, Joiner, joinsOf, type Join } from '../../tools/joins.ts';
import type { Evidence } from './evidence.ts';
import { sampleRows, SAMPLE_ROWS, valuesAt } from './mentions.ts';
import { overlaps } from './sentence.ts';

export const lastKeyOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1);

/**
 * Of these fields of related records, those that a request asks for: its words for them speak of no field of the
 * rows. In "the tenant's phone", the landlord's is not meant.
 */
export function askedOfRelated(evidence: Evidence, own: RowFacts, related: readonly string[]): string[] {
  const nameOf = (path: string): string => lastKeyOf(path).replace(/(?:^name|Name|^title|^id)$/, '');
  const held = Object.keys(own.fields).flatMap((path) =>
    evidence.placesOf(path.includes('.') ? nameOf(path) : path),
  );
  const relations = Object.keys(own.fields).flatMap((path) => path.split('.').slice(0, -1));
  const taken = [...held, ...evidence.dates, ...[own.type, ...new Set(relations)].flatMap((name) => evidence.placesOf(name))];
  const said = related.filter((path) =>
    evidence.placesOf(nameOf(path)).some((place) => !taken.some((span) => overlaps(span, place))),
  );
  const ofSaid = said.filter((path) => evidence.says(path.split('.').at(-2) ?? ''));
  return ofSaid.length > 0 ? ofSaid : said;
}

/**
 * A list's facts and sample with some fields of related records: those that are asked for, the date of rows that
 * have none, and texts, where the request has a word that no row has.
 */
export async function withRelated(
  evidence: Evidence,
  rows: RowFacts,
  sample: unknown[],
): Promise<{ rows: RowFacts; sample: unknown[] }> {
  const all = sample.length > 0 ? joinsOf(evidence.reader.run.tools, rows) : [];
  if (all.length === 0) return { rows, sample };
  const asked = askedOfRelated(evidence, rows, all.flatMap(({ path, fields }) => fields.map((field) => `${path}.${field}`)));
  const held = new Set(Object.keys(rows.fields).flatMap((path) => valuesAt(sample, path).flatMap(plainWords)));
  const hasStrange = evidence.wordsOutside(evidence.dates).some((word) => !held.has(plainWords(word).join('')));
  const isWanted = ({ path, by: { tool } }: Join, field: string): boolean => {
    const kind = tool.rows?.fields[field];
    if (kind === 'id' || !tool.rows) return false;
    if (asked.includes(`${path}.${field}`)) return true;
    if (kind === 'date') return !mainDateOf(rows) && field === mainDateOf(tool.rows);
    return hasStrange && (kind === 'text' || kind === 'enum');
  };
  const read = await Promise.all(
    all.map(async (whole) => {
      const join = { ...whole, fields: whole.fields.filter((field) => isWanted(whole, field)) };
      if (join.fields.length === 0 || sample.every((row) => valueAt(row, join.idPath) == null)) return [];
      const records = await sampleRows(evidence.reader, join.by, []);
      const joiner = new Joiner(join).add(records);
      // A list that leaves some of the records out cannot stand for them.
      return records.length < SAMPLE_ROWS && sample.some((row) => joiner.lacks(row)) ? [] : { join, joiner };
    }),
  );
  const joins = read.flat();
  return {
    rows: joinedFacts(rows, joins.map(({ join }) => join)),
    sample: sample.map((row) => joins.reduce((joined, { joiner }) => joiner.join(joined), row)),
  };
}

/** When a row takes place: by a date of its own, or else by that of the event which it is part of. */
export function whenOf(rows: RowFacts): string | undefined {
  const related = Object.keys(rows.fields).filter((path) => rows.fields[path] === 'date');
  return mainDateOf(rows) ?? related.find((path) => /start|schedul|^date$/i.test(lastKeyOf(path)));
}
