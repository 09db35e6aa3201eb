import type { CallResult, Message, Run, Tool } from '@movie-agent/runtime';
import {
  fingerprint,
  isRecord,
  MASK,
  maskSecrets,
  maskText,
  scopeKeyOf,
  tenantOf,
  type LedgerEntry,
  type Owner,
} from '@movie-agent/runtime/internal';
import { parkedIds } from '../steps/writes.ts';
import { hashOf, type Turn } from '../steps/definition.ts';
import { keyOf, withConversation, type Conversation } from './conversation.ts';
import type { Host } from './host.ts';
import type { Secrets } from './secrets.ts';

/** Format 1 kept a turn's writes in the turn: as messages, and as results by fingerprint in its frames. */
type OldTurn = Turn & { role?: string; answer?: string; writes?: Record<string, Message[]> };

interface Opener {
  host: Host;
  run: Run;
  address: { name: string; owner: Owner };
  secrets: Secrets;
  signal: AbortSignal | undefined;
}

/** Format 1 named no role or tenant. Its conversation moves to the first caller who could have had it. */
export async function adoptFormat1(
  opener: Opener,
  save: (conversation: Conversation) => Promise<void>,
): Promise<Conversation | undefined> {
  const { host, address, secrets, signal } = opener;
  const { conversations } = host.store;
  if ((await conversations.load(address.name)) === undefined) return undefined;
  return withConversation(conversations, { name: address.name }, signal, async (old) => {
    const conversation = await old.load();
    if (!conversation || !(await couldHaveHad(opener, conversation))) return undefined;
    const turn = conversation.unfinished;
    if (turn) {
      turn.approvalIds = parkedIds(resultsIn(turn));
      await secrets.readParked(turn.approvalIds);
      await moveWritesToLedger(turn, opener);
    }
    await save(conversation);
    await old.forget();
    return conversation;
  });
}

async function couldHaveHad({ host, run }: Opener, conversation: Conversation): Promise<boolean> {
  const turn: OldTurn | undefined = conversation.unfinished;
  if (turn && turn.role !== run.role) return false;
  const isInRole = ({ roles }: Tool): boolean =>
    !roles || (run.role !== undefined && roles.includes(run.role));
  const { bind } = run['~context'].caller;
  for (const { name, status, approvalId } of resultsIn(conversation)) {
    const tool = host.tools.find((each) => each.name === name);
    if (!tool || status === 'unknown_tool') continue;
    if (!isInRole(tool)) return false;
    // A write that was parked shows its tenant, in the values that it was bound to.
    const parked = approvalId === undefined ? undefined : await host.executor.approvals.get(approvalId);
    const differs = ([variable, key]: [string, string]): boolean => {
      const value = parked?.variables[variable] ?? MASK;
      const tenantWith = (bound: unknown): string => tenantOf({ bind: { [key]: bound } });
      return !JSON.stringify(value).includes(MASK) && tenantWith(value) !== tenantWith(bind[key]);
    };
    if (Object.entries(tool.bind ?? {}).some(differs)) return false;
  }
  return true;
}

function resultsIn(value: unknown): Extract<Message, { role: 'tool' }>[] {
  if (typeof value !== 'object' || value === null) return [];
  const isResult = 'callId' in value && 'role' in value && value.role === 'tool';
  return isResult ? [value as Extract<Message, { role: 'tool' }>] : Object.values(value).flatMap(resultsIn);
}

/** Once its writes are in the ledger, none of the turn's steps will send them again. */
async function moveWritesToLedger(turn: OldTurn, { host, address, secrets }: Opener): Promise<void> {
  const { store } = host.executor;
  const { user, role, tenant } = address.owner;
  const scopeId = keyOf(address);
  const messages = Object.values(turn.writes ?? {}).flat();
  const sent = [...new Map(sentWritesIn(turn))];
  const id = fingerprint(scopeId, turn.request, messages).slice(0, 8);
  const origin = `${id}/earlier/`;
  for (const [index, message] of messages.entries()) {
    const before = messages[index - 1];
    if (message.role !== 'tool' || before?.role !== 'assistant') continue;
    const { status, content: text, name: tool } = message;
    const at = sent.findIndex(([, result]) => result.text === text);
    const args = before.toolCalls?.[0]?.arguments;
    const found: string[] = [];
    const variables = maskSecrets(isRecord(args) ? args : {}, undefined, found);
    secrets.add(found);
    const now = Date.now();
    await store?.approvals.create({
      id: `${id}-${index}`,
      state: 'done',
      resumable: false,
      runId: turn.parkedIn?.id ?? '',
      user: user ?? '',
      role,
      tenant,
      scope: scopeKeyOf(address.owner, scopeId),
      origin,
      tool,
      document: '',
      hash: '',
      fingerprint: at < 0 ? undefined : sent.splice(at, 1)[0]?.[0],
      variables,
      repairs: [],
      repeatsUncertain: false,
      createdAt: now - messages.length + index,
      expiresAt: now,
      result: { status, text: maskText(text, found), repairs: [] } as CallResult,
    } satisfies LedgerEntry);
  }
  const hashes = {
    requestHash: hashOf({ id }, turn.request),
    answerHash: turn.answer && hashOf({ id }, turn.answer),
  };
  Object.assign(turn, hashes, {
    id,
    writes: undefined,
    answer: undefined,
    mayHaveWrites: true,
    abandoned: [origin],
  });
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
