import { shorten } from '../../base/quote.ts';
import { splitWords } from '../../base/words.ts';
import type { JsonSchema } from '../../catalog/catalog.ts';
import { plainWords } from '../../references/match-name.ts';
import type { Tool } from '../../tools/tool.ts';
import { estimateTokens } from '../../view/tokens.ts';
import { askModel, type ModelRequest } from '../ask-model.ts';
import { latestResults } from '../history.ts';
import type { LoopStep } from '../hooks.ts';
import type { Message, ToolMessage } from '../messages.ts';
import type { Run } from '../run.ts';
import { withToday } from '../today.ts';
import { describeUndone } from '../undone.ts';
import { vocabularyOf } from './evidence.ts';
import { RANKS } from './figures.ts';
import { Form } from './form.ts';
import { inputsOf } from './inputs.ts';
import { isEnglish, partsOf, type Part } from './parts.ts';
import { choiceFormat, menuOf, objectOf, questionsFormat, questionsPrompt } from './prompts.ts';
import { Stopped, Transcript } from './transcript.ts';
import { readTurn } from './turn.ts';

/** A longer menu gives way to the tools that a search finds for the request. */
const MAX_MENU_TOKENS = 900;
const MAX_MENU_TOOLS = 80;
const SEARCHED_TOOLS = 8;
const MAX_CALLS = 10;
const MAX_RESULT_CHARS = 2400;
const MAX_WRITE_CHARS = 120;

type Steps<Result> = AsyncGenerator<LoopStep, Result>;

/** One part of the request, with what may serve it. */
interface Task extends Part {
  index: number;
  tools: readonly Tool[];
  said: string;
}

/**
 * Takes a small model through one request in short steps, each with a reply of a fixed form: choose a tool,
 * answer what the request leaves open about its inputs, and put the results into words.
 */
export class Guide {
  readonly #run: Run;
  readonly #outputSchema: JsonSchema | undefined;
  #steps: Steps<LoopStep> | undefined;
  #history: readonly Message[] = [];
  #request!: ModelRequest;
  #transcript!: Transcript;
  readonly #results: ToolMessage[] = [];
  /** What the person is told in our own words. */
  readonly #notes: string[] = [];

  constructor(run: Run, outputSchema: JsonSchema | undefined) {
    this.#run = run;
    this.#outputSchema = outputSchema;
  }

  /** The next calls, or the answer. */
  async next(history: readonly Message[], request: ModelRequest): Promise<LoopStep> {
    this.#history = history;
    this.#request = request;
    // The hooks say why a loop may not go on, as when a write is parked.
    if (this.#run.signal?.aborted || latestResults(history).some(({ status }) => status === 'pending')) {
      return askModel(this.#run, history, request);
    }
    try {
      return (await (this.#steps ??= this.#serve()).next()).value;
    } catch (error) {
      if (error instanceof Stopped) return error.step;
      throw error;
    }
  }

  async *#serve(): Steps<LoopStep> {
    const run = this.#run;
    const { asked, earlier, done } = readTurn(this.#history);
    const menu = run.tools.length <= MAX_MENU_TOOLS ? menuOf(run.tools) : undefined;
    const hasMenu = menu !== undefined && estimateTokens(menu) <= MAX_MENU_TOKENS;
    const system = this.#history.flatMap(({ role, content }) => (role === 'system' ? content : []));
    const start: Message = { role: 'system', content: [...system, ...(hasMenu ? [menu] : [])].join('\n') };
    this.#transcript = new Transcript(withToday([start, ...earlier], run['~context'].clock), (prompt) =>
      askModel(
        run,
        this.#history,
        prompt.format ? { ...this.#request, onText: undefined } : this.#request,
        prompt,
      ),
    );
    this.#take(done);

    const vocabulary = vocabularyOf(hasMenu ? run.tools : await run.search(asked));
    const text = isEnglish(asked, vocabulary) ? asked : await this.#translate(asked);
    const english = plainWords(text).join() === plainWords(asked).join();
    const verbs = run.tools.flatMap(({ name, kind }) =>
      kind === 'mutation' ? splitWords(name).slice(0, 1) : [],
    );
    const parts = partsOf(text, new Set(verbs));
    // A turn that was parked goes on after the part of its last write.
    const written = done.findLast(({ name }) => this.#isWrite(name));
    let index = written ? Number(/^part(\d+)_/.exec(written.callId)?.[1] ?? parts.length) + 1 : 0;
    for (; index < parts.length && this.#isGoingWell(); index++) {
      const part = parts[index] as Part;
      if (part.followsCondition && !(await this.#isToBeDone(text))) {
        this.#notes.push('Nothing was changed, as the condition does not hold.');
        continue;
      }
      const said = [
        ...earlier.map(({ content }) => content),
        ...parts.slice(0, index).map((each) => each.text),
        english ? '' : asked,
      ];
      const tools = hasMenu ? run.tools : await run.search(part.text, { limit: SEARCHED_TOOLS });
      if (!hasMenu) this.#transcript.tell(menuOf(tools));
      yield* this.#servePart({ ...part, index, tools, said: said.join('\n').trim() });
    }
    const left = parts.slice(index).map((each) => each.text);
    if (left.length > 0) this.#notes.push(`This was not done: ${left.join('; ')}`);
    return this.#answer(asked, english);
  }

  async *#servePart(task: Task): Steps<void> {
    const reads = task.tools.filter(({ kind }) => kind === 'query');
    const prompt = `Request: ${task.text}\nChoose a tool.`;
    const choice = await this.#transcript.ask(prompt, choiceFormat(task.tools, task.isCondition));
    const tool = task.tools.find(({ name }) => name === choice.tool);
    if (!tool) {
      if (choice.kind === 'change' || task.isCondition)
        this.#notes.push('I cannot do that with the tools that I have.');
      return;
    }

    let form = await this.#formFor(tool, task);
    if (form.wantsLookUp) {
      const others = reads.filter((each) => each !== tool);
      yield* this.#readMore(`First find which ${form.wantsLookUp} is meant. Choose a tool.`, others, task);
      if (!this.#isGoingWell()) return;
      form = await this.#formFor(tool, task);
    }
    yield* this.#call(form, task);

    // A word of the question that no result has may call for a second read, about one record.
    const read = this.#readSoFar().toLowerCase();
    const isUnanswered =
      form.findsOne &&
      form.spare.some((word) => !RANKS.test(word) && !read.includes(word.toLowerCase().slice(0, 4)));
    if (tool.kind === 'query' && isUnanswered && !task.isCondition && this.#isGoingWell()) {
      const used = new Set(this.#results.map(({ name }) => name));
      const details = reads.filter(
        (each) => !used.has(each.name) && inputsOf(each).some(({ isRequired }) => isRequired),
      );
      yield* this.#readMore(
        'If the result lacks what was asked for, choose the tool that has it. Otherwise choose none.',
        details,
        task,
      );
    }
  }

  /** A read that the person did not spell out. If it cannot be filled in, it is left. */
  async *#readMore(prompt: string, tools: readonly Tool[], task: Task): Steps<void> {
    if (tools.length === 0) return;
    const choice = await this.#transcript.ask(prompt, choiceFormat(tools, true));
    const tool = tools.find(({ name }) => name === choice.tool);
    if (tool) yield* this.#call(await this.#formFor(tool, task), task, 'is optional');
  }

  #formFor(tool: Tool, { text, said, followsCondition }: Task): Promise<Form> {
    const reader = { run: this.#run['~context'], signal: this.#run.signal };
    const results = followsCondition ? '' : this.#readSoFar();
    return Form.for(reader, tool, text, { said, results, goesOn: followsCondition });
  }

  async *#call(form: Form, { index }: Task, isOptional?: 'is optional'): Steps<void> {
    const { questions } = form;
    const calls = form.complete(
      questions.length > 0
        ? await this.#transcript.ask(questionsPrompt(questions), questionsFormat(questions))
        : {},
    );
    if ('missing' in calls || calls.length > MAX_CALLS) {
      const wanted =
        'missing' in calls
          ? new Intl.ListFormat('en').format(calls.missing)
          : `at most ${MAX_CALLS} at a time`;
      if (!isOptional)
        this.#notes.push(`Nothing was done${index > 0 ? ' about the rest' : ''}. Can you tell me ${wanted}?`);
      return;
    }
    const toolCalls = calls.map((call) => ({
      ...call,
      id: `part${index}_${crypto.randomUUID().replaceAll('-', '')}`,
    }));
    yield { reply: { role: 'assistant', content: '', toolCalls } };
    this.#take(latestResults(this.#history).filter(({ status }) => !isOptional || status === 'ok'));
  }

  #take(results: readonly ToolMessage[]): void {
    this.#results.push(...results);
    for (const { name, status, content } of results) {
      const isDone = status === 'ok' && this.#isWrite(name);
      const isCut = !isDone && content.length > MAX_RESULT_CHARS;
      const shown = isDone
        ? `Done. ${shorten(content, MAX_WRITE_CHARS)}`
        : shorten(content, MAX_RESULT_CHARS);
      this.#transcript.tell(`Result${isCut ? ', of which only the start is shown' : ''}: ${shown}`);
    }
  }

  #readSoFar(): string {
    const reads = this.#results.filter(({ name, status }) => status === 'ok' && !this.#isWrite(name));
    return reads.map(({ content }) => content.slice(0, MAX_RESULT_CHARS)).join('\n');
  }

  #isGoingWell(): boolean {
    return this.#notes.length === 0 && this.#results.every(({ status }) => status === 'ok');
  }

  #isWrite(name: string): boolean {
    return this.#run.tools.some((tool) => tool.name === name && tool.kind === 'mutation');
  }

  async #translate(asked: string): Promise<string> {
    const prompt = `${asked}\n\nPut that into English, and keep every name as it is. Reply {"english": text}.`;
    const { english } = await this.#transcript.ask(prompt, objectOf({ english: { type: 'string' } }));
    return typeof english === 'string' && english.trim() !== '' ? english : asked;
  }

  async #isToBeDone(text: string): Promise<boolean> {
    const prompt = `Request: ${text}\nGoing by the result, is its change to be made? Reply {"answer": "yes" or "no"}.`;
    const { answer } = await this.#transcript.ask(
      prompt,
      objectOf({ answer: { type: 'string', enum: ['yes', 'no'] } }),
    );
    return answer === 'yes';
  }

  /** What was not done is said in our own words, since a small model would claim that it was. */
  async #answer(asked: string, english: boolean): Promise<LoopStep> {
    const [results, schema] = [this.#results, this.#outputSchema];
    const isRefusal = ({ status }: ToolMessage): boolean => status === 'invalid';
    const undone = describeUndone(
      results.filter((result) => !isRefusal(result)),
      this.#run.tools,
    );
    const ours = [...undone, ...results.filter(isRefusal).map(({ content }) => content), ...this.#notes].join(
      '\n',
    );
    const hasNews = results.some(
      (result) => result.status === 'ok' || !(isRefusal(result) || this.#isWrite(result.name)),
    );
    const isVerbatim = english && !schema;
    if (ours !== '' && !hasNews && isVerbatim) return this.#finish('', ours);

    if (ours !== '') this.#transcript.tell(ours);
    const manner = schema ? 'JSON' : english ? 'a sentence or two' : "the user's language";
    const source = results.length > 0 || ours ? 'from the results alone' : 'and say so if you cannot know';
    const step = await this.#transcript.prompt(`Now answer in ${manner}, ${source}: ${asked}`, schema);
    return step.stop === 'done' && isVerbatim ? this.#finish(step.reply?.content ?? '', ours) : step;
  }

  #finish(answer: string, ours: string): LoopStep {
    const added = answer && ours ? `\n${ours}` : ours;
    if (added) this.#request.onText?.(added);
    return { stop: 'done', reply: { role: 'assistant', content: answer + added } };
  }
}
