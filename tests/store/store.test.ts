import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createExecutor, type RunEvent } from '@movie-agent/runtime';
import { openStore } from '@movie-agent/store';
import * as fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { shopCatalog, startShop } from '../shop/shop.ts';
import { DATABASES, onPostgres } from './databases.ts';

const catalog = shopCatalog();
const DAY_MS = 24 * 60 * 60 * 1000;

async function opened(location: string, options = {}) {
  const store = await openStore(location, options);
  return { ...store, [Symbol.asyncDispose]: () => store.close() };
}

afterEach(() => vi.useRealTimers());

describe.each(DATABASES)('a store in $engine', ({ engine, fresh }) => {
  it('keeps the audit trail of a run', async () => {
    const location = await fresh();
    await using shop = await startShop();
    await using store = await opened(location);
    const executor = createExecutor({ catalog, ...shop, store });
    const run = executor.startRun({ user: 'u1', role: 'clerk', approve: () => true });
    await run.call('order', { id: 1 });
    await run.call('pay', { amount: '5', password: 'hunter2' });
    run.emit({
      type: 'model-end',
      spanId: 's',
      toolCalls: 0,
      durationMs: 1.5,
      inputTokens: 7,
      outputTokens: 2,
    });
    await executor.close();

    await using reopened = await opened(location);
    expect(await reopened.audit.runs()).toMatchObject([
      { runId: run.id, user: 'u1', role: 'clerk', toolCalls: 2, modelCalls: 1, tokens: 9 },
    ]);
    expect(await reopened.audit.runs({ user: 'u2' })).toEqual([]);
    const variables = { amount: 5, password: '[masked]' };
    expect(await reopened.audit.events(run.id)).toMatchObject([
      { type: 'tool-end', tool: 'order', status: 'ok' },
      { type: 'approval-decided', tool: 'pay', decision: 'approved', variables },
      { type: 'tool-end', user: 'u1', tool: 'pay', status: 'ok', variables, repairs: [{ path: 'amount' }] },
      { type: 'model-end' },
    ]);
  });

  it('sends no write that it cannot audit', async () => {
    await using shop = await startShop();
    const store = await openStore(await fresh());
    await store.close();
    const run = createExecutor({ catalog, ...shop, store }).startRun({ role: 'clerk', approve: () => true });
    expect((await run.call('pay', { amount: 5 })).status).toBe('failed');
    expect(shop.received).toEqual([]);
  });

  it('saves a batch of any size', async () => {
    await using store = await opened(await fresh());
    const event = (index): RunEvent => ({
      type: 'agent-start',
      runId: 'r',
      at: 1,
      spanId: `${index}`,
      name: 'a',
    });
    const events = Array.from({ length: 12_000 }, (_, index) => event(index));
    await store.audit.append(events);
    expect(await store.audit.events('r')).toEqual(events);
  });

  it('lets only the holder of the lease save a conversation', async () => {
    await using store = await opened(await fresh());
    const { conversations } = store;
    const taken = await Promise.all(
      ['a', 'b', 'c'].map((holder) => conversations.acquire('k', holder, 60_000)),
    );
    expect(taken.filter(Boolean)).toHaveLength(1);
    const holder = ['a', 'b', 'c'][taken.indexOf(true)]!;
    expect(await conversations.acquire('k', holder, 60_000)).toBe(true);
    expect(await conversations.save('k', 'd', 'theirs')).toBe(false);
    expect(await conversations.save('k', holder, ['mine'])).toBe(true);
    vi.setSystemTime(Date.now() + 61_000);
    expect(await conversations.acquire('k', 'd', 60_000)).toBe(true);
    expect(await conversations.save('k', holder, 'late')).toBe(false);
    await conversations.release('k', 'd');
    expect(await conversations.acquire('k', 'e', 60_000)).toBe(true);
    expect(await conversations.load('k')).toEqual(['mine']);
    await conversations.save('k', 'e', undefined);
    expect(await conversations.load('k')).toBeUndefined();
  });

  it('keeps any two texts apart, and gives each back unchanged', async () => {
    await using store = await opened(await fresh());
    const unit = fc.constantFrom('\0', '\ud800', '\udc00', '\ufffd', '\\', '"', "'", 'a', 'A', ' ', '%', 'é');
    const texts = new Set(
      await fc.sample(fc.string({ unit, minLength: 1, maxLength: 3 }), { seed: 1, numRuns: 60 }),
    );
    for (const text of texts) {
      await store.conversations.acquire(text + 'x'.repeat(9000), text, 60_000);
      await store.conversations.save(text + 'x'.repeat(9000), text, { text });
      await store.audit.append([
        { type: 'agent-start', runId: text, user: text, at: 1, spanId: 's', name: text },
      ]);
    }
    for (const text of texts) {
      expect(await store.conversations.load(text + 'x'.repeat(9000))).toEqual({ text });
      expect(await store.audit.runs({ user: text })).toMatchObject([{ runId: text, user: text }]);
    }
  });

  it('deletes only what is past its retention, and nothing by default', async () => {
    const location = await fresh();
    const write = async (name: string, approvalTtlMs: number) => {
      await using store = await opened(location);
      const executor = createExecutor({ catalog, store, approvalTtlMs });
      await executor
        .startRun({ id: name, user: name, role: 'clerk', approve: () => 'later' })
        .call('pay', { amount: 1 });
      await store.conversations.acquire(name, 'h', 1);
      await store.conversations.save(name, 'h', name);
      await executor.close();
    };
    await write('old', DAY_MS);
    await write('old but waiting', 90 * DAY_MS);
    vi.setSystemTime(Date.now() + 40 * DAY_MS);
    await write('new', DAY_MS);

    await using everything = await opened(location);
    expect(await everything.approvals.list()).toHaveLength(3);
    await using store = await opened(location, { retentionDays: 30 });
    expect((await store.approvals.list()).map(({ user }) => user)).toEqual(['new', 'old but waiting']);
    expect((await store.audit.runs()).map(({ runId }) => runId)).toEqual(['new']);
    expect(await store.audit.events('old')).toEqual([]);
    expect([await store.conversations.load('old'), await store.conversations.load('new')]).toEqual([
      undefined,
      'new',
    ]);
  });

  if (engine === 'SQLite') {
    it('makes a file that only its owner can read', async () => {
      const location = await fresh();
      await using _store = await opened(location);
      expect((await stat(location)).mode & 0o077).toBe(0);
    });

    it('refuses a file that is no database, and leaves it as it is', async () => {
      const location = await fresh();
      await mkdir(dirname(location));
      await writeFile(location, 'my notes\n'.repeat(100));
      await expect(openStore(location)).rejects.toThrow(
        `Cannot open the store in ${location}: file is not a database`,
      );
      expect(await readFile(location, 'utf8')).toBe('my notes\n'.repeat(100));
    });
  } else {
    it('outlives its connections', async () => {
      const location = await fresh();
      await using store = await opened(location);
      const schema = new URL(location).searchParams.get('application_name');
      await onPostgres(
        `select pg_terminate_backend(pid, 5000) from pg_stat_activity where application_name = '${schema}'`,
      );
      await expect.poll(() => store.approvals.list()).toEqual([]);
    });

    it('refuses a store from a later release', async () => {
      const location = await fresh();
      await using _store = await opened(location);
      const schema = new URL(location).searchParams.get('application_name');
      await onPostgres(`insert into ${schema}.movie_agent_migrations values (99)`);
      await expect(openStore(location)).rejects.toThrow(
        /it has format version \d+, and this release reads \d+/,
      );
    });
  }
});

it('names the host of a server that is down, and not its password', async () => {
  const shop = await startShop();
  const { host } = new URL(shop.endpoint);
  await shop[Symbol.asyncDispose]();
  await expect(openStore(`postgres://app:hunter2@${host}/app`)).rejects.toThrow(
    new RegExp(`^Cannot open the store in PostgreSQL at ${host}: connect ECONNREFUSED ${host}$`),
  );
  await expect(openStore(`mysql://${host}/app`)).rejects.toThrow('a postgres:// URL');
});
