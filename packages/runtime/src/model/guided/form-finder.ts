import { splitWords, wordsOf } from '../../base/words.ts';
import type { Reader } from '../../call/read-pages.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Run } from '../run.ts';
import { ACTION_VERBS } from '../search/english.ts';
import { type EarlierRows } from './earlier-rows.ts';
import type { Findings } from './findings.ts';
import { Form } from './form.ts';
import { intentOf, openingOf, verbDistance, type Intent } from './intent.ts';
import { withLackSpeltOut } from './lacks.ts';
import type { Part } from './parts.ts';
import { actionPrompt, choicePrompt, questionsPrompt, type Ask } from './prompts.ts';
import { onlyCounts } from './relations.ts';
import { doubtsOf, isBetter, restate } from './restatement.ts';
import { isEveryday, Sentence } from './sentence.ts';
import { isInDoubt, shortlist } from './shortlist.ts';

/** Trying a tool against a request may read its list, so more tools than this give way to a search. */
const MAX_TRIED_TOOLS = 48;
const SEARCHED_TOOLS = 8;
const CODE_FOLLOWS = /^\w+ [A-Z]+-?\d+\W*$/;
const DETAILS = /^(?:(?:give|assign|make|mark|set|start) (?:it|him|her) |put (?=\w+(?: \w+)? on it\b))/i;

/** One part of the request. */
export interface Task extends Part {
  index: number;
  said: string;
  earlier: EarlierRows | undefined;
  /** What it reads to know names by is kept until the next part, which may follow a write. */
  reader: Reader;
}

/** Gets from a part of a request to one tool's form, with the model's help where the request leaves a choice. */
export class FormFinder {
  readonly #run: Run;
  readonly #findings: Findings;
  readonly #ask: Ask;

  constructor(run: Run, findings: Findings, ask: Ask) {
    this.#run = run;
    this.#findings = findings;
    this.#ask = ask;
  }

  /** An API's own verb may open an order too, as in "issue the invoice". */
  intentOf(text: string): Intent {
    const intent = intentOf(text);
    const [, said = '', article] = /^(\w{3,}) (the |an? |this |that )?/.exec(openingOf(text)) ?? [];
    const wordsOfKind = (wanted: Tool['kind']): string[] =>
      this.#run.tools.flatMap(({ name, kind }) => (kind === wanted ? splitWords(name) : []));
    const isNoun = wordsOfKind('query').some((word) => word.startsWith(said));
    // A write that "lodges a draft" has that verb too.
    const described = this.#run.tools.flatMap(({ kind, description }) =>
      kind === 'mutation' ? (/^\w+(?=s )/.exec(description.toLowerCase())?.[0] ?? []) : [],
    );
    const verb = [...wordsOfKind('mutation'), ...described].find((word) =>
      article ? word === said : !isNoun && word.startsWith(said) && CODE_FOLLOWS.test(text),
    );
    return !intent.kind && verb ? { ...intent, kind: 'mutation', verb } : intent;
  }

  async otherReads({ text }: Task, tool: Tool): Promise<Tool[]> {
    return (await this.toolsFor(text, 'query')).filter((each) => each !== tool);
  }

  async toolsFor(text: string, kind: Tool['kind'] | undefined): Promise<Tool[]> {
    const isOfKind = (tool: Tool): boolean =>
      tool.kind === (kind ?? tool.kind) && !onlyCounts(this.#run['~context'].tools, tool);
    const all = this.#run.tools.filter(isOfKind);
    const found = (await this.#run.search(text, { limit: 3 * SEARCHED_TOOLS })).filter(isOfKind);
    return all.length > MAX_TRIED_TOOLS ? found.slice(0, SEARCHED_TOOLS) : [...new Set([...found, ...all])];
  }

  /** `before` is the form that this choice serves or follows. */
  async choose(task: Task, tools: readonly Tool[], wanted: string, before?: Form): Promise<Form | undefined> {
    const forms = await Promise.all(tools.map((tool) => this.formFor(tool, task)));
    const intent = this.intentOf(task.text);
    const fitting = shortlist(forms, intent, { settled: before?.fit.used });
    const favoured =
      !before && isInDoubt(fitting, intent) ? await this.#favouredWrite(task, tools) : undefined;
    const best = favoured ? shortlist(forms, intent, { favoured }) : fitting;
    if (best.length === 0) return undefined;
    // The model need not pick again what it has picked, where the request's words lead there too.
    const [first] = best;
    if (
      best.length === 1 &&
      first === fitting[0] &&
      first?.tool === favoured &&
      first?.fit.takesValue &&
      intent.kind
    )
      return first;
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

  /** The rules know where words fit, and the model what they mean: that to bring a book back is to check it in. */
  async #favouredWrite({ text }: Task, tools: readonly Tool[]): Promise<Tool | undefined> {
    const writes = this.#run.tools.filter((tool) => tool.kind === 'mutation' && tools.includes(tool));
    const { action } = writes.length > 1 ? await this.#ask(actionPrompt(text, writes)) : {};
    return writes.find(({ name }) => wordsOf(name) === action);
  }

  formFor(tool: Tool, { reader, text, said, earlier, followsCondition }: Task): Promise<Form> {
    return Form.for(reader, tool, text, {
      said,
      earlier,
      results: followsCondition ? '' : this.#findings.readSinceWrite,
      goesOn: followsCondition,
    });
  }

  /** Reads a question again where the first reading is in doubt: in the API's words, or from the list that the model picks. */
  async reread(form: Form, task: Task): Promise<{ form: Form; task: Task }> {
    if (doubtsOf(form) === 0) return { form, task };
    const tools = await this.toolsFor(task.text, 'query');
    const formsFor = (text: string): Promise<Form[]> =>
      Promise.all(tools.map((tool) => this.formFor(tool, { ...task, text })));
    const bestOf = (forms: Form[], favoured?: Tool): Form | undefined =>
      shortlist(forms, { ...intentOf(task.text), kind: 'query' }, { favoured })[0];
    const take = async (other: Form): Promise<{ form: Form; task: Task }> => {
      const again = { ...task, text: other.reading.evidence.sentence.text };
      await this.fillIn(other, again);
      return { form: other, task: again };
    };
    const lack = withLackSpeltOut(form);
    const spelt = lack && bestOf(await formsFor(lack));
    if (spelt && isBetter(spelt, form)) return take(spelt);
    const forms = await formsFor(task.text);
    const { text, favoured } = await restate(task.text, forms, this.#ask);
    const picked = bestOf(forms, favoured);
    if (picked && isBetter(picked, form, favoured)) return take(picked);
    const restated = text && bestOf(await formsFor(text), favoured);
    if (!restated || !isBetter(restated, form, favoured)) return { form, task };
    this.#findings.restated.push(text);
    return take(restated);
  }

  async fillIn(form: Form, { text }: Task): Promise<void> {
    if (form.questions.length === 0) return;
    const answers = await this.#ask(questionsPrompt(text, form.questions));
    // A model that cannot tell goes by the order of the choices, so a guess must hold when that is turned round.
    const turned = form.questions.flatMap((question) =>
      question.isGuess && answers[question.key] != null
        ? { ...question, choices: question.choices?.toReversed() }
        : [],
    );
    const again = turned.length > 0 ? await this.#ask(questionsPrompt(text, turned)) : {};
    for (const { key } of turned) if (again[key] !== answers[key]) answers[key] = null;
    form.answer(answers);
  }

  /** "File a bug and give it to Tom" is one call, where the tool that files it takes Tom too. */
  async withDetails(task: Task, next: Part | undefined): Promise<Task> {
    const intent = intentOf(task.text);
    const takesDetails =
      ACTION_VERBS.create.includes(intent.verb) || /^(?:move|reschedule)$/.test(intent.verb);
    if (!next || task.isCondition || !takesDetails || !DETAILS.test(next.text)) return task;
    const joined = {
      ...task,
      text: `${task.text}, ${next.text.replace(DETAILS, '')}`,
      index: task.index + 1,
    };
    const forms = await Promise.all(
      (await this.toolsFor(task.text, 'mutation')).map((tool) => this.formFor(tool, joined)),
    );
    const [best] = shortlist(forms, intent);
    const from = new Sentence(task.text).words.length;
    const takesAll = best?.reading.evidence.sentence.words.every(
      ({ plain }, at) =>
        at < from ||
        isEveryday(plain) ||
        plain === 'instead' ||
        best.fit.used.has(at) ||
        best.reading.evidence.isOfTools(at),
    );
    return takesAll ? joined : task;
  }
}
