import { valueAt } from '../../base/paths.ts';
import { mainDateOf } from '../../call/described-rows.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import { plainWords } from '../../references/match-name.ts';
import { joinedFacts, Joiner, joinsOf, type Join } from '../../tools/joins.ts';
import type { Evidence } from './evidence.ts';
import { lastKeyOf } from './field-paths.ts';
import { fieldName } from './inputs.ts';
import { periodOf } from './periods.ts';
import type { Reading } from './reading.ts';
import { SAMPLE_ROWS, sampleRows, valuesAt } from './sample.ts';
import { overlaps } from './sentence.ts';

export const WHO = /\bwho(?:se|m)?\b|\bwhere\b/;

/**
 * Of these fields of related records, those that a request asks for: its words for them speak of no field of the
 * rows. In "the tenant's phone", the landlord's is not meant.
 */
function askedAmong(
  evidence: Evidence,
  own: RowFacts,
  related: readonly string[],
  types: RowFacts['related'] = {},
): string[] {
  // A related record's name is asked for by the word for that record.
  const nameOf = (path: string): string =>
    lastKeyOf(path.replace(/\.(?:(?:first|last|full)?name|title)$/i, '')).replace(/Name$|^id$|^name$/, '');
  const held = Object.keys(own.fields).flatMap((path) =>
    evidence.placesOf(path.includes('.') ? nameOf(path) : path),
  );
  const relations = Object.keys(own.fields).flatMap((path) => path.split('.').slice(0, -1));
  const taken = [
    ...held,
    ...evidence.dates,
    ...[own.type, ...new Set(relations)].flatMap((name) => evidence.placesOf(name)),
    ...[own.type, ...Object.values(own.related ?? {})].flatMap((type) => evidence.nounsOf(type)),
  ];
  // The phone of "Ann's surgery" is not Ann's.
  const isOfOwned = (path: string): boolean =>
    evidence.placesOf(nameOf(path)).length > 0 &&
    !/name$|title/i.test(path) &&
    evidence
      .placesOf(path.split('.')[0] ?? '')
      .some((place) => /\w s(?: \w+)?$/.test(evidence.sentence.before(place, 3)));
  const said = related.filter(
    (path) =>
      isOfOwned(path) ||
      [
        ...evidence.placesOf(nameOf(path)),
        ...(/name$|title/i.test(path) ? evidence.nounsOf(types[path.replace(/\w+$/, 'id')] ?? '') : []),
      ].some((place) => !taken.some((span) => overlaps(span, place))),
  );
  const ofSaid = said.filter((path) =>
    path
      .split('.')
      .slice(0, -1)
      .some((key) => evidence.says(key)),
  );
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
  const asked = askedAmong(
    evidence,
    rows,
    all.flatMap(({ path, fields }) => fields.map((field) => `${path}.${field}`)),
  );
  const held = new Set(
    Object.keys(rows.fields).flatMap((path) => valuesAt(sample, path).flatMap(plainWords)),
  );
  const hasStrange = evidence
    .wordsOutside(evidence.dates)
    .some((word) => !held.has(plainWords(word).join('')));
  const wantsDate = !mainDateOf(rows) || (evidence.dates.length > 0 && periodOf(rows).length === 0);
  const isWanted = ({ path, by: { tool } }: Join, field: string): boolean => {
    const kind = tool.rows?.fields[field];
    if (!tool.rows) return false;
    if (kind === 'id') return evidence.nounsOf(tool.rows.related?.[field] ?? '').length > 0;
    if (
      evidence.nounsOf(tool.rows.related?.[field.replace(/\w+$/, 'id')] ?? '').length > 0 &&
      /name$|title/i.test(field)
    )
      return true;
    if (asked.includes(`${path}.${field}`) || tellsWhich(rows, path, field)) return true;
    if (kind === 'enum' && evidence.has(new RegExp(`\\b(?:this|current) ${fieldName(path)}\\b`), []))
      return true;
    // "A manager in London" has a field that the row has too.
    if (
      Object.hasOwn(rows.fields, field) &&
      tool.rows.type === rows.type &&
      evidence.has(new RegExp(`\\b(?:an?|whose|their) (?:[\\w-]+ )?${fieldName(path)}\\b`), [])
    )
      return true;
    if (kind === 'date') return wantsDate && field === mainDateOf(tool.rows);
    return (
      (hasStrange && (kind === 'text' || kind === 'enum')) || (evidence.has(WHO, []) && /name$/i.test(field))
    );
  };
  const read = await Promise.all(
    all.map(async (whole) => {
      const join = { ...whole, fields: whole.fields.filter((field) => isWanted(whole, field)) };
      if (join.fields.length === 0 || sample.every((row) => valueAt(row, join.idPath) == null)) return [];
      const records = await sampleRows(evidence.reader, join.by, []);
      const isWhole = records.length < SAMPLE_ROWS;
      // A long list is read to its end only for a field that is asked for.
      const fields = join.fields.filter((field) => isWhole || asked.includes(`${join.path}.${field}`));
      const joiner = new Joiner({ ...join, fields }).add(records);
      // A list that leaves some of the records out cannot stand for them.
      const isShort = isWhole && sample.some((row) => joiner.lacks(row));
      return isShort || fields.length === 0 ? [] : { join: { ...join, fields }, joiner };
    }),
  );
  const joins = read.flat();
  return {
    rows: joinedFacts(
      rows,
      joins.map(({ join }) => join),
    ),
    sample: sample.map((row) => joins.reduce((joined, { joiner }) => joiner.join(joined), row)),
  };
}

/** A barcode says little, so a related record that has only a code is shown by its title too. */
export function tellsWhich({ fields }: RowFacts, relation: string, field: string): boolean {
  const isNamed = Object.keys(fields).some(
    (path) => path.startsWith(`${relation}.`) && /name$|title|address|model|summary/i.test(path),
  );
  return !isNamed && /^(?:(?:\w+\.)?title|(?:make_?)?model)$/i.test(field);
}

/** The fields of related records that a reading asks for. */
export function askedOfRelated({ evidence, list, rows }: Reading): string[] {
  const own = list?.rows;
  const related = Object.keys(rows?.facts.fields ?? {}).filter(
    (path) => !Object.hasOwn(own?.fields ?? {}, path),
  );
  return own ? askedAmong(evidence, own, related, rows?.facts.related) : [];
}
