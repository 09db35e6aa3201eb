import { valueAt } from '../../base/paths.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import type { Condition } from '../../rows/conditions.ts';
import { findersIn, type FoundBy } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Clue } from './clues.ts';
import { dateFieldsOf } from './date-fields.ts';
import { EMPTY_PHRASES } from './everyday.ts';
import type { Evidence } from './evidence.ts';
import { lastKeyOf } from './field-paths.ts';
import { flagsIn } from './flags.ts';
import { fieldName } from './inputs.ts';
import { listRows, type ListedRows } from './listed-rows.ts';
import { isBesideWrite, isName, isOutcome, isTalk, namedRows, speaksOf, withoutTwins } from './named-rows.ts';
import { negatorOf } from './negation.ts';
import { withOwners } from './owners.ts';
import { eventDatesOf } from './periods.ts';
import { presenceClues } from './presence-clues.ts';
import { pickIn } from './qualifiers.ts';
import { comparedFields, dateClues, numberClues, ordinalClues } from './range-clues.ts';
import { SAMPLE_ROWS } from './sample.ts';
import { covers, overlaps, stemsOf, type Span } from './sentence.ts';
import { meantClues, pendingClues, restatedClues } from './state-clues.ts';
import { statesOf } from './states.ts';
import { isChoice, textClues } from './text-clues.ts';
import { wordClues } from './word-clues.ts';

/** A list, and what a request says of its rows. */
export interface RowEvidence {
  clues: Clue[];
  /** The fields that a row is called by. */
  labels: string[];
  /** The list's facts, with some fields of related records. */
  facts: RowFacts;
  sample: unknown[];
  /** The rows of the sample that have the request's names, if it has any. */
  named: unknown[] | undefined;
  /** Holds for the rows that are not finished. */
  open: Condition | undefined;
  fitting: ListedRows['fitting'];
  valuesOf: ListedRows['valuesOf'];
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
  const { rows, labels, sample, pathsOf, clue } = listed;
  const texts = withOwners(listed, textClues(listed));
  const dateFields = dateFieldsOf(listed, texts);
  const numbered = withOwners(listed, numberClues(listed, dateFields));
  const found = namedRows(listed, [...texts, ...numbered]);
  const named = withoutTwins(listed, texts, found);
  // "Overdue" is a state, and "a Monday" a value, where the rows have such a one.
  const timed = dateClues(listed, dateFields).filter(
    (date) =>
      !named.some(
        (each) =>
          overlaps(each, date) &&
          each.end - each.start >= date.end - date.start - 1 &&
          isChoice(rows, each.where?.[0]?.field ?? ''),
      ),
  );
  const dated = withoutTwins(listed, timed, found);
  const compared = [...numbered, ...ordinalClues(listed), ...comparedFields(listed)];
  const allFlags = pathsOf((kind) => kind === 'boolean').flatMap((path) =>
    flagsIn(sentence, listed.isJoined(path) ? lastKeyOf(path) : path).map(({ value, negator, ...span }) => ({
      ...clue(span, path, [{ op: 'eq', value }]),
      negator,
    })),
  );
  // "The bill" is a record, and does not say that some time is billed.
  const isNoun = (flag: Clue): boolean =>
    flag.end - flag.start === 1 && !flag.label.endsWith('ed') && covers(evidence.allNouns, flag.start);
  const flags = withOwners(
    listed,
    allFlags.filter((flag) => !isNoun(flag)),
  );
  // A filter of the list is judged by the clue that the same words give about a field.
  const asField = (each: Clue): Clue =>
    each.where ? each : ([...named, ...flags].find((other) => isSamePlace(other, each)) ?? each);
  const isNews = (each: Clue): boolean =>
    write !== undefined && isOutcome(listed, asField(each), found, write);
  const stated = outsideTerms(listed, [...withFilters(listed, named), ...flags]);
  const spelt = stated.filter((each) => !isNews(each));

  const { open, meanings } = statesOf(ownRows, listed.valuesOf);
  const isSpelt = (field: string): boolean =>
    spelt.some(
      (each) =>
        (each.uses[0]?.name === fieldName(field) || asField(each).where?.[0]?.field === field) &&
        // "To the backlog" is where the unfinished ones go.
        !(write && /\b(?:to|into|as)(?: the)?$/.test(sentence.before(each, 2))),
    );
  const meant = meantClues(
    listed,
    meanings.filter(([, { field }]) => !isSpelt(field)),
    [...stated, ...compared],
  );
  const restated = write ? [] : restatedClues(listed, meanings, spelt.map(asField), [...stated, ...compared]);
  const presences =
    by && named.some(({ namesRow }) => namesRow)
      ? []
      : presenceClues(listed, [...spelt, ...dated, ...compared]);
  const clues = [
    // In "no contractor booked", the last word is no state.
    ...spelt.filter(
      (each) =>
        !presences.some(
          ({ end, negator }) =>
            negator !== undefined && end === each.start && sentence.textOf(each).endsWith('ed'),
        ),
    ),
    ...meant.filter((each) => !isNews(each) && !covers(restated, each.start)).slice(0, 1),
    ...restated,
    ...pendingClues(listed),
    ...dated,
    ...compared,
    ...presences,
  ];

  const namesRow = clues.some((each) => each.isSure && each.namesRow);
  const among = found ?? sample;
  // A stray word must not change which of Ann's emails is her latest.
  const isAmongSeveral = among.length > 1 && pickIn(evidence, tool, clues) === 'one';
  if (!namesRow && among.length > 0 && (!write || found === undefined || isAmongSeveral))
    clues.push(
      ...wordClues(
        listed,
        [...clues, ...stated, ...evidence.dates, ...evidence.allNouns, ...sentence.matches(EMPTY_PHRASES)],
        among,
      ),
    );
  const holds = (each: Clue): boolean =>
    among.length === 0 || (listed.fitting(asField(each), among).length > 0 && !isOfNoRow(listed, each));
  const judged = clues.flatMap((each): Clue | [] => {
    if (!write && isTalk(listed, asField(each), found, namesRow)) return { ...each, uses: [], isWeak: true };
    const isBeside = write !== undefined && isBesideWrite(listed, each, write);
    if (
      !(isBeside && each.negator !== undefined) &&
      clues.some((other) => overlaps(other, each) && holds(other))
    )
      return each;
    if (isBeside) return { ...each, uses: [], isWeak: true, isUnheld: true };
    // A bare number that no such row has is no condition on them.
    return !each.isSure && /^[\d.]+$/.test(each.label) ? [] : { ...each, isUnheld: true };
  });
  const news = [...stated, ...meant].flatMap((each): Clue[] =>
    write && isNews(each) && speaksOf(`${write.name} ${write.description}`, asField(each), sentence)
      ? [
          {
            ...each,
            uses: [],
            isSure: false,
            isOutcome:
              speaksOf(write.name, asField(each), sentence) && !covers(evidence.allNouns, each.start),
          },
        ]
      : [],
  );
  return {
    clues: [
      ...judged.map((each) => (each.where ? each : { ...each, filtered: asField(each).where })),
      ...news,
    ],
    facts: rows,
    named: found,
    sample,
    labels,
    open,
    fitting: listed.fitting,
    valuesOf: listed.valuesOf,
  };
}

/** "Print orders" are not only those for a print, and an "adoption fee" is not only that of an adopted animal. */
function outsideTerms({ evidence: { sentence }, rows }: ListedRows, clues: readonly Clue[]): Clue[] {
  const fields = Object.keys(rows.fields).filter(
    (path) => !path.includes('.') && rows.fields[path] !== 'date',
  );
  const terms = [rows.type, ...fields.map(fieldName)].flatMap((name) => sentence.find(stemsOf(name), 'stem'));
  return clues.filter((each) => !terms.some(({ start, end }) => each.start === start && each.end < end));
}

function isSamePlace(a: Span, b: Span): boolean {
  return a.start === b.start && a.end === b.end;
}

/** The clues about texts, with the list's own filters in place of those that they can stand for. */
function withFilters(listed: ListedRows, named: readonly Clue[]): Clue[] {
  const { evidence, rows, own, labels, isOfRows } = listed;
  const { sentence } = evidence;
  // A filter of the list cannot say "not" or "or". Otherwise it comes first, and so takes the place of its field.
  const isOneOfSeveral = ({ uses: [use] }: Clue): boolean =>
    use !== undefined &&
    isOfRows(use.name) &&
    new Set(own.flatMap(({ uses, start }) => (uses[0]?.name === use.name ? start : []))).size > 1 &&
    named.some(({ uses }) => uses[0]?.name === use.name);
  const isDenied = (filter: Clue): boolean =>
    negatorOf(sentence, filter, evidence.placesOf(filter.uses[0]?.name ?? '')) !== undefined ||
    named.some((each) => (each.negator !== undefined || each.isOfRelated) && overlaps(each, filter));
  // A filter takes one record, while a field matches all that have the name: every Yoga class, or one of a
  // customer's diggers. Two people of one name are left for the person to tell apart.
  const isShared = (filter: Clue): boolean =>
    filter.isShared === true &&
    !filter.uses[0]?.isRequired &&
    named.some((each) => overlaps(each, filter) && each.isSure) &&
    ((eventDatesOf(rows).length > 0 && (!filter.isPart || evidence.dates.length > 0)) ||
      filter.isKind === true ||
      named.some(
        (each) =>
          isName(listed, each) &&
          !overlaps(each, filter) &&
          (!each.isPart || each.namesRow) &&
          each.end - each.start > 1,
      ));
  const filters = own.filter((each) => ![isDenied, isOneOfSeveral, isShared].some((test) => test(each)));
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
  const isTwice = (filter: Clue): boolean =>
    ofFields.some((each) => isSamePlace(each, filter) && each.uses[0]?.name !== filter.uses[0]?.name);
  return [...filters.filter((filter) => !isTwice(filter)), ...ofFields];
}

/** It filters by a record that none of the rows refers to, as a collector who has bought nothing. */
function isOfNoRow({ evidence, rows, inputs, sample }: ListedRows, { records = [], uses }: Clue): boolean {
  if (records.length === 0 || sample.length >= SAMPLE_ROWS) return false;
  const type = inputs.find(({ name }) => name === uses[0]?.name)?.reference?.type ?? '';
  const id = findersIn(evidence.reader.run.tools).get(type)?.tool.rows?.id ?? 'id';
  const ids = records.map((record) => valueAt(record, id));
  const path = Object.keys(rows.related ?? {}).find(
    (each) => rows.related?.[each] === type && fieldName(each) === uses[0]?.name,
  );
  return path !== undefined && !sample.some((row) => ids.includes(valueAt(row, path)));
}
