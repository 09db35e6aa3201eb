import type { RunContext } from '../call/context.ts';
import { announceStep } from '../call/step.ts';
import type { TokenUsage } from '../catalog/events.ts';
import { estimateTokens } from '../view/tokens.ts';
import { callsOf, latestResults, pairCallsWithResults } from './history.ts';
import type { LoopHooks, ModelReply, ModelTurn, StopReason } from './hooks.ts';
import type { Message } from './messages.ts';
import { readReply } from './read-reply.ts';
import { countRepeats } from './repeats.ts';
import type { NarrowOptions, Run } from './run.ts';
import { isIdIn, isOnlyInFreeText } from './seen-ids.ts';
import { withToday } from './today.ts';
import { transcribeModelCall } from './transcribe.ts';
import { windowMessages } from './window.ts';

const LAST_TURN_NOTE = 'No more tools can be called. Answer with what you have, and say what is left undone.';
const REPEAT_NOTE = 'You already made that call, with the same result. Use it, or do something else.';

export function createLoopHooks(
  context: RunContext,
  offerTools: Run['offerTools'],
  { signal, window, unknownTool, onMessages }: NarrowOptions,
): LoopHooks {
  const { meter, emit, transcript, isOnlyInFreeText: givenCheck } = context;
  let previousTurnTokens = 0;

  function reasonToStop(messages: readonly Message[]): StopReason | undefined {
    const statuses = latestResults(messages).map(({ status }) => status);
    if (signal?.aborted) return 'aborted';
    if (statuses.includes('pending')) return 'pending';
    if (unknownTool === 'fail' && statuses.includes('unknown_tool')) return 'unknown-tool';
    return meter.left('tokens') === 0 ? 'max-tokens' : undefined;
  }

  /** Tools are offered only while a call and the turn that reads its result can both be paid for. */
  function reasonToWithholdTools(repeats: number): StopReason | undefined {
    if (meter.left('toolCalls') < 1) return 'max-tool-calls';
    if (meter.left('modelCalls') < 1) return 'max-model-calls';
    if (meter.left('tokens') < 2 * previousTurnTokens) return 'max-tokens';
    return repeats > 1 ? 'repeated-calls' : undefined;
  }

  function endTurn(
    turn: ModelTurn,
    details: TokenUsage & { toolCalls: number; error?: string },
    reply?: ModelReply,
  ): void {
    const durationMs = performance.now() - turn.startedAt;
    const { spanId, model, provider } = turn;
    emit({ type: 'model-end', spanId, model, provider, durationMs, ...details });
    if (transcript) transcribeModelCall(transcript, context, turn, reply);
  }

  async function noteMessages(history: readonly Message[]): Promise<void> {
    await onMessages?.(history);
    context.hasSeen = (id, where) => isIdIn(history, id, where);
    context.isOnlyInFreeText = givenCheck ?? ((id) => isOnlyInFreeText(history, id));
    // An agent's turn keeps its own set, which the members of a team share.
    if (context.scope.origin === undefined) context.scope.parkedIds = new Set();
  }

  return {
    noteMessages,

    async beforeModel(history, options = {}) {
      await noteMessages(history);
      await meter.sync();
      const paired = pairCallsWithResults(history);
      const stop = reasonToStop(paired);
      if (stop) return { stop };
      const offered = await offerTools(paired);
      if (!(await meter.reserve('modelCalls'))) return { stop: 'max-model-calls' };

      const repeats = countRepeats(paired);
      const last = offered.length > 0 ? reasonToWithholdTools(repeats) : undefined;
      const tools = last ? [] : offered;
      const nudge = repeats > 0 ? REPEAT_NOTE : undefined;
      const note = last ? LAST_TURN_NOTE : (options.note ?? nudge);
      const windowed = withToday(
        window ? windowMessages(paired, window, context.tools.list) : paired,
        context.clock,
      );
      const spanId = crypto.randomUUID();
      emit({ type: 'model-start', spanId, model: options.model, tools: tools.length });
      return {
        messages: note ? [...windowed, { role: 'user', content: note }] : windowed,
        tools,
        last,
        withheld: last && offered,
        callIds: new Set(history.flatMap(callsOf).map(({ id }) => id)),
        model: options.model,
        provider: options.provider,
        spanId,
        startedAt: performance.now(),
      };
    },

    afterModel(turn, reply) {
      const usage = usageOf(turn, reply);
      meter.addTokens(usage);
      previousTurnTokens = usage.inputTokens + usage.outputTokens;
      const step = readReply(turn, reply);
      announceStep(context, step.reply?.toolCalls);
      endTurn(turn, { ...usage, toolCalls: step.reply?.toolCalls?.length ?? 0 }, reply);
      return step;
    },

    modelFailed(turn, problem) {
      endTurn(turn, { inputTokens: 0, outputTokens: 0, toolCalls: 0, error: problem });
    },
  };
}

/** Clients report 0 when the provider reported nothing, and that must not make a call free. */
function usageOf({ messages, tools }: ModelTurn, { text, calls, usage }: ModelReply): TokenUsage {
  return {
    inputTokens: usage?.inputTokens || estimateTokens(JSON.stringify([messages, tools])),
    outputTokens:
      usage?.outputTokens || estimateTokens(calls.length > 0 ? text + JSON.stringify(calls) : text),
  };
}
