import type { JsonSchema } from '@movie-agent/runtime';
import { isRecord } from '@movie-agent/runtime/internal';
import {
  eitherSignal,
  type LoopSteps,
  type ModelIdentity,
  type ModelReply,
  type ModelTurn,
} from '@movie-agent/runtime/adapter';
import { RELAY_TOOL, toSdkCall, type CallSignals } from './calls.ts';
import { recordDenials } from './denials.ts';
import { readPrompt } from './messages.ts';
import type { CallOptions, Content, Generation, Model } from './provider-types.ts';

export interface ModelStep {
  steps: LoopSteps;
  model: Model;
  identity: ModelIdentity;
  /** The names of the tools that the run answers. Any other tool is the application's own. */
  guarded: ReadonlySet<string>;
  signals: CallSignals;
  outputSchema?: JsonSchema;
  options: CallOptions;
  onText?: (delta: string) => void;
  generate(options: CallOptions, onText?: (delta: string) => void): Promise<Generation>;
}

export const NO_GENERATION: Generation = {
  content: [],
  finishReason: { unified: 'stop', raw: undefined },
  usage: {
    inputTokens: { total: 0, noCache: undefined, cacheRead: undefined, cacheWrite: undefined },
    outputTokens: { total: 0, text: undefined, reasoning: undefined },
  },
  warnings: [],
};

export function isCall(part: {
  type: string;
  providerExecuted?: boolean;
}): part is Content & { type: 'tool-call' } {
  return part.type === 'tool-call' && !part.providerExecuted;
}

/** Asks the model between the run's hooks, and gives the SDK the reply that it should act on. */
export async function generateStep(request: ModelStep): Promise<Generation> {
  const { steps, options } = request;
  const { messages, toPrompt } = readPrompt(await recordDenials(steps.run, options.prompt));
  let given = NO_GENERATION;
  const { reply, stop } = await steps.ask(await steps.resume(messages), {
    model: request.identity,
    signal: options.abortSignal,
    onText: request.onText,
    async generate(turn, onText) {
      const prompt = toPrompt(turn.messages);
      const abortSignal = eitherSignal(options.abortSignal, steps.run.signal);
      const sent = { ...options, prompt, abortSignal, ...toolOptions(request, turn) };
      const generation = await (turn.format
        ? request.model.doGenerate(sent)
        : request.generate(sent, onText));
      given = turn.format ? { ...NO_GENERATION, usage: generation.usage } : generation;
      return readReply(generation);
    },
  });

  const known = new Set(options.tools?.map(({ name }) => name));
  const givenCalls = given.content.filter(isCall);
  const calls = (reply?.toolCalls ?? []).map((call, index): Content => {
    request.signals.set(call.id, options.abortSignal);
    const isKnown = known.has(call.name) && call.name !== RELAY_TOOL;
    return { ...givenCalls[index], type: 'tool-call', ...toSdkCall(call, isKnown) };
  });
  const text = reply?.content ?? '';
  const isOwnText = readReply(given).text === text;
  const kept = given.content.filter((part) => !isCall(part) && (part.type !== 'text' || isOwnText));
  if (!isOwnText && text !== '') kept.push({ type: 'text', text });
  const unified = calls.length > 0 ? 'tool-calls' : stop === 'cut-off' ? 'length' : 'stop';
  return {
    ...given,
    content: [...kept, ...calls],
    finishReason: { unified, raw: given.finishReason.raw },
    providerMetadata: { ...given.providerMetadata, movieAgent: { stopReason: stop } },
  };
}

function toolOptions({ options, guarded, outputSchema }: ModelStep, turn: ModelTurn): Partial<CallOptions> {
  const tools = [
    ...(turn.last ? [] : (options.tools ?? []).filter(({ name }) => !guarded.has(name))),
    ...turn.tools.map((tool) => ({ type: 'function' as const, ...tool })),
  ] as NonNullable<CallOptions['tools']>;
  if (tools.length > 0 && !turn.format) return { tools };
  const schema = (turn.format ?? outputSchema) as Extract<
    CallOptions['responseFormat'],
    { type: 'json' }
  >['schema'];
  return {
    tools: undefined,
    toolChoice: undefined,
    ...(schema && { responseFormat: { type: 'json', schema } }),
  };
}

function readReply({ content, usage, finishReason, response }: Generation): ModelReply {
  return {
    text: content.map((part) => (part.type === 'text' ? part.text : '')).join(''),
    calls: content
      .filter(isCall)
      .map((call) => ({ id: call.toolCallId, name: call.toolName, arguments: call.input })),
    usage: { inputTokens: usage.inputTokens.total, outputTokens: usage.outputTokens.total },
    // Ollama's provider reports `tool-calls` for any reply that has one, however it ended.
    cutOff:
      finishReason.unified === 'length' ||
      (isRecord(response?.body) && response.body.done_reason === 'length'),
  };
}
