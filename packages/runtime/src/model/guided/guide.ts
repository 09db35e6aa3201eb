import { isRecord, readJson, type Json } from '../../base/json.ts';
import { splitWords } from '../../base/words.ts';
import { plainWords } from '../../references/match-name.ts';
import { askModel, type ModelRequest } from '../ask-model.ts';
import type { DriverRequest, Team } from '../driver.ts';
import { latestResults } from '../history.ts';
import type { LoopStep } from '../hooks.ts';
import type { AssistantMessage, Message } from '../messages.ts';
import type { Run } from '../run.ts';
import { withToday } from '../today.ts';
import type { Call } from './calls.ts';
import { delegate } from './delegate.ts';
import { distantCall } from './distant-records.ts';
import { earlierRowsIn, lastCallsIn } from './earlier-rows.ts';
import { vocabularyOf } from './evidence.ts';
import { Findings, type Wanted } from './findings.ts';
import { addsTo, detailCall, isAboutOneRecord, lacksAnswer, mayNeedMore } from './follow-up.ts';
import { FormFinder, type Task } from './form-finder.ts';
import type { Form } from './form.ts';
import { inputsOf } from './inputs.ts';
import { intentOf } from './intent.ts';
import { isEnglish, partsOf, type Part } from './parts.ts';
import { conditionPrompt, translationPrompt, type Prompt } from './prompts.ts';
import { isEveryday } from './sentence.ts';
import { shortlist } from './shortlist.ts';
import { readTurn } from './turn.ts';

const MAX_CALLS = 10;
const REPEATS = /^(?:(?:and|now|please|do|the) )*same (?:again )?for\b/i;
type Steps<Result> = AsyncGenerator<LoopStep, Result>;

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
  readonly #forms: FormFinder;

  constructor(run: Run, wanted: Pick<DriverRequest, 'outputSchema' | 'team'>) {
    this.#run = run;
    this.#wanted = wanted;
    this.findings = new Findings(run);
    this.#forms = new FormFinder(run, this.findings, (prompt) => this.#ask(prompt));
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
    const text = isEnglish(asked, vocabularyOf(await this.#forms.toolsFor(asked, undefined)))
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
      const task = await this.#forms.withDetails(
        {
          ...part,
          index,
          reader,
          said: said.reverse().join('\n').trim(),
          earlier: earlierRowsIn(this.#history, reader.run.tools),
        },
        parts[index + 1],
      );
      index = task.index;
      yield* this.#servePart(task);
    }
    const left = parts.slice(index).map((each) => each.text);
    if (left.length > 0) this.findings.notes.push(`This was left: ${left.join('; ')}`);
    return this.#answer(asked, english);
  }

  async *#servePart(task: Task): Steps<void> {
    const kind = task.isCondition ? 'query' : this.#forms.intentOf(task.text).kind;
    const isSmallTalk = !kind && plainWords(task.text).every(isEveryday);
    const last = REPEATS.test(task.text) && lastCallsIn(this.#history, task.reader.run.tools);
    let tools = last ? [last.tool] : [];
    // After earlier talk, even "do it again" may call for a tool.
    if (!last && (!isSmallTalk || task.said)) tools = await this.#forms.toolsFor(task.text, kind);
    let form = await this.#forms.choose(task, tools, 'does this');
    if (!form) {
      if ((kind === 'query' || isSmallTalk) && !task.isCondition) this.findings.questions.push(task.text);
      else this.findings.notes.push('I cannot do that with the tools that I have.');
      return;
    }
    const { tool } = form;
    if (form.wantsLookUp) {
      const wanted = `finds the ${form.wantsLookUp} that is meant`;
      // The list of the write's own rows names other records, but not the one that is described.
      const reads = (await this.#forms.otherReads(task, tool)).filter(
        (each) => each !== form?.reading.list || form.wantsLookUp === form.reading.subject?.input.name,
      );
      const lookUp = await this.#forms.choose(task, reads, wanted, form);
      if (lookUp) yield* this.#call(lookUp, task, 'is optional');
      form = await this.#forms.formFor(tool, task);
    }
    await this.#forms.fillIn(form, task);
    if (tool.kind === 'query' && !task.isCondition) ({ form, task } = await this.#forms.reread(form, task));
    if (!(yield* this.#call(form, task)) || tool.kind === 'mutation' || task.isCondition) return;

    this.findings.questions.push(task.text);
    yield* this.#followUp(form, task);
  }

  /** One more read, where the first does not answer the question. */
  async *#followUp(form: Form, task: Task): Steps<void> {
    const { analysis, read, isGoingWell, listings } = this.findings;
    const distant = isGoingWell && analysis?.count !== 0 && (await distantCall(form.reading));
    if (distant) {
      this.findings.forgetAsked();
      return yield* this.#send([distant.call], task, 'is optional', {
        ...form.wanted,
        fields: distant.fields,
      });
    }
    const isLacking = lacksAnswer(form, read);
    const detail = isLacking && detailCall(form, analysis);
    if (detail) yield* this.#send([detail], task, 'is optional');
    if (lacksAnswer(form, this.findings.read) && isAboutOneRecord(form, analysis)) {
      const lists = (await this.#forms.otherReads(task, form.tool)).filter(({ rows }) => rows);
      const forms = await Promise.all(lists.map((list) => this.#forms.formFor(list, task)));
      const [about] = shortlist(
        forms.filter((other) => addsTo(form, other)),
        intentOf(task.text),
        { settled: form.fit.used },
      );
      if (about && (yield* this.#call(about, task, 'is optional'))) return;
    }
    if (detail || !isGoingWell || listings.size > 0 || !mayNeedMore(form, analysis, read)) return;
    const details = (await this.#forms.otherReads(task, form.tool)).filter((each) =>
      inputsOf(each).some(({ isRequired }) => isRequired),
    );
    const more = await this.#forms.choose(task, details, 'gives what the result lacks', form);
    if (more) yield* this.#call(more, task, 'is optional');
  }

  /** Gives whether a call was made. An optional one is a read that the person did not spell out. */
  async *#call(form: Form, task: Task, isOptional?: 'is optional'): Steps<boolean> {
    const { tool } = form;
    if (isOptional) await this.#forms.fillIn(form, task);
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
