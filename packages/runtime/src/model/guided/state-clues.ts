import type { Clue, Use } from './clues.ts';
import { fieldName } from './inputs.ts';
import type { ListedRows, Said } from './listed-rows.ts';
import { negatorOf } from './negation.ts';
import { periodOf } from './periods.ts';
import { overlaps, type Span } from './sentence.ts';
import type { States } from './states.ts';
import { isChoice, textPathsOf } from './text-clues.ts';
import { useOf } from './uses.ts';
import { wallNow } from './wall-time.ts';

/** A text field with no more values than this is a kind of state. */
const MAX_STATES = 12;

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
  return meanings.flatMap(([pattern, { field, ...condition }]) =>
    sentence
      .matches(pattern)
      .filter(
        (span) =>
          span.start > 0 &&
          negatorOf(sentence, span) === undefined &&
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

/** The states that rows can be in, by how a model is shown them. */
export function possibleStates(listed: ListedRows): Map<string, Use['apply']> {
  const { tool, rows, by, inputs, pathsOf, isOfRows, valuesOf } = listed;
  const states: Map<string, Use['apply']> = new Map();
  const addState = (field: string, op: 'eq' | 'ne', value: string | boolean): unknown =>
    states.set(
      `${fieldName(field)} is ${op === 'ne' ? 'not ' : ''}${value}`,
      (draft) => void draft.where.push({ field, op, value }),
    );
  for (const input of inputs.filter(({ name }) => !/order|sort/.test(name) && !isOfRows(name))) {
    const values =
      input.type.kind === 'enum' && input.type.values.length <= 2 * MAX_STATES ? input.type.values : [];
    for (const value of values)
      states.set(`${input.name} is ${value}`, useOf(tool, input, by ? 'list' : 'own', value).apply);
  }
  for (const path of textPathsOf(listed).filter((each) => isChoice(rows, each))) {
    const all = valuesOf(path);
    for (const value of all.length > 1 && all.length <= MAX_STATES && !path.includes('.') ? all : []) {
      addState(path, 'eq', value);
      if (all.length > 2) addState(path, 'ne', value);
    }
  }
  for (const path of pathsOf((kind) => kind === 'boolean').filter((each) => !each.includes('.')))
    for (const value of [true, false]) addState(path, 'eq', value);
  return states;
}
