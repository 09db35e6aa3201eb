// A plain StateGraph that is interrupted by a parked write, and resumed once the write is approved.
// pnpm --filter example-langgraph start [OLLAMA_MODEL]
import { Command, MemorySaver, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { toolsCondition } from '@langchain/langgraph/prebuilt';
import { guardNodes, stopReasonOf } from '@movie-agent/langchain';
import { chatOllama } from '@movie-agent/langchain/ollama';
import { createExecutor, memoryStore } from '@movie-agent/runtime';
import { escapeText } from '@movie-agent/runtime/internal';
import { startScriptedModel } from '@movie-agent/testing';
import { startMovieDb } from 'movie-db';
import { catalog } from '../../../generated/tools.ts';

const [modelName] = process.argv.slice(2);
const scripted = modelName
  ? undefined
  : await startScriptedModel([
      { calls: [{ name: 'createWatchlist', arguments: { name: 'Rainy days' } }] },
      'The watchlist is ready.',
    ]);
if (scripted) console.log('The model is scripted. Name an Ollama model to use a real one.');

const movieDb = await startMovieDb();
// With `openStore` and a lasting checkpointer, another process can resume the thread.
const executor = createExecutor({ catalog, endpoint: movieDb.endpoint, store: memoryStore() });
const nodes = guardNodes(chatOllama({ model: modelName ?? 'scripted', baseUrl: scripted?.baseUrl }));
const graph = new StateGraph(MessagesAnnotation)
  .addNode('model', nodes.callModel)
  .addNode('tools', nodes.callTools)
  .addEdge(START, 'model')
  .addConditionalEdges('model', toolsCondition)
  .addEdge('tools', 'model')
  .compile({ checkpointer: new MemorySaver() });

async function invoke(label: string, input: Parameters<typeof graph.invoke>[0]): Promise<void> {
  const run = executor.startRun({
    user: 'demo',
    role: 'concierge',
    headers: () => movieDb.login('demo'),
    approve: () => 'later',
  });
  const state = await graph.invoke(input, { configurable: { thread_id: 'demo-1' }, context: { run } });
  const rows = movieDb.database.prepare("SELECT id FROM watchlists WHERE name = 'Rainy days'").all();
  console.log(`${label}: ${stopReasonOf(state)}, rows written: ${rows.length}`);
}

try {
  await invoke('Asked', { messages: [{ role: 'user', content: 'Create a watchlist named "Rainy days".' }] });
  await invoke('Resumed before a decision', new Command({ resume: true }));
  for (const { id, tool, variables } of await executor.approvals.list({ states: ['pending'] })) {
    console.log(escapeText(`Approving ${tool} ${JSON.stringify(variables)}`));
    await executor.approvals.decide(id, true);
  }
  await invoke('Resumed', new Command({ resume: true }));
  await invoke('Resumed again', new Command({ resume: true }));
} finally {
  await Promise.all([executor.close(), movieDb.close(), scripted?.close()]);
}
