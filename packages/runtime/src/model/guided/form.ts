import type { Json } from '../../base/json.ts';
import type { RowDescription } from '../../call/described-rows.ts';
import { findersIn, type FoundBy } from '../../call/find-records.ts';
import type { Reader } from '../../call/read-pages.ts';
import { needsApproval, type Tool } from '../../tools/tool.ts';
import { argumentsOf, listCall, subjectOf, type Call } from './calls.ts';
import { mergeClues, placeClues, type Clue, type Draft, type Question } from './clues.ts';
import { Evidence } from './evidence.ts';
import { figureQuestion, RANKS } from './figures.ts';
import { idsIn, inputClues, setValue, useOf } from './input-clues.ts';
import { inputsOf, type Input } from './inputs.ts';
import { isDestructive } from './intent.ts';
import { freeQuestion, phraseQuestion, referredQuestion } from './open-inputs.ts';
import { pickIn, qualifierQuestions, rowClues, type RowEvidence } from './row-clues.ts';
import { overlaps, stemsOf, type Span } from './sentence.ts';

const REFERS_BACK =
  /\b(?:it|its|that|this|them|they|those|these|there|he|she|him|her|his|their|again|same|too|one|instead)\b/;
const DESCRIBES = /\b(?:by|that|which|who|whose|of|from|with)\b/;
const UPDATES = /update|edit|change|^set/i;
const GIVES_NAME = /\b(?:re)?(?:name|call|title)/;
const GIVES_TEXT = /\b(?:saying|says|reads|text|note|comment)\b|: /;

/** Where values may come from, besides the request. */
export interface Background {
  /** What was said before, for a request such as "remove it again". */
  said: string;
  /** What this turn has read. */
  results: string;
  /** The request leans on what was said, whatever its words. */
  goesOn?: boolean;
}

/** How well a tool suits a request. Each number in a set is the position of a word. */
interface Fit {
  /** The words that gave it a value. */
  used: Set<number>;
  /** Those, and the words that may have, or that are its own. */
  understood: Set<number>;
  /** The words that are capitalised or quoted. */
  names: number[];
  takesAnyWords: boolean;
  /** It takes them as a text, and not as the name of a record that was not found. */
  takesText: boolean;
  lacksInput: boolean;
  /** How much of the request, and of the talk before it, it echoes. */
  echoes: number;
}

/** One tool's inputs, filled in from the request as far as that is certain. */
export class Form {
  /** What is left for the model. */
  questions: Question[] = [];
  /** An input whose record the request describes and does not name, so that a read must find it first. */
  wantsLookUp: string | undefined;
  fit!: Fit;
  readonly tool: Tool;

  /** The request's telling words that gave no value. */
  #spare: string[] = [];
  #referred = 0;
  readonly #evidence: Evidence;
  readonly #inputs: readonly Input[];
  /** The input for the rows that a write changes, and the list that has them. */
  readonly #subject: { input: Input; by: FoundBy } | undefined;
  readonly #list: Tool | undefined;
  readonly #draft: Draft = { values: new Map(), listArguments: {}, where: [], analysis: {} };
  #rows: RowEvidence | undefined;
  #clues: Clue[] = [];
  /** The clues that the model has yet to place. */
  #open: Clue[] = [];
  #pick: RowDescription['pick'] = 'one';
  #qualifiers: Question[] = [];
  #figure: Question | undefined;

  static async for(reader: Reader, tool: Tool, request: string, background: Background): Promise<Form> {
    const form = new Form(reader, tool, request);
    await form.#placeClues();
    await form.#askAboutInputs(background);
    form.#askAboutRows();
    form.fit = form.#measureFit();
    const isCertain = ({ choices, isOptional }: Question): boolean => choices?.length === 1 && !isOptional;
    for (const { apply, choices } of form.questions.filter(isCertain)) apply(choices?.[0] ?? '', form.#draft);
    form.questions = form.questions.filter((question) => !isCertain(question));
    return form;
  }

  private constructor(reader: Reader, tool: Tool, request: string) {
    this.tool = tool;
    this.#inputs = inputsOf(tool);
    const input = this.#inputs.find(({ reference }) => reference?.subject && reference.findable);
    const by = findersIn(reader.run.tools).get(input?.reference?.type ?? '');
    this.#subject = input && by && { input, by };
    this.#list = by?.tool ?? (tool.rows && !needsApproval(tool) ? tool : undefined);
    this.#evidence = new Evidence(reader, request, by ? [tool, by.tool] : [tool]);
  }

  /** The calls to make, or what the person has yet to say. */
  complete(answers: Record<string, Json>): Call[] | { missing: string[] } {
    const [tool, draft, subject] = [this.tool, this.#draft, this.#subject];
    const labels = this.#rows?.labels ?? [];
    const answered = this.questions.filter(({ key, choices, apply }) => {
      const answer = answers[key];
      if (
        answer === undefined ||
        typeof answer === 'object' ||
        answer === '' ||
        choices?.includes(String(answer)) === false
      )
        return false;
      apply(answer, draft);
      return true;
    });
    if (subject && !draft.values.has(subject.input.path) && this.#isDescribed()) {
      setValue(draft, subject.input.path, subjectOf(draft, this.#pick, labels));
    }

    const missing = this.#inputs
      .filter(({ path, isRequired }) => isRequired && !draft.values.has(path))
      .map(({ name, kind }) => (kind === 'reference' ? `which ${name}` : `the ${name}`));
    if (subject) {
      const changes = this.#others();
      const changesNothing = changes.length > 0 && !changes.some(({ path }) => draft.values.has(path));
      if (changesNothing && UPDATES.test(tool.name)) missing.push('what is to change');
    }
    // A word that was not understood must not widen a write, or a count.
    const unclear = this.#qualifiers.filter((question) => !answered.includes(question));
    missing.push(...unclear.map(({ key }) => `what "${key}" means here`));
    if (this.#list === tool ? !this.#isSearched() : this.#pick === 'all') {
      // Leaving out a condition would give a wrong answer, or change rows that were not meant.
      const { sentence, numbers, dates } = this.#evidence;
      const lost = [...numbers.filter(({ op }) => op !== 'eq'), ...dates].filter(
        (span) => !this.#clues.some((clue) => overlaps(clue, span)),
      );
      missing.push(...lost.map((span) => `what "${sentence.textOf(span)}" is to be compared with`));
    }
    if (this.#figure && Object.keys(draft.analysis).length === 0)
      missing.push('which of the fields is to be worked out');
    if (isDestructive(tool) && !this.fit.takesAnyWords) {
      // A name that has no place may be the thing to remove from what would be deleted whole.
      const [lost] = this.fit.names.filter((at) => !this.fit.understood.has(at));
      if (lost !== undefined)
        missing.push(`what "${this.#evidence.sentence.textOf({ start: lost, end: lost + 1 })}" means here`);
    }
    if (missing.length > 0) return { missing };
    return argumentsOf(this.#inputs, draft).map((args) =>
      this.#list === tool
        ? listCall(this.#evidence, tool, args, draft, labels)
        : { name: tool.name, arguments: args },
    );
  }

  /** It found nothing about a record. Or it found one by name or rank, and no result has some word of the request. */
  mayNeedMore(results: string): boolean {
    if (this.#draft.analysis.compute) return false;
    if (
      this.fit.used.size > 0 &&
      !this.#isSearched() &&
      /^\{"\w+":(?:\[\]|null)\}$/m.test(results.replaceAll('Result: ', ''))
    )
      return true;
    const isMissing = (word: string): boolean =>
      !RANKS.test(word) && !results.toLowerCase().includes(word.toLowerCase().slice(0, 4));

    return (
      (this.#isSearched() || this.#isNamed() || this.#evidence.has(RANKS, [])) && this.#spare.some(isMissing)
    );
  }

  #measureFit(): Fit {
    const evidence = this.#evidence;
    const { sentence } = evidence;
    const positions = [...sentence.words.keys()];
    const within = (spans: readonly Span[]): number[] =>
      positions.filter((at) => spans.some(({ start, end }) => start <= at && at < end));
    const own = positions.filter((at) => evidence.isOfTools(at));
    const said = new Set(
      stemsOf(
        `${this.tool.name} ${this.tool.description} ${this.#others()
          .map(({ name }) => name)
          .join(' ')}`,
      ),
    );
    const used = new Set(
      within([...this.#clues.filter(({ isSure }) => isSure), ...(this.#figure?.uses ?? [])]),
    );
    const isAsked = (input: Input, isSurely = false): boolean =>
      this.questions.some(
        ({ key, isOptional }) =>
          (key === input.name || key === this.#nameOf(input)) && !(isSurely && isOptional),
      );
    return {
      used,
      understood: new Set([...used, ...within(this.#explained()), ...own]),
      names: [...positions.filter((at) => sentence.isCapitalised(at)), ...within(sentence.quotes)],
      takesAnyWords: this.questions.some(({ isFree }) => isFree),
      takesText: this.#inputs.some((input) => input.kind === 'text' && isAsked(input)),
      lacksInput: this.#inputs.some(
        (input) => input.isRequired && !this.#isFilled(input) && !isAsked(input, input.kind === 'reference'),
      ),
      echoes:
        this.#referred +
        Math.min(2, own.filter((at) => !used.has(at) && said.has(sentence.words[at]?.stem ?? '')).length),
    };
  }

  async #placeClues(): Promise<void> {
    const [tool, evidence, subject, list] = [this.tool, this.#evidence, this.#subject, this.#list];
    const [own, rows] = await Promise.all([
      list === tool ? [] : inputClues(evidence, tool, this.#others(), subject ? 'new' : 'own'),
      list?.rows && rowClues(evidence, list, list.rows, subject ? 'list' : 'own', subject?.by),
    ]);
    const ids = (subject ? idsIn(evidence, subject.by.finder.type) : []).map((id): Clue => {
      const use = useOf(tool, subject?.input as Input, 'own', id.value);
      return { ...id, label: id.value, isSure: true, uses: [{ ...use, isFilter: true }] };
    });
    this.#rows = rows;
    this.#clues = mergeClues([...(rows?.clues ?? []), ...own, ...ids]);
    ({ questions: this.questions, open: this.#open } = placeClues(
      this.#clues,
      evidence.sentence,
      this.#draft,
    ));
    if (subject) this.#pick = pickIn(evidence, subject.by.tool, this.#explained());
    this.#spare = evidence.wordsOutside([...this.#clues.filter(({ isSure }) => isSure), ...evidence.dates]);
  }

  async #askAboutInputs({ said, results, goesOn }: Background): Promise<void> {
    const [tool, evidence] = [this.tool, this.#evidence];
    const has = (pattern: RegExp): boolean => evidence.has(pattern, this.#clues);
    const before =
      said && !results && (goesOn || has(REFERS_BACK))
        ? new Evidence(evidence.reader, said, [tool])
        : undefined;
    for (const input of this.#inputs.filter((each) => !this.#isFilled(each))) {
      const namesRecord = input.isRequired && (input.kind === 'reference' || tool.finds !== undefined);
      const referred = before && namesRecord ? await referredQuestion(before, tool, input) : undefined;
      if (
        !referred &&
        !results &&
        input.isRequired &&
        input.kind === 'reference' &&
        this.#spare.length > 0 &&
        (has(RANKS) || has(DESCRIBES))
      ) {
        this.wantsLookUp ??= input.name;
      }
      // A result may name a record. No text of a result is written, since anyone may have put it there.
      const source = [evidence.sentence.text, said, namesRecord || tool.kind === 'query' ? results : ''].join(
        '\n',
      );
      const isWanted = (input.isRequired || this.#isAskedFor(input)) && this.#canTell(input, results !== '');
      const isWords =
        input.kind === 'reference' || (input.kind === 'text' && (tool.kind === 'mutation' || namesRecord));
      const isFromRequest = isWords && !(namesRecord && results);
      const [key, taken] = [
        this.#nameOf(input),
        [...this.#clues.filter(({ isSure }) => isSure), ...(input.kind === 'text' ? [] : evidence.dates)],
      ];
      const ask = (): Question | undefined =>
        isFromRequest
          ? phraseQuestion(evidence, taken, tool, input, key)
          : freeQuestion(tool, input, key, source);
      const question = referred ?? (isWanted ? ask() : undefined);
      if (referred) this.#referred++;
      if (question && !this.questions.some(({ key }) => key === question.key)) this.questions.push(question);
    }
  }

  #askAboutRows(): void {
    const [tool, list, rows, { values }] = [this.tool, this.#list, this.#rows, this.#draft];
    if (!list || !rows) return;
    if (
      this.#subject
        ? this.#pick === 'all'
        : !this.#isSearched() &&
          !this.#isNamed() &&
          !this.#inputs.some(({ isRequired, kind }) => isRequired && kind === 'text')
    )
      this.#qualifiers = qualifierQuestions(this.#evidence, list, rows, this.#explained());
    this.questions.push(...this.#qualifiers.filter(({ choices = [] }) => choices.length > 0));

    if (list !== tool || !tool.rows || this.#isSearched() || this.#isNamed()) return;
    const isSorted = this.#inputs.some((input) => isOrder(input) && values.has(input.path));
    const figure = figureQuestion(this.#evidence, tool.rows, this.#explained(), !isSorted);
    if (!figure) return;
    this.#figure = figure;
    const orders = new Set(this.#inputs.filter(isOrder).map(({ name }) => name));
    this.questions = [...this.questions.filter(({ key }) => !orders.has(key)), figure];
  }

  /** Whether the request gives reason to fill in an optional input. Offered them all, a model would. */
  #isAskedFor(input: Input): boolean {
    const [evidence, clues] = [this.#evidence, this.#clues];
    const { name, kind } = input;
    if (this.tool.kind === 'query') return !this.#list || (isOrder(input) && evidence.has(RANKS, clues));
    if (evidence.says(name, clues)) return !clues.some(({ uses }) => uses.some((use) => use.name === name));
    if (kind === 'text') return evidence.has(/name|title/.test(name) ? GIVES_NAME : GIVES_TEXT, clues);
    const changesNothing =
      UPDATES.test(this.tool.name) && !this.#others().some((each) => this.#isFilled(each));
    return changesNothing && (kind === 'enum' || kind === 'boolean');
  }

  /** With no word left over, whatever a model wrote would be made up. */
  #canTell({ kind, isRequired }: Input, hasResults: boolean): boolean {
    const hasSpare = this.#spare.length > 0;
    if (kind === 'reference') return hasSpare || (hasResults && isRequired);
    if (kind === 'text' || this.tool.kind === 'query') return true;
    return (kind === 'enum' || kind === 'boolean') && (hasSpare || !isRequired);
  }

  #isFilled(input: Input): boolean {
    const open = this.#open.flatMap(({ uses, isSure }) => (isSure ? uses : []));
    if (this.#draft.values.has(input.path) || open.some(({ name }) => name === this.#nameOf(input)))
      return true;
    return input === this.#subject?.input && (this.#isDescribed() || open.some(({ isFilter }) => isFilter));
  }

  #isNamed(): boolean {
    return this.#draft.where.some(({ field }) => this.#rows?.labels.includes(field));
  }

  #isSearched(): boolean {
    return (this.tool.finds ?? []).some(({ searches }) =>
      searches.some(({ path }) => this.#draft.values.has(path)),
    );
  }

  #isDescribed(): boolean {
    const { where, listArguments } = this.#draft;
    return (
      where.length + Object.keys(listArguments).length > 0 || (this.#pick !== 'one' && this.#pick !== 'all')
    );
  }

  #others(): Input[] {
    return this.#inputs.filter((input) => input !== this.#subject?.input);
  }

  #nameOf(input: Input): string {
    return useOf(this.tool, input, this.#subject ? 'new' : 'own', null).name;
  }

  #explained(): Span[] {
    return [...this.#clues, ...this.#evidence.dates];
  }
}

function isOrder({ kind, name }: Input): boolean {
  return kind === 'enum' && /order|sort/.test(name);
}
