import type { Message, Run, Write } from '@movie-agent/runtime';
import type { Context, Turn } from './definition.ts';

/** The writes that a step and the steps inside it have sent, from the ledger. */
export async function writesBy({ run, turn, origin }: Context): Promise<Write[]> {
  return turn.mayHaveWrites ? (await run.writes()).filter((write) => write.origin?.startsWith(origin)) : [];
}

/** The writes of all its steps, and those that it waited for beside another turn. */
export async function writesOfTurn(run: Run, { id, mayHaveWrites, waitedFor }: Turn): Promise<Write[]> {
  const writes = mayHaveWrites ? await run.writes() : [];
  return writes.filter(
    ({ origin, approvalId = '' }) => origin?.startsWith(`${id}/`) || waitedFor?.includes(approvalId),
  );
}

/** Adds, as a call and its result, each write that the messages lack: its process may have died after sending it. */
export function withWrites(messages: readonly Message[], writes: readonly Write[]): Message[] {
  const known = new Set(
    messages.flatMap((message) => (message.role === 'tool' ? [message.callId, message.approvalId] : [])),
  );
  const missing = writes.filter(
    ({ callId = '', approvalId = '' }) => !known.has(callId) && !known.has(approvalId),
  );
  return [...messages, ...missing.flatMap((write) => asMessages(write, write.callId))];
}

export function asMessages(write: Write, callId = `call_${crypto.randomUUID().slice(0, 8)}`): Message[] {
  const { tool: name, variables, status, text: content } = write;
  return [
    { role: 'assistant', content: '', toolCalls: [{ id: callId, name, arguments: variables }] },
    { role: 'tool', callId, name, content, status },
  ];
}

export function parkedIds(messages: readonly Message[]): string[] {
  return messages.flatMap(
    (message) => (message.role === 'tool' && message.status === 'pending' && message.approvalId) || [],
  );
}
