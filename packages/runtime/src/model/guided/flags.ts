import { splitWords } from '../../base/words.ts';
import { lettersOf } from '../../rows/columns.ts';
import { STOP_WORDS } from '../search/english.ts';
import { STATE_WORDS } from './everyday.ts';
import { negatorOf, negatorsIn, type Deniable } from './negation.ts';
import { overlaps, stemsOf, type Sentence, type Span } from './sentence.ts';

/** What has "to be cleaned" is not clean, and what is "off hold" is not on it. */
const UNDOES =
  /\b(?:to be|(?:have|has|yet|left|still) to|needs?|owes?|awaiting|waiting for|off|out of|stop|disable)(?: the| an?| any| his| her| their)?$/;
/** What is not wanted is not to be had. */
const UNWANTED =
  /\b(t|not|longer) (?:wants?|needs?|like)(?: to (?:get|receive|be))?(?: the| any| our| any more)?$/;
const WITHDRAWS =
  /^(?:revoked?|withdr[ae]wn?|stop|cancel|removed?|unsubscribed?|lost|missing|lift|lifted|drop)$/;
const REFUSAL = /^(?:do not|no|opted out of|opt out) (\w+)$/;
const FILLER = new Set(stemsOf('is has can was included includes enabled required complete received'));
/** A flag's words may have this many others among them, as in "on credit hold". */
const MAX_BETWEEN = 3;
const MAX_REFUSAL_WORDS = 5;

/** Where a request speaks of a boolean such as `hasSeaView`, and what it says of it. */
export function flagsIn(sentence: Sentence, name: string): (Deniable & { value: boolean })[] {
  const [, refused] = REFUSAL.exec(splitWords(name).join(' ')) ?? [];
  if (refused) return refusalsIn(sentence, refused);
  const all = stemsOf(name.replace(/(?<=\w)[ _]?opt(?:ed)?[ _]?in$/i, ''));
  const stems = all.some((stem) => !FILLER.has(stem) && !STOP_WORDS.has(stem))
    ? all.filter((stem) => !FILLER.has(stem))
    : all.slice(-1);
  const opposite = new RegExp(`\\b(?:un|in|non-?|dis)${stems.join('').replace(/^en/, '')}\\w*`, 'gi');
  const letters = lettersOf(name).replace(/^(?:is|has)/, '');
  const saying = (column: 1 | 2): Span[] =>
    STATE_WORDS.flatMap((row) => (row[column]?.test(letters) ? sentence.matches(row[0]) : []));
  // What is "in service" is not `outOfService`.
  const [, lacked] = /^(?:is )?out of (\w+)$/.exec(splitWords(name).join(' ')) ?? [];
  const denials = [
    ...sentence.matches(opposite),
    ...saying(2),
    ...(lacked ? sentence.find(['in', lacked]) : []),
  ];
  const places = [
    sentence.find(stems, 'stem'),
    // A record's noun is no part of its flag, however near it stands.
    name.includes('.') ? [] : scattered(sentence, stems),
    saying(1),
    byLastWord(sentence, name),
    // A room that "takes dogs" has `dogsAllowed`.
    /allowed$|friendly$/i.test(name)
      ? sentence
          .find(stems.slice(0, 1), 'stem')
          .filter((span) => /^(?:takes?|accepts?|allows?)$/.test(sentence.before(span, 1)))
          .map(({ start, end }) => ({ start: start - 1, end }))
      : [],
  ].find((some) => some.length > 0);
  return [
    ...(places ?? [])
      .filter((span) => !denials.some((denial) => overlaps(denial, span)))
      .map(({ start, end }) => ({
        start,
        end,
        value:
          !UNDOES.test(sentence.before({ start, end }, 3)) &&
          !/^(?:(?:switched|turned) off|disabled)\b/.test(sentence.after({ start, end }, 2)) &&
          !UNWANTED.test(sentence.before({ start, end }, 5)),
      })),
    ...denials.map(({ start, end }) => ({ start, end, value: false })),
  ].map((flag) => {
    // In "not heated or lit", both are denied.
    const isListed = /^n?or$/.test(sentence.before(flag, 1));
    const negator =
      negatorOf(sentence, isListed ? { start: flag.start - 2, end: flag.end } : flag) ??
      negatorOf(sentence, flag) ??
      // "The buyer has not paid" denies `buyerPaid` from within.
      negatorsIn(sentence).find((at) => at > flag.start && at < flag.end - 1);
    return { ...flag, negator, value: flag.value === (negator === undefined) };
  });
}

/** A flag such as `doNotEmail` is set by a denial: "asked not to be emailed". */
function refusalsIn(sentence: Sentence, refused: string): (Deniable & { value: boolean })[] {
  return sentence.find(stemsOf(refused), 'stem').flatMap((span) => {
    const negator = negatorsIn(sentence).findLast(
      (at) => at < span.start && at >= span.start - MAX_REFUSAL_WORDS,
    );
    const stops = /\b(?:stop|opted out of)(?: \w+)?$/.test(sentence.before(span, 4));
    // "Take her off do not email" undoes it.
    const value = !/\b(?:off|clear|remove|from)(?: the)? do not$/.test(sentence.before(span, 4));
    return negator !== undefined || stops
      ? { start: negator ?? span.start, end: span.end, negator, value }
      : [];
  });
}

/** The words close together in any order, as "allow pets" has those of `petsAllowed`. */
function scattered(sentence: Sentence, stems: readonly string[]): Span[] {
  const [first = '', ...rest] = stems;
  const undone = STOP_WORDS.has(first)
    ? sentence.find(rest, 'stem').filter((span) => /\b(?:off|out of)$/.test(sentence.before(span, 2)))
    : [];
  if (undone.length > 0) return undone;
  for (const [start, { stem }] of sentence.words.entries()) {
    const near = sentence.words.slice(start, start + stems.length + MAX_BETWEEN).map((word) => word.stem);
    const places = stems.map((each) => near.indexOf(each));
    const opens = STOP_WORDS.has(first) ? stem === first : stems.includes(stem);
    if (opens && !places.includes(-1)) return [{ start, end: start + Math.max(...places) + 1 }];
  }
  return [];
}

/** Whether the clause that speaks of a flag takes it away, as in "revoke her consent" and "the receipt is missing". */
export function isWithdrawn(sentence: Sentence, flag: Span, name: string): boolean {
  const breaks = (at: number): boolean =>
    /[,.;:] /.test(sentence.gapBefore(at)) || /^(?:and|but|so)$/.test(sentence.words[at]?.plain ?? '');
  let { start, end } = flag;
  while (start > 0 && !breaks(start)) start--;
  while (end < sentence.words.length && !breaks(end)) end++;
  // "Stop emailing her" is what sets `doNotEmail`.
  const own = [...stemsOf(name), ...(REFUSAL.test(splitWords(name).join(' ')) ? ['stop', 'unsubscrib'] : [])];
  return sentence.words
    .slice(start, end)
    .some(
      ({ plain, stem }, at) =>
        WITHDRAWS.test(plain) && !own.includes(stem) && (start + at < flag.start || start + at >= flag.end),
    );
}

/** "Blocked" is enough for `gateAccessBlocked`, though "allowed" is not for `petsAllowed`. */
function byLastWord(sentence: Sentence, name: string): Span[] {
  const last = splitWords(name).at(-1) ?? '';
  const isTelling =
    !name.includes('.') &&
    /^\w{7}|^\w{4}ed$/.test(last) &&
    !/^(?:allowed|included|enabled|required|account|patients|members?)$/.test(last);
  return isTelling ? sentence.find([last]) : [];
}
