import { valueAt } from '../../base/paths.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import { Calendar } from '../../rows/calendar.ts';
import type { Condition } from '../../rows/conditions.ts';
import type { FoundBy } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Clue, Use } from './clues.ts';
import type { Evidence } from './evidence.ts';
import { flagsIn } from './flags.ts';
import { useOf } from './input-clues.ts';
import { fieldName } from './inputs.ts';
import { listRows, type ListedRows, type Said } from './listed-rows.ts';
import { isName, isOutcome, isTalk, namedRows, speaksOf, withoutTwins } from './named-rows.ts';
import { negatorOf, type Deniable } from './negation.ts';
import { eventDatesOf, periodOf } from './periods.ts';
import { comparedFields, dateClues, dateFieldsOf, numberClues } from './range-clues.ts';
import { lastKeyOf } from './related-fields.ts';
import { overlaps, stemsOf, type Span } from './sentence.ts';
import { statesOf } from './states.ts';
import { isChoice, textClues, textPathsOf } from './text-clues.ts';
import { wallTime } from './wall-time.ts';

/** A text field with no more values than this is a kind of state. */
const MAX_STATES = 12;

/** A list, and what a request says of its rows. */
export interface RowEvidence {
  clues: Clue[];
  /** The conditions that a word such as "unpaid" could stand for, by how a model is shown them. */
  states: Map<string, Use['apply']>;
  /** The fields that a row is called by. */
  labels: string[];
  /** The list's facts, with some fields of related records. */
  facts: RowFacts;
  sample: unknown[];
  /** How many rows of the sample have the request's names, if it has any. */
  named: number | undefined;
  /** Holds for the rows that are not finished. */
  open: Condition | undefined;
}

/** What the request gives that could choose rows: through the list's own filters where it has them, else by their fields. */
export async function rowClues(
  evidence: Evidence,
  tool: Tool,
  ownRows: RowFacts,
  subject?: { by: FoundBy; write: Tool },
): Promise<RowEvidence> {
  const { sentence } = evidence;
  const { by, write } = subject ?? {};
  const listed = await listRows(evidence, tool, ownRows, by);
  const { rows, own, labels, pathsOf, isOfRows, valuesOf, clue } = listed;
  const texts = textClues(listed);
  const dateFields = dateFieldsOf(
    listed,
    texts.some(({ isSure, namesRow }) => isSure && namesRow),
  );
  const numbered = numberClues(listed, dateFields);
  const found = namedRows(listed, [...texts, ...numbered]);
  const named = withoutTwins(listed, texts, found);
  // "Overdue" is a state where the rows have such a one.
  const timed = dateClues(listed, dateFields).filter(
    (date) =>
      !named.some(
        (each) =>
          each.start === date.start && each.end === date.end && isChoice(rows, each.where?.[0]?.field ?? ''),
      ),
  );
  const dated = withoutTwins(listed, timed, found);
  const compared = [...numbered, ...comparedFields(listed)];
  const flags = pathsOf((kind) => kind === 'boolean').flatMap((path) =>
    flagsIn(sentence, listed.isJoined(path) ? lastKeyOf(path) : path).map(({ value, negator, ...span }) => ({
      ...clue(span, path, [{ op: 'eq', value }]),
      negator,
    })),
  );
  // A filter of the list cannot say "not" or "or". Otherwise it comes first, and so takes the place of its field.
  const isOneOfSeveral = ({ uses: [use] }: Clue): boolean =>
    use !== undefined &&
    isOfRows(use.name) &&
    own.filter(({ uses }) => uses[0]?.name === use.name).length > 1 &&
    named.some(({ uses }) => uses[0]?.name === use.name);
  const isDenied = (filter: Clue): boolean =>
    negatorOf(sentence, filter, evidence.placesOf(filter.uses[0]?.name ?? '')) !== undefined ||
    named.some((each) => each.negator !== undefined && overlaps(each, filter));
  // A filter takes one record, while a field matches all that have the name: every Yoga class, or one of a
  // customer's diggers. Two people of one name are left for the person to tell apart.
  const isShared = (filter: Clue): boolean =>
    filter.isShared === true &&
    !filter.uses[0]?.isRequired &&
    named.some((each) => overlaps(each, filter) && each.isSure) &&
    ((eventDatesOf(rows).length > 0 && !filter.isPart) ||
      filter.isKind === true ||
      named.some(
        (each) =>
          isName(listed, each) && !overlaps(each, filter) && !each.isPart && each.end - each.start > 1,
      ));
  const filters = own.filter((each) => !isDenied(each) && !isOneOfSeveral(each) && !isShared(each));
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
  // A filter of the list is judged by the clue that the same words give about a field.
  const asField = (each: Clue): Clue =>
    each.where
      ? each
      : ([...named, ...flags].find((other) => other.start === each.start && other.end === each.end) ?? each);
  const isNews = (each: Clue): boolean =>
    write !== undefined && isOutcome(listed, asField(each), found, write);
  const isTwice = (filter: Clue): boolean =>
    ofFields.some(
      (each) =>
        each.start === filter.start && each.end === filter.end && each.uses[0]?.name !== filter.uses[0]?.name,
    );
  const stated = [...filters.filter((filter) => !isTwice(filter)), ...ofFields, ...flags];
  const spelt = stated.filter((each) => !isNews(each));

  const { open, meanings } = statesOf(ownRows, valuesOf);
  const isSpelt = (field: string): boolean =>
    spelt.some(
      (each) =>
        (each.uses[0]?.name === fieldName(field) || asField(each).where?.[0]?.field === field) &&
        // "To the backlog" is where the unfinished ones go.
        !(write && /\b(?:to|into|as)(?: the)?$/.test(sentence.before(each, 2))),
    );
  // Who is staying "right now" has arrived.
  const [start, end] = periodOf(ownRows);
  const { clock } = evidence.reader.run;
  const begun = (span: Span): Said[] =>
    end && /now|moment/i.test(sentence.textOf(span))
      ? [{ field: start, op: 'lte', value: wallTime(new Calendar(clock.timeZone), clock.now()) }]
      : [];
  const meant = meanings.flatMap(([said, { field, ...condition }]) =>
    sentence
      .matches(said)
      .filter(
        (span) =>
          span.start > 0 &&
          !isSpelt(field) &&
          negatorOf(sentence, span) === undefined &&
          ![...stated, ...compared].some((each) => overlaps(each, span)),
      )
      // "Overdue" gives a date too, and the two clues must not merge.
      .map((span) => ({
        ...clue(
          span,
          field,
          [condition, ...begun(span)],
          true,
          `${sentence.textOf(span)} ${fieldName(field)}`,
        ),
        isWeak: /^(?:current|right now|at the moment|now|still|overdue|late|outstanding)$/i.test(
          sentence.textOf(span),
        ),
      })),
  );
  const valued = [...spelt, ...dated, ...compared];
  const presences = Object.entries(rows.fields).flatMap(([path, kind]) =>
    kind === 'boolean' ||
    kind === 'id' ||
    listed.isJoined(path) ||
    valued.some(({ uses }) => uses[0]?.name === fieldName(path))
      ? []
      : presenceIn(listed, path)
          .filter(
            (span) =>
              !valued.some((each) => overlaps(each, span)) && !(by && named.some(({ namesRow }) => namesRow)),
          )
          .map(({ negator, isEmpty, ...span }) => ({
            ...clue(span, path, [{ op: isEmpty ? 'empty' : 'not_empty' }]),
            negator,
          })),
  );
  const isOfState = ([label]: [string, unknown]): boolean =>
    ![...spelt, ...meant].some(({ uses }) => label.startsWith(`${uses[0]?.name} is `));
  const clues = [
    ...spelt,
    ...meant.filter((each) => !isNews(each)).slice(0, 1),
    ...dated,
    ...compared,
    ...presences,
  ];
  const namesRow = clues.some((each) => each.isSure && each.namesRow);
  const among = found ?? listed.sample;
  const holds = (each: Clue): boolean =>
    among.length === 0 || listed.fitting(asField(each), among).length > 0;
  const judged = clues.map((each): Clue => {
    if (!write && isTalk(listed, asField(each), found, namesRow)) return { ...each, uses: [], isWeak: true };
    const isUnheld = !clues.some((other) => overlaps(other, each) && holds(other));
    return isUnheld ? { ...each, isUnheld } : each;
  });
  const news = [...stated, ...meant].flatMap((each): Clue[] => {
    const isOwn =
      write && isNews(each) && speaksOf(`${write.name} ${write.description}`, asField(each), sentence);
    return isOwn
      ? [{ ...each, uses: [], isSure: false, isOutcome: speaksOf(write.name, asField(each), sentence) }]
      : [];
  });
  return {
    clues: [...judged, ...news],
    facts: rows,
    named: found?.length,
    sample: listed.sample,
    states: new Map([...possibleStates(listed)].filter(isOfState)),
    labels,
    open,
  };
}

/**
 * Where a request speaks of having a field at all: "with no email", "how many have allergies". `about` may say what
 * it means to have none, as in "Null when self-funded".
 */
function presenceIn(
  { evidence, rows, sample }: ListedRows,
  path: string,
): (Deniable & { isEmpty: boolean })[] {
  const { sentence } = evidence;
  const about = rows.about?.[path] ?? '';
  const isOptional = sample.some((row) => valueAt(row, path) == null);
  const spoken = sentence.find(stemsOf(fieldName(path)), 'stem').filter((span) => {
    const before = sentence.before(span);
    const endsClause = /^(?:$|(?:and|on|yet|set|\w{3,}ed|address|number)\b)/.test(sentence.after(span, 1));
    const isLacked = /\b(?:no|without|(?:t|not) (?:have|got))(?: an?y?)?$/.test(before);
    const isHeld = /\b(?:have|has)(?: an?y?)?$/.test(before) && /^(?:how many|which)\b/i.test(sentence.text);
    return endsClause && (isLacked || isHeld);
  });
  // What is unbilled has no invoice, and what is unassigned no assignee.
  const undone = sentence
    .matches(/\b(?:un|(?:nobody|no[- ]one) (?:is )?)(\w{3,}ed)\b/gi)
    .filter(({ match: [, deed = ''] }) => {
      const [stem = ''] = stemsOf(deed);
      return (
        isOptional &&
        (stemsOf(fieldName(path))[0]?.startsWith(stem) || (stem === 'bill' && path.startsWith('invoice.')))
      );
    });
  const [, meaning = ''] = /\b(?:null|empty) (?:when|if|for|means) (.*)/i.exec(about) ?? [];
  return [
    ...spoken,
    ...undone.map(({ start, end }) => ({ start, end })),
    ...sentence.find(stemsOf(meaning), 'stem'),
  ].map((span) => {
    const negator = negatorOf(sentence, span);
    return { ...span, negator, isEmpty: spoken.includes(span) === (negator !== undefined) };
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
