import type { Clue } from './clues.ts';
import { fieldName } from './inputs.ts';
import type { ListedRows, Said } from './listed-rows.ts';
import { negatorOf } from './negation.ts';
import { periodOf } from './periods.ts';
import { overlaps, type Span } from './sentence.ts';
import type { States } from './states.ts';
import { wallNow } from './wall-time.ts';

/** These fit any request about the present, whatever its records. */
const OF_ANY_LIST = /^(?:current|right now|at the moment|now|still|overdue|late|outstanding)$/i;

/** The states that words such as "unpaid" stand for, outside the words that are `taken`. */
export function meantClues(
  { evidence, rows, clue }: ListedRows,
  meanings: States['meanings'],
  taken: readonly Span[],
): Clue[] {
  const { sentence } = evidence;
  const [start, end] = periodOf(rows);
  // "An overdue book" is no state of its reader.
  const own = [rows.type, ...Object.values(rows.related ?? {})].flatMap((type) => evidence.nounsOf(type));
  const others = evidence.allNouns.filter((noun) => !own.some((each) => overlaps(each, noun)));
  return meanings.flatMap(([pattern, { field, ...condition }]) =>
    sentence
      .matches(pattern)
      .filter(
        (span) =>
          (span.start > 0 ||
            !sentence.isOrder(0) ||
            own.some((noun) => noun.start === 1 && sentence.textOf(noun).endsWith('s'))) &&
          negatorOf(sentence, span) === undefined &&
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
