import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessage, type BaseMessage } from '@langchain/core/messages';
import type { LangGraphRunnableConfig } from '@langchain/langgraph';
import { ConfigError, type Run } from '@movie-agent/runtime';
import { cacheSettings, NO_STREAM, toolsFor, turnFormatSettings } from './call-settings.ts';
import { modelStep } from './model-step.ts';
import { sessionOf } from './session.ts';
import { toolForCall } from './tools.ts';

type Node = (
  state: { messages: BaseMessage[] },
  config: LangGraphRunnableConfig,
) => Promise<{ messages: BaseMessage[] }>;

/**
 * A run's tools and hooks as two nodes of a `StateGraph` over `MessagesAnnotation`.
 * With no `run`, each invocation brings its own as `context.run`.
 *
 * @example
 * const { callModel, callTools } = guardNodes(model, run);
 * graph.addNode('model', callModel).addNode('tools', callTools).addConditionalEdges('model', toolsCondition);
 */
export function guardNodes(model: BaseChatModel, run?: Run): { callModel: Node; callTools: Node } {
  return {
    async callModel({ messages }, config) {
      const { steps, threadId } = sessionOf(config, run);
      const { resumed, reply } = await modelStep(steps, {
        model,
        messages,
        signal: config.signal,
        waits: threadId !== undefined,
        invoke(strict, sent, { tools, toolChoice, format }) {
          if (format)
            return strict.invoke(sent, { ...config, ...NO_STREAM, ...turnFormatSettings(strict, format) });
          if (!strict.bindTools) throw new ConfigError('This chat model cannot bind tools.');
          const settings = { ...cacheSettings(strict, sent), ...(toolChoice && { tool_choice: toolChoice }) };
          return strict.bindTools(toolsFor(strict, tools), settings).invoke(sent, config);
        },
      });
      return { messages: [...resumed, reply] };
    },

    async callTools({ messages }, config) {
      const { steps, threadId } = sessionOf(config, run);
      const calls = messages
        .slice(-1)
        .flatMap((last) => (AIMessage.isInstance(last) && last.tool_calls) || []);
      const results = calls.map((call) =>
        toolForCall(steps, call, { messages, threadId }).invoke({ ...call, type: 'tool_call' }, config),
      );
      return { messages: await Promise.all(results) };
    },
  };
}
