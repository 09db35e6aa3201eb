import type { CallResult, Executor, Message } from '@movie-agent/runtime';
import { fingerprint, isRecord, scopeKeyOf, type LedgerEntry } from '@movie-agent/runtime/internal';
import type { Turn } from '../steps/definition.ts';

/** Format 1 kept a turn's writes in the turn: as messages, and as results by fingerprint in its frames. */
type OldTurn = Turn & { writes?: Record<string, Message[]> };

/** Moves the writes of an unfinished turn into the ledger, where none of its steps will send them again. */
export async function fromFormat1(
  turn: OldTurn,
  user: string | undefined,
  scopeId: string,
  { store }: Executor,
): Promise<void> {
  const messages = Object.values(turn.writes ?? {}).flat();
  const sent = [...new Map(sentWritesIn(turn))];
  const id = fingerprint(scopeId, turn.request, messages).slice(0, 8);
  const origin = `${id}/earlier/`;
  for (const [index, message] of messages.entries()) {
    const before = messages[index - 1];
    if (message.role !== 'tool' || before?.role !== 'assistant') continue;
    const { status, content: text, name: tool } = message;
    const at = sent.findIndex(([, result]) => result.text === text);
    const variables = before.toolCalls?.[0]?.arguments;
    const now = Date.now();
    await store?.approvals.create({
      id: `${id}-${index}`,
      state: 'done',
      resumable: false,
      runId: turn.parkedIn?.id ?? '',
      user: user ?? '',
      scope: scopeKeyOf(user, scopeId),
      origin,
      tool,
      document: '',
      hash: '',
      fingerprint: at < 0 ? undefined : sent.splice(at, 1)[0]?.[0],
      variables: isRecord(variables) ? variables : {},
      repairs: [],
      repeatsUncertain: false,
      createdAt: now - messages.length + index,
      expiresAt: now,
      result: { status, text, repairs: [] } as CallResult,
    } satisfies LedgerEntry);
  }
  Object.assign(turn, { id, writes: undefined, mayHaveWrites: true, abandoned: [origin] });
}

/** Takes the results out of a turn and its frames. A write's real result comes after its placeholder. */
function sentWritesIn(value: unknown): [fingerprint: string, result: CallResult][] {
  if (Array.isArray(value)) return value.flatMap(sentWritesIn);
  if (!isRecord(value)) return [];
  const own = ['sending', 'sentEarlier', 'sent', 'abandoned'].flatMap((name) => {
    const results = Object.entries(value[name] ?? {}) as [string, CallResult][];
    delete value[name];
    return results;
  });
  if (isRecord(value.agent)) value.agent.attempt = 1;
  return [
    ...own,
    ...['frame', 'agent', 'chain', 'workflow', 'open'].flatMap((name) => sentWritesIn(value[name])),
  ];
}
