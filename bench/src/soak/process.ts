// One long-running entry point with no store. It tells its parent the size of its heap whenever it is asked.
import { setTimeout as sleep } from 'node:timers/promises';
import { defineAgent } from '@movie-agent/agents';
import { serveHttp, serveStdio } from '@movie-agent/mcp';
import { ollamaDriver } from '@movie-agent/ollama';
import { createExecutor } from '@movie-agent/runtime';
import { catalogOf, HEADERS } from '../calls/api.ts';
import { callsOfRound } from './round.ts';

const [entry, approval, endpoint, baseUrl] = process.argv.slice(2);
const executor = createExecutor({ catalog: catalogOf(2), endpoint, headers: HEADERS });
const agent = defineAgent({ executor, driver: ollamaDriver({ model: 'scripted', baseUrl }) });
// One signal for the life of the process, as a server has for its shutdown.
const caller = { role: 'reader', approve: () => true, signal: new AbortController().signal };
const options = {
  role: 'reader',
  budget: { toolCalls: 1e9 },
  approve: approval === 'elicited' ? undefined : caller.approve,
};

async function playRound(round: number): Promise<void> {
  const user = `user-${round}`;
  if (entry === 'agent') {
    const { writes } = await agent.chat('Add it.', { ...caller, user, memoryId: 'web' });
    if (writes.length !== 1) throw new Error('The agent did not write.');
    return;
  }
  const run = executor.startRun({ ...caller, user });
  for (const call of callsOfRound(round, entry === 'small writes')) {
    const { status, text } = await run.call(call.name, call.arguments);
    if (status !== 'ok') throw new Error(text);
  }
}

async function report([from, to]: [number, number]): Promise<void> {
  for (let round = from; round < to; round++) await playRound(round);
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc?.();
    await sleep(50);
  }
  process.send?.(process.memoryUsage().heapUsed);
}

process.on('message', (rounds: [number, number]) => void report(rounds));
process.on('disconnect', () => process.exit());
if (entry === 'stdio') void serveStdio(executor, options);
process.send?.(entry === 'HTTP' ? (await serveHttp(executor, { ...options, port: 0 })).url : '');
