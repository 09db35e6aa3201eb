import type { Json } from '../../base/json.ts';
import type { Reader } from '../../call/read-pages.ts';
import type { AnalysisResult } from '../../rows/analysis.ts';
import type { Tool } from '../../tools/tool.ts';
import { argumentsOf, listCall, rowsCall, subjectOf, type Call } from './calls.ts';
import { changesOf } from './changes.ts';
import type { Question } from './clues.ts';
import { fillCurrencies } from './currencies.ts';
import { isOwnField } from './field-paths.ts';
import { figureQuestion, wantsOne } from './figures.ts';
import type { Wanted } from './findings.ts';
import { measureFit, type Fit } from './fit.ts';
import { fieldForDetail } from './follow-up.ts';
import { isOrder, type Input } from './inputs.ts';
import { isDestructive } from './intent.ts';
import { numberIn } from './numbers.ts';
import { askAboutInputs, type Background } from './open-inputs.ts';
import { periodOf } from './periods.ts';
import { unknownQualifiers } from './qualifiers.ts';
import { Reading } from './reading.ts';
import { askedOfRelated } from './related-fields.ts';
import { covers, overlaps } from './sentence.ts';
import { isOtherRow, soleRow } from './sole-row.ts';
import { asksSeveral, unplacedWords } from './unplaced.ts';
import { unreadWords } from './unread-words.ts';
import { setValue } from './uses.ts';

const MAX_SHOWN_UNFILTERED = 5;
const OPENS_WITH_NAME =
  /^\p{L}+(?:['’]s)? (?:wants?|needs?|would|has|have|is|can|just|\w+ed (?:the|to|us))\b/u;

/** One tool's way from a request to its calls: what the model is asked, and what is made of its answers. */
export class Form {
  readonly tool: Tool;
  readonly reading: Reading;
  /** What is left for the model. */
  readonly questions: Question[];
  /** An input whose record a read must find first. */
  readonly wantsLookUp: string | undefined;
  readonly fit: Fit;
  readonly #figure: Question | undefined;
  /** The words that choose rows in a way that is not known. */
  readonly #unclear: string[] = [];

  static async for(reader: Reader, tool: Tool, request: string, background: Background): Promise<Form> {
    const reading = await Reading.of(reader, tool, request, background.earlier);
    const { questions, wantsLookUp } = await askAboutInputs(reading, background);
    return new Form(reading, [...reading.questions, ...questions], wantsLookUp);
  }

  private constructor(reading: Reading, asked: Question[], wantsLookUp: string | undefined) {
    const { tool, evidence, list, rows, inputs, draft } = reading;
    this.tool = tool;
    this.reading = reading;
    this.wantsLookUp = wantsLookUp;
    if (list && rows && (reading.subject ? reading.pick === 'all' : !reading.findsByName))
      this.#unclear = unknownQualifiers(evidence, list, rows.facts, reading.explained);
    let questions = asked;

    const orders = inputs.filter(isOrder);
    if (
      list === tool &&
      rows &&
      (evidence.has(/\bhow many (?:spare|unused|unsold)\b/, []) ||
        (!reading.findsByName &&
          !(rows.named?.length === 1 && reading.sureClues.some(({ namesRow }) => namesRow))))
    )
      this.#figure = figureQuestion(reading, rows, !orders.some(({ path }) => draft.values.has(path)));
    if (this.#figure)
      questions = [...questions.filter(({ key }) => !orders.some(({ name }) => name === key)), this.#figure];

    this.fit = measureFit(reading, questions, this.#figure);
    const isCertain = ({ choices, isOptional }: Question): boolean => choices?.length === 1 && !isOptional;
    for (const { apply, choices } of questions.filter(isCertain)) apply(choices?.[0] ?? '', draft);
    this.questions = questions.filter((question) => !isCertain(question));
  }

  /** Takes in the model's answers to `questions`. */
  answer(answers: Record<string, Json>): void {
    for (const { key, choices, apply } of this.questions) {
      const answer = answers[key];
      const isGiven = answer !== undefined && typeof answer !== 'object' && answer !== '';
      if (isGiven && choices?.includes(String(answer)) !== false) apply(answer, this.reading.draft);
    }
  }

  /** Why the calls would not do what was asked, for the person. */
  get objection(): string | undefined {
    const { reading, tool } = this;
    if (asksSeveral(reading)) return 'Please ask for one change at a time.';
    if (tool.kind === 'mutation' && reading.evidence.sentence.hasOpenQuote)
      return 'A quotation mark is not closed. Where does the text end?';
    const isUnsure = tool.kind === 'mutation' && this.#lostConditions().length === 0;
    const unknown = isUnsure ? this.ignored : [];
    const [words] = [...unplacedWords(reading), ...unknown];
    return words && `I cannot take "${words}" into account. Can you put it another way?`;
  }

  /** The person would be asked back, as some words have no place. */
  get isStopped(): boolean {
    return this.objection !== undefined || this.#lostConditions().length > 0;
  }

  /** It changes a row that is named to a value that is given, and no telling word is left over. */
  get takesAllWords(): boolean {
    const { isUpdate, hasOwnName, spare } = this.reading;
    return isUpdate && hasOwnName && spare.length + this.questions.length + this.fit.lacks === 0;
  }

  /** The words that may be a condition, and that the calls leave out. */
  get ignored(): string[] {
    return this.#showsAll ? this.#unclear : unreadWords(this.reading);
  }

  /** Those, and the ones that the person would be asked about. */
  get strangeWords(): string[] {
    return [...new Set([...this.#unclear, ...this.ignored])];
  }

  /** It lists rows that a name or a condition has narrowed, so the person can see which of them a word is true of. */
  get #showsAll(): boolean {
    const { rows, draft } = this.reading;
    return (
      this.tool.kind === 'query' &&
      !draft.analysis.compute &&
      ((rows?.named?.length ?? Infinity) <= MAX_SHOWN_UNFILTERED || draft.where.some(({ op }) => op !== 'eq'))
    );
  }

  /** The read of a write's row, where its present values are needed, or where several may fit its description. */
  get presentCall(): Call | undefined {
    const { subject, draft, isDescribed, hasOwnName, namesOne, pick, rows } = this.reading;
    // Rows of one title are told apart by their state, time and text. People of one name are not.
    const isNamed = !subject?.by.finder.labels.some((label) =>
      /^(?:full|first|last|sur|given|family|display)?_?name$/i.test(label),
    )
      ? namesOne
      : hasOwnName;
    const needed = changesOf(this.reading).flatMap(({ field }) => field ?? []);
    const [given] = draft.values.get(subject?.input.path ?? '') ?? [];
    if (!subject || (given === undefined && !isDescribed)) return undefined;
    const isVague =
      given === undefined && (!subject.input.reference?.subject || (pick === 'one' && !isNamed));
    if (needed.length === 0 && !isVague) return undefined;
    const id = subject.input.key ?? subject.by.tool.rows?.id ?? 'id';
    const where = given === undefined ? draft.where : [{ field: id, op: 'eq', value: given } as const];
    return rowsCall(this.reading, subject.by, draft.listArguments, { where }, [
      id,
      ...needed,
      ...(rows?.open ? [rows.open.field] : []),
      ...periodOf(rows?.facts),
    ]);
  }

  /** The calls to make, or what the person has yet to say. `present` is what `presentCall` gave. */
  complete(present: AnalysisResult | undefined): Call[] | { missing: string[] } {
    const { reading, tool } = this;
    const { draft, subject } = reading;
    const row = present && soleRow(reading, present);
    if (present && isDestructive(tool) && isOtherRow(reading, present))
      return { missing: [`which ${subject?.input.name}`] };
    for (const { input, change, field } of changesOf(this.reading)) {
      if (field && !row) return { missing: [`which ${subject?.input.name}`] };
      const from = field && row?.[field];
      // With no present value, only an input that is itself a step can take one, or a text that is known to be empty.
      const needsPresent = input.kind === 'text' ? !field : field !== undefined || reading.isUpdate;
      const value =
        from == null || from === '' ? (needsPresent ? undefined : change.step) : change.from(from, row);
      if (value === undefined) return { missing: [`the new ${input.name.replace(/^new /, '')}`] };
      draft.values.set(input.path, input.isList ? [value].flat() : [value]);
    }
    if (subject && row)
      draft.values.set(subject.input.path, [
        subject.input.key ? row[subject.input.key] : String(row[subject.by.tool.rows?.id ?? 'id']),
      ]);
    else if (
      subject?.input.reference?.subject &&
      !draft.values.has(subject.input.path) &&
      reading.isDescribed
    )
      setValue(draft, subject.input.path, subjectOf(reading));

    const missing = [
      ...new Set([...fillCurrencies(reading), ...this.#missingValues(), ...this.#lostConditions()]),
    ];
    if (missing.length > 0) return { missing };
    if (reading.list !== tool)
      return argumentsOf(reading).map((args) => ({ name: tool.name, arguments: args }));
    return argumentsOf(reading).map((args) => listCall(reading, args, fieldForDetail(reading)));
  }

  get wanted(): Wanted {
    const { evidence, isPicked, explained, rows } = this.reading;
    const paths = Object.keys(rows?.facts.fields ?? {}).filter(
      (path) => isOwnField(path) && path !== 'id' && evidence.says(path, explained),
    );
    // "Who is working on it" asks for the assignee, whose name a small model mixes up with the others in a row.
    const names = evidence.has(/^who\b/, [])
      ? Object.keys(rows?.facts.fields ?? {}).filter(
          (path) => /^\w+\.\w*name$/i.test(path) && evidence.says(path.replace(/\..*/, ''), explained),
        )
      : [];
    const isYesOrNo = /^(?:is|are|was|were|do|does|did|has|have)\b/i.test(evidence.sentence.text);
    return {
      onlyBest: evidence.count === undefined && (isPicked || wantsOne(evidence)),
      namesAll: !this.reading.hasOwnName && !isYesOrNo,
      places: numberIn(/\b(\w+) decimal places?\b/i.exec(evidence.sentence.text)?.[1] ?? ''),
      fields: isYesOrNo
        ? []
        : [...evidence.mostSaid(paths, explained), ...names, ...askedOfRelated(this.reading)],
    };
  }

  #missingValues(): string[] {
    const { evidence, inputs, others, draft, subject, isUpdate } = this.reading;
    const isEmpty = ({ path, within = path }: Input): boolean =>
      !draft.values.has(path) && !draft.values.has(within);
    const missing = inputs
      .filter((input) => input.isRequired && isEmpty(input))
      .map(({ name, kind }) => `${kind === 'reference' ? 'which' : 'the'} ${name}`);
    // Left out, the one input of `assign` or `setSprint` clears the field.
    const clears = /\b(?:unassign|remove|clear|out of|off|nobody|no one)\b/i.test(evidence.sentence.text);
    const needsValue =
      isUpdate || (/[rR]eschedule|[mM]ove|Set[A-Z]|[aA]ssign/.test(this.tool.name) && !clears);
    if (subject && needsValue && others.length > 0 && others.every(isEmpty))
      missing.push('what is to change');
    if (this.#figure && Object.keys(draft.analysis).length === 0)
      missing.push('which of the fields is to be worked out');
    return missing;
  }

  /** Leaving a condition out would give a wrong answer, or change rows that were not meant. */
  #lostConditions(): string[] {
    const { reading, tool, fit } = this;
    const { sentence, numbers, dates } = reading.evidence;
    const compared = reading.choosesRows
      ? [...numbers.filter(({ op }) => op !== 'eq'), ...dates.filter(({ mayBeTalk }) => !mayBeTalk)]
      : [];
    // A name with no place may say whose rows to count, or what to remove from a thing that would be deleted whole.
    const needsNames = (isDestructive(tool) || reading.draft.analysis.compute) && !fit.takesAnyWords;
    const isDescribed = reading.subject !== undefined && !reading.hasOwnName;
    // Where no other name says which row, one that is not known may be meant to.
    const isUnnamed =
      isDescribed &&
      !reading.sureClues.some(
        ({ start, uses }) =>
          /^\p{Lu}/u.test(sentence.textOf({ start, end: start + 1 })) &&
          uses.every(({ isFilter }) => isFilter) &&
          !covers(dates, start) &&
          !sentence.isOrder(start),
      );
    const isOwner = (at: number): boolean =>
      isUnnamed || (isDescribed && sentence.words[at + 1]?.plain === 's');
    const opensWithName = isUnnamed && OPENS_WITH_NAME.test(sentence.text) && reading.evidence.isTelling(0);
    const names = [...(opensWithName ? [0] : []), ...fit.names]
      .filter((at) => !fit.understood.has(at) && (needsNames || (isOwner(at) && !fit.takesAnyWords)))
      .slice(0, 1);
    return [
      ...[
        ...(this.#showsAll ? [] : this.#unclear),
        ...names.map((start) => sentence.textOf({ start, end: start + 1 })),
      ]
        .filter((word, at, all) => all.indexOf(word) === at)
        .map((word) => `what "${word}" means here`),
      ...compared
        .filter((span) => !reading.clues.some((clue) => overlaps(clue, span)))
        .map((span) => `what "${sentence.textOf(span)}" is to be compared with`),
    ];
  }
}
