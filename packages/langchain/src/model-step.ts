import { BaseCallbackHandler } from '@langchain/core/callbacks/base';
import type { AIMessage, BaseMessage, ToolMessage } from '@langchain/core/messages';
import type { ChatGeneration } from '@langchain/core/outputs';
import { getConfig } from '@langchain/langgraph';
import type { Message } from '@movie-agent/runtime';
import { eitherSignal, nativeHistory, type LoopSteps, type ModelTurn } from '@movie-agent/runtime/adapter';
import { waitForApprovals } from './approvals.ts';
import { fromLangChain, toLangChain, toToolMessage } from './messages.ts';
import { readReply, writeReply } from './reply.ts';
import { identify, resolveModel, strictOllama } from './strict-model.ts';

interface ModelStep<Model> {
  model: Model;
  messages: readonly BaseMessage[];
  signal?: AbortSignal;
  /** The graph has a checkpointer, so it can wait for a parked write. */
  waits: boolean;
  onText?: (delta: string) => void;
  invoke(
    model: Model,
    messages: BaseMessage[],
    turn: ModelTurn,
    onText?: (delta: string) => void,
  ): Promise<AIMessage>;
}

/** Resumes parked writes, then asks the model. `resumed` replaces their `pending` results in the state. */
export async function modelStep<Model extends object>(
  steps: LoopSteps,
  step: ModelStep<Model>,
): Promise<{ resumed: ToolMessage[]; reply: AIMessage }> {
  const history = nativeHistory(step.messages, fromLangChain, toLangChain);
  let messages = await steps.resume(history.messages);
  if (step.waits) messages = await waitForApprovals(steps, messages);

  keepFinishReasons();
  const signal = eitherSignal(step.signal, steps.run.signal);
  const model = await resolveModel(step.model);
  const identity = identify(model);
  // ChatOllama leaves out the calls of a message whose content is a list of blocks.
  const toNative = (message: Message): BaseMessage =>
    identity.ollamaUrl && message.role === 'assistant'
      ? toLangChain({ ...message, providerData: undefined })
      : history.toNative(message);
  let given: AIMessage | undefined;
  const outcome = await steps.ask(messages, {
    model: identity,
    signal,
    onText: step.onText,
    async generate(turn, onText) {
      const asked = identity.ollamaUrl ? strictOllama(model, turn.messages, signal) : model;
      const response = await step.invoke(asked, turn.messages.map(toNative), turn, onText);
      given = turn.format ? undefined : response;
      if (!given) return readReply(response);
      // A graph replaces a message that has the same id. Ours must replace this one, which the agent
      // may store too, and no earlier one: Ollama's OpenAI-compatible server repeats its ids.
      const { id } = given;
      if (!id || step.messages.some((message) => message.id === id)) given._updateId(crypto.randomUUID());
      return readReply(given);
    },
  });
  const resumed = messages.flatMap((message, index) =>
    message.role === 'tool' && message !== history.messages[index]
      ? [toToolMessage(message, step.messages[index]?.id)]
      : [],
  );
  return { resumed, reply: writeReply(outcome, given) };
}

/** A streamed message lacks the reason it ended, which only the callbacks of the node's model call are told. */
function keepFinishReasons(): void {
  const callbacks = getConfig()?.callbacks;
  if (!callbacks || Array.isArray(callbacks)) return;
  const handler = BaseCallbackHandler.fromMethods({
    handleLLMEnd({ generations }) {
      for (const { message, generationInfo } of generations.flat() as Partial<ChatGeneration>[]) {
        Object.assign(message?.response_metadata ?? {}, generationInfo);
      }
    },
  });
  callbacks.addHandler(Object.assign(handler, { awaitHandlers: true }));
}
