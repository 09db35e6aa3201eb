import { valueAt } from '../base/paths.ts';
import { quote, shorten } from '../base/quote.ts';
import { namesSecret } from '../base/secret-names.ts';
import { labelOf } from '../references/match-name.ts';
import { moneyScaleOf, soleCurrency } from '../references/money.ts';
import {
  fieldChangedBy,
  nameOfRelated,
  personOf,
  tellingFields,
  type FetchedRecord,
} from '../references/record-details.ts';
import { idText, placeOf, showValue, type Leaf } from '../writes/card-values.ts';
import type { CardRecord } from '../writes/card.ts';

const MAX_DETAIL_CHARS = 40;
const MAX_PRESENT_CHARS = 200;

/** What a card says of one record. `changes` are the write's values that may replace the record's own. */
export function cardRecordOf(idLeaf: Leaf, record: FetchedRecord, changes: readonly Leaf[]): CardRecord {
  const { owner } = record;
  const present: Record<string, string> = {};
  const changed = new Set<string>();
  for (const { steps, path } of changes) {
    const field = fieldChangedBy(path, record);
    const value = valueAt(record.row, field);
    const isItem = typeof steps.at(-1) === 'number';
    // Nothing says which item of a list in the record a new value is for.
    if (!field || value === undefined || namesSecret(field) || field === (record.facts.id ?? 'id')) continue;
    if (Array.isArray(value) && field.includes('.')) continue;
    const related = field.endsWith('.id') ? nameOfRelated(record, field.slice(0, -'.id'.length)) : undefined;
    const shown = related
      ? quote(tidy(related, MAX_DETAIL_CHARS))
      : showField(record, field, MAX_PRESENT_CHARS);
    present[placeOf(isItem ? steps.slice(0, -1) : steps)] = shown;
    changed.add(field.split('.')[0] ?? '');
  }
  const person = personOf(record) ?? (owner && personOf(owner));
  const details = [
    ...tellingFields(record)
      .filter((field) => !changed.has(field) && valueAt(record.row, field) != null)
      .map((field) => `${field} ${showField(record, field, MAX_DETAIL_CHARS)}`),
    ...(owner
      ? [`of ${owner.facts.type} ${quote(nameOf(owner) || valueAt(owner.row, owner.facts.id ?? 'id'))}`]
      : []),
    ...(person && !changed.has(person.relation)
      ? [`${person.relation} ${quote(tidy(person.name, MAX_DETAIL_CHARS))}`]
      : []),
  ];
  return {
    path: idLeaf.path,
    type: record.facts.type,
    id: idText(idLeaf.value),
    label: nameOf(record),
    details,
    present,
  };
}

/** The fields of a record, and of its owner, that hold one value. */
export function fieldsOf({ facts, row, owner }: FetchedRecord): { path: string; value: unknown }[] {
  const own = Object.keys(facts.fields).flatMap((path) =>
    path.includes('.') ? [] : { path, value: valueAt(row, path) },
  );
  return owner ? [...own, ...fieldsOf(owner)] : own;
}

function nameOf({ facts, row }: FetchedRecord): string {
  return tidy(
    labelOf({ labels: facts.labels.flatMap((path) => valueAt(row, path) ?? []).map(String) }),
    Infinity,
  );
}

function showField(record: FetchedRecord, field: string, maxChars: number): string {
  const value = valueAt(record.row, field);
  if (typeof value === 'object') return shorten(quote(value), maxChars);
  const scale = moneyScaleOf(field, record.facts.units?.[field] ?? '', soleCurrency(fieldsOf(record)));
  return showValue(typeof value === 'string' ? tidy(value, maxChars) : value, scale);
}

/** A run of spaces could push the rest of a text to where the terminal starts a new line. */
function tidy(text: string, maxChars: number): string {
  return shorten(text.replaceAll(/[\p{Zs}\u2800]{2,}/gu, ' '), maxChars);
}
