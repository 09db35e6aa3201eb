import { copyFile, mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { defineAgent } from '@movie-agent/agents';
import { ollamaDriver } from '@movie-agent/ollama';
import { createExecutor, loadCatalog, type Store } from '@movie-agent/runtime';
import { openStore } from '@movie-agent/store';
import { startReplay, startScriptedModel, type ScriptedReply } from '@movie-agent/testing';
import { Client } from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DATABASES } from '../store/databases.ts';
import { CLERK, createTeam, openShop } from './shop.ts';

// Release 0.1.0 wrote these files itself, on a scripted model. Never edit them or make them again.
// Their approvals were given 200 years to live.
const released = (name: string) => join(import.meta.dirname, '0.1.0', name);
const catalog = await loadCatalog(released('catalog.json'));
const approving = { ...CLERK, approve: () => true };

function connect(store?: Store) {
  const { connection, payments } = openShop();
  const executor = createExecutor({ catalog, ...connection, store });
  onTestFinished(async () => {
    await executor.close();
    await store?.close();
  });
  return { executor, payments };
}

describe('a catalog of 0.1.0', () => {
  it('keeps its aliases and roles', async () => {
    const run = connect().executor.startRun();
    expect((await run.call('order', { id: 7 })).data).toEqual({ order: { id: '7', state: 'shipped' } });
    expect(run.tools.map(({ name }) => name)).toEqual(['order', 'orders']);
  });

  it('explains and takes the inputs that a partial view leaves out', async () => {
    const run = connect().executor.startRun();
    expect((await run.offerTools([])).map(({ name }) => name)).toContain('describe_tool');
    expect((await run.call('describe_tool', { tool: 'orders', path: 'where' })).text).toContain('customer');
    const where = { customer: { address: { street: 'High Street' } } };
    expect((await run.call('orders', { where })).status).toBe('ok');
  });

  it('sends the bound value', async () => {
    const { executor, payments } = connect();
    await executor.startRun(approving).call('pay', { amount: 9 });
    expect(payments).toEqual([{ amount: 9, tenant: 'acme' }]);
  });

  it('finds user errors under an alias', async () => {
    const { text } = await connect().executor.startRun(approving).call('pay', { amount: 500 });
    expect(text).toMatch(/^- .*Over the limit/m);
  });
});

describe.each(DATABASES)('a store of 0.1.0 on $engine', ({ engine, fresh }) => {
  async function restore(location: string) {
    if (engine === 'SQLite') {
      await mkdir(dirname(location));
      return copyFile(released('store.db'), location);
    }
    const client = new Client(location);
    await client.connect();
    await client.query(await readFile(released('store.sql'), 'utf8')).finally(() => client.end());
  }

  async function open(script: ScriptedReply[] = []) {
    const location = await fresh();
    await restore(location);
    const store = await openStore(location);
    const { executor, payments } = connect(store);
    const model = await startScriptedModel(script);
    onTestFinished(() => model.close());
    const approvals = await executor.approvals.list({ user: 'ana', states: ['pending', 'done'] });
    return {
      store,
      executor,
      payments,
      driver: ollamaDriver({ model: 'scripted', baseUrl: model.baseUrl }),
      approvalOf: (runId: string) => approvals.find((approval) => approval.runId === runId)!,
      lastSeen: () => model.requests.at(-1)?.messages.map(({ content }) => content),
    };
  }

  it('sends its parked write once', async () => {
    const { executor, payments, approvalOf } = await open();
    const { id } = approvalOf('parked-write');
    await executor.approvals.decide(id, true);
    const resume = () => executor.startRun({ ...CLERK, id: 'parked-write' }).resume(id);
    expect([(await resume()).status, (await resume()).status]).toEqual(['ok', 'ok']);
    expect(payments).toEqual([{ amount: 2, tenant: 'acme' }]);
  });

  it('gives the outcome of its finished write', async () => {
    const { executor, payments, approvalOf } = await open();
    const { id, decidedBy } = approvalOf('finished-write');
    const { data } = await executor.startRun(CLERK).resume(id);
    expect([data, decidedBy, payments]).toEqual([{ pay: { receipt: 'paid-1', problems: [] } }, 'boss', []]);
  });

  it('does not send a write with a key again', async () => {
    const { executor, payments } = await open();
    const { data } = await executor.startRun(approving).call('pay', { amount: 5 }, { key: 'step-1' });
    expect([data, payments]).toEqual([{ pay: { receipt: 'paid-5', problems: [] } }, []]);
  });

  it('keeps its audit trail', async () => {
    const { store } = await open();
    expect(await store.audit.runs()).toHaveLength(6);
    expect(await store.audit.runs({ text: 'ana', tool: 'pay', status: 'ok' })).toContainEqual(
      expect.objectContaining({ runId: 'finished-write' }),
    );
    expect(await store.audit.events('finished-write')).toContainEqual(
      expect.objectContaining({ type: 'tool-end', tool: 'pay', status: 'ok', user: 'ana' }),
    );
  });

  it('remembers its finished conversation', async () => {
    const { driver, executor, lastSeen } = await open(['Order 7.']);
    await defineAgent({ driver, executor }).chat('Which order?', { ...CLERK, memoryId: 'finished' });
    expect(lastSeen()?.slice(1)).toEqual([
      'Where is order 7?',
      '',
      expect.stringContaining('shipped'),
      'Order 7 has shipped.',
      expect.stringContaining('Which order?'),
    ]);
  });

  it('keeps a conversation for its owner, when another role or tenant comes first', async () => {
    const { driver, executor, approvalOf, lastSeen } = await open(['Hi.', 'Hi.', 'Paid.']);
    const agent = defineAgent({ driver, executor });
    for (const other of [{ role: undefined }, { bind: { tenant: 'globex' } }]) {
      await agent.chat('Hello', { ...CLERK, ...other, memoryId: 'parked' });
      expect(lastSeen()).toHaveLength(2);
    }
    await executor.approvals.decide(approvalOf('parked-turn').id, true);
    expect((await agent.resume({ ...CLERK, memoryId: 'parked' })).text).toBe('Paid.');
  });

  it('takes a new message beside its parked turn, whose write a worker sends', async () => {
    const { driver, executor, payments, approvalOf } = await open(['Hi.', 'Paid.']);
    const [agent, chat] = [defineAgent({ driver, executor }), { ...CLERK, memoryId: 'parked' }];
    expect((await agent.chat('Hello', chat)).text).toBe('Hi.');
    await executor.approvals.decide(approvalOf('parked-turn').id, true);
    await executor.sendApproved({ credentials: () => CLERK });
    expect(payments).toEqual([{ amount: 3, tenant: 'acme' }]);
    expect(await agent.resume(chat)).toMatchObject({ text: 'Paid.', writes: [{ tool: 'pay' }] });
  });

  it('forgets a conversation', async () => {
    const { driver, executor, lastSeen } = await open(['Hi.']);
    await defineAgent({ driver, executor }).forget({ user: CLERK.user, memoryId: 'finished' });
    await defineAgent({ driver, executor }).chat('Hello', { ...CLERK, memoryId: 'finished' });
    expect(lastSeen()).toHaveLength(2);
  });

  it('goes on with its parked turn', async () => {
    const { driver, executor, payments, approvalOf, lastSeen } = await open(['Paid.']);
    await executor.approvals.decide(approvalOf('parked-turn').id, true);
    const result = await defineAgent({ driver, executor }).resume({ ...CLERK, memoryId: 'parked' });
    expect(result).toMatchObject({ stopReason: 'done', text: 'Paid.', runId: 'parked-turn' });
    expect(payments).toEqual([{ amount: 3, tenant: 'acme' }]);
    expect(lastSeen()?.at(-1)).toContain('paid-3');
  });

  it("retries a team's turn that stopped after a write, and does not send that again", async () => {
    const again = { calls: [{ name: 'pay', arguments: { amount: 4 } }] };
    const { driver, executor, payments, lastSeen } = await open([again, 'Settled.']);
    const team = createTeam(driver, executor);
    const { text, state } = await team.chat('Settle order 7', { ...approving, memoryId: 'stopped' });
    expect([text, state.found, payments]).toEqual(['Settled.', 'Order 7 owes 4.', []]);
    expect(lastSeen()).toContainEqual(expect.stringContaining('paid-4'));
  });
});

it('a recording of 0.1.0 replays strictly, under an agent with default settings', async () => {
  const model = await startReplay(released('recording.json'));
  onTestFinished(() => model.close());
  const { executor, payments } = connect();
  const driver = ollamaDriver({ model: 'scripted', baseUrl: model.baseUrl });
  const { text } = await defineAgent({ driver, executor }).chat('Look order 7 up, then pay 6.', approving);
  expect([text, payments]).toEqual(['Order 7 has shipped, and I paid 6.', [{ amount: 6, tenant: 'acme' }]]);
});
