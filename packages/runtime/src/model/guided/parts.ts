import { QUESTION_WORDS } from '../search/english.ts';
import { CHANGE_VERBS } from './everyday.ts';
import { intentOf, isOwnPlan, openingOf } from './intent.ts';
import { isEveryday, overlaps, Sentence, VERBS } from './sentence.ts';

const MAX_PARTS = 4;
const OPENING_CHARS = 100;
const BOUNDARY = /(?:[.!?;]\s+|,?\s+(?=(?:and|then)\s))(?:(?:and|then|also|now|please)\s+)*/gi;
/** No other language has these as common words. A title in capitals does not count. */
const SURELY_ENGLISH =
  /^(?:the|with|from|what|which|please|you|that|this|how|and|any|many|our|who|does|have|are)$/;
/** It asks more of what the question before it finds. */
const ADDS_TO_QUESTION =
  /^(?:give|include|tell|show|list) (?:me |us )?(?:just )?the\b|\b(?:it|its|he|she|his|her|they|their|them|that|those)\b/i;
/** After a question about a named record, it asks for another of its fields. */
const ASKS_OF_SAME =
  /^(?:wh\w+|how (?!many)\w+)(?:['’]s| is| was| are| were| does| did) the (?!most|least|top|total|average|\w+est\b)(?:\w+ ?){1,3}\W*$|^how many (?:are|do|did) we \w+\W*$/i;
/** In "have a view and are not taken", the second half is one more condition. */
const GOES_ON_DESCRIBING =
  /^(?:are|is|were|was|have|has|do|does)(?:n['’]t)? (?!(?:the|there|any|it|s?he|they|we|i|you|my|our|his|her|their|this|that)\b)\p{Ll}/u;
/** It only narrows the question before it. */
const NARROWS =
  /^(?:leave out|ignore|exclude|skip|(?:do not|don['’]?t) (?:count|include)|(?:only |just )?(?:count|include) (?!how))/i;
/** A second change, though it has no word of its own: "and send it". */
const DEED = new RegExp(
  `^(?:${CHANGE_VERBS.join('|')}|delete) (?:it|them)(?: all| too)?\\W*$|^(?:take|check) (?:him|her|them) (?:in|out|off \\w+)\\W*$`,
);
const CONDITION = /\b(?:if|unless)\s+(?!(?:so|not|possible|you)\b)([^,.?;]+)[,.?;]?/i;

/** One thing that a message asks for. */
export interface Part {
  text: string;
  /** It only finds out whether the part after it is to be done. */
  isCondition?: true;
  followsCondition?: true;
}

/** Splits a message where it goes on to ask for something else. `toolVerbs` are the verbs of the tools' names. */
export function partsOf(text: string, toolVerbs: ReadonlySet<string>): Part[] {
  const sentence = new Sentence(text);
  const asks = (piece: string): boolean => {
    const [first = ''] = openingOf(piece.slice(0, OPENING_CHARS)).split(' ');
    return VERBS.has(first) || toolVerbs.has(first) || QUESTION_WORDS.has(first);
  };
  const isQuoted = (index: number): boolean => {
    const { start } = sentence.spanAt(index, 0);
    return sentence.quotes.some((quote) => quote.start < start && overlaps(quote, { start, end: start + 1 }));
  };

  const condition = CONDITION.exec(text);
  const rest = text
    .replace(CONDITION, ' ')
    .replace(/\bif (?:so|not)\b,?/i, '')
    .trim();
  // In "if I reorder it, how long does it take", nothing hangs on the condition.
  const isSupposed =
    !/\p{L}/u.test(rest) ||
    /\b(?:what|how \w+) would\b/i.test(text) ||
    (/^(?:I|we) /.test(condition?.[1] ?? '') && intentOf(rest).kind === 'query');
  if (condition?.[1] && !isQuoted(condition.index + 3) && !isSupposed) {
    // "Find a film, and if it is short, add it" asks for something before its condition.
    const [, before] = /^(.+?)(?:,? and(?: then)?|[.;]) $/.exec(text.slice(0, condition.index)) ?? [];
    const after = text.slice(condition.index + condition[0].length).trim();
    if (before && asks(before) && asks(after))
      return [
        ...partsOf(before, toolVerbs),
        { text: condition[1], isCondition: true },
        { text: after, followsCondition: true },
      ];
    const comesFirst = condition.index === 0 || /\bif (?:so|not)\b/i.test(text);
    const isQuestion = /\b(?:know|check|see|me|out|wonder\w*|ask)\s+$/i.test(text.slice(0, condition.index));
    // A condition that comes last may speak of the record as "it".
    const checked = comesFirst ? condition[1] : text;
    if (comesFirst || !isQuestion)
      return [
        { text: checked, isCondition: true },
        { text: rest, followsCondition: true },
      ];
  }

  const parts: string[] = [];
  const lastTelling = sentence.words.findLastIndex(({ plain }) => !isEveryday(plain));
  let from = 0;
  for (const { 0: boundary, index } of text.matchAll(BOUNDARY)) {
    const [piece, next] = [text.slice(from, index), text.slice(index + boundary.length)];
    // "Search and Destroy" is a name, and "Can you do that?" asks for nothing new.
    const goesOn = /^\s*[.!?;]/.test(boundary) || /^\p{Ll}/u.test(next);
    const { start } = sentence.spanAt(index + boundary.length, 0);
    const isNextDeed =
      !piece.includes(': ') &&
      /\b(?:and|then)\b/.test(boundary) &&
      DEED.test(next) &&
      intentOf(piece).kind === 'mutation';
    if (!goesOn || (start > lastTelling && !isNextDeed) || isQuoted(index) || GOES_ON_DESCRIBING.test(next))
      continue;
    if (!asks(next) || !piece.split(/(?<=[.!?]) /).some(asks)) continue;
    if (NARROWS.test(next) && intentOf(piece).kind === 'query' && !/^count (?:the|all|our)\b/i.test(next))
      continue;
    if (isOwnPlan(next) && intentOf(piece).kind === 'query') continue;
    if (/^\w+ (?:the|a) reason\b/i.test(next)) continue;
    const namesMore = / [\p{Lu}\d]/u.test(next);
    if (
      !namesMore &&
      (ADDS_TO_QUESTION.test(next) || (ASKS_OF_SAME.test(next) && / [\p{Lu}\d]/u.test(piece))) &&
      [piece, next].every((each) => intentOf(each).kind === 'query')
    )
      continue;
    parts.push(piece);
    from = index + boundary.length;
  }
  parts.push(text.slice(from));
  return parts.length > MAX_PARTS ? [{ text }] : parts.map((part) => ({ text: part }));
}

/** Goes by the share of everyday English among the words that are no names. */
export function isEnglish(text: string, vocabulary: ReadonlySet<string>): boolean {
  const sentence = new Sentence(text);
  const words = sentence.words.filter(
    ({ plain }, start) =>
      !/\d/.test(plain) &&
      !sentence.isCapitalised(start) &&
      !sentence.quotes.some((quote) => overlaps(quote, { start, end: start + 1 })),
  );
  const known = words.filter(({ plain, stem }) => isEveryday(plain) || vocabulary.has(stem));
  const isShort = words.length < 3 && !/[¿¡]|[^\p{Script=Latin}\P{L}]/u.test(text);
  return (
    isShort ||
    words.some(({ plain }) => SURELY_ENGLISH.test(plain)) ||
    known.length >= words.length * (/[^\p{ASCII}\P{L}]/u.test(text) ? 0.5 : 0.3)
  );
}
