import { createExecutor, defineTool, memoryStore, type Approver, type RunEvent } from '@movie-agent/runtime';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';

function openTill(answer: (amount: number) => unknown = () => 'Refunded.') {
  const sent: number[] = [];
  const events: RunEvent[] = [];
  const refund = defineTool({
    name: 'refund',
    description: 'Refunds.',
    input: z.object({ amount: z.number().positive() }),
    writes: true,
    execute: ({ amount }) => sent.push(amount) && answer(amount),
  });
  const store = memoryStore();
  const executor = createExecutor({ tools: [refund], store, onEvent: (event) => void events.push(event) });
  const decisions = () =>
    events.flatMap((event) =>
      event.type === 'approval-decided' ? `${event.decision} by ${event.decidedBy}` : [],
    );
  return { executor, sent, decisions };
}

const small: Approver = ({ variables }) => Number(variables.amount) < 20 || 'ask';

describe('a list of approvers', () => {
  it('asks each in turn until one decides, and names that one', async () => {
    const { executor, sent, decisions } = openTill();
    const person = vi.fn<Approver>(({ variables }) => ({
      approve: variables.amount === 50,
      decidedBy: 'maria',
    }));
    const run = executor.startRun({ approve: [small, person] });
    for (const amount of [5, 50, 500]) await run.call('refund', { amount });
    expect(sent).toEqual([5, 50]);
    expect(person).toHaveBeenCalledTimes(2);
    expect(decisions()).toEqual(['approved by small', 'approved by maria', 'denied by maria']);
  });

  it.each([[[small]], [[]], [small]])('denies what nobody decides: %#', async (approve) => {
    const { executor, sent } = openTill();
    expect(await executor.startRun({ approve }).call('refund', { amount: 50 })).toMatchObject({
      status: 'denied',
      text: expect.stringContaining('nobody to ask'),
    });
    expect(sent).toEqual([]);
  });

  it.each([undefined, 'false', 'ASK', 1, { approve: 'true' }, { approve: true, deny: 'No.' }, {}, null])(
    'takes %j for a no, and asks no further',
    async (answer) => {
      const { executor, sent } = openTill();
      await executor.startRun({ approve: [() => answer as never, () => true] }).call('refund', { amount: 5 });
      expect(sent).toEqual([]);
    },
  );

  it('parks what the rules pass on', async () => {
    const { executor, decisions } = openTill();
    const run = executor.startRun({ user: 'u', approve: [small, () => 'later'] });
    expect((await run.call('refund', { amount: 50 })).status).toBe('pending');
    expect(decisions()).toEqual(['parked by approve[1]']);
  });

  it('passes the repeat of an uncertain write from a rule to a person', async () => {
    const { executor, sent, decisions } = openTill(() => Promise.reject(new Error('No answer.')));
    const person: Approver = async ({ summary }) => (await summary()).includes('may already have happened');
    const run = executor.startRun({ approve: [small, person] });
    for (const amount of [5, 5]) await run.call('refund', { amount });
    expect(sent).toEqual([5, 5]);
    expect(decisions()).toEqual(['approved by small', 'approved by person']);
  });

  it('refuses a list that holds anything but functions', () => {
    expect(() => openTill().executor.startRun({ approve: [small, 'ask' as never] })).toThrow(
      'a list of such functions',
    );
  });
});
