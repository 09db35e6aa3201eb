import type { Turn } from '../steps/definition.ts';
import type { ChatResult } from '../steps/step.ts';
import type { Conversation } from './conversation.ts';
import type { Host } from './host.ts';

// A parked turn is set aside when the person goes on to something else, and taken up once its writes are decided.

/** Worded by us, since the model's loop stops at a parked write. */
export async function describeWait({ executor }: Host, approvalIds: readonly string[] = []): Promise<string> {
  const writes = await Promise.all(approvalIds.map((id) => executor.approvals.get(id)));
  const unsent = writes.filter((write) => write?.state === 'pending' || write?.state === 'approved');
  const tools = [...new Set(unsent.map((write) => write?.tool))].join(', ');
  if (tools === '') return '';
  return `This waits for approval, and has not been done yet: ${tools}. You can ask for other things meanwhile.`;
}

/** The turns that were set aside and can go on, oldest first. */
export async function decidedTurns(
  { executor, root }: Host,
  { waiting = [] }: Conversation,
): Promise<Turn[]> {
  const decided: Turn[] = [];
  for (const turn of waiting.filter(({ startedBy }) => startedBy === root.kind)) {
    if (await isDecided(executor, turn)) decided.push(turn);
  }
  return decided;
}

async function isDecided({ approvals }: Host['executor'], { approvalIds = [] }: Turn): Promise<boolean> {
  const writes = await Promise.all(approvalIds.map((id) => approvals.get(id)));
  return writes.some((write) => write?.state !== 'pending');
}

export function awaitedIds({ waiting = [] }: Conversation): string[] {
  return waiting.flatMap(({ approvalIds = [] }) => approvalIds);
}

/** Puts the answers of the turns that were taken up first before that of the last turn. */
export function withEarlier(earlier: readonly ChatResult[], last: ChatResult): ChatResult {
  if (earlier.length === 0) return last;
  const all = [...earlier, last];
  const text = isText(last)
    ? all
        .filter(isText)
        .flatMap((each) => each.text || [])
        .join('\n\n')
    : last.text;
  // Two turns may have waited for one write.
  const writes = new Map(
    all.flatMap((each) => each.writes.map((write) => [write.approvalId ?? write, write] as const)),
  );
  return { ...last, text, writes: [...writes.values()], earlier: [...earlier] };
}

/** A structured answer must stay JSON. */
function isText({ output }: ChatResult): boolean {
  return output === undefined || typeof output === 'string';
}
