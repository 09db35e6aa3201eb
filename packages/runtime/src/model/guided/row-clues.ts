import type { RowFacts } from '../../catalog/rows.ts';
import type { Condition } from '../../rows/conditions.ts';
import type { FoundBy } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Clue, Use } from './clues.ts';
import type { Evidence } from './evidence.ts';
import { flagsIn } from './flags.ts';
import { useOf } from './input-clues.ts';
import { fieldName } from './inputs.ts';
import { listRows, type ListedRows } from './listed-rows.ts';
import { negatorOf, type Deniable } from './negation.ts';
import { dateClues, dateFieldsOf, numberClues } from './range-clues.ts';
import { overlaps, stemsOf } from './sentence.ts';
import { actsOnOpenRows, isFinished, statesOf } from './states.ts';
import { isChoice, textClues, textPathsOf } from './text-clues.ts';

/** A text field with no more values than this is a kind of state. */
const MAX_STATES = 12;

/** A list, and what a request says of its rows. */
export interface RowEvidence {
  clues: Clue[];
  /** The conditions that a word such as "unpaid" could stand for, by how a model is shown them. */
  states: Map<string, Use['apply']>;
  /** The fields that a row is called by. */
  labels: string[];
  /** Holds for the rows that are not finished. */
  open: Condition | undefined;
}

/** What the request gives that could choose rows: through the list's own filters where it has them, else by their fields. */
export async function rowClues(
  evidence: Evidence,
  tool: Tool,
  rows: RowFacts,
  subject?: { by: FoundBy; write: Tool },
): Promise<RowEvidence> {
  const { sentence } = evidence;
  const { by, write } = subject ?? {};
  const listed = await listRows(evidence, tool, rows, by);
  const { own, labels, pathsOf, isOfRows, valuesOf, clue } = listed;
  const named = textClues(listed);
  const dateFields = dateFieldsOf(
    listed,
    named.some(({ isSure, namesRow }) => isSure && namesRow),
  );
  const [dated, compared] = [dateClues(listed, dateFields), numberClues(listed, dateFields)];
  const flags = pathsOf((kind) => kind === 'boolean').flatMap((path) => {
    return flagsIn(sentence, path).map(({ value, negator, ...span }) => ({
      ...clue(span, path, [{ op: 'eq', value }]),
      negator,
    }));
  });
  // A filter of the list cannot say "not" or "or". Otherwise it comes first, and so takes the place of its field.
  const isOneOfSeveral = ({ uses: [use] }: Clue): boolean =>
    use !== undefined &&
    isOfRows(use.name) &&
    own.filter(({ uses }) => uses[0]?.name === use.name).length > 1 &&
    named.some(({ uses }) => uses[0]?.name === use.name);
  const isDenied = (filter: Clue): boolean =>
    negatorOf(sentence, filter, evidence.placesOf(filter.uses[0]?.name ?? '')) !== undefined ||
    named.some((each) => each.negator !== undefined && overlaps(each, filter));
  const filters = own.filter((each) => !isDenied(each) && !isOneOfSeveral(each));
  const isFiltered = (each: Clue): boolean =>
    filters.some(
      (filter) =>
        overlaps(filter, each) &&
        (!filter.isPart || each.isPart) &&
        filter.end - filter.start >= each.end - each.start,
    );
  const ofFields = named.filter(
    (each) =>
      !isFiltered(each) ||
      (each.isSure &&
        labels.some((label) => fieldName(label) === each.uses[0]?.name) &&
        each.end - each.start > 1),
  );
  // Neither "reserve" in "Reserve the van" nor "paid" in "Ann has just paid" says which rows are meant.
  const isOutcome = ({ label, start }: Clue): boolean =>
    write !== undefined &&
    (sentence.isOrder(start) ||
      (actsOnOpenRows(write) && isFinished(label)) ||
      stemsOf(label).every((stem) => stemsOf(write.name).includes(stem)));
  const spelt = [...filters, ...ofFields, ...flags].filter((each) => !isOutcome(each));

  const { open, meanings } = statesOf(rows, valuesOf);
  const isSpelt = (field: string): boolean => spelt.some(({ uses }) => uses[0]?.name === fieldName(field));
  const meant = meanings.flatMap(([said, { field, ...condition }]) =>
    sentence
      .matches(said)
      .filter(
        (span) =>
          span.start > 0 &&
          !isSpelt(field) &&
          negatorOf(sentence, span) === undefined &&
          !spelt.some((each) => overlaps(each, span)),
      )
      // "Overdue" gives a date too, and the two clues must not merge.
      .map((span) => clue(span, field, [condition], true, `${sentence.textOf(span)} ${fieldName(field)}`)),
  );
  const valued = [...spelt, ...dated, ...compared];
  const presences = Object.entries(rows.fields).flatMap(([path, kind]) =>
    kind === 'boolean' || kind === 'id' || valued.some(({ uses }) => uses[0]?.name === fieldName(path))
      ? []
      : presenceIn(evidence, path)
          .filter(
            (span) =>
              !valued.some((each) => overlaps(each, span)) && !(by && named.some(({ namesRow }) => namesRow)),
          )
          .map(({ negator, ...span }) => ({
            ...clue(span, path, [{ op: negator === undefined ? 'not_empty' : 'empty' }]),
            negator,
          })),
  );
  const isOfState = ([label]: [string, unknown]): boolean =>
    ![...spelt, ...meant].some(({ uses }) => label.startsWith(`${uses[0]?.name} is `));
  return {
    clues: [...spelt, ...meant.slice(0, 1), ...dated, ...compared, ...presences],
    states: new Map([...possibleStates(listed)].filter(isOfState)),
    labels,
    open: open && !isSpelt(open.field) && meant.length === 0 ? open : undefined,
  };
}

/** Where a request speaks of having a field at all: "with no email", "how many have allergies". */
function presenceIn(evidence: Evidence, path: string): Deniable[] {
  const { sentence } = evidence;
  const name = stemsOf(fieldName(path));
  return sentence.find(name, 'stem').flatMap((span) => {
    const before = sentence.before(span);
    const endsClause = /^(?:$|(?:and|on|yet|assigned|set|recorded|address|number)\b)/.test(
      sentence.after(span, 1),
    );
    const isLacked = /\b(?:no|without|(?:t|not) (?:have|got))(?: an?y?)?$/.test(before);
    const isHeld = /\b(?:have|has)(?: an?y?)?$/.test(before) && /^(?:how many|which)\b/i.test(sentence.text);
    return endsClause && (isLacked || isHeld) ? { ...span, negator: negatorOf(sentence, span) } : [];
  });
}

function possibleStates(listed: ListedRows): RowEvidence['states'] {
  const { tool, rows, by, inputs, pathsOf, isOfRows, valuesOf } = listed;
  const states: RowEvidence['states'] = new Map();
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
