import { valueAt, withValueAt } from '../../base/paths.ts';
import { isPastOnly, mainDateOf, type RowDescription } from '../../call/described-rows.ts';
import type { FoundBy } from '../../call/find-records.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import { isNumberKind } from '../../rows/columns.ts';
import type { Condition } from '../../rows/conditions.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Clue, Question, Use } from './clues.ts';
import type { Evidence } from './evidence.ts';
import { inputClues, setValue, type Role } from './input-clues.ts';
import { inputsOf, nameOf } from './inputs.ts';
import { choicesIn, namesIn, sampleRows, valuesAt } from './mentions.ts';
import { hasOwnUnit, inUnitOf, suitsYear } from './numbers.ts';
import { overlaps, stemsOf, type Span } from './sentence.ts';

/** A text field with no more values than this is a kind of state. */
const MAX_STATES = 8;
const NEGATED = /\b(?:not|t|non|except|excluding|other than)(?: (?:in|on|yet|been|a|the))*$/;
const PICKS: [RowDescription['pick'], RegExp][] = [
  ['all', /\b(?:all|every|each|both)\b/],
  ['next', /\bnext\b/],
  ['last', /\b(?:last|latest|newest|most recent|previous|final)\b/],
  ['first', /\b(?:first|earliest|oldest)\b/],
];

/** A list, and what a request says of its rows. */
export interface RowEvidence {
  clues: Clue[];
  /** The values of the fields that have only a few. */
  states: Map<string, string[]>;
  /** The fields that a row is called by. */
  labels: string[];
}

export function fieldName(path: string): string {
  return nameOf(path.replace(/\.(?:name|title|label|firstName|fullName)$/, ''));
}

/** What the request gives that could choose rows: through the list's own filters where it has them, else by their fields. */
export async function rowClues(
  evidence: Evidence,
  tool: Tool,
  rows: RowFacts,
  role: Role,
  by?: FoundBy,
): Promise<RowEvidence> {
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
    span: Span,
    path: string,
    conditions: Omit<Condition, 'field'>[],
    isSure = true,
    label = sentence.textOf(span),
  ): Clue => {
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
      uses: [{ name: fieldName(path), isFilter: true, apply }],
    };
  };
  const isNegated = (span: Span): boolean => NEGATED.test(sentence.before(span, 4));

  const states = new Map<string, string[]>();
  const named = pathsOf((kind) => kind === 'text' || kind === 'enum').flatMap((path) => {
    // To take a thing off a list is not to delete the list that has it.
    if (by && sample.some((row) => Array.isArray(valueAt(row, path)))) return [];
    const values = valuesAt(sample, path);
    const isEnum = rows.fields[path] === 'enum' || /(?:^|\.)(?:state|status)$/.test(path);
    if (isEnum) {
      const input = inputs.find(({ name }) => name === fieldName(path));
      const all = input?.type.kind === 'enum' ? input.type.values : values;
      if (all.length <= MAX_STATES && !path.includes('.')) states.set(path, all);
      return choicesIn(sentence, all).map((found) =>
        clue(found, path, [{ op: isNegated(found) ? 'ne' : 'eq', value: found.value }]),
      );
    }
    const isName = labels[0] === path || /(?:^|\.)(?:\w*name|title|label)$/i.test(path);
    return namesIn(sentence, values, evidence.isTelling)
      .filter(({ isWhole }) => isWhole || isName)
      .map((found) => {
        const op = !found.isWhole ? 'contains' : isNegated(found) ? 'ne' : 'eq';
        return clue(
          found,
          path,
          [{ op, value: found.value }],
          found.isWhole || path.includes('.') || sentence.isCapitalised(found.start),
        );
      });
  });

  const main = mainDateOf(rows);
  const saidDates = dates.filter((path) => evidence.says(path, evidence.dates));
  const isPlain = main !== undefined && /start|sent|due|placed|^date$/i.test(main);
  const dated = evidence.dates.flatMap((date) =>
    (saidDates.length > 0 ? saidDates : isPlain ? [main] : dates).map((path) =>
      clue(
        date,
        path,
        date.bounds
          .filter(({ isNow }) => !(isNow && isPastOnly(path)))
          .map(({ op, value }) => ({ op, value })),
      ),
    ),
  );

  const numeric = pathsOf(isNumberKind).filter((path) => !path.includes('.') || evidence.says(path));

  const compared = evidence.numbers.flatMap((number) => {
    // "Over 120 minutes" is no rating, though the list may have a filter for nothing else.
    const isYear = suitsYear('year', number);
    const isOfField =
      !isYear && numeric.some((path) => stemsOf(path).at(-1) === sentence.words[number.end]?.stem);
    if (number.isCount || (!isOfField && own.some((each) => overlaps(each, number)))) return [];
    const hasYear = numeric.some((path) => /\byear\b/.test(fieldName(path)));
    const suiting = numeric.filter((path) => !hasYear || suitsYear(fieldName(path), number));
    const said = suiting.filter((path) => evidence.says(path));
    const isSure = number.op !== 'eq' || said.length > 0 || (hasYear && isYear);
    return (said.length > 0 || (!isYear && hasOwnUnit(sentence, number)) ? said : suiting).map((path) => {
      const value = inUnitOf(`${path} ${rows.units?.[path]}`, number, sentence);
      return clue(number, path, [{ op: number.op, value }], isSure, String(number.value));
    });
  });

  const flags = pathsOf((kind) => kind === 'boolean').flatMap((path) => {
    const stems = stemsOf(path).filter((stem) => stem !== 'is');
    const opposite = sentence.matches(new RegExp(`\\b(?:un|in|non-?)${stems.join('')}\\w*`, 'gi'));
    return [
      ...sentence
        .find(stems, 'stem')
        .map((span) => clue(span, path, [{ op: 'eq', value: !isNegated(span) }])),
      ...opposite.map((span) => clue(span, path, [{ op: 'eq', value: false }])),
    ];
  });
  // A filter of the list cannot say "not". Otherwise it comes first, and so takes the place of its field.
  const filters = own.filter((each) => !isNegated(each));
  const isFiltered = (each: Clue): boolean =>
    filters.some((filter) => overlaps(filter, each) && filter.end - filter.start >= each.end - each.start);
  const ofFields = named.filter(
    (each) =>
      !isFiltered(each) ||
      (each.isSure &&
        labels.some((label) => fieldName(label) === each.uses[0]?.name) &&
        each.end - each.start > 1),
  );
  return { clues: [...filters, ...ofFields, ...dated, ...compared, ...flags], states, labels };
}

/** The words that stand for the rows: the name of their type or list, or a plural in the list's description. */
function nounsIn({ sentence }: Evidence, tool: Tool): Span[] {
  const plural = /\b[a-z]{3,}s\b/.exec(tool.description.replace(/^\w+/, ''))?.[0] ?? '';
  return [stemsOf(tool.rows?.type ?? '').slice(-1), stemsOf(plural)].flatMap((stems) =>
    sentence.find(stems, 'stem'),
  );
}

export function pickIn(evidence: Evidence, tool: Tool, clues: readonly Span[]): RowDescription['pick'] {
  const { sentence } = evidence;
  const isPlural = ({ start, end }: Span): boolean =>
    /[^s]s$/.test(sentence.words[end - 1]?.plain ?? '') && !sentence.isCapitalised(start);
  const nouns = nounsIn(evidence, tool).filter((noun) => !clues.some((clue) => overlaps(clue, noun)));
  return (
    PICKS.find(([, pattern]) => evidence.has(pattern, clues))?.[0] ?? (nouns.some(isPlural) ? 'all' : 'one')
  );
}

/** A word before the rows' noun that no value explains, as in "unpaid orders", is put to the model. */
export function qualifierQuestions(
  evidence: Evidence,
  tool: Tool,
  { states }: RowEvidence,
  clues: readonly Span[],
): Question[] {
  const conditions = new Map<string, Condition>();
  for (const [field, values] of states) {
    for (const value of values) {
      conditions
        .set(`${field} is ${value}`, { field, op: 'eq', value })
        .set(`${field} is not ${value}`, { field, op: 'ne', value });
    }
  }
  return nounsIn(evidence, tool).flatMap(({ start: noun }): Question[] => {
    const span = { start: noun - 1, end: noun };
    const word = evidence.sentence.textOf(span);
    const isExplained =
      clues.some((clue) => overlaps(clue, span)) ||
      /^(?:\d+|few|many|top|\w+est|first|last|next|recent|total|average)$/i.test(word);
    if (noun === 0 || !evidence.isTelling(span.start) || isExplained) return [];
    const apply: Question['apply'] = (answer, draft) =>
      void draft.where.push(conditions.get(String(answer)) as Condition);
    return [
      { key: word, hint: 'which rows it means', choices: [...conditions.keys()], isOptional: true, apply },
    ];
  });
}
