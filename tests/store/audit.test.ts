import { randomBytes, randomUUID } from 'node:crypto';
import { createExecutor } from '@movie-agent/runtime';
import { openStore } from '@movie-agent/store';
import { describe, expect, it, onTestFinished } from 'vitest';
import { shopCatalog, startShop } from '../shop/shop.ts';
import { DATABASES, onPostgres } from './databases.ts';

const ordinary = {
  type: 'tool-end',
  runId: 'ordinary',
  user: 'ann',
  at: 1000,
  spanId: 's',
  tool: 'pay',
  repairs: [],
  status: 'ok',
  durationMs: 1,
};
const usage = { type: 'model-end', inputTokens: 1, outputTokens: 1 };
// Random, or PostgreSQL would compress it until it fits.
const long = randomBytes(6000).toString('base64url');
const circular = {};
Object.assign(circular, { circular });

async function openAudit(location: string) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store.audit;
}

describe.each(DATABASES)('the audit trail on $engine', ({ fresh }) => {
  it('keeps and finds long ids and users, and tells them apart', async () => {
    const audit = await openAudit(await fresh());
    const events = ['a', 'b'].map((end) => ({ ...ordinary, runId: long + end, user: long + end }));
    await audit.append([...events, ordinary]);
    for (const event of [...events, ordinary]) {
      const { runId, user } = event;
      expect(await audit.runs({ user })).toMatchObject([{ runId, user, toolCalls: 1 }]);
      expect(await audit.events(runId)).toEqual([event]);
    }
  });

  it('lets a user with a long name park a write and send it', async () => {
    await using shop = await startShop();
    const store = await openStore(await fresh());
    onTestFinished(() => store.close());
    const executor = createExecutor({ catalog: shopCatalog(), ...shop, store });
    const run = executor.startRun({ id: long, user: long, role: 'clerk', approve: () => 'later' });
    const { approvalId = '' } = await run.call('pay', { amount: 1 });
    expect(await executor.approvals.list({ user: long })).toMatchObject([{ user: long, runId: long }]);
    await executor.approvals.decide(approvalId, true);
    expect((await run.resume(approvalId)).status).toBe('ok');
    await executor.close();
  });

  it('saves a batch, whatever one of its events holds', async () => {
    const audit = await openAudit(await fresh());
    const oddities = [
      { user: '\0\ud800"', role: '\0', tool: '\0', problem: '\udc00' },
      { variables: { id: 1n } },
      { variables: circular },
      { variables: { text: 'x'.repeat(5e6) }, problem: 'x'.repeat(5e6) },
      { durationMs: NaN, at: 1000.5 },
      { durationMs: -Infinity },
      ...[NaN, 0.5, 1e300, undefined].map((inputTokens) => ({ ...usage, inputTokens })),
    ];
    await audit.append([...oddities.map((odd) => ({ ...ordinary, runId: 'odd', ...odd })), ordinary]);
    expect(await audit.events('ordinary')).toEqual([ordinary]);
    const kept = await audit.events('odd');
    expect(kept).toHaveLength(oddities.length);
    expect(kept[3]).toMatchObject({
      tool: 'pay',
      variables: { omitted: 'It is too large, or is not JSON.' },
    });
    expect(await audit.runs()).toHaveLength(3);
  });
});

const postgresUrl = process.env.MOVIE_AGENT_TEST_POSTGRES_URL;

it.runIf(postgresUrl)("keeps characters that the database's encoding lacks", async () => {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onPostgres(`create database ${name} encoding 'LATIN1' locale 'C' template template0`);
  onTestFinished(async () => {
    await onPostgres(`drop database ${name} with (force)`);
  });
  const audit = await openAudit(new URL(name, postgresUrl).href);
  const event = { ...ordinary, user: '安', role: '店員', variables: { note: '🎬' } };
  await audit.append([event]);
  expect(await audit.events('ordinary')).toEqual([event]);
  expect(await audit.runs()).toMatchObject([{ user: '安', role: '店員' }]);
});
