// People say "doctor" where a schema says `prescriber`, and no table of words could hold all such pairs.
import { valueAt } from '../../base/paths.ts';
import { recordWords, wordsOf } from '../../base/words.ts';
import { plainWords } from '../../references/match-name.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Evidence } from './evidence.ts';
import { isOwnField } from './field-paths.ts';
import type { Form } from './form.ts';
import { fieldName } from './inputs.ts';
import { meaningPrompt, sameMeaningPrompt, type Ask } from './prompts.ts';
import type { Reading } from './reading.ts';
import { valuesAt } from './sample.ts';
import { CODE, isEveryday, overlaps, stemsOf, type Sentence, type Span } from './sentence.ts';
import { isChoice } from './text-clues.ts';
import { looseDenials } from './unplaced.ts';

const MAX_ASKED = 2;
const MAX_TERMS = 40;
const MAX_DENIED_WORDS = 9;
const ENDS_DENIAL = /^(?:and|but|or|yet|so|that|which|who|please|this|next|last)$/;

/** Some words of a request, and the API's own for them. */
export interface Meaning extends Span {
  term: string;
}

/** What the words mean that a read would leave out, or be stopped by. */
export async function meaningsOf(form: Form, tools: readonly Tool[], ask: Ask): Promise<Meaning[]> {
  const { reading } = form;
  const { sentence } = reading.evidence;
  // What still "needs a decision" has none.
  const needs = sentence
    .matches(/\bneeds? an? (\w+)/gi)
    .filter(({ match }) => form.strangeWords.includes(match[1] ?? ''));
  const denials = [...looseDenials(reading), ...needs].map((denial) => withDenied(sentence, denial));
  const words = form.strangeWords.flatMap((word) => sentence.find(plainWords(word)).slice(0, 1));
  const spans = [...denials, ...words]
    .filter((span, at, all) => all.slice(0, at).every((other) => !overlaps(other, span)))
    .filter((span) => !holdsValue(reading.evidence, span));
  const meanings: Meaning[] = [];
  for (const span of spans.slice(0, MAX_ASKED)) {
    const isDenial = denials.includes(span);
    const terms = [...new Set(isDenial ? lacksOf(reading) : termsOf(reading, tools))].filter(
      (term) => sentence.find(stemsOf(term), 'stem').length === 0,
    );
    const alike = speltAlike(sentence, span, terms);
    const term = isDenial && alike ? alike : await pickTerm(sentence, span, alike ? [alike] : terms, ask);
    if (term) meanings.push({ start: span.start, end: span.end, term });
  }
  return meanings;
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

/** A small model picks some term for any word. It seldom agrees to a wrong one when it is asked again. */
async function pickTerm(
  sentence: Sentence,
  span: Span,
  terms: string[],
  ask: Ask,
): Promise<string | undefined> {
  if (terms.length === 0) return undefined;
  const said = sentence.textOf(span);
  const { same } =
    terms.length === 1
      ? { same: terms[0] }
      : await ask(meaningPrompt(sentence.text, said, terms.slice(0, MAX_TERMS)));
  const term = terms.find((each) => each === same);
  return term && (await ask(sameMeaningPrompt(sentence.text, said, term))).answer === 'yes'
    ? term
    : undefined;
}

/** The request in the API's words. */
export function reworded({ text, words }: Sentence, meanings: readonly Meaning[]): string {
  return meanings
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (result, { start, end, term }) =>
        result.slice(0, words[start]?.from) + term + result.slice(words[end - 1]?.to),
      text,
    );
}

/** A field's name that stands where a condition was would only hide that the condition is lost. */
export function hasEffect({ reading }: Form, { term }: Meaning): boolean {
  const { evidence, sureClues, draft, rows } = reading;
  const { of, sortBy, groupBy = [] } = draft.analysis;
  const used = [of, sortBy, ...groupBy, ...draft.where.map(({ field }) => field)].flatMap(
    (path) => path ?? [],
  );
  const types = [rows?.facts.type ?? '', ...Object.values(rows?.facts.related ?? {})];
  return (
    used.some((path) => fieldName(path).startsWith(term)) ||
    types.some((type) => recordWords(type) === term) ||
    evidence.sentence.find(plainWords(term)).some((span) => sureClues.some((clue) => overlaps(clue, span)))
  );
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

function termsOf(reading: Reading, tools: readonly Tool[]): string[] {
  const states = stateWordsOf(reading);
  // Beside one state, a second would add rows: "failed deliveries" are not the delivered ones too.
  const hasState = reading.sureClues.some(({ label }) =>
    states.some((state) => stemsOf(state).join() === stemsOf(label).join()),
  );
  return [
    ...fieldsOf(reading).map(([name]) => name),
    ...(hasState ? [] : states),
    ...tools.flatMap(({ rows }) => (rows ? recordWords(rows.type) : [])),
  ];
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
