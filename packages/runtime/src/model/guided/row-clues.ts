import { valueAt, withValueAt } from '../../base/paths.ts';
import { isPastOnly, mainDateOf, type RowDescription } from '../../call/described-rows.ts';
import type { FoundBy } from '../../call/find-records.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import { plainWords } from '../../references/match-name.ts';
import { isNumberKind } from '../../rows/columns.ts';
import type { Condition } from '../../rows/conditions.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Clue, Question, Use } from './clues.ts';
import { yearBounds } from './dates.ts';
import type { Evidence } from './evidence.ts';
import { flagsIn } from './flags.ts';
import { inputClues, setValue, useOf, type Role } from './input-clues.ts';
import { inputsOf, nameOf } from './inputs.ts';
import { choicesIn, namesIn, sampleRows, valuesAt } from './mentions.ts';
import { isBeforeOrder, negatorOf, withNegators, type Deniable } from './negation.ts';
import { hasOwnUnit, inUnitOf, numberIn, suitsMoney, suitsYear } from './numbers.ts';
import { overlaps, stemsOf, type Span } from './sentence.ts';
import { actsOnOpenRows, isFinished, statesOf } from './states.ts';

/** A text field with no more values than this is a kind of state. */
const MAX_STATES = 12;
/** A smaller number is more likely an amount than the number of a row. */
const MIN_LABEL_NUMBER = 1000;
const PREDICATE =
  /(?<!^wh\w+ )\b(?:are|is|were|was|been)(?: (?:still|currently|already|not))*(?= )|\b(?:did|has|have)(?:n['’]t| not)(?= )/gi;
/** These need a number, which only the person can give. */
const DEGREE = /^(?:low|high|big|large|small|long|short|cheap|expensive|heavy)$/;
const COUNTED = /\b(?:how many|some|any|all) [\w-]+ \w{3,}s\b/gi;
export const NO_CONDITION =
  /^(?:\d+|few|many|top|\w+est|first|last|next|recent|total|average|available|different|current|existing|registered|listed|recorded|stored|kept|held|logged|filed|located|based|fine|enough|curious)$/;
const OPPOSITES: Partial<Record<Condition['op'], Condition['op']>> = {
  eq: 'ne',
  gt: 'lte',
  gte: 'lt',
  lt: 'gte',
  lte: 'gt',
};
const PICKS: [RowDescription['pick'], RegExp][] = [
  ['all', /\b(?:all|every|each|both)\b/],
  ['next', /\bnext\b/],
  ['last', /\b(?:last|latest|newest|most recent|previous|final)\b/],
  ['first', /\b(?:first|earliest|oldest)\b/],
];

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
  /** The write that these rows are for. */
  write?: Tool,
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
      states.set(`${input.name} is ${value}`, useOf(tool, input, role, value).apply);
  }
  const valuesOf = (path: string): string[] => {
    const type = inputs.find(({ name }) => name === fieldName(path))?.type;
    return type?.kind === 'enum' ? type.values : valuesAt(sample, path);
  };
  const named = pathsOf((kind) => kind === 'text' || kind === 'enum').flatMap((path) => {
    // To take a thing off a list is not to delete the list that has it.
    if (by && sample.some((row) => Array.isArray(valueAt(row, path)))) return [];
    // What a row could become is not what it is.
    if (/^(?:next|allowed|possible|available)[A-Z_]\w+s$/.test(path)) return [];
    const values = valuesAt(sample, path);
    const isEnum = rows.fields[path] === 'enum' || /(?:^|\.)(?:state|status)$/.test(path);
    if (isEnum) {
      const all = valuesOf(path);
      for (const value of all.length > 1 && all.length <= MAX_STATES && !path.includes('.') ? all : []) {
        addState(path, 'eq', value);
        if (all.length > 2) addState(path, 'ne', value);
      }
      return denied(path, ...choicesIn(sentence, all, true)).map((found) =>
        clue(found, path, [{ op: 'eq', value: found.value }]),
      );
    }
    const isName = labels[0] === path || /(?:^|\.)(?:\w*name|title|label)$/i.test(path);
    const mentions = namesIn(sentence, values, evidence.isTelling).filter(({ isWhole }) => isWhole || isName);
    // Once the request speaks of a field, one word of its text will do: "specialises in surgery".
    if (!by && !isName && mentions.length === 0 && evidence.says(path)) {
      const held = new Set(values.flatMap(plainWords));
      const start = sentence.words.findIndex(({ plain }, at) => held.has(plain) && evidence.isTelling(at));
      if (start >= 0)
        return clue({ start, end: start + 1 }, path, [
          { op: 'contains', value: sentence.words[start]?.plain },
        ]);
    }
    return denied(path, ...mentions).map((found) => {
      const { isWhole, partOf = [], value, start, end } = found;
      // A row is matched by its own spelling: "Zoe" is not in "Zoë".
      const said = plainWords(value);
      const spelt = (partOf[0]?.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).filter((word) =>
        said.includes(plainWords(word).join('')),
      );
      const isInside = partOf.some((name) => name.includes(spelt.join(' ')));
      const conditions: Omit<Condition, 'field'>[] =
        isWhole || found.negator !== undefined
          ? [{ op: 'eq', value: isWhole ? value : partOf }]
          : (isInside ? [spelt.join(' ')] : spelt).map((part) => ({ op: 'contains', value: part }));
      // "The projector ticket" and "her VPN" name a row by one word.
      const isBeforeNoun =
        nounsIn(evidence, tool).some((noun) => noun.start === end) || /^\p{Lu}{2}/u.test(value);
      const isPlain =
        isBeforeNoun || end - start > 1 || sentence.isCapitalised(start) || sentence.followsHonorific(start);
      const isSure = isWhole || isPlain || path.includes('.') || (!by && sentence.after(found, 1) === 's');
      return {
        ...clue(found, path, conditions, isSure),
        isPart: !isWhole,
        namesRow: labels.includes(path) && !path.includes('.'),
        isShared: sample.filter((row) => partOf.includes(String(valueAt(row, path)))).length > 1,
      };
    });
  });

  const main = mainDateOf(rows);
  const saidDates = dates.filter((path) =>
    evidence.says(path.replace(/_?(?:date|time)$/i, '') || path, evidence.dates),
  );
  const isPlain =
    main !== undefined &&
    /start|sent|due|placed|scheduled|^date$/i.test(main) &&
    sample.every((row) => valueAt(row, main) != null);
  // A row has an age even where it was never sent or placed.
  const created = evidence.has(/\b(?:older|old)\b/, []) ? dates.filter((path) => /^created/i.test(path)) : [];
  const due = evidence.has(/\b(?:overdue|late)\b/, [])
    ? dates.filter((path) => /due|deadline/i.test(path))
    : [];
  const dateFields =
    [saidDates, created, due, isPlain ? [main] : []].find((paths) => paths.length > 0) ??
    // In "Rex weighed 9 kg today", the day says nothing of which pet.
    (by && named.some(({ isSure, namesRow }) => isSure && namesRow) ? [] : dates);
  const dated = dateFields.flatMap((path) => {
    const hasTimes = valuesAt(sample, path).some((value) => /T(?!00:00)/.test(value));
    return denied(path, ...evidence.dates).map((date) => {
      // "Ann is not in on Monday, so cancel her visits" is about Monday.
      const isReason = date.bounds[0]?.op === 'eq' && isBeforeOrder(sentence, date);
      const isDenied = date.negator !== undefined && date.takesNegator === undefined && !isReason;
      const bounds = ((hasTimes && date.hours) || date.bounds)
        .filter(({ isNow }) => !(isNow && (isDenied || isPastOnly(path))))
        .map(({ op, value }) => ({ op, value }));
      return clue(isDenied ? date : { ...date, negator: undefined }, path, bounds);
    });
  });

  const numeric = pathsOf(isNumberKind).filter((path) => !path.includes('.') || evidence.says(path));

  const compared = evidence.numbers.flatMap((number): Clue | Clue[] => {
    // "Over 120 minutes" is no rating, though the list may have a filter for nothing else.
    const isYear = suitsYear('year', number);
    const counted = isYear
      ? []
      : numeric.filter((path) => stemsOf(path).at(-1) === sentence.words[number.end]?.stem);
    const isOfField = counted.length > 0;
    if (number.isCount || (by && number.step) || (!isOfField && own.some((each) => overlaps(each, number))))
      return [];
    const label = labels.find(
      (path) =>
        number.op === 'eq' &&
        !number.step &&
        number.value >= MIN_LABEL_NUMBER &&
        sample.some((row) => valueAt(row, path) === number.value),
    );
    if (label) return { ...clue(number, label, [{ op: 'eq', value: number.value }]), namesRow: true };
    const hasYear = numeric.some((path) => /\byear\b/.test(fieldName(path)));
    const bounds = !hasYear && dateFields.length > 0 && yearBounds(sentence, number);
    if (bounds)
      return dateFields.flatMap((path) => denied(path, number).map((span) => clue(span, path, bounds)));
    const suiting = numeric.filter((path) => !hasYear || suitsYear(fieldName(path), number));
    const said = isOfField ? counted : evidence.mostSaid(suiting.filter((path) => suitsMoney(path, number)));
    const isSure = number.op !== 'eq' || said.length > 0 || (hasYear && isYear);
    return (
      said.length > 0 || (!isYear && hasOwnUnit(sentence, number))
        ? said
        : suiting.filter((path) => suitsMoney(path, number))
    ).map((path) => {
      const value = inUnitOf(path, rows.units?.[path], number, sentence);
      return {
        ...clue(
          denied(path, number)[0] ?? number,
          path,
          [{ op: number.op, value }],
          isSure,
          String(number.value),
        ),
        isCompared: number.op !== 'eq',
      };
    });
  });

  const flags = pathsOf((kind) => kind === 'boolean').flatMap((path) => {
    if (!path.includes('.')) for (const value of [true, false]) addState(path, 'eq', value);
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
  const presences = fields.flatMap(([path, kind]) =>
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
    states: new Map([...states].filter(isOfState)),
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

/** A word that no value explains, as in "unpaid orders" or "which are late", is put to the model. */
export function qualifierQuestions(
  evidence: Evidence,
  tool: Tool,
  { states }: RowEvidence,
  clues: readonly Span[],
): Question[] {
  const { sentence } = evidence;
  const isExplained = (start: number, length = 1): boolean =>
    clues.some((clue) => overlaps(clue, { start, end: start + length }));
  const attributes = [...nounsIn(evidence, tool), ...sentence.matches(COUNTED)].map(({ end }) => end - 2);
  // In "were released in 1999", the word only leads to a value.
  // In "Ann is leaving", it speaks of Ann and not of the rows.
  const isOfName = (at: number): boolean => isExplained(at - 1) && sentence.words[at]?.plain === 'is';
  const predicates = sentence
    .matches(PREDICATE)
    .flatMap(({ start, end }) => (isExplained(end, 4) || isOfName(start) ? [] : end));
  return [...new Set([...attributes, ...predicates])].flatMap((start): Question[] => {
    const word = sentence.words[start]?.plain;
    if (
      !word ||
      !evidence.isTelling(start) ||
      isExplained(start) ||
      NO_CONDITION.test(word) ||
      (predicates.includes(start) && word.endsWith('ing') && !/^(?:wait|pend|miss|ow)ing$/.test(word)) ||
      numberIn(word) !== undefined
    )
      return [];
    const apply: Question['apply'] = (answer, draft) => states.get(String(answer))?.(draft);
    const key = /[\p{L}\d-]+$/u.exec(sentence.text.slice(0, sentence.words[start]?.to))?.[0] ?? word;
    return [
      {
        key,
        about: { start, end: start + 1 },
        hint: 'which rows it means',
        choices: DEGREE.test(word) ? [] : [...states.keys()],
        isOptional: true,
        apply,
      },
    ];
  });
}
