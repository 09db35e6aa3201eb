import {
  createExecutor,
  defineTool,
  type Approver,
  type Run,
  type RunEvent,
  type Store,
} from '@movie-agent/runtime';
import { z } from 'zod';

/** An executor with two writes, which note their amounts in `sent`. */
export function openTill({ store, answer }: { store?: Store; answer?: (amount: number) => unknown } = {}) {
  const sent: number[] = [];
  const events: RunEvent[] = [];
  const tools = Object.entries({ refund: 'Refunds.', charge: 'Charges.' }).map(([name, description]) =>
    defineTool({
      name,
      description,
      input: z.object({ amount: z.number().positive() }),
      writes: true,
      execute: ({ amount }) => sent.push(amount) && (answer?.(amount) ?? 'Done.'),
    }),
  );
  const executor = createExecutor({ tools, store, onEvent: (event) => void events.push(event) });
  const decisions = () =>
    events.flatMap((event) =>
      event.type === 'approval-decided' ? `${event.decision} by ${event.decidedBy}` : [],
    );
  return { executor, sent, decisions, tools };
}

export const refundAll = (run: Run, amounts: number[]) =>
  Promise.all(amounts.map((amount) => run.call('refund', { amount })));

export const small: Approver = ({ variables }) => Number(variables.amount) < 20 || 'ask';

export const underADay = (limit: number): Approver =>
  async function dailyLimit({ variables, recentWrites }) {
    const spent = (await recentWrites()).reduce((sum, write) => sum + Number(write.variables.amount), 0);
    return spent + Number(variables.amount) < limit || 'ask';
  };
