import { sleep } from '../base/abort.ts';
import type { Run } from './run.ts';
import { holdMarkup } from './hold-markup.ts';
import type { LoopStep, ModelReply, ModelTurn } from './hooks.ts';
import type { Message } from './messages.ts';
import { diagnose, type ModelIdentity } from './model-error.ts';
import { followProviderRules } from './provider-rules.ts';
import { expectsCalls } from './read-reply.ts';

export interface ModelRequest {
  model: ModelIdentity;
  /** Makes one request with the framework's client. It streams into `onText` when that is given. */
  generate: (turn: ModelTurn, onText?: (delta: string) => void) => Promise<ModelReply>;
  onText?: (delta: string) => void;
  /** The framework's own signal, which may abort apart from the run's. */
  signal?: AbortSignal;
}

// Ollama answers a call to an invented tool, or one with broken JSON, with an empty reply or a 500.
const RETRY_NOTE =
  'Your reply was empty or unreadable. Answer in words, or call a listed tool by its exact name with JSON arguments.';
const BUSY_PAUSE_MS = 1000;

/**
 * One model call between the run's hooks, and one more if the first gave nothing to act on.
 * `prompt` is sent in place of the conversation and its tools.
 */
export async function askModel(
  run: Run,
  messages: readonly Message[],
  given: ModelRequest,
  prompt?: Pick<ModelTurn, 'messages' | 'format'>,
): Promise<LoopStep> {
  const request = { ...given, generate: followProviderRules(given.model, given.generate) };
  let note: string | undefined;
  for (let mayRetry = true; ; mayRetry = false) {
    const usual = await run.beforeModel(messages, {
      model: request.model.name,
      provider: request.model.provider,
      note,
    });
    if (usual.stop) return usual;
    const turn = prompt ? { ...usual, ...prompt, tools: [], last: undefined, withheld: undefined } : usual;
    const text = request.onText && holdMarkup(turn, expectsCalls(turn), request.onText);
    let reply: ModelReply;
    try {
      reply = await request.generate(turn, text?.write);
    } catch (cause) {
      const { kind, error } = diagnose(cause, request.model);
      const aborted = run.signal?.aborted || request.signal?.aborted;
      run.modelFailed(turn, aborted ? 'Aborted.' : error.message);
      if (aborted) return { stop: 'aborted' };
      if (kind === 'overflow') return { stop: 'context-overflow' };
      error.messages = [...messages];
      if (kind === 'fatal' || !mayRetry) throw error;
      if (kind === 'busy') await sleep(BUSY_PAUSE_MS);
      else note = RETRY_NOTE;
      continue;
    }
    const step = run.afterModel(turn, reply);
    text?.finish(step.reply?.content ?? '');
    if (step.stop !== 'empty-reply' || !mayRetry) return step;
    note = RETRY_NOTE;
  }
}
