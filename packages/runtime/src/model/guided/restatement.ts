// People say "kids" where a schema says `goodWithChildren`, and no table of words could hold all such pairs. A small
// model cannot write a query, but it can word a question again.
import { sameJson } from '../../base/same-json.ts';
import { wordsOf } from '../../base/words.ts';
import { recordWordsIn } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import { type Clue } from './clues.ts';
import { Evidence } from './evidence.ts';
import { AVERAGES, FIGURES, RANKS } from './figure-words.ts';
import { isUnanswered } from './follow-up.ts';
import type { Form } from './form.ts';
import { nameOf } from './inputs.ts';
import { negatorsIn } from './negation.ts';
import { restatementPrompt, type Ask } from './prompts.ts';
import type { Reading } from './reading.ts';
import { covers, stemsOf, type Span } from './sentence.ts';
import { isChoice } from './text-clues.ts';
import { looseDenials } from './unplaced.ts';

const MAX_RECORDS = 8;
const MAX_FIELDS = 14;
const MAX_VALUES = 8;
const MAX_CHARS = 200;

/** A question in the API's own words, and the list that the model would look in. */
export interface Restatement {
  /** Undefined where the model has changed a name, a number or the kind of question. */
  text: string | undefined;
  favoured: Tool | undefined;
}

export async function restate(request: string, forms: readonly Form[], ask: Ask): Promise<Restatement> {
  const kindOf = ({ evidence, list }: Reading): string =>
    recordWordsIn(evidence.reader.run.tools, list?.rows?.type ?? '');
  const lists = forms.map(({ reading }) => reading).filter(({ rows }) => rows?.sample.length);
  const byKind = [...Map.groupBy(lists, kindOf)].slice(0, MAX_RECORDS).sort(([a], [b]) => a.localeCompare(b));
  if (byKind.length === 0) return { text: undefined, favoured: undefined };
  const { records, question } = await ask(
    restatementPrompt(request, new Map(byKind.map(([kind, [first]]) => [kind, fieldsOf(first as Reading)]))),
  );
  const text = typeof question === 'string' ? plainly(question, request) : '';
  return {
    text: text && keepsValues(request, text, lists[0] as Reading) ? text : undefined,
    favoured: lists.find((each) => kindOf(each) === records)?.tool,
  };
}

/** A row's own fields and relations, each choice with its values. */
function fieldsOf({ list, rows }: Reading): string[] {
  const keys = new Set(Object.keys(list?.rows?.fields ?? {}).map((path) => path.replace(/\..*/, '')));
  return [...keys]
    .filter((key) => list?.rows?.fields[key] !== 'id')
    .slice(0, MAX_FIELDS)
    .map((key) => {
      const values = rows && isChoice(rows.facts, key) ? rows.valuesOf(key).slice(0, MAX_VALUES) : [];
      return nameOf(key) + (values.length > 0 ? ` (${values.map(wordsOf).join('/')})` : '');
    });
}

/** A model quotes values and writes "van(s)", where a person would not. */
function plainly(question: string, request: string): string {
  const text = question.replaceAll('(s)', 's').replaceAll('_', ' ').trim();
  const bare = /["“]|(?:^|\s)['‘]/.test(request)
    ? text
    : text.replaceAll(/(?<![\p{L}\d])['"]([^'"]+)['"]/gu, '$1');
  return text.length > MAX_CHARS || /[\n\p{Cc}]/u.test(text) ? '' : bare;
}

/** Whether two wordings have the same names, numbers, dates and figures. Only talk before the question may go. */
function keepsValues(request: string, text: string, { evidence: { reader } }: Reading): boolean {
  const [before, after] = [new Evidence(reader, request, []), new Evidence(reader, text, [])];
  const namesIn = ({ sentence, dates }: Evidence): string[] =>
    sentence.words.flatMap(({ plain, stem }, at) =>
      (sentence.isCapitalised(at) || /\d/.test(plain)) && !covers(dates, at) ? stem : [],
    );
  const hasNames = (one: Evidence, other: Evidence): boolean =>
    namesIn(one).every((name) => other.sentence.find([name], 'stem').length > 0);
  const valuesIn = (evidence: Evidence): string[] =>
    [
      ...evidence.dates.flatMap((date) => (isChat(evidence, date) ? [] : date.bounds)),
      ...evidence.numbers.map(({ op, value }) => ({ op, value })),
      ...evidence.sentence.matches(new RegExp(RANKS, 'gi')).map(({ match }) => match[0].toLowerCase()),
      evidence.has(AVERAGES, []),
    ]
      .map((value) => JSON.stringify(value))
      .sort();
  return (
    hasNames(before, after) &&
    hasNames(after, before) &&
    sameJson(valuesIn(before), valuesIn(after)) &&
    (!before.has(FIGURES, []) || after.has(FIGURES, [])) &&
    negatorsIn(after.sentence).length >= negatorsIn(before.sentence).length
  );
}

/** The words lie in what the person says of themselves before the question: "I'm chasing money today, who owes?" */
function isChat({ sentence }: Evidence, { end }: Span): boolean {
  return sentence.matches(/^(?:I|we)\b[^?]*?[,.] (?=wh|how\b)/gi).some((chat) => end <= chat.end);
}

/** How much speaks against a reading. With nothing, the model need not be asked. */
export function doubtsOf(form: Form): number {
  const { reading, fit } = form;
  return (
    form.strangeWords.length +
    Number(form.isStopped) +
    Number(reading.fitsNoRow || fit.findsNothing) +
    (mayBeOtherList(form) ? 0.5 : 0)
  );
}

/** The request does not speak of the list's records, and has a word that the rows which it names do not. */
function mayBeOtherList({ reading, fit }: Form): boolean {
  const held = JSON.stringify(reading.rows?.named ?? '');
  return (
    fit.nouns.length === 0 &&
    (reading.namesOne || reading.readsOne) &&
    reading.gives !== undefined &&
    isUnanswered(reading, held)
  );
}

/**
 * Whether another reading leaves less in doubt than the first. A small model drops conditions and makes others up, so
 * each that the first had found must stay, and only a word that had no place may give a new one.
 */
export function isBetter(other: Form, first: Form, favoured?: Tool): boolean {
  const [was, is] = [first.reading, other.reading];
  const wordsIn = ({ evidence }: Reading, clue: Clue): string[] => stemsOf(evidence.sentence.textOf(clue));
  const conditionsOf = ({ sureClues }: Reading): Clue[] => sureClues.filter(({ uses }) => uses.length > 0);
  const isKept = (clue: Clue): boolean =>
    wordsIn(was, clue).every((stem) =>
      is.evidence.sentence
        .find([stem], 'stem')
        .some(
          ({ start }) =>
            other.fit.understood.has(start) &&
            is.sureClues.some((each) => covers([each], start) && each.negator !== undefined) ===
              (clue.negator !== undefined),
        ),
    );
  const needed = conditionsOf(was).filter((clue) => !isChat(was.evidence, clue));
  const added = conditionsOf(is).filter((clue) =>
    wordsIn(is, clue).some((stem) => was.evidence.sentence.find([stem], 'stem').length === 0),
  );
  const isOtherList = was.gives !== is.gives;
  const isSound = !other.wantsLookUp && other.fit.lacks === 0 && doubtsOf(other) < 1;
  const isFaithful =
    needed.every(isKept) &&
    added.length <= Math.max(first.strangeWords.length, looseDenials(was).length) &&
    (is.draft.analysis.compute !== undefined || other.fit.givesFigure || !first.fit.givesFigure);
  const isClearer =
    doubtsOf(other) < doubtsOf(first) || (isOtherList && !was.draft.analysis.compute && !is.namesOne);
  // To leave a word out is not to place it.
  const hasEffect = isOtherList
    ? is.gives === favoured?.rows || doubtsOf(other) === 0
    : was.fitsNoRow ||
      conditionsOf(is).length > needed.length ||
      (is.draft.analysis.of !== undefined && !sameJson(was.draft.analysis, is.draft.analysis));
  return isSound && isFaithful && isClearer && hasEffect;
}
