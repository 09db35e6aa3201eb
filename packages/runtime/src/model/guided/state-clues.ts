import { choicesIn } from './choices.ts';
import type { Clue } from './clues.ts';
import { DUE, LATE } from './date-fields.ts';
import { fieldName } from './inputs.ts';
import type { ListedRows, Said } from './listed-rows.ts';
import { negatorOf, negatorsIn } from './negation.ts';
import { ENDS, EVENT_DATE, ownDatesOf, periodOf } from './periods.ts';
import { overlaps, Sentence, type Span } from './sentence.ts';
import { isFinished, type States } from './states.ts';
import { isChoice } from './text-clues.ts';
import { wallNow } from './wall-time.ts';

/** These fit any request about the present, whatever its records. */
const OF_ANY_LIST = /^(?:current|right now|at the moment|now|still|overdue|past .*|late|outstanding)$/i;

const NOT_YET =
  /\b(?:needs?(?: to be)?|(?:waiting|yet|still) to be|not yet(?: been)?|(?:\w+n['’]t|not)(?: been)?(?= \w+(?: up| in)? yet)|(?<=\bstill )(?:\w+n['’]t|not)(?: been)?) (\w+(?:ed|ing)(?: up| in(?= yet))?)\b/gi;

/** The states that words such as "unpaid" stand for, outside the words that are `taken`. */
export function meantClues(
  { evidence, rows, by, clue }: ListedRows,
  meanings: States['meanings'],
  taken: readonly Span[],
): Clue[] {
  const { sentence } = evidence;
  const [start, end] = periodOf(rows);
  // "An overdue book" is no state of its reader.
  const own = [rows.type, ...Object.values(rows.related ?? {})].flatMap((type) => evidence.nounsOf(type));
  const others = evidence.allNouns.filter((noun) => !own.some((each) => overlaps(each, noun)));
  const canBeLate =
    by !== undefined ||
    ownDatesOf(rows).some((path) => DUE.test(path) || ENDS.test(fieldName(path)) || EVENT_DATE.test(path));
  return meanings.flatMap(([pattern, { field, ...condition }]) =>
    sentence
      .matches(pattern)
      .filter(
        (span) =>
          (span.start > 0 ||
            !sentence.isOrder(0) ||
            own.some((noun) => noun.start === 1 && sentence.textOf(noun).endsWith('s'))) &&
          negatorOf(sentence, span) === undefined &&
          (canBeLate || condition.op === 'gt' || !LATE.test(sentence.textOf(span))) &&
          !others.some((noun) => noun.start === span.end) &&
          !taken.some((each) => overlaps(each, span)),
      )
      .map((span) => {
        const said = sentence.textOf(span);
        // Who is staying "right now" has arrived.
        const begun: Said[] =
          end && /now|moment/i.test(said)
            ? [{ field: start, op: 'lte', value: wallNow(evidence.reader.run.clock) }]
            : [];
        // "Overdue" gives a date too, and the two clues must not merge.
        const label = `${said} ${fieldName(field)}`;
        return { ...clue(span, field, [condition, ...begun], true, label), isWeak: OF_ANY_LIST.test(said) };
      }),
  );
}

/** What "still needs confirming" is in one of the states before that, and not in those after it. */
export function pendingClues({ evidence: { sentence }, rows, inputs, by, clue }: ListedRows): Clue[] {
  const field = Object.keys(rows.fields).find((path) => /^(?:state|status|stage)$/.test(path));
  const { type } = inputs.find(({ name, kind }) => field && kind === 'enum' && name.startsWith(field)) ?? {};
  if (!field || by || type?.kind !== 'enum') return [];
  return sentence.matches(NOT_YET).flatMap(({ start, end, match: [, deed = ''] }) => {
    const [said] = choicesIn(new Sentence(deed), type.values, false);
    const at = type.values.indexOf(said?.value ?? '');
    const earlier = type.values
      .slice(0, Math.max(0, at))
      .filter((value) => !isFinished(value) || /paid/i.test(value));
    // A bill may be overdue, which comes after PAID in a list of states.
    return earlier.length > 0 && !/^pa(?:id|ying)$/i.test(deed)
      ? {
          ...clue({ start, end }, field, [{ op: 'eq', value: earlier }]),
          negator: negatorsIn(sentence).find((each) => each >= start && each < end),
        }
      : [];
  });
}

/** In "sent and still waiting", the last word says the same as the first. `spelt` are the clues for the rows' own values. */
export function restatedClues(
  listed: ListedRows,
  meanings: States['meanings'],
  spelt: readonly Clue[],
  taken: readonly Span[],
): Clue[] {
  const { rows, sample, fitting } = listed;
  const restates = (meant: Clue, state: Clue): boolean => {
    const field = state.where?.[0]?.field ?? '';
    const held = fitting(state, sample);
    // Of another field, it would leave no row.
    const expected = field === meant.where?.[0]?.field ? held.length : 0;
    return isChoice(rows, field) && held.length > 0 && fitting(meant, held).length === expected;
  };
  return meantClues(listed, meanings, taken)
    .filter((meant) => /wait|pending/i.test(meant.label) && spelt.some((state) => restates(meant, state)))
    .map((meant) => ({ ...meant, uses: [], isSure: false }));
}
