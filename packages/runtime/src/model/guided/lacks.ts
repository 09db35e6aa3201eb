// "Has not been given a courier" says of a row what the API calls having no `courier`.
import { valueAt } from '../../base/paths.ts';
import { wordsOf } from '../../base/words.ts';
import { plainWords } from '../../references/match-name.ts';
import type { Evidence } from './evidence.ts';
import { isOwnField } from './field-paths.ts';
import type { Form } from './form.ts';
import { fieldName } from './inputs.ts';
import type { Reading } from './reading.ts';
import { valuesAt } from './sample.ts';
import { CODE, isEveryday, overlaps, stemsOf, type Sentence, type Span } from './sentence.ts';
import { isChoice } from './text-clues.ts';
import { looseDenials } from './unplaced.ts';

const MAX_DENIED_WORDS = 9;
const ENDS_DENIAL = /^(?:and|but|or|yet|so|that|which|who|please|this|next|last)$/;

/** The question with a denial that had no place in the API's own words, where those are spelt much like it. */
export function withLackSpeltOut({ reading, strangeWords }: Form): string | undefined {
  const { sentence } = reading.evidence;
  // What still "needs a decision" has none.
  const needs = sentence
    .matches(/\bneeds? an? (\w+)/gi)
    .filter(({ match }) => strangeWords.includes(match[1] ?? ''));
  const [span] = [...looseDenials(reading), ...needs].map((denial) => withDenied(sentence, denial));
  if (!span || holdsValue(reading.evidence, span)) return undefined;
  const terms = [...new Set(lacksOf(reading))].filter(
    (term) => sentence.find(stemsOf(term), 'stem').length === 0,
  );
  const term = speltAlike(sentence, span, terms);
  const { text, words } = sentence;
  return term && text.slice(0, words[span.start]?.from) + term + text.slice(words[span.end - 1]?.to);
}

/** A name, a number or a date means itself, and no term can stand for it. */
function holdsValue({ sentence, dates, numbers }: Evidence, span: Span): boolean {
  return (
    [...dates, ...numbers].some((value) => overlaps(value, span)) ||
    /\d/.test(sentence.textOf(span)) ||
    sentence.matches(CODE).some((code) => overlaps(code, span)) ||
    sentence.words.slice(span.start, span.end).some((_, at) => sentence.isCapitalised(span.start + at))
  );
}

/** The one term that has the most of these words, or their beginnings: "no referee" for "no ref yet". */
function speltAlike(sentence: Sentence, span: Span, terms: string[]): string | undefined {
  const said = sentence.words
    .slice(span.start, span.end)
    .filter(({ plain }) => plain.length > 2 && !isEveryday(plain));
  const isSaid = (word: string): boolean =>
    said.some(({ stem }) => word.startsWith(stem) || stemsOf(word).includes(stem));
  const scores = terms.map((term) => plainWords(term).filter(isSaid).length);
  const [best, ...tied] = terms.filter((_, at) => scores[at] === Math.max(1, ...scores));
  return tied.length === 0 ? best : undefined;
}

/** A denial with the words that it denies. */
function withDenied(sentence: Sentence, { start, end }: Span): Span {
  const goesOn = (at: number): boolean =>
    at < Math.min(sentence.words.length, start + MAX_DENIED_WORDS) &&
    /^[ '’-]$/.test(sentence.gapBefore(at)) &&
    !ENDS_DENIAL.test(sentence.words[at]?.plain ?? '');
  while (goesOn(end)) end++;
  return { start, end };
}

function stateWordsOf({ rows }: Reading): string[] {
  return Object.keys(rows?.facts.fields ?? {}).flatMap((path) =>
    rows && isOwnField(path) && isChoice(rows.facts, path) ? valuesAt(rows.sample, path).map(wordsOf) : [],
  );
}

/** The row's own fields and the records that it refers to, each by one of its paths. */
function fieldsOf({ list }: Reading): [name: string, path: string][] {
  return Object.keys(list?.rows?.fields ?? {}).flatMap((path): [string, string][] => {
    if (isOwnField(path)) return list?.rows?.fields[path] === 'id' ? [] : [[fieldName(path), path]];
    return list?.rows?.related?.[path] ? [[fieldName(path.split('.')[0] ?? ''), path]] : [];
  });
}

/** What a row may lack or not be. */
function lacksOf(reading: Reading): string[] {
  const { sample = [], facts } = reading.rows ?? {};
  const fields = fieldsOf(reading).flatMap(([name, path]) => {
    if (facts?.fields[path] === 'boolean') return `not ${name.replace(/^(?:is|has) /, '')}`;
    return sample.some((row) => valueAt(row, path) == null)
      ? `no ${name.replace(/ (?:on|at)$/, '$& date')}`
      : [];
  });
  return [...fields, ...stateWordsOf(reading).map((state) => `not ${state}`)];
}
