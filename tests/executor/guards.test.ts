import {
  createExecutor,
  defineTool,
  ToolError,
  type ApprovalRequest,
  type RunEvent,
  type RunOptions,
} from '@movie-agent/runtime';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { shopCatalog, startShop } from '../shop/shop.ts';

const catalog = shopCatalog();
const yes = () => true;
const names = (tools) => tools.map((tool) => tool.name).sort();

describe('roles', () => {
  const executor = createExecutor({ catalog });

  it('gives a run with no role only the tools without roles', () => {
    expect(names(executor.startRun().tools)).toEqual(['order', 'orders']);
    expect(names(executor.startRun({ role: ' Clerk' }).tools)).toEqual(['order', 'orders', 'pay', 'refund']);
  });

  it('throws for an unknown role', () => {
    expect(() => executor.startRun({ role: 'root' })).toThrow(
      'No role named "root". The roles are: admin, clerk.',
    );
  });

  it('answers for a tool outside the role exactly as for one that does not exist', async () => {
    const open = createExecutor({
      catalog: { ...catalog, tools: catalog.tools.filter((tool) => !tool.roles) },
    });
    for (const name of ['pay', 'pey', 'salaries', 'constructor']) {
      const result = await executor.startRun().call(name, { amount: 1 });
      expect(result.status).toBe('unknown_tool');
      expect(result).toEqual(await open.startRun().call(name, { amount: 1 }));
    }
  });

  it('narrows a role and never widens it', () => {
    const secret = defineTool({
      name: 'secret',
      description: 'x',
      roles: ['admin'],
      input: z.object({}),
      execute: yes,
    });
    expect(names(executor.startRun({ role: 'admin' }).narrow({ role: 'clerk' }).tools)).not.toContain(
      'salaries',
    );
    const widened = executor.startRun().narrow({ role: 'admin', only: ['pay', 'order'], add: [secret] });
    expect(names(widened.tools)).toEqual(['order']);
    expect(() => executor.startRun().narrow({ only: ['ordr'] })).toThrow('Closest match: "order"');
  });
});

describe('budgets', () => {
  it('lets one of three parallel calls through a budget of one, across narrowed views', async () => {
    await using shop = await startShop();
    const run = createExecutor({ catalog, ...shop }).startRun({ budget: { toolCalls: 1 } });
    const results = await Promise.all(
      [run, run.narrow({}), run].map((view) => view.call('order', { id: '1' })),
    );
    expect(results.map(({ status }) => status)).toEqual(['ok', 'over_budget', 'over_budget']);
    expect(shop.received).toHaveLength(1);
  });

  it('counts refused calls', async () => {
    const run = createExecutor({ catalog }).startRun({ budget: { toolCalls: 2 } });
    expect((await run.call('nothing')).status).toBe('unknown_tool');
    expect((await run.call('order', {})).status).toBe('invalid');
    expect((await run.call('order', { id: '1' })).status).toBe('over_budget');
  });

  it('gives describing its own allowance', async () => {
    const run = createExecutor({ catalog }).startRun({ budget: { toolCalls: 0, lookups: 1 } });
    expect((await run.call('describe_tool', { tool: 'order' })).status).toBe('ok');
    expect((await run.call('describe_tool', { tool: 'order' })).status).toBe('over_budget');
  });

  it('refuses a budget that would not limit anything', () => {
    const executor = createExecutor({ catalog });
    expect(() => executor.startRun({ budget: { toolCalls: Number.NaN } })).toThrow('budget.toolCalls');
    expect(() => executor.startRun({ budget: { calls: 1 } as never })).toThrow('No budget named "calls"');
  });
});

describe('approval', () => {
  it.each([
    ['no approver', undefined],
    ['false', () => false],
    ['a truthy answer', () => 'no'],
    ['no answer', () => null],
    ['a throw', () => Promise.reject(new Error('down'))],
    ['parking without a store', () => 'later'],
  ])('denies a write given %s', async (_case, approve) => {
    await using shop = await startShop();
    const run = createExecutor({ catalog, ...shop }).startRun({
      role: 'admin',
      user: 'u',
      approve: approve as never,
    });
    expect((await run.call('pay', { amount: 1 })).status).toBe('denied');
    expect((await run.call('salaries')).status).toBe('denied');
    expect(shop.received).toEqual([]);
  });

  it('sends exactly what the approver saw, whatever is changed meanwhile', async () => {
    await using shop = await startShop();
    const args = { amount: '5', memo: { to: 'a' } };
    const seen: unknown[] = [];
    const approve = (request: ApprovalRequest) => {
      seen.push(structuredClone([request.tool, request.document, request.variables]));
      request.variables.amount = 500;
      args.memo.to = 'b';
      return true;
    };
    await createExecutor({ catalog, ...shop })
      .startRun({ role: 'clerk', approve })
      .call('pay', args);
    expect(shop.received[0]?.variables).toEqual({ amount: 5, memo: { to: 'a' } });
    expect(seen).toEqual([['pay', shop.received[0]?.query, shop.received[0]?.variables]]);
  });

  it('sends writes one at a time, in call order, and lets reads pass', async () => {
    const first = Promise.withResolvers<void>();
    await using shop = await startShop(async ({ variables }) => {
      if (variables.amount === 1) await first.promise;
      return { data: { done: 'yes' } };
    });
    const approve = vi.fn(yes);
    const run = createExecutor({ catalog, ...shop }).startRun({ role: 'clerk', approve });
    const skipped = new AbortController();
    const writes = [1, 2, 3, 4].map((amount) => run.call('pay', { amount }, amount === 2 ? skipped : {}));
    skipped.abort();
    expect((await writes[1])?.status).toBe('failed');
    expect((await run.call('order', { id: '1' })).status).toBe('ok');
    expect(approve).toHaveBeenCalledTimes(1);
    first.resolve();
    await Promise.all(writes);
    expect(shop.received.flatMap(({ variables }) => variables.amount ?? [])).toEqual([1, 3, 4]);
  });

  it('sends nothing when the approval comes after an abort', async () => {
    await using shop = await startShop();
    const stop = new AbortController();
    const approve = async () => (stop.abort(), true);
    const run = createExecutor({ catalog, ...shop }).startRun({
      role: 'clerk',
      approve,
      signal: stop.signal,
    });
    expect((await run.call('pay', { amount: 1 })).status).toBe('failed');
    expect(shop.received).toEqual([]);
  });

  it('tells the approver when a write repeats an uncertain one', async () => {
    await using shop = await startShop(() => undefined);
    const repeats: boolean[] = [];
    const approve = (request: ApprovalRequest) => (repeats.push(request.repeatsUncertain), 'repeat' as const);
    const run = createExecutor({ catalog, ...shop }).startRun({ role: 'clerk', approve });
    const calls = [{ amount: 1, memo: { a: 1, b: 2 } }, { amount: 2 }, { memo: { b: 2, a: 1 }, amount: '1' }];
    for (const args of calls) expect((await run.call('pay', args)).status).toBe('uncertain');
    expect(repeats).toEqual([false, false, true]);
    expect(shop.received).toHaveLength(3);
  });

  it("lets only an approver that was told repeat an uncertain write, in any of the user's runs", async () => {
    await using shop = await startShop(() => undefined);
    const executor = createExecutor({ catalog, ...shop });
    const pay = async (options: RunOptions) =>
      (
        await executor
          .startRun({ user: 'u', role: 'clerk', approve: yes, ...options })
          .call('pay', { amount: 1 })
      ).status;
    expect([await pay({}), await pay({})]).toEqual(['uncertain', 'denied']);
    expect(await pay({ approve: async ({ summary }) => (await summary()).includes('may already') })).toBe(
      'uncertain',
    );
    for (const other of [{ user: 'v' }, { bind: { tenant: 't2' } }, { user: undefined }, { user: undefined }])
      expect(await pay(other)).toBe('uncertain');
    expect(shop.received).toHaveLength(6);
  });

  it('lists what a run wrote, without secrets, bound values or writes that did not run', async () => {
    await using shop = await startShop();
    const approve = ({ variables }: ApprovalRequest) => variables.amount !== 2;
    const run = createExecutor({ catalog, ...shop }).startRun({
      role: 'admin',
      approve,
      bind: { tenant: 't' },
    });
    await run.call('pay', { amount: 1, password: 'hunter2' });
    await run.call('pay', { amount: 2 });
    await run.call('salaries');
    await run.call('refund', { id: '7' });
    expect((await run.writes()).map(({ tool, variables, status }) => [tool, variables, status])).toEqual([
      ['pay', { amount: 1, password: '[masked]' }, 'ok'],
      ['refund', { id: '7' }, 'ok'],
    ]);
  });
});

describe('binding', () => {
  it('takes bound variables from the application alone', async () => {
    await using shop = await startShop();
    const executor = createExecutor({ catalog, ...shop });
    const run = executor.startRun({ role: 'clerk', approve: yes, bind: { tenant: 't1' } });
    expect((await run.call('refund', { id: '1', tenant: 't2' })).status).toBe('invalid');
    expect((await run.call('refund', { id: '1' })).status).toBe('ok');
    const unbound = await executor.startRun({ role: 'clerk', approve: yes }).call('refund', { id: '1' });
    expect(unbound).toMatchObject({ status: 'failed', text: expect.stringContaining('bind.tenant') });
    expect(shop.received.map(({ variables }) => variables)).toEqual([{ id: '1', tenant: 't1' }]);
  });

  it('adds a page size in the direction of travel, only when there is none', async () => {
    await using shop = await startShop();
    const run = createExecutor({ catalog, ...shop }).startRun();
    for (const args of [{}, { before: 'c' }, { last: 3 }, { last: null }, { first: null }])
      await run.call('orders', args);
    const size = expect.any(Number);
    expect(shop.received.map(({ variables }) => variables)).toEqual([
      { first: size },
      { before: 'c', last: size },
      { last: 3 },
      { last: null, first: size },
      { first: null },
    ]);
  });
});

describe('function tools', () => {
  const call = (execute: () => unknown, writes = false) => {
    const tools = [defineTool({ name: 'work', description: 'Works.', input: z.object({}), writes, execute })];
    return createExecutor({ tools, timeoutMs: 50 }).startRun({ approve: yes }).call('work');
  };

  it('hides a thrown error from the model, unless it is a ToolError', async () => {
    const cause = new Error('password=hunter2');
    const hidden = await call(() => Promise.reject(cause));
    expect(hidden).toMatchObject({ status: 'failed', cause });
    expect(hidden.text).not.toContain('hunter2');
    expect((await call(() => Promise.reject(new ToolError('No such shelf.')))).text).toContain(
      'No such shelf.',
    );
  });

  it('calls a write uncertain when it throws or hangs', async () => {
    expect((await call(() => Promise.reject(new Error('half done')), true)).status).toBe('uncertain');
    expect((await call(() => new Promise(() => {}), true)).status).toBe('uncertain');
    expect((await call(() => new Promise(() => {}))).status).toBe('failed');
  });

  it('keeps the status of a write whose result cannot be shown', async () => {
    const result = await call(() => ({ toJSON: () => JSON.parse('{') }), true);
    expect(result.status).toBe('ok');
  });
});

describe('events', () => {
  it('tell of a write that its payload refused', async () => {
    await using shop = await startShop(() => ({ data: { pay: { userErrors: ['No funds.'] } } }));
    const onEvent = vi.fn();
    const tools = catalog.tools.map((tool) => ({
      ...tool,
      payloads: [{ path: 'pay', errors: ['userErrors'] }],
    }));
    await createExecutor({ catalog: { ...catalog, tools }, ...shop, onEvent })
      .startRun({ role: 'clerk', approve: yes })
      .call('pay', { amount: 1 });
    expect(onEvent.mock.lastCall).toMatchObject([{ status: 'rejected', problem: 'No funds.' }]);
  });

  it('hold no secret and no credential, and cannot break a call', async () => {
    await using shop = await startShop(({ variables, authorization }) => ({
      errors: [{ message: `Bad password ${String(variables.password)} from ${authorization}` }],
    }));
    const events: RunEvent[] = [];
    const warning = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
    const run = createExecutor({ catalog, ...shop, onEvent: (event) => events.push(event) }).startRun({
      role: 'clerk',
      approve: yes,
      headers: { authorization: 'Bearer s3cr3t-t0ken' },
      onEvent: () => JSON.parse('{'),
    });
    await run.call('pay', { amount: '1', password: 'hunter2', memo: { api_key: 'k-123' } });
    expect(events.map(({ type }) => type)).toEqual(['tool-start', 'approval-decided', 'tool-end']);
    expect(events[2]).toMatchObject({
      decision: 'approved',
      variables: { amount: 1 },
      repairs: [{ path: 'amount' }],
    });
    expect(JSON.stringify(events)).not.toMatch(/hunter2|k-123|s3cr3t/);
    expect(shop.received).toHaveLength(1);
    expect(warning).toHaveBeenCalledTimes(3);
    warning.mockRestore();
  });
});

describe('set-up', () => {
  it.each([
    [{}, 'is not a movie-agent catalog'],
    [{ catalog: { ...catalog, formatVersion: 3 } }, 'format version 3'],
    [{ catalog: { ...catalog, tools: [{ name: 'x' }] } }, 'damaged at tools[0]'],
    [{ catalog: { ...catalog, tools: [...catalog.tools, { ...catalog.tools[0] }] } }, 'Two tools are named'],
    [{ catalog, timeoutMs: 0 }, '`timeoutMs` must be'],
    [{ catalog, store: 'store.db' }, 'must be an open store'],
  ])('throws for wrong configuration %#', (options, message) => {
    expect(() => createExecutor(options as never)).toThrow(message);
  });
});
