// Serves a `useChat` page. The person there approves their own writes, and this terminal is their manager.
// pnpm --filter example-ai-sdk-route start [OLLAMA_MODEL]
import { createInterface } from 'node:readline/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { ollamaModel } from '@movie-agent/ai-sdk/ollama';
import { describeWrite } from '@movie-agent/runtime';
import { startScriptedModel } from '@movie-agent/testing';
import { startApp } from './app.ts';
import { script } from './script.ts';

const [modelName] = process.argv.slice(2);
const scripted = modelName ? undefined : await startScriptedModel(script);
if (scripted) console.log('The model is scripted. Name an Ollama model to use a real one.');

const { url, approvals } = await startApp(
  ollamaModel({ model: modelName ?? 'scripted', baseUrl: scripted?.baseUrl }),
);
console.log(`Open ${url} and try "Create Rainy days", then "Delete Rainy days".`);

const terminal = createInterface({ input: process.stdin, output: process.stdout, terminal: false });
for (;;) {
  const waiting = await approvals.list({ states: ['pending'] });
  for (const write of waiting.filter(({ needsOtherApprover }) => needsOtherApprover)) {
    const answer = await terminal.question(`${describeWrite(write)}\nAs the manager, type yes, or why not: `);
    const decision = answer === 'yes' ? 'repeat' : { deny: answer };
    await approvals.decide(write.id, decision, { decidedBy: 'manager' }).catch(console.error);
  }
  await sleep(500);
}
