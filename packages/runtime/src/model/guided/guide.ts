import { isRecord, readJson, type Json } from '../../base/json.ts';
import { splitWords } from '../../base/words.ts';
import type { Reader } from '../../call/read-pages.ts';
import { plainWords } from '../../references/match-name.ts';
import type { Tool } from '../../tools/tool.ts';
import { askModel, type ModelRequest } from '../ask-model.ts';
import type { DriverRequest, Team } from '../driver.ts';
import { latestResults } from '../history.ts';
import type { LoopStep } from '../hooks.ts';
import type { AssistantMessage, Message } from '../messages.ts';
import type { Run } from '../run.ts';
import { ACTION_VERBS } from '../search/english.ts';
import { withToday } from '../today.ts';
import type { Call } from './calls.ts';
import { delegate } from './delegate.ts';
import { vocabularyOf } from './evidence.ts';
import { Findings, type Wanted } from './findings.ts';
import { addsTo, detailCall, isAboutOneRecord, lacksAnswer, mayNeedMore } from './follow-up.ts';
import { Form } from './form.ts';
import { inputsOf } from './inputs.ts';
import { intentOf, openingOf, verbDistance, type Intent } from './intent.ts';
import { meaningsOf, reworded } from './meanings.ts';
import { isEnglish, partsOf, type Part } from './parts.ts';
import { choicePrompt, conditionPrompt, questionsPrompt, translationPrompt, type Prompt } from './prompts.ts';
import { onlyCounts } from './relations.ts';
import { isEveryday, Sentence } from './sentence.ts';
import { shortlist } from './shortlist.ts';
import { readTurn } from './turn.ts';

/** Trying a tool against a request may read its list, so more tools than this give way to a search. */
const MAX_TRIED_TOOLS = 48;
const SEARCHED_TOOLS = 8;
const MAX_CALLS = 10;
const CODE_FOLLOWS = /^\w+ [A-Z]+-?\d+\W*$/;
const DETAILS = /^(?:give|assign|make|mark|set) (?:it|him|her) /i;

type Steps<Result> = AsyncGenerator<LoopStep, Result>;

/** One part of the request. */
interface Task extends Part {
  index: number;
  said: string;
  /** What it reads to know names by is kept until the next part, which may follow a write. */
  reader: Reader;
}

/** The loop ended while the model was being asked something. */
class Stopped extends Error {
  step!: LoopStep;
}

/**
 * Takes a small model through one request in short steps, each with a reply of a fixed form: choose a tool,
 * answer what the request leaves open about its inputs, and put the results into words.
 */
export class Guide {
  readonly #run: Run;
  readonly #wanted: Pick<DriverRequest, 'outputSchema' | 'team'>;
  #steps: Steps<LoopStep> | undefined;
  #history: readonly Message[] = [];
  #request!: ModelRequest;
  /** Every prompt starts with these and then the results, so a server's cache has to read only its end. */
  #start: Message[] = [];
  readonly findings: Findings;

  constructor(run: Run, wanted: Pick<DriverRequest, 'outputSchema' | 'team'>) {
    this.#run = run;
    this.#wanted = wanted;
    this.findings = new Findings(run);
  }

  /** The next calls, or the answer. */
  async next(history: readonly Message[], request: ModelRequest): Promise<LoopStep> {
    this.#history = history;
    this.#request = request;
    // The hooks say why a loop may not go on, as when a write is parked.
    if (this.#run.signal?.aborted || latestResults(history).some(({ status }) => status === 'pending')) {
      return askModel(this.#run, history, request);
    }
    await this.#run.noteMessages(history);
    try {
      if (this.#wanted.team) return await this.#supervise(this.#wanted.team);
      return (await (this.#steps ??= this.#serve()).next()).value;
    } catch (error) {
      if (error instanceof Stopped) return error.step;
      throw error;
    }
  }

  async #supervise(team: Team): Promise<LoopStep> {
    const { agent = team.done, message } = await delegate(team, (prompt) => this.#ask(prompt));
    return { stop: 'done', reply: { role: 'assistant', content: JSON.stringify({ agent, message }) } };
  }

  async *#serve(): Steps<LoopStep> {
    const run = this.#run;
    const { asked, earlier, done } = readTurn(this.#history);
    this.#start = withToday(
      [...this.#history.filter(({ role }) => role === 'system'), ...earlier],
      run['~context'].clock,
    );
    const text = isEnglish(asked, vocabularyOf(await this.#toolsFor(asked, undefined)))
      ? asked
      : await this.#translate(asked);
    const english = plainWords(text).join() === plainWords(asked).join();
    const nouns = new Set(run.tools.flatMap(({ name, kind }) => (kind === 'query' ? splitWords(name) : [])));
    const verbs = run.tools.flatMap(({ name, kind }) =>
      kind === 'mutation' ? splitWords(name).slice(0, 1) : [],
    );
    const parts = partsOf(text, new Set(verbs.filter((verb) => !nouns.has(verb))));

    // A turn that was parked goes on after the part of its last write.
    const written = done.findLast(({ name }) => this.findings.writeNamed(name));
    let index = written ? Number(/^part(\d+)_/.exec(written.callId)?.[1] ?? parts.length) + 1 : 0;
    if (written) this.findings.steps.push(...done);
    this.findings.questions.push(
      ...parts
        .slice(0, index)
        .flatMap((part) => (!part.isCondition && intentOf(part.text).kind === 'query' ? part.text : [])),
    );
    for (; index < parts.length && this.findings.isGoingWell; index++) {
      const part = parts[index] as Part;
      if (part.followsCondition && (await this.#ask(conditionPrompt(text))).answer !== 'yes') {
        this.findings.notes.push('Nothing was changed, as the condition does not hold.');
        continue;
      }
      const said = [
        ...earlier.map(({ content }) => content),
        ...parts.slice(0, index).map((each) => each.text),
        english ? '' : asked,
      ];
      const reader = { run: run['~context'], signal: run.signal };
      const task = await this.#withDetails(
        { ...part, index, reader, said: said.join('\n').trim() },
        parts[index + 1],
      );
      index = task.index;
      yield* this.#servePart(task);
    }
    const left = parts.slice(index).map((each) => each.text);
    if (left.length > 0) this.findings.notes.push(`This was left: ${left.join('; ')}`);
    return this.#answer(asked, english);
  }

  /** "File a bug and give it to Tom" is one call, where the tool that files it takes Tom too. */
  async #withDetails(task: Task, next: Part | undefined): Promise<Task> {
    const intent = intentOf(task.text);
    if (!next || task.isCondition || !ACTION_VERBS.create.includes(intent.verb) || !DETAILS.test(next.text))
      return task;
    const joined = {
      ...task,
      text: `${task.text}, ${next.text.replace(DETAILS, '')}`,
      index: task.index + 1,
    };
    const forms = await Promise.all(
      (await this.#toolsFor(task.text, 'mutation')).map((tool) => this.#formFor(tool, joined)),
    );
    const [best] = shortlist(forms, intent);
    const from = new Sentence(task.text).words.length;
    const takesAll = best?.reading.evidence.sentence.words.every(
      ({ plain }, at) =>
        at < from || isEveryday(plain) || best.fit.used.has(at) || best.reading.evidence.isOfTools(at),
    );
    return takesAll ? joined : task;
  }

  async *#servePart(task: Task): Steps<void> {
    const kind = task.isCondition ? 'query' : this.#intentOf(task.text).kind;
    const isSmallTalk = !kind && plainWords(task.text).every(isEveryday);
    // After earlier talk, even "do it again" may call for a tool.
    const tools = isSmallTalk && !task.said ? [] : await this.#toolsFor(task.text, kind);
    let form = await this.#choose(task, tools, 'does this');
    if (!form) {
      if ((kind === 'query' || isSmallTalk) && !task.isCondition) this.findings.questions.push(task.text);
      else this.findings.notes.push('I cannot do that with the tools that I have.');
      return;
    }
    const { tool } = form;
    if (form.wantsLookUp) {
      const wanted = `finds the ${form.wantsLookUp} that is meant`;
      const lookUp = await this.#choose(task, await this.#otherReads(task, tool), wanted, form);
      if (lookUp) yield* this.#call(lookUp, task, 'is optional');
      form = await this.#formFor(tool, task);
    }
    await this.#fillIn(form, task);
    if (tool.kind === 'query' && !task.isCondition) ({ form, task } = await this.#inOwnWords(form, task));
    if (!(yield* this.#call(form, task)) || tool.kind === 'mutation' || task.isCondition) return;

    this.findings.questions.push(task.text);
    yield* this.#followUp(form, task);
  }

  /** Reads a question again, where the model knows the API's words for some that had no place. */
  async #inOwnWords(form: Form, task: Task): Promise<{ form: Form; task: Task }> {
    const { sentence } = form.reading.evidence;
    const tools = await this.#toolsFor(task.text, 'query');
    const meanings = await meaningsOf(form, tools, (prompt) => this.#ask(prompt));
    if (meanings.length === 0) return { form, task };
    const again = { ...task, text: reworded(sentence, meanings) };
    const other = await this.#choose(again, await this.#toolsFor(again.text, 'query'), 'does this');
    if (!other || other.wantsLookUp) return { form, task };
    await this.#fillIn(other, again);
    const doubtsOf = ({ objection, strangeWords }: Form): number =>
      strangeWords.length + (objection ? sentence.words.length : 0);
    if (doubtsOf(other) >= doubtsOf(form)) return { form, task };
    for (const meaning of meanings) this.findings.meanings.set(sentence.textOf(meaning), meaning.term);
    return { form: other, task: again };
  }

  async #fillIn(form: Form, { text }: Task): Promise<void> {
    if (form.questions.length > 0) form.answer(await this.#ask(questionsPrompt(text, form.questions)));
  }

  /** One more read, where the first does not answer the question. */
  async *#followUp(form: Form, task: Task): Steps<void> {
    const { analysis, read, isGoingWell, listings } = this.findings;
    const isLacking = lacksAnswer(form, read);
    const detail = isLacking && detailCall(form, analysis);
    if (detail) yield* this.#send([detail], task, 'is optional');
    if (lacksAnswer(form, this.findings.read) && isAboutOneRecord(form, analysis)) {
      const lists = (await this.#otherReads(task, form.tool)).filter(({ rows }) => rows);
      const forms = await Promise.all(lists.map((list) => this.#formFor(list, task)));
      const [about] = shortlist(
        forms.filter((other) => addsTo(form, other)),
        intentOf(task.text),
        form.fit.used,
      );
      if (about && (yield* this.#call(about, task, 'is optional'))) return;
    }
    if (detail || !isGoingWell || listings.size > 0 || !mayNeedMore(form, analysis, read)) return;
    const details = (await this.#otherReads(task, form.tool)).filter((each) =>
      inputsOf(each).some(({ isRequired }) => isRequired),
    );
    const more = await this.#choose(task, details, 'gives what the result lacks', form);
    if (more) yield* this.#call(more, task, 'is optional');
  }

  /** An API's own verb may open an order too, as in "issue the invoice". */
  #intentOf(text: string): Intent {
    const intent = intentOf(text);
    const [, said = '', article] = /^(\w{3,}) (the |an? |this |that )?/.exec(openingOf(text)) ?? [];
    const wordsOfKind = (wanted: Tool['kind']): string[] =>
      this.#run.tools.flatMap(({ name, kind }) => (kind === wanted ? splitWords(name) : []));
    const isNoun = wordsOfKind('query').some((word) => word.startsWith(said));
    const verb = wordsOfKind('mutation').find((word) =>
      article ? word === said : !isNoun && word.startsWith(said) && CODE_FOLLOWS.test(text),
    );
    return !intent.kind && verb ? { ...intent, kind: 'mutation', verb } : intent;
  }

  async #otherReads({ text }: Task, tool: Tool): Promise<Tool[]> {
    return (await this.#toolsFor(text, 'query')).filter((each) => each !== tool);
  }

  async #toolsFor(text: string, kind: Tool['kind'] | undefined): Promise<Tool[]> {
    const isOfKind = (tool: Tool): boolean =>
      tool.kind === (kind ?? tool.kind) && !onlyCounts(this.#run['~context'].tools, tool);
    const all = this.#run.tools.filter(isOfKind);
    const found = (await this.#run.search(text, { limit: 3 * SEARCHED_TOOLS })).filter(isOfKind);
    return all.length > MAX_TRIED_TOOLS ? found.slice(0, SEARCHED_TOOLS) : [...new Set([...found, ...all])];
  }

  /** `before` is the form that this choice serves or follows. */
  async #choose(
    task: Task,
    tools: readonly Tool[],
    wanted: string,
    before?: Form,
  ): Promise<Form | undefined> {
    const forms = await Promise.all(tools.map((tool) => this.#formFor(tool, task)));
    const intent = this.#intentOf(task.text);
    const best = shortlist(forms, intent, before?.fit.used);
    if (best.length === 0) return undefined;
    // A read costs little, and a model that declines one answers from memory.
    const isSurelyRead =
      best.every(({ tool }) => tool.kind === 'query') &&
      best.some(({ fit }) => fit.used.size > 0 || fit.givesAsked);
    // Nor is an order in doubt where a write has a place for its every word.
    const isSurelyWrite =
      intent.kind === 'mutation' && best[0]?.takesAllWords && verbDistance(intent, best[0].tool) <= 0;
    const mayDecline = !(isSurelyRead || isSurelyWrite) || before?.tool.kind === 'query';
    if (best.length === 1 && !mayDecline) return best[0];
    const choice = await this.#ask(
      choicePrompt(
        task.text,
        wanted,
        best.map(({ reading }) => reading),
        mayDecline,
      ),
    );
    return best.find(({ tool }) => tool.name === choice.tool);
  }

  #formFor(tool: Tool, { reader, text, said, followsCondition }: Task): Promise<Form> {
    return Form.for(reader, tool, text, {
      said,
      results: followsCondition ? '' : this.findings.read,
      goesOn: followsCondition,
    });
  }

  /** Gives whether a call was made. An optional one is a read that the person did not spell out. */
  async *#call(form: Form, task: Task, isOptional?: 'is optional'): Steps<boolean> {
    const { tool } = form;
    if (isOptional) await this.#fillIn(form, task);
    const giveUp = (reason: string): false => {
      const lead = tool.kind === 'mutation' ? `I have not run "${splitWords(tool.name).join(' ')}". ` : '';
      if (!isOptional) this.findings.notes.push(lead + reason);
      return false;
    };
    const { objection, presentCall, ignored } = form;
    // An optional read serves only some of the request's words, and the model judges a condition from its rows.
    if (objection && !isOptional && !task.isCondition) return giveUp(objection);
    if (presentCall) yield* this.#send([presentCall], task);
    if (!this.findings.isGoingWell) return false;
    const calls = form.complete(presentCall && this.findings.analysis);
    if ('missing' in calls)
      return giveUp(`Can you tell me ${new Intl.ListFormat('en').format(calls.missing)}?`);
    if (calls.length > MAX_CALLS) return giveUp(`Can you tell me at most ${MAX_CALLS} at a time?`);
    if (!isOptional) this.findings.ignored.push(...ignored);
    yield* this.#send(calls, task, isOptional, form.wanted);
    return true;
  }

  async *#send(
    calls: readonly Call[],
    { index }: Task,
    isOptional?: 'is optional',
    wanted?: Wanted,
  ): Steps<void> {
    const toolCalls = calls.map((call) => ({
      ...call,
      id: `part${index}_${crypto.randomUUID().replaceAll('-', '')}`,
    }));
    if (wanted) for (const { id } of toolCalls) this.findings.wanted.set(id, wanted);
    const reply: AssistantMessage = { role: 'assistant', content: '', toolCalls };
    yield { reply };
    this.findings.steps.push(
      reply,
      ...latestResults(this.#history).filter(({ status }) => !isOptional || status === 'ok'),
    );
  }

  async #translate(asked: string): Promise<string> {
    const { english } = await this.#ask(translationPrompt(asked));
    return typeof english === 'string' && english.trim() !== '' ? english : asked;
  }

  async #answer(asked: string, english: boolean): Promise<LoopStep> {
    const format = this.#wanted.outputSchema;
    const { lead, ours, question } = await this.findings.report();
    const source = this.findings.read ? 'from the result alone' : 'and say so if you cannot know';
    if (format || !english) {
      const manner = format ? 'in JSON' : "briefly, in the request's language";
      return this.#prompt({
        text: `${ours && `Outcome: ${lead}${ours}\n`}Request: ${asked}\nAnswer ${manner}, ${ours ? 'with that outcome' : source}.`,
        format,
      });
    }
    // An answer about results is checked before any of it is shown.
    const isHeld = this.findings.read !== '';
    const step = question
      ? await this.#prompt({ text: `${question}\nAnswer briefly, ${source}.` }, isHeld)
      : undefined;
    if (step && step.stop !== 'done') return step;
    const answer = this.findings.checked(step?.reply?.content ?? '');
    const added = answer && ours ? `\n${ours}` : ours;
    const content = lead + answer + added;
    const unsent = isHeld ? content : added;
    if (unsent) this.#request.onText?.(unsent);
    return { stop: 'done', reply: { role: 'assistant', content } };
  }

  async #ask(prompt: Prompt): Promise<Record<string, Json>> {
    const { stop = 'empty-reply', reply } = await this.#prompt(prompt);
    if (stop !== 'done') throw Object.assign(new Stopped(), { step: { stop } });
    const answer = readJson(reply?.content ?? '');
    return isRecord(answer) ? (answer as Record<string, Json>) : {};
  }

  #prompt({ text, format }: Prompt, isHeld = format !== undefined): Promise<LoopStep> {
    const messages: Message[] = [
      ...this.#start,
      { role: 'user', content: `${this.findings.read}\n${text}`.trimStart() },
    ];
    return askModel(
      this.#run,
      this.#history,
      isHeld ? { ...this.#request, onText: undefined } : this.#request,
      { messages, format },
    );
  }
}
