import type { Variables } from '../../base/json.ts';
import type { AnalysisSpec } from '../../rows/analysis.ts';
import type { Condition } from '../../rows/conditions.ts';
import type { Deniable } from './negation.ts';
import { overlaps, stemsOf, type Sentence, type Span } from './sentence.ts';

const SIDES = new Map([
  ['from', /^(?:from|origin|source|pickup)\b/],
  ['to', /^(?:to|destination|target|drop ?off)\b/],
]);

/** A call as it is put together. */
export interface Draft {
  /** The tool's own inputs, by path. One that is no list and has several values is called once for each. */
  values: Map<string, unknown[]>;
  /** The arguments of the list that describes a write's rows, by path. */
  listArguments: Variables;
  where: Condition[];
  analysis: AnalysisSpec;
  /** A filter of that list was given two values, and holds only one. */
  hasClash?: true;
}

/** A value that depends on the row's present one, as in "a week later". */
export class Change {
  readonly from: (present: unknown, row?: Record<string, unknown>) => unknown;
  /** What an input takes that is itself a step, such as the `days` of an extension. */
  readonly step: unknown;

  /** Tells the field that it starts from, where that is not named like its input. */
  readonly field: RegExp | undefined;

  constructor(from: Change['from'], step?: unknown, field?: RegExp) {
    this.from = from;
    this.field = field;
    this.step = step;
  }
}

/** One place in the call where some words of the request could go. */
export interface Use {
  /** What a model knows the place by. */
  name: string;
  hint?: string;
  /** It says which rows are meant, and is not a value to write. */
  isFilter: boolean;
  isRequired?: boolean;
  apply: (draft: Draft) => void;
}

/** Some words of the request that give a value, with every place where that could go. */
export interface Clue extends Deniable {
  label: string;
  uses: Use[];
  /** What it says of a row, where it is about the row's fields. */
  where?: Condition[];
  /** What it would say of a row, where a filter of the list stands for that. */
  filtered?: Condition[];
  /** It holds in any request about the present, or not of the rows that are named, so it speaks for no tool. */
  isWeak?: boolean;
  /** No row that the request could mean is like that. */
  isUnheld?: true;
  /** It tells what a write is named for bringing about. */
  isOutcome?: boolean;
  /** The words must go somewhere. Otherwise they may mean nothing here. */
  isSure: boolean;
  /** Several records have this name. */
  isShared?: boolean;
  /** So many have it that it is a kind of thing, such as a model of car. */
  isKind?: boolean;
  /** The records that it names, as far as they were read. */
  records?: unknown[];
  /** Its words are only some of a name's. */
  isPart?: boolean;
  /** It is the name or the id of a row of the list. */
  namesRow?: boolean;
  /** It is said of a related record, so no filter of the list stands for it. */
  isOfRelated?: true;
  isId?: true;
  /** It is a number by which a record is known. */
  isNumbered?: boolean;
  /** It is one word of a row's free text. */
  isInText?: true;
  /** It is a bound, as in "over 100". */
  isCompared?: boolean;
}

type Answer = string | number | boolean;

/** One thing that only the model can tell. */
export interface Question {
  key: string;
  hint?: string;
  /** With none, the answer is of `type`. */
  choices?: string[];
  type?: 'string' | 'number' | 'boolean';
  isOptional: boolean;
  /** The words of the request that name what it is about. */
  uses?: Span[];
  /** It takes words that no value of the API's explains. */
  isFree?: true;
  /** The request has no word for any of its choices, and the answer is written. */
  isGuess?: boolean;
  /** Its choices are records that were spoken of before. */
  refersBack?: true;
  apply: (answer: Answer, draft: Draft) => void;
}

/** Joins the clues of one place, and drops those that lie inside a longer one: "Star Wars" holds no genre. */
export function mergeClues(found: readonly Clue[]): Clue[] {
  const length = ({ start, end }: Span): number => end - start;
  const kept = found.filter(
    (clue) =>
      !found.some(
        (other) =>
          overlaps(other, clue) &&
          other.isSure &&
          (length(other) > length(clue) ||
            (!clue.isSure &&
              /^\d+$/.test(clue.label) &&
              other.label !== clue.label &&
              other.where !== undefined)),
      ) ||
      (clue.uses.some(({ isRequired, isFilter }) => isRequired || !isFilter) &&
        /^(?:morning|afternoon|evening)$/i.test(clue.label)),
  );
  const byPlace = Map.groupBy(kept, ({ start, end, label }) => `${start} ${end} ${label.toLowerCase()}`);
  const merged = Array.from(byPlace.values(), (same): Clue => {
    // "Packaging" is the category, before it is a part of the name "Harlow Packaging".
    const whole = same.filter(({ isSure, isPart }) => isSure && !isPart);
    // In "refund order 9", the number is no amount.
    const ids = same.filter(({ isId }) => isId);
    // Nor is that of "room 301".
    const numbered = whole.filter(({ isNumbered }) => isNumbered);
    const sure =
      [ids, numbered, whole].find((some) => some.length > 0) ?? same.filter(({ isSure }) => isSure);
    const best = sure.length > 0 ? sure : same;
    const uses = [
      ...new Map(best.flatMap((clue) => clue.uses.map((use) => [use.name, use] as const)).reverse()).values(),
    ].reverse();
    return { ...(best[0] as Clue), uses, isWeak: best.every(({ isWeak }) => isWeak) };
  });
  // A name that is said twice is one value.
  return merged
    .sort((a, b) => a.start - b.start)
    .map((clue, at, all) => {
      const isRepeat = all
        .slice(0, at)
        .some(
          ({ label, isId, uses }) =>
            label.toLowerCase() === clue.label.toLowerCase() && isId === clue.isId && uses.length > 0,
        );
      return isRepeat ? { ...clue, uses: [] } : clue;
    });
}

/**
 * Puts each clue where it alone can go, and gives a question for each of the others. The words around a clue
 * often tell which rows are meant ("Kofi's", "from Kofi") from what they are to become ("to Kofi").
 */
export function placeClues(
  clues: readonly Clue[],
  sentence: Sentence,
  draft: Draft,
): { questions: Question[]; open: Clue[] } {
  const groups = groupListed(
    clues.filter(({ uses }) => uses.length > 0),
    sentence,
  ).map((group) => ({
    group,
    uses: usesByGrammar(group, clues, sentence),
  }));
  // Once it is plain what changes, the other words say which rows. If that is wrong, it reaches fewer of them.
  const isChange = ({ isFilter, isRequired }: Use): boolean => !isFilter && !isRequired;
  // Where a row is named, as in "Ann lives in Bath now", the one other value is what changes.
  const [value, ...more] = groups.filter(({ group }) => group[0]?.isSure && !group[0].namesRow);
  const changes = value?.group[0]?.uses.filter(isChange) ?? [];
  if (value && more.length === 0 && changes.length > 0 && groups.some(({ group }) => group[0]?.namesRow))
    value.uses = changes;
  // So too where the other words can only say which rows.
  const [sole, ...others] = groups.filter(({ group, uses }) => group[0]?.isSure && uses.some(isChange));
  const needsChange = !groups.some(({ uses }) =>
    uses.some(({ isRequired, isFilter }) => isRequired && !isFilter),
  );
  if (
    sole &&
    !sole.group[0]?.namesRow &&
    others.length === 0 &&
    needsChange &&
    groups.some(({ group }) => group !== sole.group && group[0]?.isSure)
  )
    sole.uses = sole.uses.filter(isChange);
  if (groups.some(({ group, uses }) => group[0]?.isSure && uses.every(isChange))) {
    for (const each of groups)
      if (each.uses.some(({ isFilter }) => isFilter)) each.uses = each.uses.filter((use) => !isChange(use));
  }

  const taken = new Set<string>();
  const put = (group: readonly Clue[], name: string): void => {
    taken.add(name);
    for (const { uses } of group) uses.find((use) => use.name === name)?.apply(draft);
  };
  let open = groups;
  for (let before = Infinity; open.length < before;) {
    before = open.length;
    open = open.filter((entry) => {
      const free = entry.uses.filter(({ name }) => !taken.has(name));
      const isRivalled = (use: Use): boolean =>
        open.some(
          (other) =>
            other !== entry &&
            other.group[0]?.isSure === entry.group[0]?.isSure &&
            other.uses.some(({ name }) => name === use.name),
        );
      const needed = free.find((use) => use.isRequired && !isRivalled(use) && entry.group[0]?.isSure);
      const [only] = free.length === 1 && entry.group[0]?.isSure ? free : [];
      const hasOneWay =
        open.filter(
          (other) => other.uses.length === 1 && other.group[0]?.isSure && other.uses[0]?.name === only?.name,
        ).length < 2;
      const use = needed ?? (only && (only.isFilter || hasOneWay) ? only : undefined);
      if (use) put(entry.group, use.name);
      return !use;
    });
  }

  const asked = open.flatMap(({ group, uses }) => {
    const free = uses.filter(({ name }) => !taken.has(name));
    const isSure = group[0]?.isSure === true;
    // Two bounds on one field may both hold. Other words for a place that is taken are no value.
    const choices = free.length > 0 || !isSure ? free : uses.filter(({ isFilter }) => isFilter);
    return choices.length > 0 ? [{ group, choices, isSure }] : [];
  });
  // Where several clues want the same one place, the question is which of them it takes.
  const rivals = Map.groupBy(asked, ({ choices }, at) =>
    choices.length === 1 && !choices[0]?.isFilter ? choices[0]?.name : at,
  );
  const questions = Array.from(rivals.values(), (same): Question => {
    const [{ group, choices, isSure }] = same as [(typeof asked)[number]];
    const labelOf = (each: readonly Clue[]): string => each.map(({ label }) => label).join(', ');
    if (same.length > 1) {
      const { name, hint, isRequired } = choices[0] as Use;
      const apply = (answer: Answer): void =>
        put(same.find((each) => labelOf(each.group) === answer)?.group ?? [], name);
      return {
        key: name,
        hint,
        choices: same.map((each) => labelOf(each.group)),
        isOptional: !isRequired,
        apply,
      };
    }
    return {
      key: labelOf(group),
      hint: choices.flatMap(({ name, hint }) => (hint ? `${name}: ${hint}` : [])).join('; '),
      choices: choices.map(({ name }) => name),
      isOptional: !isSure,
      // A model may give two clues the same place, when one of them has only one other.
      apply: (answer) =>
        put(
          group,
          taken.has(String(answer))
            ? (choices.find(({ name }) => !taken.has(name))?.name ?? String(answer))
            : String(answer),
        ),
    };
  });
  return { questions, open: asked.flatMap(({ group }) => group) };
}

/** "Amir and Akira" go to one place. */
function groupListed(clues: readonly Clue[], sentence: Sentence): Clue[][] {
  const groups: Clue[][] = [];
  const placesOf = ({ uses }: Clue): string => {
    const written = uses.filter(({ isFilter }) => !isFilter);
    return (written.length > 0 ? written : uses).map(({ name }) => name).join();
  };
  for (const clue of clues) {
    const last = groups.at(-1)?.at(-1);
    const between =
      last && sentence.text.slice(sentence.words[last.end - 1]?.to, sentence.words[clue.start]?.from);
    const isListed =
      last &&
      /^['"’”]?(?:,|,? (?:and|or|&)) (?:the )?['"‘“]?$/.test(between ?? '') &&
      placesOf(last) === placesOf(clue) &&
      !/^[\d.]+$/.test(clue.label);
    if (isListed) groups.at(-1)?.push(clue);
    else groups.push([clue]);
  }
  return groups;
}

function usesByGrammar(group: readonly Clue[], clues: readonly Clue[], sentence: Sentence): Use[] {
  const [first, last] = [group[0], group.at(-1)] as [Clue, Clue];
  // "From Otley to Leeds" fills `fromTown` and `toTown`.
  const side = SIDES.get(sentence.before(first, 1));
  const ofSide = first.uses.filter(({ name }) => side?.test(name));
  const isRoute = [...SIDES.values()].every((each) => first.uses.some(({ name }) => each.test(name)));
  if (isRoute && ofSide.length === 1) return ofSide;
  const from = Math.max(0, ...clues.map(({ end }) => (end <= first.start ? end : 0)));
  const before = sentence.before(first, Math.min(4, first.start - from)).replace(/ (?:the|a|an|my|our)$/, '');
  // "Assigned to Kofi" says which rows, and "assign to Kofi" what to write.
  const isNew =
    /(?:(?<![^e]ed )|\b(?:be|get|has|have) \w+ed )\b(?:to|into|onto|as|until|till)$|\bonto \w+$|\b(?:mark|set|make) (?:it|them|him|her)$/.test(
      before,
    ) ||
    /\b(?:mark|set|make) (?:it|him|her) \w+(?: on)?$/.test(before) ||
    // Who "manages" another is the new manager.
    first.uses.some(
      ({ name, isFilter }) =>
        !isFilter &&
        name.endsWith('r') &&
        new RegExp(`^(?:now )?${name.slice(4, -1).replaceAll(/\W/g, ' ')}s\\b`).test(sentence.after(last, 2)),
    ) ||
    (before.endsWith('make') && /^(?:his|her|their|its|the)$/.test(sentence.after(last, 1)));
  const isOld =
    !isNew &&
    (/^s\b(?! (?:done|been|just|got) )/.test(sentence.after(last)) ||
      /\b(?:from|with|in|on|about|to|all|of|s|their|his|her)$/.test(before));
  // "Paid in cash" says how, though "the tasks in review" says which.
  const mayBeHow = /\b(?:in|with)$/.test(before);
  // Few requests to change a row pick it by an exact number.
  const isNumber =
    /^[\d.]+$/.test(first.label) &&
    !isOld &&
    !first.namesRow &&
    !first.isCompared &&
    first.uses.some(({ isFilter }) => !isFilter);
  // "Put her on 14.80" gives a new rate.
  const isPut = /^[\d.]+$/.test(first.label) && /\bput (?:it|him|her|them) on$/.test(before);
  const fitting = first.uses.filter(({ isFilter, isRequired }) =>
    isNew || isNumber || isPut ? !isFilter : !isOld || isFilter || (mayBeHow && isRequired),
  );
  const uses = fitting.length > 0 ? fitting : first.uses;
  // What Ann "consigned" has her as its consignor.
  const done = uses.filter(
    ({ name, isFilter }) =>
      isFilter &&
      /[eo]r$/.test(name) &&
      name.length > 6 &&
      sentence.words.some(({ plain }) => plain === `${name.slice(0, -2)}ed`),
  );
  if (done.length === 1) return done;
  // "Ann's bugs" are those that she has been given, and not those that she reported.
  const held = uses.filter(({ name, isFilter }) => isFilter && /^(?:assignee|owner)$/.test(name));
  if (
    held.length === 1 &&
    /^s\b/.test(sentence.after(last)) &&
    !/\b(?:report|rais|creat|fil|logg)(?:ed|ing)\b/i.test(sentence.text)
  )
    return held;
  // A value is often beside the name of its place: "120 minutes", "subject 'Hello'".
  const besides = (
    /^[\d.]+$/.test(first.label)
      ? [last.end, first.start - 1, first.start - 2]
      : [first.start - 1, first.start - 2]
  ).map((at) => uses.filter(({ name }) => stemsOf(name).at(-1) === sentence.words[at]?.stem));
  return besides.find((named) => named.length > 0) ?? uses;
}
