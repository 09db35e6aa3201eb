import { withValueAt } from '../../base/paths.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import type { Condition } from '../../rows/conditions.ts';
import type { FoundBy } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Clue, Use } from './clues.ts';
import type { Evidence } from './evidence.ts';
import { inputClues, setValue } from './input-clues.ts';
import { inputsOf, nameOf, fieldName, type Input } from './inputs.ts';
import { sampleRows, valuesAt } from './mentions.ts';
import { withNegators, type Deniable } from './negation.ts';
import type { Span } from './sentence.ts';

const OPPOSITES: Partial<Record<Condition['op'], Condition['op']>> = {
  eq: 'ne',
  gt: 'lte',
  gte: 'lt',
  lt: 'gte',
  lte: 'gt',
};

/** A list as one request meets it: some of its rows, and the means to put conditions on them. */
export interface ListedRows {
  evidence: Evidence;
  tool: Tool;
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
  /** Whether an input's name is also a field's. */
  isOfRows(this: void, name: string): boolean;
  /** Every value of an enum, or those that the sample has. */
  valuesOf(this: void, path: string): string[];
  /** The same values, each with the word that denies it. */
  denied<Value extends Span>(this: void, path: string, ...values: Value[]): (Value & Deniable)[];
  clue(
    this: void,
    span: Deniable,
    path: string,
    said: Omit<Condition, 'field'>[],
    isSure?: boolean,
    label?: string,
  ): Clue;
}

export async function listRows(
  evidence: Evidence,
  tool: Tool,
  rows: RowFacts,
  by: FoundBy | undefined,
): Promise<ListedRows> {
  const role = by ? 'list' : 'own';
  const { sentence } = evidence;
  const fields = Object.entries(rows.fields);
  const pathsOf = (wanted: (kind: RowFacts['fields'][string]) => boolean): string[] =>
    fields.filter(([, kind]) => wanted(kind)).map(([path]) => path);
  const dates = pathsOf((kind) => kind === 'date').filter((path) => !path.includes('.'));
  // A row's dates and numbers can be compared in any way, which the list's own filters may not allow.
  const isOfRows = (name: string): boolean => fields.some(([path]) => nameOf(path) === name);
  const inputs = inputsOf(tool).filter(
    ({ kind, isRequired, name, path }) =>
      isRequired ||
      (kind === 'date'
        ? dates.length === 0
        : kind === 'number'
          ? !isOfRows(name)
          : !(kind === 'reference' && /(?:^|\.)id\b/.test(path))),
  );
  const finder = by?.finder ?? tool.finds?.find(({ only }) => !only);
  const labels =
    finder?.labels ??
    pathsOf((kind) => kind === 'text').filter((path) => /^(?:name|title|subject)$/.test(path));
  const needsInput = inputs.some(({ isRequired }) => isRequired) && !by;
  const [own, sample] = await Promise.all([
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

  const clue = (
    span: Deniable,
    path: string,
    said: Omit<Condition, 'field'>[],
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
      negator: opposite ? span.negator : undefined,
      uses: [{ name: fieldName(path), isFilter: true, apply }],
    };
  };

  const denied = <Value extends Span>(path: string, ...values: Value[]): (Value & Deniable)[] =>
    values.length > 0 ? withNegators(sentence, values, evidence.placesOf(fieldName(path))) : [];

  const valuesOf = (path: string): string[] => {
    const type = inputs.find(({ name }) => name === fieldName(path))?.type;
    return type?.kind === 'enum' ? type.values : valuesAt(sample, path);
  };
  return { evidence, tool, rows, by, inputs, own, labels, sample, pathsOf, isOfRows, valuesOf, denied, clue };
}
