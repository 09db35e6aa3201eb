import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { startScriptedModel } from '@movie-agent/testing';
import { startApi } from '../calls/api.ts';
import type { Row } from '../measure.ts';
import { callsOfRound } from '../soak/round.ts';

const MODES = { 2025: 'legacy', 2026: { pin: '2026-07-28' } } as const;

interface Scenario {
  name: string;
  entry: 'small writes' | 'executor' | 'agent' | 'HTTP' | 'stdio';
  /** Enough to fill what the process keeps. The heap is read after this many, and after as many again. */
  rounds: number;
  protocol?: keyof typeof MODES;
  approval?: 'approved' | 'elicited';
}

const mcp = (
  entry: Scenario['entry'],
  protocol: keyof typeof MODES,
  approval: Scenario['approval'],
): Scenario => ({
  name: `MCP over ${entry}, ${protocol} protocol, ${approval} writes`,
  entry,
  rounds: 2000,
  protocol,
  approval,
});

const SCENARIOS: Scenario[] = [
  { name: 'Executor, small writes', entry: 'small writes', rounds: 12_000 },
  { name: 'Executor', entry: 'executor', rounds: 2000 },
  { name: 'Agent on a scripted model, a conversation each round', entry: 'agent', rounds: 3500 },
  mcp('HTTP', 2025, 'approved'),
  mcp('HTTP', 2025, 'elicited'),
  mcp('HTTP', 2026, 'approved'),
  mcp('HTTP', 2026, 'elicited'),
  mcp('stdio', 2025, 'approved'),
  mcp('stdio', 2026, 'elicited'),
];

async function connect(
  { stdin, stdout }: ChildProcess,
  url: string,
  protocol: keyof typeof MODES,
): Promise<Client> {
  const client = new Client(
    { name: 'soak', version: '1.0.0' },
    { capabilities: { elicitation: {} }, versionNegotiation: { mode: MODES[protocol] } },
  );
  client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { approve: true } }));
  // The client's own stdio transport starts a process with no channel beside it. Both ends frame messages alike.
  const pipes = (): StdioServerTransport => new StdioServerTransport(stdout ?? undefined, stdin ?? undefined);
  await client.connect(url ? new StreamableHTTPClientTransport(new URL(url)) : pipes());
  return client;
}

async function soak(
  { name, entry, rounds, protocol, approval = 'approved' }: Scenario,
  urls: string[],
): Promise<Row[]> {
  const child = fork(new URL('../soak/process.ts', import.meta.url), [entry, approval, ...urls], {
    execArgv: [...process.execArgv, '--expose-gc'],
    stdio: ['pipe', 'pipe', 'inherit', 'ipc'],
  });
  const [url] = await once(child, 'message');
  const client = protocol && (await connect(child, url, protocol));
  const heapAfter = async (from: number, to: number): Promise<number> => {
    for (let round = from; client && round < to; round++) {
      for (const call of callsOfRound(round)) {
        const { isError, content } = await client.callTool(call);
        if (isError) throw new Error(JSON.stringify(content));
      }
    }
    child.send(client ? [0, 0] : [from, to]);
    return (await once(child, 'message'))[0] / 1e6;
  };
  const start = await heapAfter(0, 20);
  const full = await heapAfter(20, rounds);
  const end = await heapAfter(rounds, 2 * rounds);
  await client?.close();
  child.disconnect();
  return [
    {
      name: `${name}: heap after ${rounds} rounds`,
      unit: 'MB',
      ours: full,
      baseline: start,
      baselineName: 'after 20',
    },
    {
      name: `${name}: after ${2 * rounds}`,
      unit: 'MB',
      ours: end,
      baseline: full,
      baselineName: `after ${rounds}`,
    },
  ];
}

export default async function soakAll(): Promise<Row[]> {
  const api = await startApi();
  const model = await startScriptedModel(({ messages }, index) =>
    messages.at(-1)?.role === 'tool' ? 'Added.' : { calls: callsOfRound(index) },
  );
  const rows: Row[] = [];
  for (const scenario of SCENARIOS) rows.push(...(await soak(scenario, [api.endpoint, model.baseUrl])));
  await model.close();
  api.stop();
  return rows;
}
