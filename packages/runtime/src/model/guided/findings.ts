import type { Variables } from '../../base/json.ts';
import { shorten } from '../../base/quote.ts';
import { ANALYZE_TOOL } from '../../catalog/built-in-names.ts';
import type { CallResult } from '../../catalog/result.ts';
import { fieldsNamedIn, type AnalysisResult } from '../../rows/analysis.ts';
import type { AnalyzeArguments } from '../../tools/analyze-tool.ts';
import { recordWordsIn } from '../../tools/finders.ts';
import { joinedFacts, joinsNamed } from '../../tools/joins.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Message, ToolCall, ToolMessage } from '../messages.ts';
import type { Run } from '../run.ts';
import { describeUndone } from '../undone.ts';
import { claimsChange, hasStrangeFigure, holds } from './answer-check.ts';
import { isNews } from './intent.ts';
import { describePage, MAX_ANSWERED_ROWS } from './listed-page.ts';
import { describeAnalysis, inWholeUnits } from './listing.ts';
import { isInHundredths } from './numbers.ts';
import { describeDone } from './prompts.ts';

const MAX_RESULT_CHARS = 2400;
const NO_CHANGE = 'I have made no change. To make one, say what is to change.';

/** The end of a turn: what the runtime says itself, and what is left for the model to answer. */
export interface Report {
  /** Goes before any answer that covers more rows than were asked for. */
  lead: string;
  ours: string;
  /** Empty when our own words say it all. */
  question: string;
}

/** What a request wants of the rows that a call gives. */
export interface Wanted {
  /** Of a ranking, only the best row. */
  onlyBest: boolean;
  /** The decimal places of an average. */
  places: number | undefined;
  /** It asks which rows fit, and has named none. */
  namesAll: boolean;
  /** The fields that it asks for. */
  fields: string[];
}

/** What a guided turn has read, changed and been unable to do. */
export class Findings {
  /** The calls that were made, and their results. */
  readonly steps: Message[] = [];
  /** The parts of the request that want an answer. */
  readonly questions: string[] = [];
  /** Why the work stopped, in our own words. */
  readonly notes: string[] = [];
  /** Words that a read left out, though they may have been conditions. */
  readonly ignored: string[] = [];
  /** The questions that were answered in other words than the person's. */
  readonly restated: string[] = [];
  /** By call id, the results that are put into words without the model. */
  readonly listings = new Map<string, string>();
  /** What the last call gave, if it worked through a list. */
  analysis: AnalysisResult | undefined;
  /** By call id, how a few rows would be listed, in case the model's answer strays from them. */
  readonly #fallbacks = new Map<string, string>();
  /** By call id, a record with its amounts in whole units. */
  readonly #converted = new Map<string, string>();
  /** By call id, what is wanted of each read. */
  readonly wanted = new Map<string, Wanted>();
  /** The values that an answer must hold. */
  readonly #asked: unknown[] = [];
  readonly #run: Run;

  constructor(run: Run) {
    this.#run = run;
  }

  /** Is given each result whole, since a message holds only its text. */
  hear(call: ToolCall, result: CallResult): void {
    this.analysis = undefined;
    if (result.status !== 'ok') return;
    if (call.name === ANALYZE_TOOL) return this.#hearAnalysis(call, result);
    const tool = this.#run.tools.find(({ name }) => name === call.name);
    const page =
      tool && !this.wanted.get(call.id)?.onlyBest && describePage(tool, call.arguments as Variables, result);
    const converted = page ? undefined : inWholeUnits(result);
    if (page) this.listings.set(call.id, page);
    if (converted) this.#converted.set(call.id, converted);
  }

  #hearAnalysis({ id, arguments: given }: ToolCall, result: CallResult): void {
    const spec = given as AnalyzeArguments;
    const { tools } = this.#run['~context'];
    const listed = tools.get(spec.tool)?.rows;
    if (!listed) return;
    const rows = joinedFacts(listed, joinsNamed(tools, listed, fieldsNamedIn(spec)));
    this.analysis = result.data as AnalysisResult;
    const { onlyBest = false, fields = [], places, namesAll } = this.wanted.get(id) ?? {};
    const shown = this.analysis.rows?.length ?? 0;
    const hasCents = Object.keys(rows.fields).some((path) => isInHundredths(path, rows.units?.[path]));
    // Asked who or which, a small model may name only one of two.
    const isOurs =
      hasCents || spec.compute || spec.order || shown === 0 || shown > (namesAll ? 1 : MAX_ANSWERED_ROWS);
    (isOurs ? this.listings : this.#fallbacks).set(
      id,
      describeAnalysis(spec, result, { ...rows, type: recordWordsIn(tools, rows.type) }, onlyBest, places),
    );
    if (!isOurs && shown === 1)
      this.#asked.push(...fields.flatMap((path) => this.analysis?.rows?.[0]?.[path] ?? []));
    const converted = hasCents && inWholeUnits(result);
    if (converted) this.#converted.set(id, converted);
  }

  /** What was taken to be asked for is not, since a later read has it. */
  forgetAsked(): void {
    this.#asked.length = 0;
  }

  /** The model's answer, or the rows themselves where it strays from them. */
  checked(answer: string): string {
    const sources = [this.read, ...this.questions, ...this.listings.values()].join(' ');
    // Given news and a row, a small model says that it has made the change.
    const claims = claimsChange(answer, sources);
    if (
      !this.results.some(({ name }) => this.writeNamed(name)) &&
      (claims || (answer !== '' && this.questions.some(isNews)))
    ) {
      const shown = this.#fallbacks.size > 0 || claims ? [...this.#fallbacks.values()] : [answer];
      return [...shown, NO_CHANGE].join('\n');
    }
    const isMiscopied = hasStrangeFigure(answer, sources);
    const strays = answer !== '' && (isMiscopied || !this.#asked.every((value) => holds(answer, value)));
    if (!strays || this.#fallbacks.size + this.listings.size === 0) return answer;
    // The rows cannot stand in for an answer that draws on another read too.
    const isAll = this.results.every(
      ({ callId }) => this.#fallbacks.has(callId) || this.listings.has(callId),
    );
    const kept = isAll || isMiscopied ? [] : [answer];
    return [...kept, ...this.#fallbacks.values()].join('\n');
  }

  get results(): ToolMessage[] {
    return this.steps.filter((step) => step.role === 'tool');
  }

  /** The reads that worked, as a model is shown them. */
  get read(): string {
    return this.#shown(this.results);
  }

  /** The row that was read for one write does not name the record of the next. */
  get readSinceWrite(): string {
    return this.#shown(
      this.results.slice(this.results.findLastIndex(({ name }) => this.writeNamed(name)) + 1),
    );
  }

  #shown(results: readonly ToolMessage[]): string {
    const reads = results.filter(
      ({ name, status }) => (status === 'ok' || status === 'partial') && !this.writeNamed(name),
    );
    const shown = reads
      .map(({ callId, content }) => this.#converted.get(callId) ?? content)
      .map(
        (content) =>
          `Result${content.length > MAX_RESULT_CHARS ? ', cut short' : ''}: ${shorten(content, MAX_RESULT_CHARS)}`,
      );
    return shown.join('\n');
  }

  get isGoingWell(): boolean {
    return this.notes.length === 0 && this.results.every(({ status }) => status === 'ok');
  }

  writeNamed(name: string): Tool | undefined {
    return this.#run.tools.find((tool) => tool.name === name && tool.kind === 'mutation');
  }

  /** What was changed, or was not, is never left to the model. */
  async report(): Promise<Report> {
    const reads = this.results.filter(({ name }) => !this.writeNamed(name));
    const isAsked = this.questions.length > 0;
    const listings = isAsked ? [...this.listings.values()] : [];
    const isListed = listings.length > 0 && reads.every(({ callId }) => this.listings.has(callId));
    const hasCents = this.#run.tools.some(
      ({ name, description }) =>
        isInHundredths('', description) && reads.some((read) => read.name === name && read.status === 'ok'),
    );
    const caution =
      isAsked && !isListed && hasCents ? ['The API gives amounts in hundredths: 1050 is 10.50.'] : [];
    const ours = [...listings, ...caution, ...(await this.#done()), ...this.#problems(), ...this.notes];
    const needsModel = isAsked && !isListed && (this.read !== '' || ours.length === 0);
    const ignored = new Intl.ListFormat('en', { type: 'disjunction' }).format(
      this.ignored.map((words) => `"${words}"`),
    );
    const taken = this.restated.map((text) => `I take that to mean: ${text}\n`);
    return {
      lead: taken.join('') + (ignored && `I cannot take ${ignored} into account. Without that:\n`),
      ours: ours.join('\n'),
      question: needsModel ? [...caution, ...this.questions].join('\n') : '',
    };
  }

  async #done(): Promise<string[]> {
    const sent = this.results.filter(({ name }) => this.writeNamed(name));
    const writes = sent.length > 0 ? await this.#run.writes() : [];
    return writes.flatMap((write) => {
      const tool = this.writeNamed(write.tool);
      const isOurs = sent.some(({ callId }) => write.callId?.startsWith(callId));
      return tool && isOurs && write.status === 'ok' ? describeDone(write, tool) : [];
    });
  }

  #problems(): string[] {
    const refusals = this.results.filter(({ status }) => status === 'invalid');
    const others = this.results.filter(({ status }) => status !== 'invalid');
    const hasReason = ({ name, status }: ToolMessage): boolean =>
      this.writeNamed(name)
        ? ['rejected', 'partial', 'failed'].includes(status)
        : !['ok', 'partial'].includes(status);
    return [
      ...describeUndone(
        this.steps.filter((step) => step.role !== 'tool' || others.includes(step)),
        this.#run.tools,
      ),
      ...[...others.filter(hasReason), ...refusals].map(({ content }) => shorten(content, MAX_RESULT_CHARS)),
    ];
  }
}
