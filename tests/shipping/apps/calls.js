// What every build runs. The test writes setup.json.
import { createExecutor, defineTool, memoryStore } from '@movie-agent/runtime';
import { fingerprint } from '@movie-agent/runtime/internal';
import { z } from 'zod';
import setup from './setup.json' with { type: 'json' };

const shout = defineTool({
  name: 'shout',
  description: 'Capitalises a word.',
  input: z.object({ word: z.string().regex(/^[a-z]+$/) }),
  execute: ({ word }) => word.toUpperCase(),
});

export async function makeCalls(store = memoryStore()) {
  const executor = createExecutor({
    catalog: setup.catalog,
    endpoint: setup.endpoint,
    tools: [shout],
    store,
  });
  const run = executor.startRun({ approve: () => true });
  const parked = await executor
    .startRun({ user: 'ada', approve: () => 'later' })
    .call('rename', { title: 'Later' });
  const seen = {
    read: (await run.call('book', { isbn: '123' })).data,
    offPattern: (await run.call('book', { isbn: 'abc' })).status,
    functionTool: (await run.call('shout', { word: 'hi' })).data,
    write: (await run.call('rename', { title: 'New' })).status,
    droppedWrite: (await run.call('rename', { title: 'Drop' })).status,
    parkedWrite: parked.status,
    inbox: (await executor.approvals.list()).length,
    fingerprint: fingerprint({ b: 'é😀\ud800', a: [1] }),
  };
  await executor.close();
  return seen;
}
