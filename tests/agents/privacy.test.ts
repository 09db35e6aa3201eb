import { setTimeout as sleep } from 'node:timers/promises';
import { defineAgent, sequence } from '@movie-agent/agents';
import { createExecutor, defineTool } from '@movie-agent/runtime';
import { openStore } from '@movie-agent/store';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { DATABASES } from '../store/databases.ts';
import { clerk, crash, said, setUp } from './setting.ts';

const call = (name, args) => ({ calls: [{ name, arguments: args }] });

describe.each(DATABASES)('on $engine', ({ fresh }) => {
  async function open(script, location?: string) {
    const store = await openStore(location ?? (await fresh()));
    onTestFinished(() => store.close());
    const save = vi.spyOn(store.conversations, 'save');
    const sent: string[] = [];
    const setPassword = defineTool({
      name: 'setPassword',
      description: 'Sets it.',
      writes: true,
      input: z.object({ site: z.string(), password: z.string() }),
      execute: ({ site, password }) => (
        sent.push(`${site} ${password}`),
        { note: `Now ${password}.`, recoveryCode: 'rc-5521' }
      ),
    });
    const setting = await setUp('ollama', script, store);
    const agent = (name = 'agent') => defineAgent({ ...setting, name, tools: [setPassword] });
    const stored = async () => JSON.stringify(await store.conversations.load(save.mock.lastCall![0]));
    return { ...setting, store, agent, sent, stored, setPassword };
  }

  describe('conversations of one user id', () => {
    const acme = { user: '1', role: 'clerk', bind: { tenant: 'acme' } };
    const globex = { ...acme, bind: { tenant: 'globex' } };
    const memoryId = 'web';

    it('cross neither tenants nor roles, and outlast a new token', async () => {
      const { agent, executor, requests } = await open(() => 'Yes.');
      await agent().chat('One', { ...acme, memoryId });
      await agent().chat('Two', { ...globex, memoryId });
      await agent().chat('Three', { ...acme, role: 'admin', memoryId });
      await agent().chat('Four', { run: executor.startRun(globex), memoryId });
      await agent().chat('Five', {
        ...acme,
        role: 'CLERK',
        bind: { ...acme.bind, accessToken: 't2', now: new Date() },
        memoryId,
      });
      expect(requests.map((request) => said(request)?.join(' '))).toEqual([
        'One',
        'Two',
        'Three',
        'Two Yes. Four',
        'One Yes. Five',
      ]);
    });

    it('are kept apart by a header that names the tenant, and by no other', async () => {
      const { agent, requests } = await open(() => 'Yes.');
      const who = (headers) => ({ user: '1', memoryId, headers });
      await agent().chat('One', who({ 'X-Org-Id': 'acme', authorization: 'a', 'sec-fetch-site': 'none' }));
      await agent().chat('Two', who({ 'x-org-id': 'globex' }));
      await agent().forget(who({ 'x-org-id': 'globex' }));
      await agent().chat('Three', who({ 'x-org-id': 'acme', authorization: 'b', 'user-agent': 'c' }));
      await agent().chat('Four', who({ 'x-org-id': 'globex' }));
      expect(requests.map((each) => said(each)?.join(' '))).toEqual(['One', 'Two', 'One Yes. Three', 'Four']);
    });

    it('are forgotten one tenant at a time', async () => {
      const { agent, requests } = await open(() => 'Yes.');
      const turnsOf = async (who) => (
        await agent().chat('Hi', { ...who, memoryId }),
        (said(requests.at(-1))!.length + 1) / 2
      );
      await turnsOf(acme);
      await turnsOf(globex);
      await expect(agent().forget({ user: '1', memoryId })).rejects.toThrow('Several tenants');
      await agent().forget({ ...acme, memoryId });
      await agent().forget({ ...acme, memoryId });
      expect(await turnsOf(globex)).toBe(2);
      await agent().forget({ user: '1', memoryId });
      expect([await turnsOf(acme), await turnsOf(globex)]).toEqual([1, 1]);
    });
  });

  describe('a secret', () => {
    const who = { ...clerk, memoryId: 'm' };

    it.each(['hunter-two', 'user', 'a "quoted" \\ one'])(
      'such as %j is kept out of the whole conversation',
      async (password) => {
        const script = [
          'Sure?',
          call('setPassword', { site: 'a', Password: password }),
          `It is ${password}, with rc-5521.`,
          'Hi.',
        ];
        const { agent, stored, requests } = await open(script);
        await agent().chat(`Set it to ${password}`, who);
        expect((await agent().chat('Yes', who)).text).toContain(password);
        expect(await stored()).not.toMatch(/hunter|quoted|rc-5521/);
        await agent().chat('Hello', who);
        expect(said(requests[3])).toEqual([
          'Set it to [masked]',
          'Sure?',
          'Yes',
          '',
          expect.stringContaining('{"note":"Now [masked].","recoveryCode":"[masked]"}'),
          'It is [masked], with [masked].',
          'Hello',
        ]);
      },
    );

    it('is kept out when its call was refused', async () => {
      const { agent, stored } = await open([call('setPassword', { password: 'hunter-two' }), 'Which site?']);
      await agent().chat('Set it to hunter-two', who);
      expect(await stored()).not.toContain('hunter');
    });

    it('comes back for the later steps of a parked turn', async () => {
      const useIt = (site) => (request) =>
        call('setPassword', { site, password: /to (\S+)/.exec(said(request)![0])![1] });
      const script = [useIt('a'), (request) => said(request)![0], useIt('b'), () => 'Done.'];
      const { agent, executor, sent, stored } = await open((request, index) => script[index](request));
      const team = sequence({ steps: [agent('first'), agent('second')] });
      const { approvalIds } = await team.chat('Set both to hunter-two', { ...who, approve: () => 'later' });
      await team.resume(who);
      expect(await stored()).not.toContain('hunter');
      await executor.approvals.decide(approvalIds[0]!, true);
      const { writes } = await team.resume(who);
      expect(sent).toEqual(['a hunter-two', 'b hunter-two']);
      expect((await stored()) + JSON.stringify(writes)).not.toContain('hunter');
    });

    it('is never sent as its mask, and a message that holds it is still known as a retry', async () => {
      const script = [
        call('setPassword', { site: 'a', password: 'hunter-two' }),
        crash,
        call('setPassword', { site: 'a', password: '[masked]' }),
        'Done.',
      ];
      const { agent, sent, stored } = await open(script);
      await expect(agent().chat('Set it to hunter-two', who)).rejects.toThrow('out of memory');
      expect(await stored()).not.toContain('hunter');
      const { messages, writes } = await agent().chat('Set it to hunter-two', who);
      expect([messages.at(-2)?.status, writes.length, sent]).toEqual(['invalid', 1, ['a hunter-two']]);
      expect(await stored()).not.toContain('hunter');
    });

    it.each(['stays up', 'is gone'])(
      'leaves an expired write that nobody lists, when the process %s',
      async (process) => {
        const location = await fresh();
        const { store, setPassword } = await open([], location);
        const executor = createExecutor({ tools: [setPassword], store, approvalTtlMs: 20 });
        const run = executor.startRun({ user: 'u', approve: () => 'later' });
        const { approvalId } = await run.call('setPassword', { site: 'a', password: 'hunter-two' });
        if (process === 'is gone') {
          await executor.close();
          await sleep(30);
          await (await openStore(location)).close();
        }
        const variables = async () => (await store.approvals.get(approvalId!))?.variables;
        await expect.poll(variables, { timeout: 10_000 }).toEqual({ site: 'a', password: '[masked]' });
      },
    );
  });

  it("a run lists its writes in the order of sending, those of a chat too, and no other tenant's", async () => {
    const { executor, driver } = await open([call('pay', { amount: 2 }), 'Paid.']);
    const start = (tenant, approve) =>
      executor.startRun({ ...clerk, id: 'shared', bind: { tenant }, approve });
    const run = start('acme', ({ variables }) => variables.amount > 1 || 'later');
    const { approvalId } = await run.call('pay', { amount: 1 });
    await defineAgent({ driver, executor }).chat('Pay 2', { run });
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    await Promise.all([3, 4, 5, 6].map((amount) => run.call('pay', { amount })));
    await executor.approvals.decide(approvalId!, true);
    await run.resume(approvalId!);
    expect((await run.writes()).map(({ variables }) => variables.amount)).toEqual([2, 3, 4, 5, 6, 1]);
    expect(await start('globex', undefined).writes()).toEqual([]);
  });
});
