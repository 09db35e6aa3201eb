// When one read does not answer a question, and which read may.
import { withValueAt } from '../../base/paths.ts';
import type { AnalysisResult } from '../../rows/analysis.ts';
import { isNumberKind } from '../../rows/columns.ts';
import { CONTENTS } from './asked-records.ts';
import type { Call } from './calls.ts';
import { RANKS } from './figure-words.ts';
import type { Form } from './form.ts';
import { NO_CONDITION } from './qualifiers.ts';
import type { Reading } from './reading.ts';
import { detailOf, type Detail } from './relations.ts';
import { isEveryday, overlaps } from './sentence.ts';

/** The words of a request that are neither a value, nor a field, nor a name for its rows. */
function unknownWords({ evidence, explained, rows, gives }: Reading): string[] {
  const { fields = {}, type = '' } = rows?.facts ?? gives ?? {};
  const asksWho = evidence.has(/^who\b(?!.*\b(?:how|what)\b)/, []) && !evidence.has(RANKS, []);
  const known = [
    ...explained,
    ...evidence.nounsOf(type),
    // Who has "a seat" is not told by `seatsUsed`.
    ...Object.entries(fields).flatMap(([path, kind]) =>
      isNumberKind(kind) && asksWho ? [] : evidence.placesOf(path),
    ),
  ];
  const { words } = evidence.sentence;
  return words.flatMap(({ plain }, start) =>
    // "What is it about" asks for a text that a list seldom has.
    (isEveryday(plain) && !(plain === 'about' && start === words.length - 1)) ||
    RANKS.test(plain) ||
    NO_CONDITION.test(plain) ||
    known.some((span) => overlaps(span, { start, end: start + 1 }))
      ? []
      : plain,
  );
}

export function isUnanswered(reading: Reading, results: string): boolean {
  return unknownWords(reading).some((word) => !results.toLowerCase().includes(word.slice(0, 4)));
}

function detailFor({ evidence, tool }: Reading): Detail | undefined {
  return tool.rows && detailOf(evidence.reader.run.tools, tool);
}

/** The field that a list must give, in case its row is then read in full. */
export function fieldForDetail(reading: Reading): string | undefined {
  return unknownWords(reading).length > 0 ||
    reading.evidence.has(/^who\b/, []) ||
    reading.evidence.has(CONTENTS, [])
    ? detailFor(reading)?.field
    : undefined;
}

/** A field that is spoken of is what is asked for, unless the question goes on. */
export function lacksAnswer({ reading, fit }: Form, results: string): boolean {
  const hasNames = Object.keys(reading.rows?.facts.fields ?? { name: '' }).some((path) =>
    /name$/i.test(path),
  );
  if (reading.evidence.has(/^why\b/, []) && !/reason\w*":"/i.test(results)) return true;
  if (reading.evidence.has(CONTENTS, [])) return !reading.tool.rows?.parts;
  if (!hasNames && reading.evidence.has(/^who\b/, [])) return true;
  return (
    (!fit.saysField || /\band\b|^who\b/i.test(reading.evidence.sentence.text)) &&
    isUnanswered(reading, results)
  );
}

/** The read in full of the one row that was found. */
export function detailCall({ reading, wanted }: Form, found: AnalysisResult | undefined): Call | undefined {
  const isBest = wanted.onlyBest && (reading.isPicked || reading.draft.analysis.sortBy !== undefined);
  const [row] = found?.count === 1 || isBest ? (found?.rows ?? []) : [];
  const detail = detailFor(reading);
  const value = detail && row?.[detail.field];
  return detail && value != null
    ? { name: detail.tool.name, arguments: withValueAt({}, detail.path, value) }
    : undefined;
}

/** It asks for a fact about a record that was named, whether the list is of such records or only refers to them. */
export function isAboutOneRecord({ reading, fit }: Form, found: AnalysisResult | undefined): boolean {
  if (reading.namesOne) return found?.count === 1;
  if (reading.readsOne) return true;
  // A search has given the record itself already.
  if (reading.findsByName) return false;
  const { evidence, draft } = reading;
  return (
    !draft.analysis.compute &&
    !fit.givesAsked &&
    !fit.nouns.some((at) => evidence.sentence.words[at]?.plain.endsWith('s'))
  );
}

/** Whether another list knows the record that a form has found, and a word of the request that the form lacks. */
export function addsTo({ reading, fit }: Form, other: Form): boolean {
  const { words } = reading.evidence.sentence;
  if (!reading.namesOne && !reading.readsOne)
    return (
      other.questions.length === 0 &&
      other.reading.namesOne &&
      other.reading.clues.some(({ namesRow, start }) => namesRow && fit.used.has(start))
    );
  return (
    other.questions.length === 0 &&
    reading.clues.some(
      ({ namesRow, start }) => (namesRow || reading.readsOne) && other.fit.used.has(start),
    ) &&
    other.reading.gives !== reading.gives &&
    [...other.fit.understood].some((at) => !fit.understood.has(at) && !isEveryday(words[at]?.plain ?? ''))
  );
}

/** It found nothing about a record. Or it found one by name or rank, and no result has some word of the request. */
export function mayNeedMore(
  { reading, fit }: Form,
  found: AnalysisResult | undefined,
  results: string,
): boolean {
  const { draft, evidence, isSearched, isNamed, hasOwnName } = reading;
  if (draft.analysis.compute || (found && found.count > 0 && (detailFor(reading) || !hasOwnName)))
    return false;
  if (fit.used.size > 0 && !isSearched && /^(?:Result: )?\{"\w+":(?:\[\]|null)\}$/m.test(results))
    return true;
  return (isSearched || isNamed || evidence.has(RANKS, [])) && isUnanswered(reading, results);
}
