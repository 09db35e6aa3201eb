import { valueAt } from '../../base/paths.ts';
import { mainDateOf, type RowDescription } from '../../call/described-rows.ts';
import type { Reader } from '../../call/read-pages.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import { findersIn, type FoundBy } from '../../tools/finders.ts';
import { needsApproval, type Tool } from '../../tools/tool.ts';
import { mergeClues, placeClues, type Clue, type Draft, type Question, type Use } from './clues.ts';
import { Evidence } from './evidence.ts';
import { idsIn, inputClues, knownValueClues, useOf, withShapeOf, type Role } from './input-clues.ts';
import type { Input } from './inputs.ts';
import { isDestructive } from './intent.ts';
import { placeItems } from './items.ts';
import { negatorOf } from './negation.ts';
import { keyedInputsOf, listBehind, listOfType } from './relations.ts';
import { pickIn } from './qualifiers.ts';
import { rowClues, type RowEvidence } from './row-clues.ts';
import { overlaps, type Span } from './sentence.ts';

/** What a request says that one tool could take, placed as far as that is certain. */
export class Reading {
  readonly tool: Tool;
  readonly evidence: Evidence;
  readonly inputs: readonly Input[];
  /** The input for the rows that a write changes, and the list that has them. */
  readonly subject: { input: Input; by: FoundBy } | undefined;
  /** The list whose rows the request chooses among: the subject's, or the tool's own. */
  readonly list: Tool | undefined;
  /** The records that a read gives. */
  readonly gives: RowFacts | undefined;
  /** It reads one record by its id. */
  readonly readsOne: boolean;
  readonly draft: Draft = { values: new Map(), listArguments: {}, where: [], analysis: {} };
  rows: RowEvidence | undefined;
  clues: Clue[] = [];
  /** Where the clues go that have more than one place. */
  questions: Question[] = [];
  pick: RowDescription['pick'] = 'one';
  /** The request's telling words that gave no value. */
  spare: string[] = [];
  /** The clues that the model has yet to place. */
  #open: Clue[] = [];

  static async of(reader: Reader, tool: Tool, request: string): Promise<Reading> {
    const plain = await new Reading(reader, tool, request).#placeClues();
    const event = plain.#vagueEvent;
    return event ? new Reading(reader, tool, request, event).#placeClues() : plain;
  }

  /** `described` is the path of an input that is to be the subject. */
  private constructor(reader: Reader, tool: Tool, request: string, described?: string) {
    this.tool = tool;
    this.inputs = keyedInputsOf(reader.run.tools, tool);
    const finderOf = (each: Input | undefined): FoundBy | undefined =>
      each?.reference?.findable ? findersIn(reader.run.tools).get(each.reference.type ?? '') : undefined;
    const [sole, ...more] = this.inputs.filter(({ kind, isRequired }) => kind === 'reference' && isRequired);
    // People do not know a booking by its code, so the one that a charge is added to is described too.
    const isNameless =
      tool.kind === 'mutation' &&
      more.length === 0 &&
      !finderOf(sole)?.finder.labels.some((label) => /^\w*(?:name|title|subject)$/i.test(label));
    const input =
      this.inputs.find(({ path }) => path === described) ??
      this.inputs.find(
        ({ reference, key, within }) =>
          (reference?.subject &&
            reference.findable &&
            !(
              within &&
              this.inputs.some((each) => each.within === within && each.kind === 'number' && each.isRequired)
            )) ||
          (key && tool.kind === 'mutation'),
      ) ??
      (isNameless ? sole : undefined);
    const by = finderOf(input);
    this.subject = input && by && { input, by };
    this.list = by?.tool ?? (tool.rows && !needsApproval(tool) ? tool : undefined);
    const behind = listBehind(reader.run.tools, tool)?.tool;
    this.gives = tool.kind === 'query' ? (behind ?? tool).rows : undefined;
    this.readsOne = behind !== undefined;
    const list = by?.tool ?? behind;
    this.evidence = new Evidence(reader, request, list ? [tool, list] : [tool]);
  }

  async #placeClues(): Promise<Reading> {
    const { tool, evidence, subject, list, others, role } = this;
    const written =
      tool.kind === 'mutation' ? (subject?.by ?? listOfType(evidence.reader.run.tools, tool)) : undefined;
    const [own, known, rows] = await Promise.all([
      list === tool ? [] : inputClues(evidence, tool, others, role),
      written ? knownValueClues(evidence, tool, others, role, written) : [],
      list?.rows && rowClues(evidence, list, list.rows, subject && { by: subject.by, write: tool }),
    ]);
    const values = this.#withoutRuledOut([...own, ...known]);
    // A value that none of the rows has yet is one to write.
    const isValue = (clue: Clue): boolean =>
      clue.isUnheld === true &&
      !clue.isCompared &&
      values.some((value) => value.uses.length > 0 && overlaps(value, clue)) &&
      (!/^(?:from|all)$/.test(evidence.sentence.before(clue, 1)) ||
        (evidence.dates.some((date) => overlaps(date, clue)) && evidence.dates.length === 1)) &&
      rows?.named !== undefined;
    // In "move the workshop on May 3 to Room 2", the date is one that a workshop has already.
    const tellsRow = (value: Clue): boolean =>
      (rows?.named ?? 0) > 1 &&
      value.uses.every(({ isRequired }) => !isRequired) &&
      evidence.sentence.before(value, 1) !== 'to' &&
      evidence.dates.some((date) => overlaps(date, value)) &&
      rows?.clues.some((clue) => overlaps(clue, value) && !clue.isUnheld) === true;
    const found = [
      ...(rows?.clues.filter((clue) => !isValue(clue)) ?? []),
      ...values.filter((value) => !tellsRow(value)),
    ];
    // "Lucy Smith" is not Lucy Jones, though "Lucy" alone would be.
    const isLoose = (at: number): boolean =>
      evidence.sentence.isCapitalised(at) &&
      ![...found, ...evidence.dates].some(({ start, end }) => start <= at && at < end);
    const isWhole = ({ isPart, end }: Clue): boolean =>
      !isPart || !isLoose(end) || evidence.sentence.gapBefore(end) !== ' ';
    this.rows = rows;
    this.clues = this.#withSaidChanges(mergeClues([...found.filter(isWhole), ...this.#subjectIds(found)]));
    this.clues = placeItems(this.clues, this.others, evidence.sentence, this.draft);
    ({ questions: this.questions, open: this.#open } = placeClues(this.clues, evidence.sentence, this.draft));
    if (list && (subject || !this.namesOne)) this.pick = pickIn(evidence, list, this.explained);
    this.spare = evidence.wordsOutside([...this.sureClues, ...evidence.dates]);
    return this;
  }

  /** A class has its title every week, so the one that someone is booked into is told by its day or its state. */
  get #vagueEvent(): string | undefined {
    if (this.subject || this.tool.kind === 'query') return undefined;
    const finders = findersIn(this.evidence.reader.run.tools);
    return this.inputs.find((input) => {
      const { tool, finder } =
        (input.isRequired && !input.isList && finders.get(input.reference?.type ?? '')) || {};
      const when = tool?.rows && mainDateOf(tool.rows);
      const own = this.sureClues.filter(({ uses }) => uses.some(({ name }) => name === input.name));
      const isVague =
        own.length === 0
          ? !this.isFilled(input) && this.clues.length > 0
          : own.some(({ isShared }) => isShared);
      const isEvent = when !== undefined && /start|schedul|^date$|due/i.test(when);
      const isDetailed =
        own.length > 0 &&
        this.evidence.sentence.words.some(
          (_, at) =>
            this.evidence.sentence.isCapitalised(at) &&
            !this.explained.some(({ start, end }) => start <= at && at < end),
        );
      return isVague && (isEvent || isDetailed || finder?.labels.every((label) => label.includes('.')));
    })?.path;
  }

  /** A value that is denied is not written, and nor is the old one of "from 5 to 7". Its words stay explained. */
  #withoutRuledOut(clues: Clue[]): Clue[] {
    const { evidence, subject, tool } = this;
    const { sentence } = evidence;
    if (tool.kind === 'query') return clues;
    return clues.map((clue) => {
      const name = clue.uses[0]?.name ?? '';
      const negator =
        clue.negator === undefined ? negatorOf(sentence, clue, evidence.placesOf(name)) : undefined;
      const isReplaced =
        subject &&
        sentence.before(clue, 1) === 'from' &&
        sentence.after(clue, 1) === 'to' &&
        !evidence.dates.some((date) => overlaps(date, clue)) &&
        clues.some((other) => other.start === clue.end + 1 && other.uses[0]?.name === name);
      // "Doesn't want Alien" is a reason to remove Alien, and "won't be in today" gives the day of an absence.
      const isDenied =
        negator !== undefined &&
        !(
          sentence.words[negator]?.plain === 't' &&
          (isDestructive(tool) || (!subject && evidence.dates.some((date) => overlaps(date, clue))))
        );
      return isDenied || isReplaced ? { ...clue, negator, uses: [] } : clue;
    });
  }

  /** A row that is named needs no further filter, so a value for an input that is spoken of is its new one. */
  #withSaidChanges(clues: Clue[]): Clue[] {
    if (!this.subject || !clues.some(({ namesRow, isSure }) => namesRow && isSure)) return clues;
    const isSaid = ({ isFilter, name }: Use): boolean => !isFilter && this.evidence.says(name, clues);
    return clues.map((clue) => {
      const isDenied = clue.negator !== undefined && clue.uses.every(({ isFilter }) => isFilter);
      if (isDenied && !clue.namesRow && this.isUpdate) return { ...clue, uses: [] };
      const isOld = clue.namesRow || this.evidence.sentence.before(clue, 1) === 'from';
      return !isOld && clue.uses.some(isSaid) ? { ...clue, uses: clue.uses.filter(isSaid) } : clue;
    });
  }

  /** A code that is known as some field's value is no id. */
  #subjectIds(found: readonly Clue[]): Clue[] {
    const { tool, evidence, subject } = this;
    if (!subject || (subject.input.key && found.some(({ namesRow, isSure }) => namesRow && isSure)))
      return [];
    return withShapeOf(
      idsIn(evidence, subject.by.finder.type),
      this.rows?.sample ?? [],
      subject.input.key ?? subject.by.tool.rows?.id,
    )
      .filter(
        (id) =>
          !found.some(
            (clue) =>
              clue.isSure &&
              overlaps(clue, id) &&
              (/\p{L}/u.test(id.value) ||
                (clue.namesRow === true &&
                  !this.rows?.sample.some((row) => String(valueAt(row, 'id')) === id.value))),
          ),
      )
      .map((id) => {
        const use = useOf(tool, subject.input, 'own', id.value);
        return {
          ...id,
          label: id.value,
          isSure: true,
          isId: true,
          namesRow: true,
          uses: [{ ...use, isFilter: true }],
        };
      });
  }

  get role(): Role {
    return this.subject ? 'new' : 'own';
  }

  /** The inputs besides the subject. */
  get others(): Input[] {
    return this.inputs.filter((input) => input !== this.subject?.input);
  }

  get sureClues(): Clue[] {
    return this.clues.filter(({ isSure }) => isSure);
  }

  get explained(): Span[] {
    return [...this.clues, ...this.evidence.dates];
  }

  /** It sets whichever of a row's fields it is given. */
  get isUpdate(): boolean {
    return /update|edit|change|amend|modify|patch|^set/i.test(this.tool.name);
  }

  /** The request asks for the next, the first or the last row. */
  get isPicked(): boolean {
    return this.pick !== 'one' && this.pick !== 'all';
  }

  get isDescribed(): boolean {
    const { where, listArguments } = this.draft;
    return where.length + Object.keys(listArguments).length > 0 || this.isPicked;
  }

  get isNamed(): boolean {
    return this.draft.where.some(({ field }) => this.rows?.labels.includes(field));
  }

  get hasOwnName(): boolean {
    return this.draft.where.some(({ field }) => this.rows?.labels.includes(field) && !field.includes('.'));
  }

  /** A name that a row borrows, or a part that several have, leaves rows to count or choose among. */
  get namesOne(): boolean {
    return this.hasOwnName && (this.rows?.named ?? 1) <= 1;
  }

  /** The request's conditions decide which rows are given, or changed all at once. */
  get choosesRows(): boolean {
    return this.list === this.tool ? !this.isSearched : this.pick === 'all';
  }

  get isSearched(): boolean {
    return this.inputs.some(({ path, findsRecord }) => findsRecord && this.draft.values.has(path));
  }

  /** The list gives what it is asked for by name, and not rows to be worked through. */
  get findsByName(): boolean {
    return (
      this.isSearched ||
      this.namesOne ||
      this.inputs.some(({ isRequired, kind }) => isRequired && kind === 'text')
    );
  }

  /** What a model knows an input by. */
  nameOf(input: Input): string {
    return useOf(this.tool, input, this.role, null).name;
  }

  isFilled(input: Input): boolean {
    const open = this.#open.flatMap(({ uses, isSure }) => (isSure ? uses : []));
    if (
      this.draft.values.has(input.path) ||
      (input.within !== undefined && this.draft.values.has(input.within)) ||
      open.some(({ name }) => name === this.nameOf(input))
    )
      return true;
    return input === this.subject?.input && (this.isDescribed || open.some(({ isFilter }) => isFilter));
  }
}
