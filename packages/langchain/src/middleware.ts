import { AIMessage, SystemMessage } from '@langchain/core/messages';
import { RunnableBinding, type Runnable } from '@langchain/core/runnables';
import { Command } from '@langchain/langgraph';
import type { Run } from '@movie-agent/runtime';
import { createMiddleware, type AgentMiddleware } from 'langchain';
import { cacheSettings, formatSettings, NO_STREAM, toolsFor, turnFormatSettings } from './call-settings.ts';
import { modelStep } from './model-step.ts';
import { sessionOf, type Invocation, type Session } from './session.ts';
import { toolForCall } from './tools.ts';

/** What the handler gives in place of a message, despite its type, once `responseFormat` is met. */
interface StructuredAnswer {
  structuredResponse: unknown;
  messages: AIMessage[];
}

/**
 * A run's tools and hooks for `createAgent`. The agent's other tools are offered beside them, unguarded.
 * With no `run`, each invocation brings its own as `context.run`.
 *
 * @example
 * const agent = createAgent({ model, middleware: [guardMiddleware(run)], checkpointer });
 */
export function guardMiddleware(run?: Run): AgentMiddleware {
  return sessionMiddleware((invocation) => sessionOf(invocation, run));
}

export function sessionMiddleware(findSession: (invocation: Invocation) => Session): AgentMiddleware {
  return createMiddleware({
    name: 'MovieAgentGuard',

    async wrapModelCall(request, handler) {
      const session = findSession(request.runtime);
      const { systemMessage } = request;
      let structured: StructuredAnswer | undefined;
      let answered: AIMessage | undefined;
      const { resumed, reply } = await modelStep(session.steps, {
        model: request.model,
        messages: systemMessage.text === '' ? request.messages : [systemMessage, ...request.messages],
        signal: request.runtime.signal,
        waits: session.threadId !== undefined,
        onText: session.onText,
        async invoke(model, messages, turn, write) {
          session.write = turn.format ? undefined : write;
          // The agent puts `systemMessage` first, so the turn's own takes its place.
          const [first, ...rest] = messages;
          const prompt = SystemMessage.isInstance(first)
            ? { ...request, systemMessage: first, messages: rest }
            : { ...request, systemMessage: new SystemMessage(''), messages };
          if (turn.format) {
            answered = await handler({
              ...prompt,
              model: new RunnableBinding({ bound: model as Runnable, config: NO_STREAM }),
              tools: [],
              toolChoice: undefined,
              // With `undefined`, the agent would fall back on its own format.
              responseFormat: null as never,
              modelSettings: { ...request.modelSettings, ...turnFormatSettings(model, turn.format) },
            });
            return answered;
          }
          const offered = new Set<unknown>(turn.tools.map(({ name }) => name));
          const others =
            turn.last && !turn.toolChoice ? [] : request.tools.filter(({ name }) => !offered.has(name));
          const tools = [...others, ...toolsFor(model, turn.tools)];
          const format =
            tools.length === 0 && session.outputSchema && formatSettings(model, session.outputSchema);
          const response: unknown = await handler({
            ...prompt,
            model,
            tools: tools as typeof request.tools,
            // A structured answer may need a call of the agent's own.
            ...(turn.toolChoice && !request.responseFormat && { toolChoice: turn.toolChoice }),
            modelSettings: { ...cacheSettings(model, messages), ...request.modelSettings, ...format },
          });
          if (AIMessage.isInstance(response)) return (answered = response);
          structured = response as StructuredAnswer;
          return new AIMessage({
            content: 'Answered.',
            usage_metadata: structured.messages[0]?.usage_metadata,
          });
        },
      });
      if (structured) {
        Object.assign(structured.messages.at(-1)?.response_metadata ?? {}, reply.response_metadata);
        return { ...structured, messages: [...resumed, ...structured.messages] } as unknown as AIMessage;
      }
      // The agent takes any name like this for a structured answer, and would end without answering the call.
      for (const call of request.responseFormat ? [] : (reply.tool_calls ?? [])) {
        call.name = call.name.replace(/^extract-/, '_$&');
      }
      if (resumed.length === 0) return reply;
      // Beside a command, the agent also stores the last message that the model gave it.
      Object.assign(answered ?? {}, reply);
      return new Command({ update: { messages: [...resumed, reply] } });
    },

    wrapToolCall(request, handler) {
      const { steps, threadId } = findSession(request.runtime);
      const isGuarded = ({ name }: { name: string }): boolean => name === request.toolCall.name;
      if (request.tool && !steps.run.tools.some(isGuarded)) return handler(request);
      const tool = toolForCall(steps, request.toolCall, { messages: request.state.messages, threadId });
      return handler({ ...request, tool });
    },
  });
}
