import { valueAt } from '../base/paths.ts';
import { wordsOf } from '../base/words.ts';
import type { RecordFacts } from '../catalog/references.ts';

/** A record as a query gave it. */
export interface FetchedRecord {
  facts: RecordFacts;
  row: unknown;
  /** The record that it is a part of, as a payment is of an order. */
  owner?: FetchedRecord;
}

/** What best tells a person that this is the record they mean: its state, its sum and its time. Of each, the best first. */
const TELLING = [
  [/^(?:status|state)$/],
  [/^(?:amount|grand total|total (?:with tax|price|amount))(?: cents)?$/, /^total(?: cents)?$/, /^quantity$/],
  [/^(?:year|date|(?:starts?|due)(?: at| on| time| date)?)$/],
];
const PERSON = /^(?:customer|client|owner|author|assignee|user|tenant|patient|employee|member)$/;
const NAME_PARTS = [
  [/^(?:full |display )?name$/],
  [/^first name$/, /^last name$/],
  [/^(?:login|user ?name)$/],
  [/^email/],
];
/** Keys of an input that hold new values, and say nothing of which. */
const WRAPPER = /(?:^| )(?:input|data|patch|changes?|set|values|fields|attributes|updates?)$/;

/** The fields that say most about a record, beside its name. */
export function tellingFields({ facts }: FetchedRecord): string[] {
  const own = Object.keys(facts.fields).filter(
    (field) => !field.includes('.') && !facts.labels.includes(field),
  );
  return TELLING.flatMap(
    (choices) => choices.flatMap((choice) => own.filter((field) => choice.test(wordsOf(field))))[0] ?? [],
  );
}

/** Whose record it is, where it has a relation to a person. */
export function personOf(record: FetchedRecord): { relation: string; name: string } | undefined {
  const relations = new Set(Object.keys(record.facts.fields).map((field) => field.split('.')[0] ?? ''));
  for (const relation of relations) {
    const name = PERSON.test(wordsOf(relation)) && nameOfRelated(record, relation);
    if (name) return { relation, name };
  }
  return undefined;
}

export function nameOfRelated({ facts, row }: FetchedRecord, relation: string): string | undefined {
  const fields = Object.keys(facts.fields).filter((field) => field.startsWith(`${relation}.`));
  const textOf = (part: RegExp): unknown =>
    valueAt(
      row,
      fields.find((field) => part.test(wordsOf(field.slice(relation.length)))),
    );
  return NAME_PARTS.map((parts) =>
    parts
      .map(textOf)
      .filter((text) => typeof text === 'string')
      .join(' '),
  ).find(Boolean);
}

/** The record's field that the input at this dotted path gives a new value for: `price`, for `input.price`. */
export function fieldChangedBy(path: string, { facts }: FetchedRecord): string | undefined {
  const keys = path.split('.');
  const isWrapper = (key = ''): boolean => WRAPPER.test(wordsOf(key)) || wordsOf(key) === wordsOf(facts.type);
  // Prisma writes `data.price.set`.
  if (keys.length > 1 && keys.at(-1) === 'set') keys.pop();
  for (; keys.length > 0; keys.shift()) {
    const field = keys.join('.');
    const relation = field.replace(/(?:Id|_id)$/, '.id');
    const match = [relation, field].find((each) => Object.hasOwn(facts.fields, each));
    if (match || !isWrapper(keys[0])) return match;
  }
  return undefined;
}
