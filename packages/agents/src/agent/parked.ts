import type { Approvals, Message, Run } from '@movie-agent/runtime';
import { resumePending } from '@movie-agent/runtime/internal';
import { parkedIds } from '../steps/writes.ts';

const CANNOT_SEND =
  'A parked write cannot be sent from here. Resume with the endpoint, tools and bound values that parked it, or deny it.';

/**
 * Sends the writes that were approved meanwhile. One that only this run is refused stays parked:
 * told of a denial, the model would end a turn whose write can still be sent, or has been.
 */
export async function resumeWrites(
  run: Run,
  approvals: Approvals,
  parked: readonly Message[],
): Promise<{ messages: Message[]; problem: string }> {
  const messages = await resumePending(run, parked);
  let problem = '';
  for (const [index, before] of parked.entries()) {
    const [id] = parkedIds([before]);
    const after = messages[index];
    if (id === undefined || after?.role !== 'tool' || after.status !== 'denied') continue;
    const approval = await approvals.get(id);
    if (!approval || approval.state === 'denied' || approval.state === 'expired') continue;
    messages[index] = before;
    problem = CANNOT_SEND;
  }
  return { messages, problem };
}
