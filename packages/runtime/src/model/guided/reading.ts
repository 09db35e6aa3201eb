import { wordsOf } from '../../base/words.ts';
import type { RowDescription } from '../../call/described-rows.ts';
import type { Reader } from '../../call/read-pages.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import { needsApproval, type Tool } from '../../tools/tool.ts';
import { closestClues, closestRows, type Closest } from './closest-rows.ts';
import { mergeClues, placeClues, type Clue, type Draft, type Question } from './clues.ts';
import { type EarlierRows } from './earlier-rows.ts';
import { EDITS } from './everyday.ts';
import { Evidence } from './evidence.ts';
import { inputClues, knownValueClues } from './input-clues.ts';
import type { Input } from './inputs.ts';
import { placeItems } from './items.ts';
import { withoutOtherNames } from './other-names.ts';
import { followPointer } from './pointers.ts';
import { pickIn } from './qualifiers.ts';
import { keyedInputsOf, listBehind, listOfType } from './relations.ts';
import { rowClues, type RowEvidence } from './row-clues.ts';
import { SAMPLE_ROWS } from './sample.ts';
import { type Span } from './sentence.ts';
import {
  doubtedInputOf,
  findsAsWell,
  subjectAmong,
  subjectIds,
  vagueInputOf,
  type Subject,
} from './subject.ts';
import { useOf, type Role } from './uses.ts';
import { withoutRuledOut, withSaidChanges, withValues } from './written-values.ts';

const UPDATES = new RegExp(`\\b(?:${EDITS})\\b|^set\\b`);

/** What a request says that one tool could take, placed as far as that is certain. */
export class Reading {
  readonly tool: Tool;
  readonly evidence: Evidence;
  readonly inputs: readonly Input[];
  /** The input for the rows that a write changes, and the list that has them. */
  readonly subject: Subject | undefined;
  /** The list whose rows the request chooses among: the subject's, or the tool's own. */
  readonly list: Tool | undefined;
  /** The records that a read gives. */
  readonly gives: RowFacts | undefined;
  /** It reads one record by its id. */
  readonly readsOne: boolean;
  readonly draft: Draft = { values: new Map(), listArguments: {}, where: [], analysis: {} };
  rows: RowEvidence | undefined;
  /** Set where the subject's rows were found by their traits, and not by conditions. */
  closest: Closest | undefined;
  /** The words that describe another row than the one that is named. */
  strays: Span[] = [];
  clues: Clue[] = [];
  /** Where the clues go that have more than one place. */
  questions: Question[] = [];
  pick: RowDescription['pick'] = 'one';
  /** The request's telling words that gave no value. */
  spare: string[] = [];
  /** A word such as "those", and whether the call keeps to the rows that it stands for. */
  pointer: (Span & { isKept: boolean }) | undefined;
  /** The clues that the model has yet to place. */
  #open: Clue[] = [];

  static async of(reader: Reader, tool: Tool, request: string, earlier?: EarlierRows): Promise<Reading> {
    const plain = await new Reading(reader, tool, request).#placeClues(earlier);
    const vague = vagueInputOf(plain);
    const exact = vague ? await new Reading(reader, tool, request, vague.path).#placeClues(earlier) : plain;
    const doubted = doubtedInputOf(exact);
    if (!doubted) return exact;
    const close = await new Reading(reader, tool, request, doubted.path).#placeClues(
      earlier,
      'by its traits',
    );
    exact.strays = close.strays;
    return close.closest && !findsAsWell(exact, close.closest) ? close : exact;
  }

  /** `described` is the path of an input that is to be the subject. */
  private constructor(reader: Reader, tool: Tool, request: string, described?: string) {
    this.tool = tool;
    this.inputs = keyedInputsOf(reader.run.tools, tool);
    this.subject = subjectAmong(reader.run.tools, tool, this.inputs, described);
    const by = this.subject?.by;
    this.list = by?.tool ?? (tool.rows && !needsApproval(tool) ? tool : undefined);
    const behind = listBehind(reader.run.tools, tool)?.tool;
    this.gives = tool.kind === 'query' ? (behind ?? tool).rows : undefined;
    this.readsOne = behind !== undefined;
    const list = by?.tool ?? behind;
    this.evidence = new Evidence(reader, request, list ? [tool, list] : [tool]);
  }

  async #placeClues(earlier: EarlierRows | undefined, isByTraits?: 'by its traits'): Promise<Reading> {
    const { tool, evidence, subject, list, others, role } = this;
    const written =
      tool.kind === 'mutation' ? (subject?.by ?? listOfType(evidence.reader.run.tools, tool)) : undefined;
    const [own, known, rows] = await Promise.all([
      list === tool ? [] : inputClues(evidence, tool, others, role),
      written ? knownValueClues(evidence, tool, others, role, written) : [],
      list?.rows && rowClues(evidence, list, list.rows, subject && { by: subject.by, write: tool }),
    ]);
    this.rows = rows;
    const values = withoutRuledOut(this, [...own, ...known]);
    if (isByTraits) ({ closest: this.closest, strays: this.strays } = await closestRows(this, values));
    if (rows && this.closest) this.rows = { ...rows, named: this.closest.rows };
    const found = this.closest ? closestClues(this, this.closest, values) : withValues(this, values);
    const merged = mergeClues([...withoutOtherNames(this, found), ...subjectIds(this, found)]);
    this.clues = placeItems(withSaidChanges(this, merged), others, evidence.sentence, this.draft);
    ({ questions: this.questions, open: this.#open } = placeClues(this.clues, evidence.sentence, this.draft));
    if (list && (subject || !this.namesOne)) this.pick = pickIn(evidence, list, this.explained);
    // "Ann's time from last week" is all of it, for a write that takes many.
    if (
      this.pick === 'one' &&
      subject?.input.isList &&
      !this.hasOwnName &&
      evidence.dates.some(({ point }) => !point) &&
      evidence.nounsOf(subject.by.finder.type).length === 0
    )
      this.pick = 'all';
    if (earlier && !this.hasOwnName) this.pointer = followPointer(this, earlier);
    if (this.pointer?.isKept && !earlier?.isWritten && this.pick === 'one') this.pick = 'all';
    this.spare = evidence.wordsOutside([...this.sureClues, ...evidence.dates]);
    return this;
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
    return UPDATES.test(wordsOf(this.tool.name));
  }

  /** The request asks for the next, the first or the last row. */
  get isPicked(): boolean {
    return this.pick !== 'one' && this.pick !== 'all';
  }

  get isDescribed(): boolean {
    const { where, listArguments } = this.draft;
    return (
      where.length + Object.keys(listArguments).length > 0 || this.isPicked || this.pointer?.isKept === true
    );
  }

  /** The whole list was read, and none of it meets the conditions. */
  get fitsNoRow(): boolean {
    const { sample = [], fitting } = this.rows ?? {};
    const filters = this.sureClues.flatMap(({ filtered = [], uses }) => (uses.length === 1 ? filtered : []));
    const where = [...this.draft.where, ...filters];
    return sample.length > 0 && sample.length < SAMPLE_ROWS && fitting?.({ where }, sample).length === 0;
  }

  get isNamed(): boolean {
    return !this.closest && this.draft.where.some(({ field }) => this.rows?.labels.includes(field));
  }

  get hasOwnName(): boolean {
    return (
      this.isNamed &&
      this.draft.where.some(({ field }) => this.rows?.labels.includes(field) && !field.includes('.'))
    );
  }

  /** A name that a row borrows, or a part that several have, leaves rows to count or choose among. */
  get namesOne(): boolean {
    return this.hasOwnName && (this.rows?.named?.length ?? 1) <= 1;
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
