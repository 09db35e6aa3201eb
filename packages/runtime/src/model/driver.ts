import type { JsonSchema } from '../catalog/catalog.ts';
import type { Run } from './run.ts';
import type { StopReason } from './hooks.ts';
import type { Message } from './messages.ts';

export interface DriverRequest {
  /** Supplies the tools, the hooks and the abort signal. */
  run: Run;
  /** Results that are `pending` are resumed first. */
  messages: readonly Message[];
  /** Streams the answer when given. */
  onText?: (delta: string) => void;
  /** Asks for JSON of this shape, on turns that offer no tools. */
  outputSchema?: JsonSchema;
  /** @internal What a supervisor's `messages` say, as data, for a model that is guided. */
  team?: Team;
}

/** @internal */
export interface Team {
  members: readonly { name: string; description?: string }[];
  task: string;
  /** The last thing that the person was told before this turn. */
  earlier: string;
  /** What the agents were asked so far, and answered. */
  rounds: readonly { input: string; text: string }[];
  /** Stands in the reply for an agent's name, when the task is over. */
  done: string;
}

export interface DriverOptions {
  /**
   * Leads the model through a request in short steps, in place of its own tool calls.
   * @defaultValue whether Ollama reports the model as small, or as unable to call tools
   */
  guided?: boolean;
}

export interface DriverResult {
  /** The whole conversation: what was given, then what was added. */
  messages: Message[];
  stopReason: StopReason;
}

/** Runs one framework's own loop. It throws a `ModelError` when the model cannot be reached or refuses. */
export interface Driver {
  readonly framework: string;
  readonly model: string;
  run(request: DriverRequest): Promise<DriverResult>;
}

/** Gives one vector for each text. `id` names the model, so that kept vectors are never mixed. */
export interface Embedder {
  readonly id: string;
  embed(texts: string[]): Promise<number[][]>;
}
