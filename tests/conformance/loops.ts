import { MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { toolsCondition } from '@langchain/langgraph/prebuilt';
import { ChatOllama } from '@langchain/ollama';
import * as aiSdk from '@movie-agent/ai-sdk';
import { ollamaModel } from '@movie-agent/ai-sdk/ollama';
import * as langchain from '@movie-agent/langchain';
import { chatOllama } from '@movie-agent/langchain/ollama';
import { ollamaDriver, ollamaGuard } from '@movie-agent/ollama';
import { finalText } from '@movie-agent/runtime';
import { generateText, streamText } from 'ai';
import { createAgent } from 'langchain';

export const drivers = {
  ollama: ollamaDriver,
  langchain: (settings) => langchain.langchainDriver(chatOllama(settings)),
  'ai-sdk': (settings) => aiSdk.aiSdkDriver(ollamaModel(settings)),
};

// People who own a LangChain loop use its stock client.
export const stockChatModel = ({ model, baseUrl }) => new ChatOllama({ model, baseUrl });

export function plainGraph(run, model, checkpointer) {
  const { callModel, callTools } = langchain.guardNodes(model, run);
  return new StateGraph(MessagesAnnotation)
    .addNode('model', callModel)
    .addNode('tools', callTools)
    .addEdge(START, 'model')
    .addConditionalEdges('model', toolsCondition)
    .addEdge('tools', 'model')
    .compile({ checkpointer });
}

export function guardedAgent(run, model, checkpointer) {
  return createAgent({ model, middleware: [langchain.guardMiddleware(run)], checkpointer });
}

const throughDriver = (makeDriver) => async (settings, request) => {
  const { messages, stopReason } = await makeDriver(settings).run(request);
  return { text: finalText(messages), stopReason };
};

const throughGraph =
  (build) =>
  async (settings, { run, messages, onText }) => {
    const graph = build(run, stockChatModel(settings));
    let state;
    if (!onText) state = await graph.invoke({ messages });
    else {
      for await (const [mode, value] of await graph.stream(
        { messages },
        { streamMode: ['messages', 'values'] },
      )) {
        if (mode === 'values') state = value;
      }
      onText(state.messages.at(-1).text);
    }
    return { text: state.messages.at(-1).text, stopReason: langchain.stopReasonOf(state) };
  };

/** Every way to run a loop, as `(settings, { run, messages, onText }) => { text, stopReason }`. */
export const loops = {
  ollamaDriver: throughDriver(drivers.ollama),
  langchainDriver: throughDriver(drivers.langchain),
  aiSdkDriver: throughDriver(drivers['ai-sdk']),
  'own createAgent': throughGraph(guardedAgent),
  'own StateGraph': throughGraph(plainGraph),

  async 'own Ollama loop'(settings, { run, messages, onText }) {
    const guard = ollamaGuard(run, settings);
    let stopReason;
    while (!(stopReason = await guard.chat(messages, { onText }))) await guard.callTools(messages);
    return { text: finalText(messages), stopReason };
  },

  async 'own AI SDK loop'(settings, { run, messages, onText }) {
    const options = {
      ...aiSdk.guardSettings(run, ollamaModel(settings)),
      messages,
      allowSystemInMessages: true,
    };
    const result = onText ? streamText({ ...options, onError() {} }) : await generateText(options);
    for await (const part of onText ? result.fullStream : []) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'text-delta') onText(part.text);
    }
    return { text: await result.text, stopReason: aiSdk.stopReasonOf((await result.steps).at(-1)) };
  },
};

export const eachMode = (byName) =>
  Object.entries(byName).flatMap(([name, value]) => [
    [name, value, false],
    [`${name}, streamed`, value, true],
  ]);

export const question = (content = 'See to orders 1, 2, 3, 4 and 7.') => [
  { role: 'system', content: 'You help with orders.' },
  { role: 'user', content },
];
