import { splitWords } from '../../base/words.ts';
import { plainWords } from '../../references/match-name.ts';
import { WEEKDAYS } from '../../rows/calendar.ts';
import { STOP_WORDS } from '../search/english.ts';
import { STATE_WORDS } from './everyday.ts';
import type { Mention } from './mentions.ts';
import { negatorOf } from './negation.ts';
import { isEveryday, overlaps, stemsOf, type Sentence, type Span } from './sentence.ts';
import { isFinished } from './states.ts';

/** The values of an enum that a request spells out, in any inflection: "leads" for `LEAD`, "backend" for `BACK_END`. */
export function choicesIn(sentence: Sentence, values: readonly string[], isFilter: boolean): Mention[] {
  const spelt = values.flatMap((value) => {
    const distinct = new Map(
      spellingsOf(sentence, value, values)
        // Nor is "a" the grade A.
        .filter(
          (span) =>
            !STOP_WORDS.has(value.toLowerCase()) ||
            (value.length > 1 && !/^(?:it|us|an|any|as|be|do|he|or|so|to)$/i.test(value)) ||
            (sentence.textOf(span) === value.toUpperCase() && (span.start > 0 || value.length > 1)),
        )
        // What is yet "to be accepted" is not ACCEPTED.
        .filter(
          (span) =>
            !isFilter || sentence.before(span, 2) !== 'to be' || negatorOf(sentence, span) !== undefined,
        )
        // Nor is what we have "to bake" BAKING.
        .filter(
          (span) =>
            !isFilter ||
            !/ing$/i.test(value) ||
            sentence.before(span, 1) !== 'to' ||
            /ing$/i.test(sentence.textOf(span)),
        )
        // A "completion date" is not COMPLETE.
        .filter(
          (span) =>
            !/tion$/i.test(sentence.textOf(span)) ||
            /tion$/i.test(value) ||
            (isFilter &&
              !/^(?:date|day)\b/.test(sentence.after(span, 1)) &&
              !/^(?:target|expected|planned|estimated)$/.test(sentence.before(span, 1))) ||
            /^(?:for|as|to)$/.test(sentence.before(span, 1)),
        )
        // A train is no TRAINING.
        .filter(
          (span) =>
            !/ing$/i.test(value) ||
            /(?:ing|ed)s?$/i.test(sentence.textOf(span)) ||
            /\b(?:on|in)(?: an?)?$/.test(sentence.before(span, 2)) ||
            span.end - span.start > 1 ||
            values.some(isFinished),
        )
        .filter(
          (span) =>
            !(isFilter || /ings?$/.test(sentence.textOf(span))) || !isDeed(sentence, span, value, values),
        )
        .map((span) => [span.start, span]),
    );
    return Array.from(distinct.values(), (span) => ({ ...span, value, isWhole: true }));
  });
  const meant = STATE_WORDS.flatMap(([said, means]) => {
    const value = values.find((each) => means.test(plainWords(each).join('')));
    if (value === undefined || spelt.some((each) => each.value === value)) return [];
    // What is "waiting to be picked up" has not been.
    return sentence
      .matches(said)
      .flatMap(({ start, end }) =>
        sentence.before({ start, end }, 2) === 'to be' ? [] : { start, end, value, isWhole: true },
      );
  });
  // "Never turned up" holds "turned up", and "on the waiting list" may hold a state called WAITING.
  const isInside = (inner: Span, outer: Span): boolean =>
    overlaps(inner, outer) && inner.end - inner.start < outer.end - outer.start;
  const kept = meant.filter(
    (each) =>
      !meant.some((other) => isInside(each, other)) &&
      spelt.every((other) => !overlaps(each, other) || isInside(other, each)),
  );
  return [...spelt.filter((each) => !kept.some((other) => overlaps(each, other))), ...kept];
}

function spellingsOf(sentence: Sentence, value: string, values: readonly string[]): Span[] {
  const [stems, joined] = [stemsOf(value), plainWords(value).join('')];
  const spans = [stems, stemsOf(joined), ...(stems.length === 2 ? [stems.toReversed()] : [])].flatMap(
    (each) => sentence.find(each, 'stem'),
  );
  // A name such as SEV1 has two words, where a request has one.
  spans.push(
    ...[joined, ...(/\d$/.test(joined) ? [`${joined}s`] : [])].flatMap((word) => sentence.find([word])),
  );
  for (const [start, { plain }] of sentence.words.entries()) {
    const [second, third] = sentence.words.slice(start + 1, start + 3);
    if (second && stemsOf(plain + second.plain).join() === stemsOf(joined).join())
      spans.push({ start, end: start + 2 });
    // "In for repair" says `IN_REPAIR`.
    if (
      third &&
      (STOP_WORDS.has(plain) || /^(?:off|out|under)$/.test(plain)) &&
      isEveryday(second?.plain ?? '') &&
      `${plain},${third.stem}` === stems.join()
    )
      spans.push({ start, end: start + 3 });
  }
  // "Ready" says READY_FOR_PICKUP, and "waiting for parts" AWAITING_PARTS.
  const [head = '', link = ''] = splitWords(value);
  const isHeadAlone =
    /^(?:for|to|on)$/.test(link) &&
    !isEveryday(head) &&
    !head.endsWith('ed') &&
    values.filter((each) => splitWords(each)[0] === head).length === 1;
  if (spans.length === 0 && isHeadAlone) spans.push(...sentence.find([head]));
  const weekday = WEEKDAYS.find((day) => day.slice(0, 3).toLowerCase() === joined);
  if (weekday) spans.push(...sentence.find(stemsOf(weekday), 'stem'));
  // What is "being repaired" is IN_REPAIR.
  if (/^(?:in|under)$/.test(head)) spans.push(...sentence.find(['be', ...stems.slice(1)], 'stem'));
  if (head === 'partially')
    spans.push(...['part', 'partli'].flatMap((word) => sentence.find([word, ...stems.slice(1)], 'stem')));
  if (head === 'awaiting' || `${head} ${link}` === 'in review')
    spans.push(...['for', 'on'].flatMap((word) => sentence.find(['wait', word, ...stems.slice(1)], 'stem')));
  return spans;
}

/** In "leases ending soon" and "who applied for it", the word tells what happens, and not that a row is ENDED or APPLIED. */
function isDeed(sentence: Sentence, span: Span, value: string, values: readonly string[]): boolean {
  const participle = plainWords(value).find((word) => /\w\w[^e]ed$|^used$/.test(word));
  if (!participle || participle === 'failed') return false;
  const said = plainWords(sentence.textOf(span));
  if (value === values[0] && /^(?:us )?the (?:most|fewest)/.test(sentence.after(span))) return true;
  // Every row has been through the first state.
  if (said.some((word) => word.endsWith('ed')))
    return (
      value === values[0] &&
      /^(?:for|to|in|during|since|between|last|this|yesterday|today)$/.test(sentence.after(span, 1)) &&
      (/^(?:for|to)$/.test(sentence.after(span, 1)) ||
        /^(?:placed|created|submitted|reported|raised|issued|received|ordered|requested)$/.test(
          participle,
        )) &&
      !/\b(?:is|are|still|s)$/.test(sentence.before(span, 1))
    );
  const isNoun = /^(?:stage|status|state)$/.test(sentence.after(span, 1)) || said.join() === 'quotes';
  const isPast = /\bdid \w+(?: \w+ly)?$/.test(sentence.before(span, 3)) && isFinished(value);
  return (
    !isNoun &&
    !isPast &&
    !(said.some((word) => /tions?$/.test(word)) && !/^(?:for|awaiting)$/.test(sentence.before(span, 1)))
  );
}
