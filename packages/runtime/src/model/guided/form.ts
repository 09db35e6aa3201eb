import type { Json } from '../../base/json.ts';
import { isPastOnly, mainDateOf, type RowDescription } from '../../call/described-rows.ts';
import { findersIn, type FoundBy } from '../../call/find-records.ts';
import type { Reader } from '../../call/read-pages.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import { Calendar } from '../../rows/calendar.ts';
import { needsApproval, type Tool } from '../../tools/tool.ts';
import { argumentsOf, listCall, subjectOf, type Call } from './calls.ts';
import { Change, mergeClues, placeClues, type Clue, type Draft, type Question } from './clues.ts';
import { wallTime } from './dates.ts';
import { Evidence } from './evidence.ts';
import { figureQuestion, FIGURES, RANKS, TIED_ROWS, wantsOne } from './figures.ts';
import { hasForm, idsIn, inputClues, knownValueClues, setValue, useOf } from './input-clues.ts';
import { inputsOf, nameOf, type Input } from './inputs.ts';
import { isDestructive } from './intent.ts';
import { freeQuestion, phraseQuestion, referredQuestion } from './open-inputs.ts';
import { Phrases } from './phrases.ts';
import { listBehind, listOfType, relationAskedOf } from './relations.ts';
import { fieldName, pickIn, qualifierQuestions, rowClues, type RowEvidence } from './row-clues.ts';
import { overlaps, stemsOf, type Span } from './sentence.ts';
import { actsOnOpenRows } from './states.ts';

const REFERS_BACK =
  /\b(?:it|its|that|this|them|they|those|these|there|he|she|him|her|his|their|again|same|too|one|instead)\b/;
const DESCRIBES = /\b(?:by|that|which|who|whose|of|from|with)\b/;
const UPDATES = /update|edit|change|^set/i;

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
  /** How many values it needs and has no words for. */
  lacks: number;
  /** It can give the count, total or ranking that is asked for. */
  givesFigure: boolean;
  /** The request speaks of a field of its records. */
  saysField: boolean;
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
  /** The records that a read gives. */
  readonly gives: RowFacts | undefined;
  /** It reads one record by its id. */
  readonly readsOne: boolean;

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
  /** The words that the model could not place. */
  #unclear: string[] = [];
  #related: ReturnType<typeof relationAskedOf>;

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
    const behind = listBehind(reader.run.tools, tool)?.tool;
    this.gives = tool.kind === 'query' ? (behind ?? tool).rows : undefined;
    this.readsOne = behind !== undefined;
    const list = by?.tool ?? behind;
    this.#evidence = new Evidence(reader, request, list ? [tool, list] : [tool]);
  }

  /** Takes in the model's answers to `questions`. */
  answer(answers: Record<string, Json>): void {
    const answered = this.questions.filter(({ key, choices, apply }) => {
      const answer = answers[key];
      if (
        answer === undefined ||
        typeof answer === 'object' ||
        answer === '' ||
        choices?.includes(String(answer)) === false
      )
        return false;
      apply(answer, this.#draft);
      return true;
    });
    this.#unclear = this.#qualifiers.flatMap((question) => (answered.includes(question) ? [] : question.key));
    // Of a customer's rentals, only one that is still out can be returned.
    const { open, labels = [] } = this.#rows ?? {};
    const isOwnName = this.#draft.where.some(({ field }) => labels.includes(field) && !field.includes('.'));
    if (
      this.#subject &&
      open &&
      actsOnOpenRows(this.tool) &&
      this.#isDescribed() &&
      !isOwnName &&
      this.#pick === 'one'
    )
      this.#draft.where.push(open);
  }

  /** The read that gives the row whose present value a write needs, as for "a week later". */
  get presentCall(): Call | undefined {
    const [list, { where, listArguments }] = [this.#subject?.by.tool, this.#draft];
    const needed = this.#changes().flatMap(({ field }) => field ?? []);
    if (!list?.rows || needed.length === 0) return undefined;
    const id = list.rows.id ?? 'id';
    const [given] = this.#draft.values.get(this.#subject?.input.path ?? '') ?? [];
    if (given === undefined && !this.#isDescribed()) return undefined;
    const draft = {
      ...this.#draft,
      where: given === undefined ? where : [{ field: id, op: 'eq', value: given } as const],
    };
    return listCall(
      this.#evidence,
      list,
      listArguments,
      this.#picking(list, draft),
      this.#rows?.labels ?? [],
      [id, ...needed],
    );
  }

  /** The read of the related record that has what was asked for. `rows` are what this form's own call gave. */
  relatedCall([row, ...more]: readonly Record<string, unknown>[]): Call | undefined {
    const { idPath = '', by } = this.#related ?? {};
    if (!by || row?.[idPath] == null || more.length > 0) return undefined;
    const where = [{ field: by.tool.rows?.id ?? 'id', op: 'eq', value: row[idPath] } as const];
    return listCall(
      this.#evidence,
      by.tool,
      {},
      { ...this.#draft, where, analysis: {} },
      by.finder.labels,
      by.finder.labels,
    );
  }

  /** A ranking of which only the best row is wanted. */
  get wantsBest(): boolean {
    const isPicked =
      this.#pick !== 'one' && this.#pick !== 'all' && !this.#evidence.numbers.some(({ isCount }) => isCount);
    return isPicked || wantsOne(this.#evidence);
  }

  /** The calls to make, or what the person has yet to say. `present` is what `presentCall` gave. */
  complete(present: readonly Record<string, unknown>[]): Call[] | { missing: string[] } {
    const [tool, draft, subject] = [this.tool, this.#draft, this.#subject];
    const labels = this.#rows?.labels ?? [];
    const [row] = present.length === 1 || (this.#pick !== 'one' && this.#pick !== 'all') ? present : [];
    for (const { input, change, field } of this.#changes()) {
      if (field && !row) return { missing: [`which ${subject?.input.name}`] };
      const value = field
        ? row?.[field] == null
          ? undefined
          : change.from(row[field])
        : UPDATES.test(tool.name)
          ? undefined
          : change.step;
      if (value === undefined) return { missing: [`the new ${input.name}`] };
      draft.values.set(input.path, [value]);
    }
    if (subject && row) draft.values.set(subject.input.path, [String(row[subject.by.tool.rows?.id ?? 'id'])]);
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
    missing.push(...this.#unclear.map((word) => `what "${word}" means here`));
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
    if ((isDestructive(tool) || draft.analysis.compute) && !this.fit.takesAnyWords) {
      // A name that has no place may say whose rows to count, or what to remove from a thing that would be deleted whole.
      const [lost] = this.fit.names.filter((at) => !this.fit.understood.has(at));
      if (lost !== undefined)
        missing.push(`what "${this.#evidence.sentence.textOf({ start: lost, end: lost + 1 })}" means here`);
    }
    if (missing.length > 0) return { missing };
    return argumentsOf(this.#inputs, draft).map((args) =>
      this.#list === tool
        ? listCall(
            this.#evidence,
            tool,
            args,
            this.#picking(tool, draft),
            labels,
            this.#related ? [this.#related.idPath] : [],
          )
        : { name: tool.name, arguments: args },
    );
  }

  /** The values that depend on present ones, each with the row's field that has that. */
  #changes(): { input: Input; change: Change; field: string | undefined }[] {
    const fields = Object.keys(this.#list?.rows?.fields ?? {});
    return this.#inputs.flatMap((input) => {
      const [change] = this.#draft.values.get(input.path) ?? [];
      const field = fields.find((path) => nameOf(path) === input.name.replace(/^new /, ''));
      return change instanceof Change ? { input, change, field } : [];
    });
  }

  /** Turns "the next" and "the last" into an order of the rows. */
  #picking({ rows }: Tool, draft: Draft): Draft {
    const [pick, sortBy] = [this.#pick, rows && mainDateOf(rows)];
    if (pick === 'one' || pick === 'all' || !sortBy || Object.keys(draft.analysis).length > 0) return draft;
    const { clock } = this.#evidence.reader.run;
    const now = wallTime(new Calendar(clock.timeZone), clock.now());
    const isBounded =
      pick === 'first' || isPastOnly(sortBy) || draft.where.some(({ field }) => field === sortBy);
    const bound = { field: sortBy, op: pick === 'next' ? 'gte' : 'lte', value: now } as const;
    const limit = this.#evidence.numbers.find(({ isCount }) => isCount)?.value ?? TIED_ROWS;
    return {
      ...draft,
      where: [...draft.where, ...(isBounded ? [] : [bound])],
      analysis: { sortBy, order: pick === 'last' ? 'desc' : 'asc', limit },
    };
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
    const fields = new Set(
      Object.keys(this.gives?.fields ?? {}).filter((path) => !/\.|^id$|^name$/.test(path)),
    );
    const saidFields =
      [...fields].filter((path) => evidence.says(fieldName(path), this.#clues)).length +
      Number(Boolean(this.#related));
    const changesNothing =
      this.#subject &&
      UPDATES.test(this.tool.name) &&
      !this.#others().some((input) => this.#isFilled(input) || isAsked(input));
    // A name that several records have is a matter for a list, and "Rex's next" for a list of something else.
    const isOwnName = this.readsOne ? used.size > 0 : this.#namesOne();
    const isOfSeveral =
      (this.readsOne && this.#clues.some(({ isShared }) => isShared)) ||
      (this.gives !== undefined &&
        isOwnName &&
        saidFields === 0 &&
        evidence.has(/\b(?:next|last|latest)\b/, this.#clues));
    return {
      used,
      understood: new Set([
        ...used,
        ...within(this.tool.kind === 'query' ? this.#clues : this.#explained()),
        ...own,
        ...positions.filter((at) => said.has(sentence.words[at]?.stem ?? '')),
      ]),
      names: [...positions.filter((at) => sentence.isCapitalised(at)), ...within(sentence.quotes)],
      takesAnyWords: this.questions.some(({ isFree }) => isFree),
      takesText: this.#inputs.some((input) => input.kind === 'text' && isAsked(input)),
      lacks:
        Number(Boolean(changesNothing) || isOfSeveral) +
        this.#inputs.filter(
          (input) =>
            input.isRequired && !this.#isFilled(input) && !isAsked(input, input.kind === 'reference'),
        ).length,
      givesFigure: this.#figure !== undefined && (!this.#figure.isOptional || evidence.has(FIGURES, [])),
      saysField: saidFields > 0 || (this.tool.kind === 'query' && !this.gives),
      echoes:
        this.#referred +
        (this.tool.kind === 'query' ? Math.min(4, 2 * saidFields) + Number(isOwnName) : 0) +
        Math.min(2, own.filter((at) => !used.has(at) && said.has(sentence.words[at]?.stem ?? '')).length),
    };
  }

  async #placeClues(): Promise<void> {
    const [tool, evidence, subject, list] = [this.tool, this.#evidence, this.#subject, this.#list];
    const [own, known, rows] = await Promise.all([
      list === tool ? [] : inputClues(evidence, tool, this.#others(), subject ? 'new' : 'own'),
      tool.kind === 'mutation'
        ? knownValueClues(
            evidence,
            tool,
            this.#others(),
            subject ? 'new' : 'own',
            subject?.by ?? listOfType(evidence.reader.run.tools, tool),
          )
        : [],
      list?.rows &&
        rowClues(evidence, list, list.rows, subject ? 'list' : 'own', subject?.by, actsOnOpenRows(tool)),
    ]);
    const found = [...(rows?.clues ?? []), ...own, ...known];
    const ids = (subject ? idsIn(evidence, subject.by.finder.type) : [])
      .filter((id) => !found.some((clue) => clue.isSure && overlaps(clue, id) && /\p{L}/u.test(id.value)))
      .map((id): Clue => {
        const use = useOf(tool, subject?.input as Input, 'own', id.value);
        return { ...id, label: id.value, isSure: true, namesRow: true, uses: [{ ...use, isFilter: true }] };
      });
    this.#rows = rows;
    // "Lucy Smith" is not Lucy Jones, though "Lucy" alone would be.
    const isLoose = (at: number): boolean =>
      evidence.sentence.isCapitalised(at) &&
      ![...found, ...evidence.dates].some(({ start, end }) => start <= at && at < end);
    const isWhole = ({ isPart, end }: Clue): boolean =>
      !isPart || !isLoose(end) || evidence.sentence.gapBefore(end) !== ' ';
    this.#clues = mergeClues([...found.filter(isWhole), ...ids]);
    ({ questions: this.questions, open: this.#open } = placeClues(
      this.#clues,
      evidence.sentence,
      this.#draft,
    ));
    if (list && (subject || !this.#namesOne())) this.#pick = pickIn(evidence, list, this.#explained());
    this.#spare = evidence.wordsOutside([...this.#clues.filter(({ isSure }) => isSure), ...evidence.dates]);
  }

  async #askAboutInputs({ said, results, goesOn }: Background): Promise<void> {
    const [tool, evidence] = [this.tool, this.#evidence];
    const has = (pattern: RegExp): boolean => evidence.has(pattern, this.#clues);
    const before =
      said && !results && (goesOn || has(REFERS_BACK))
        ? new Evidence(evidence.reader, said, [tool])
        : undefined;
    // A required input has the first pick of the request's words.
    const unfilled = this.#inputs
      .filter((each) => !this.#isFilled(each))
      .sort((a, b) => Number(b.isRequired) - Number(a.isRequired));
    const texts = unfilled.filter((input) => input.kind === 'text' && (input.isRequired || !hasForm(input)));
    const sure = this.#clues.filter(({ isSure }) => isSure);
    const [names, words] = [[...sure, ...evidence.dates], sure].map(
      (taken) => new Phrases(evidence, taken, texts),
    ) as [Phrases, Phrases];
    const hasSpareName =
      !this.#subject &&
      names.names >
        unfilled.filter(({ isRequired, kind }) => isRequired && /text|reference/.test(kind)).length;
    for (const input of unfilled) {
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
      const isCued =
        tool.kind === 'mutation' && texts.includes(input) && (hasSpareName || words.for(input).isCued);
      const isWanted =
        (input.isRequired || isCued || this.#isAskedFor(input)) && this.#canTell(input, results !== '');
      const isWords =
        input.kind === 'reference' || (input.kind === 'text' && (tool.kind === 'mutation' || namesRecord));
      const isFromRequest = isWords && !(namesRecord && results);
      const key = this.#nameOf(input);
      const ask = (): Question | undefined =>
        isFromRequest
          ? phraseQuestion(input.kind === 'text' && words.for(input).isCued ? words : names, tool, input, key)
          : freeQuestion(tool, input, key, source);
      const question = referred ?? (isWanted ? ask() : undefined);
      if (referred) this.#referred++;
      if (question && !this.questions.some(({ key }) => key === question.key)) this.questions.push(question);
    }
  }

  #askAboutRows(): void {
    const [tool, list, rows, { values }] = [this.tool, this.#list, this.#rows, this.#draft];
    if (!list || !rows) return;
    if (this.#subject ? this.#pick === 'all' : !this.#isSearched() && !this.#namesOne() && !this.#needsText())
      this.#qualifiers = qualifierQuestions(this.#evidence, list, rows, this.#explained());
    this.questions.push(...this.#qualifiers.filter(({ choices = [] }) => choices.length > 0));

    if (list !== tool || !tool.rows) return;
    if (this.#isNamed()) this.#related = relationAskedOf(this.#evidence, tool);
    if (this.#isSearched() || this.#namesOne() || this.#needsText()) return;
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
    if (kind === 'text') return false;
    if (evidence.says(name, clues)) return !clues.some(({ uses }) => uses.some((use) => use.name === name));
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

  /** A name that a row borrows, or a part that several have, leaves rows to count or choose among. */
  #namesOne(): boolean {
    const isOwn = this.#draft.where.some(
      ({ field }) => this.#rows?.labels.includes(field) && !field.includes('.'),
    );
    return isOwn && !this.#clues.some(({ isShared }) => isShared);
  }

  #needsText(): boolean {
    return this.#inputs.some(({ isRequired, kind }) => isRequired && kind === 'text');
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
