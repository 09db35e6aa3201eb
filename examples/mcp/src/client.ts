import { join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

async function confirm(): Promise<boolean> {
  if (!process.stdin.isTTY) {
    console.log('There is no terminal, so the example approves its own write to its sandbox.');
    return true;
  }
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question('Approve? [y/N] ');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

const client = new Client({ name: 'example', version: '1.0.0' }, { capabilities: { elicitation: {} } });
client.setRequestHandler('elicitation/create', async ({ params }) => {
  console.log(params.message);
  return { action: 'accept', content: { approve: await confirm() } };
});
const args = [...process.execArgv, join(import.meta.dirname, 'server.ts')];
await client.connect(new StdioClientTransport({ command: process.execPath, args }));

for (const { name, annotations } of (await client.listTools()).tools) {
  console.log(`${annotations?.readOnlyHint ? 'reads ' : 'writes'}  ${name}`);
}

for (const call of [
  { name: 'createWatchlist', arguments: { name: 'Rainy Sunday' } },
  { name: 'myWatchlists', arguments: {} },
]) {
  console.log(`\n> ${call.name}`);
  const { content } = await client.callTool(call, { timeout: 600_000 });
  for (const part of content) if (part.type === 'text') console.log(part.text);
}

await client.close();
