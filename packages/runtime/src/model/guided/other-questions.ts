// Questions whose words all have a place in a list, and that conditions on its rows would still answer wrongly.
import { isNumberKind } from '../../rows/columns.ts';
import { BEST_SELLER, FIGURES } from './figure-words.ts';
import { inputsOf } from './inputs.ts';
import { isMoney } from './numbers.ts';
import type { Reading } from './reading.ts';
import { covers, type Span } from './sentence.ts';

const GROUPS = /^s (?:team|department|staff|people|reports|colleagues|group|crew)\b/;

/** Who earns "more than Ann" is not Ann. */
export function comparedWithRecord({ evidence: { sentence }, sureClues }: Reading): Span[] {
  return sentence.matches(/\b(?<!other |rather )than\b|\bthe same \w+ as\b/gi).flatMap(({ start, end }) => {
    const name = sureClues.find(
      (clue) =>
        clue.start === end + Number(sentence.words[end]?.plain === 'the') &&
        clue.negator === undefined &&
        (clue.namesRow ||
          (sentence.isCapitalised(clue.start) && !clue.where?.some(({ op }) => /^[gl]t/.test(op)))),
    );
    return name ? { start, end: name.end } : [];
  });
}

/** Two values of one field stand for either of them, and not for "both a dog and a cat". */
export function bothOfOne({ evidence: { sentence }, draft }: Reading): Span[] {
  const isEither = draft.where.some(({ op, value }) => op === 'eq' && Array.isArray(value));
  return isEither ? sentence.matches(/(?<=\b(?:have|has|with|got|owns?) )both\b/gi) : [];
}

/** The claims of "Ann's team" are not Ann's. A condition on her as someone's manager has taken the word along. */
export function ownedByName({ evidence: { sentence }, sureClues, rows }: Reading): Span[] {
  return sureClues.flatMap((clue) =>
    GROUPS.test(sentence.after(clue, 2)) &&
    sentence.isCapitalised(clue.end - 1) &&
    !covers(sureClues, clue.end + 1) &&
    rows !== undefined
      ? { start: clue.start, end: clue.end + 2 }
      : [],
  );
}

/** A count of bookings is not their hours. */
export function countsTime({ evidence: { sentence }, draft, rows }: Reading): Span[] {
  const units =
    draft.analysis.compute === 'count'
      ? sentence.matches(/(?<=\bhow many )(?:minutes|hours|nights)\b/gi)
      : [];
  return units.filter((unit) => !rows?.facts.type.toLowerCase().includes(sentence.textOf(unit).slice(0, -1)));
}

/** "How many loaves did we sell" asks for a quantity within each order, and the list has only the orders. */
export function insideLines({ evidence, inputs, draft, rows, sureClues }: Reading): Span[] {
  const { type = '', fields = {}, related = {} } = rows?.facts ?? {};
  const { sentence } = evidence;
  // What "sells best" is not what has the highest price.
  if (isMoney(draft.analysis.sortBy ?? '')) return sentence.matches(BEST_SELLER);
  const nouns = evidence.nounsOf(type).filter((noun) => !sentence.textOf(noun).endsWith('ed'));
  const countsName = sureClues.some(
    (clue) =>
      /\b(?:many|number of)$/.test(sentence.before(clue, 2)) &&
      /[^s]s$/.test(sentence.textOf(clue)) &&
      !covers(nouns, clue.end),
  );
  const isOfRows = nouns.length > 0 && !countsName;
  if (isOfRows || !evidence.has(new RegExp(`${FIGURES.source}|\\brevenue\\b`), [])) return [];
  const ofLines = evidence.reader.run.tools.list.flatMap((tool) => [
    ...inputsOf(tool).flatMap(({ within, reference }) => (within && reference?.type) || []),
    ...(tool.rows?.parts && 'quantity' in tool.rows.fields ? Object.values(tool.rows.related ?? {}) : []),
  ]);
  const isLine = Object.keys(fields).some(
    (path) =>
      (/^quantity$|^qty$/.test(path) || path === draft.analysis.of) &&
      !isMoney(path) &&
      isNumberKind(fields[path] ?? 'text'),
  );
  const filters = inputs.filter(
    ({ path, reference }) =>
      draft.values.has(path) &&
      ofLines.includes(reference?.type ?? '') &&
      !(isLine && Object.values(related).includes(reference?.type ?? '')),
  );
  return sureClues.filter(({ uses }) => uses.some((use) => filters.some(({ name }) => name === use.name)));
}

/** The issues of "last sprint" are not those of any sprint. */
export function pickedRelatives({ evidence, rows }: Reading): Span[] {
  const { type, related = {} } = rows?.facts ?? {};
  return Object.values(related)
    .flatMap((other) => (other === type ? [] : evidence.nounsOf(other)))
    .filter((noun) =>
      /\b(?:in|on|from)(?: the)? (?:this|next|last|previous)$/.test(evidence.sentence.before(noun, 3)),
    )
    .map(({ start, end }) => ({ start: start - 1, end }));
}

/** Trips with no hotel are not the bookings that are no hotel. */
export function lackedByOwner({ evidence, sureClues, rows }: Reading): Span[] {
  const { type = '', related = {} } = rows?.facts ?? {};
  const { sentence } = evidence;
  const owners = Object.values(related).flatMap((other) => (other === type ? [] : evidence.nounsOf(other)));
  return sureClues.flatMap(({ negator, end, where: [condition] = [] }) =>
    negator !== undefined &&
    condition?.op === 'ne' &&
    !condition.field.includes('.') &&
    /^(?:no|without|(?:t|not) (?:have|got|had))\b/.test(
      sentence.after({ start: negator, end: negator }, 2),
    ) &&
    owners.some(({ start }) => start < negator) &&
    evidence.nounsOf(type).every(({ start }) => start > negator)
      ? { start: negator, end }
      : [],
  );
}
