import { isRecord, readJson, type Json } from '../../base/json.ts';
import type { JsonSchema } from '../../catalog/catalog.ts';
import type { LoopStep, ModelTurn } from '../hooks.ts';
import type { Message } from '../messages.ts';

/** The loop ended while the model was being asked something. */
export class Stopped extends Error {
  readonly step: LoopStep;

  constructor(step: LoopStep) {
    super();
    this.step = step;
  }
}

type Send = (prompt: Pick<ModelTurn, 'messages' | 'format'>) => Promise<LoopStep>;

/** What a guided model is shown. Each prompt extends the last, so a server's cache has to read only what is new. */
export class Transcript {
  readonly #messages: Message[];
  readonly #send: Send;
  readonly #unsent: string[] = [];

  constructor(start: Message[], send: Send) {
    this.#messages = start;
    this.#send = send;
  }

  /** The line goes with the next prompt. */
  tell(line: string): void {
    this.#unsent.push(line);
  }

  prompt(text: string, format: JsonSchema | undefined): Promise<LoopStep> {
    this.#messages.push({ role: 'user', content: [...this.#unsent.splice(0), text].join('\n') });
    return this.#send({ messages: [...this.#messages], format });
  }

  async ask(text: string, format: JsonSchema): Promise<Record<string, Json>> {
    const { stop, reply } = await this.prompt(text, format);
    if (stop !== 'done' || !reply) throw new Stopped({ stop: stop ?? 'empty-reply' });
    // The reply goes back as the model wrote it, so that the cache still holds.
    this.#messages.push({ role: 'assistant', content: reply.content });
    const answer = readJson(reply.content);
    return isRecord(answer) ? (answer as Record<string, Json>) : {};
  }
}
