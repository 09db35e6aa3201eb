import { BaseCallbackHandler } from '@langchain/core/callbacks/base';
import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import type { Driver } from '@movie-agent/runtime';
import { drive, type DriverOptions } from '@movie-agent/runtime/adapter';
import { createAgent } from 'langchain';
import { toLangChain } from './messages.ts';
import { sessionMiddleware } from './middleware.ts';
import type { Session } from './session.ts';
import { identify } from './strict-model.ts';

/**
 * LangChain's `createAgent` loop.
 *
 * @example
 * const driver = langchainDriver(new ChatOllama({ model: 'qwen3' }));
 */
export function langchainDriver(model: BaseChatModel, options?: DriverOptions): Driver {
  const middleware = sessionMiddleware(({ context }) => (context as { session: Session }).session);
  const agent = createAgent({ model, middleware: [middleware], checkpointer: false });
  return {
    framework: 'langchain',
    model: identify(model).name,
    run: (request) =>
      drive(
        request,
        (steps, messages) => {
          const { run, onText, outputSchema } = request;
          const session: Session = { steps, onText, outputSchema };
          return agent.invoke(
            { messages: messages.map(toLangChain) },
            {
              context: { session },
              signal: run.signal,
              callbacks: onText && [tokenHandler(session)],
              // The run's budget ends the loop, with a reason, where this limit would throw.
              recursionLimit: Number.MAX_SAFE_INTEGER,
            },
          );
        },
        options,
      ),
  };
}

function tokenHandler(session: Session): BaseCallbackHandler {
  const handler = BaseCallbackHandler.fromMethods({
    // The token itself may be the model's thinking.
    handleLLMNewToken(token, _index, _runId, _parentId, _tags, fields) {
      session.write?.(fields?.chunk && 'message' in fields.chunk ? fields.chunk.message.text : token);
    },
  });
  return Object.assign(handler, { lc_prefer_streaming: true, awaitHandlers: true });
}
