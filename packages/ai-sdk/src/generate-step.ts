import type { JsonSchema, StopReason } from '@movie-agent/runtime';
import { isRecord } from '@movie-agent/runtime/internal';
import {
  eitherSignal,
  readFinishReasons,
  type LoopSteps,
  type ModelIdentity,
  type ModelReply,
  type ModelTurn,
} from '@movie-agent/runtime/adapter';
import type { JSONSchema7 } from 'ai';
import { recordDenials } from './approvals.ts';
import { RELAY_TOOL, toSdkCall, type CallSignals } from './calls.ts';
import { readPrompt } from './messages.ts';
import { readProviderData, withOrigin } from './provider-data.ts';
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

const FINISH_REASONS: Partial<Record<StopReason, Generation['finishReason']['unified']>> = {
  'cut-off': 'length',
  refused: 'content-filter',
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
      const sent = withCaching({ ...turnOptions(request, turn), prompt, abortSignal }, request.identity);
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
  const isOwnText = textOf(given) === text;
  const kept = given.content.filter((part) => !isCall(part) && (part.type !== 'text' || isOwnText));
  if (!isOwnText && text !== '') kept.push({ type: 'text', text });
  const unified = stop ? (FINISH_REASONS[stop] ?? 'stop') : 'tool-calls';
  return {
    ...given,
    content: [...kept, ...calls].map((part) => ({
      ...part,
      providerMetadata: withOrigin(part.providerMetadata, reply?.providerData),
    })),
    finishReason: { unified, raw: given.finishReason.raw },
    providerMetadata: { ...given.providerMetadata, movieAgent: { stopReason: stop } },
  };
}

/** The SDK's request, with the turn's tools or the shape of its answer. */
function turnOptions({ model, options, guarded, outputSchema }: ModelStep, turn: ModelTurn): CallOptions {
  // Responses makes a function strict unless told otherwise, which older clients leave unsaid.
  const loose = /^(openai|azure)\.responses/.test(model.provider) && { strict: false };
  const own = (options.tools ?? []).filter(({ name }) => !guarded.has(name));
  const tools = [
    ...(turn.last && !turn.toolChoice ? [] : own),
    ...turn.tools.map((tool) => ({ type: 'function' as const, ...loose, ...tool })),
  ] as NonNullable<CallOptions['tools']>;
  const listsTools = tools.length > 0 && !turn.format;
  if (listsTools && !turn.toolChoice) return { ...options, tools };
  const answering: CallOptions = listsTools
    ? { ...options, tools, toolChoice: { type: 'none' } }
    : { ...options, tools: undefined, toolChoice: undefined };
  const schema = (turn.format ?? outputSchema) as JSONSchema7 | undefined;
  if (!schema) return answering;
  // OpenAI's strict mode, which is the client's default, refuses a schema that has an optional key.
  const lenient = withDefaults(answering, 'openai', { strictJsonSchema: false });
  return { ...lenient, responseFormat: { type: 'json', schema } };
}

/** Claude caches nothing unless it is asked to. An application's own breakpoints are left to do so. */
function withCaching(options: CallOptions, { provider }: ModelIdentity): CallOptions {
  if (provider !== 'anthropic' || /"cache_?control":/i.test(JSON.stringify(options))) return options;
  return withDefaults(options, provider, { cacheControl: { type: 'ephemeral' } });
}

function withDefaults(options: CallOptions, provider: string, defaults: object): CallOptions {
  const given = options.providerOptions;
  return { ...options, providerOptions: { ...given, [provider]: { ...defaults, ...given?.[provider] } } };
}

function textOf({ content }: Generation): string {
  return content.map((part) => (part.type === 'text' ? part.text : '')).join('');
}

function readReply(generation: Generation): ModelReply {
  const { content, usage, finishReason, response } = generation;
  const body = isRecord(response?.body) ? response.body : {};
  return {
    text: textOf(generation),
    calls: content
      .filter(isCall)
      .map((call) => ({ id: call.toolCallId, name: call.toolName, arguments: call.input })),
    usage: { inputTokens: usage.inputTokens.total, outputTokens: usage.outputTokens.total },
    // Ollama's provider reports `tool-calls` for any reply that has one, however it ended.
    ...readFinishReasons([finishReason.unified, finishReason.raw, body.done_reason]),
    providerData: readProviderData(content),
    serverMarks: [response?.id, body.system_fingerprint],
  };
}
