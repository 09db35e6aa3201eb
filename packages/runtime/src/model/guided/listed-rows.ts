import { hasCode } from '../../base/errors.ts';
import { withValueAt } from '../../base/paths.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import { Calendar } from '../../rows/calendar.ts';
import { Columns } from '../../rows/columns.ts';
import { rowTest, type Condition } from '../../rows/conditions.ts';
import type { FoundBy } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Clue, Use } from './clues.ts';
import type { Evidence } from './evidence.ts';
import { inputClues } from './input-clues.ts';
import { fieldName, inputsOf, nameOf, type Input } from './inputs.ts';
import { isBeforeOrder, withNegators, type Deniable } from './negation.ts';
import { eventDatesOf, ownDatesOf } from './periods.ts';
import { withRelated } from './related-fields.ts';
import { sampleRows, valuesAt } from './sample.ts';
import type { Sentence, Span } from './sentence.ts';
import { setValue } from './uses.ts';

const OPPOSITES: Partial<Record<Condition['op'], Condition['op']>> = {
  eq: 'ne',
  gt: 'lte',
  gte: 'lt',
  lt: 'gte',
  lte: 'gt',
};

/** A condition on the clue's own field, unless it names another. */
export type Said = Omit<Condition, 'field'> & { field?: string };

/** A list as one request meets it: some of its rows, and the means to put conditions on them. */
export interface ListedRows {
  evidence: Evidence;
  tool: Tool;
  /** With the fields of related records that the request may be about. */
  rows: RowFacts;
  /** Set when the rows are a write's subject. */
  by: FoundBy | undefined;
  /** The list's own filters, but for those that a condition on its rows does better. */
  inputs: Input[];
  /** What the request gives for those. */
  own: Clue[];
  /** The fields that a row is called by. */
  labels: string[];
  sample: unknown[];
  pathsOf(this: void, wanted: (kind: RowFacts['fields'][string]) => boolean): string[];
  /** Whether a field comes from a related record's list. */
  isJoined(this: void, path: string): boolean;
  /** Those of some rows that a clue's conditions hold for. */
  fitting(this: void, clue: Pick<Clue, 'where'>, among: readonly unknown[]): unknown[];
  /** Whether an input's name is also a field's. */
  isOfRows(this: void, name: string): boolean;
  /** Every value of an enum, or those that the sample has. */
  valuesOf(this: void, path: string): string[];
  /** The same values, each with the word that denies it. */
  denied<Value extends Span>(this: void, path: string, ...values: Value[]): (Value & Deniable)[];
  clue(this: void, span: Deniable, path: string, said: Said[], isSure?: boolean, label?: string): Clue;
}

export async function listRows(
  evidence: Evidence,
  tool: Tool,
  ownRows: RowFacts,
  by: FoundBy | undefined,
): Promise<ListedRows> {
  const role = by ? 'list' : 'own';
  const { sentence } = evidence;
  const ownPaths = Object.keys(ownRows.fields);
  const dates = ownDatesOf(ownRows);
  // A row's dates and numbers can be compared in any way, which the list's own filters may not allow.
  const isOfRows = (name: string): boolean => ownPaths.some((path) => nameOf(path) === name);
  const inputs = inputsOf(tool).filter(
    ({ kind, isRequired, name, path }) =>
      isRequired ||
      (kind === 'date'
        ? dates.length + eventDatesOf(ownRows).length === 0
        : kind === 'number'
          ? !isOfRows(name)
          : !(kind === 'reference' && /(?:^|\.)id\b/.test(path))),
  );
  const finder = by?.finder ?? tool.finds?.find(({ only }) => !only);
  const labels =
    finder?.labels ??
    ownPaths.filter((path) => /^(?:name|title|subject)$/.test(path) && ownRows.fields[path] === 'text');
  const needsInput = inputs.some(({ isRequired }) => isRequired) && !by;
  const [own, ownSample] = await Promise.all([
    inputClues(
      evidence,
      tool,
      inputs.filter(({ isRequired }) => !(isRequired && by)),
      role,
    ),
    needsInput
      ? []
      : sampleRows(
          evidence.reader,
          finder ? { tool, finder } : { tool },
          evidence.wordsOutside(evidence.dates),
        ),
  ]);
  const { rows, sample } = await withRelated(evidence, ownRows, ownSample);
  const pathsOf: ListedRows['pathsOf'] = (wanted) =>
    Object.entries(rows.fields).flatMap(([path, kind]) => (wanted(kind) ? path : []));
  const isJoined = (path: string): boolean => path.includes('.') && !Object.hasOwn(ownRows.fields, path);

  const calendar = new Calendar(evidence.reader.run.clock.timeZone);
  const columns = new Columns(rows, calendar);
  const fitting: ListedRows['fitting'] = ({ where = [] }, among) => {
    try {
      const tests = where.map((condition) => rowTest(columns.one(condition.field), condition, calendar));
      return among.filter((row) => tests.every((test) => test(row)));
    } catch (error) {
      // A value that cannot be compared is reported by the call itself.
      if (hasCode(error, 'TOOL')) return [...among];
      throw error;
    }
  };

  const clue = (
    span: Deniable,
    path: string,
    said: Said[],
    isSure = true,
    label = sentence.textOf(span),
  ): Clue => {
    // Only a single comparison has an opposite. Any other denial is left unplaced, which stops the call.
    const opposite = span.negator !== undefined && said.length === 1 && OPPOSITES[said[0]?.op ?? 'contains'];
    const conditions = opposite ? [{ ...said[0], op: opposite }] : said;
    const search = finder?.searches.find((each) => each.label === path && !each.wildcard);
    const apply: Use['apply'] = (draft) => {
      for (const condition of conditions) {
        const same =
          condition.op === 'eq' && draft.where.find(({ field, op }) => field === path && op === 'eq');
        if (same) same.value = [same.value, condition.value].flat();
        else draft.where.push({ field: path, ...condition });
      }
      // The server's own search spares reading every page, as long as there is one name to search for.
      const [{ op, value } = {}, ...more] = draft.where.filter(({ field }) => field === path);
      const text = more.length === 0 && typeof value === 'string' && op === 'eq' ? value : undefined;
      if (search && role === 'list')
        draft.listArguments = withValueAt(draft.listArguments, search.path, text);
      else if (search && draft.values.delete(search.path) === false && text)
        setValue(draft, search.path, text);
    };
    return {
      start: span.start,
      end: span.end,
      label,
      isSure,
      where: conditions.map((condition) => ({ field: path, ...condition })),
      negator: opposite ? span.negator : undefined,
      uses: [{ name: fieldName(path), isFilter: true, apply }],
    };
  };

  const denied = <Value extends Span>(path: string, ...values: Value[]): (Value & Deniable)[] =>
    (values.length > 0
      ? withNegators(sentence, values, [
          ...evidence.placesOf(fieldName(path)),
          ...(labels.includes(path) ? evidence.nounsOf(rows.type) : []),
        ])
      : []
    ).map((value) =>
      // Who "can't do Dublin" wants that very booking changed.
      by && isReason(sentence, value, rows.fields[path] === 'text')
        ? { ...value, negator: undefined }
        : value,
    );

  const valuesOf = (path: string): string[] => {
    const type = inputs.find(({ name }) =>
      [name, name.replace(/s$/, ''), name.replace(/e?s$| (?:in|any)$/, '')].includes(fieldName(path)),
    )?.type;
    return type?.kind === 'enum' ? type.values : valuesAt(sample, path);
  };
  return {
    evidence,
    tool,
    rows,
    by,
    inputs,
    own,
    labels,
    sample,
    pathsOf,
    isJoined,
    fitting,
    isOfRows,
    valuesOf,
    denied,
    clue,
  };
}

/** Whether a denial tells why a row is to change, and not which rows to leave out. */
function isReason(sentence: Sentence, value: Deniable, isName: boolean): boolean {
  if (value.negator === undefined) return false;
  const lead = sentence.before({ start: value.negator + 1, end: value.negator + 1 }, 5);
  return (
    !/\b(?:who|that|which)\b/.test(lead) &&
    (/\b(?:can t|won t|cannot)$/.test(lead) ||
      (isName &&
        /\b(?:\w+n t|(?:is|are|s|re|m|will|does) (?:not|no))$/.test(lead) &&
        isBeforeOrder(sentence, value)))
  );
}
