import { ConfigError, type Message, type Store } from '@movie-agent/runtime';
import {
  conversationKeyOf,
  isRecord,
  withLease,
  type ConversationStore,
  type Owner,
} from '@movie-agent/runtime/internal';
import type { Turn } from '../steps/definition.ts';

const FORMAT_VERSION = 2;
const LEASE_MS = 30_000;

export interface Conversation {
  /** Absent until it has been saved. */
  formatVersion?: number;
  /** Tells it from a forgotten conversation of the same name. Absent until its first turn. */
  id?: string;
  /** Those that stand for a `waiting` turn carry its id, and go when it is taken up. */
  messages: (Message & { turnId?: string })[];
  /** The checkpoint of a turn that is parked, or that stopped after a write. */
  unfinished?: Turn;
  /** The parked turns that the person has gone on from, oldest first. */
  waiting?: Turn[];
}

export interface HeldConversation {
  load(): Promise<Conversation | undefined>;
  save(conversation: Conversation): Promise<void>;
  forget(): Promise<void>;
}

/** Where a conversation is kept. Format 1 kept it under its name alone. */
export interface Address {
  name: string;
  owner?: Omit<Owner, 'user'>;
}

export function nameOf(user: string | undefined, agent: string, memoryId: string): string {
  if (typeof memoryId !== 'string' || memoryId === '') throw new ConfigError('`memoryId` must be some text.');
  return JSON.stringify([user, agent, memoryId]);
}

export function keyOf({ name, owner }: Address): string {
  return owner ? JSON.stringify([name, owner.tenant, owner.role]) : name;
}

/** Holds one conversation for the length of `work`. */
export function withConversation<Result>(
  store: ConversationStore,
  address: Address,
  signal: AbortSignal | undefined,
  work: (held: HeldConversation) => Promise<Result>,
): Promise<Result> {
  const { name, owner } = address;
  const key = keyOf(address);
  const label = owner && { name, owner: JSON.stringify({ tenant: owner.tenant, role: owner.role }) };
  return withLease(store, { key, leaseMs: LEASE_MS, signal }, (holder) => {
    // Parallel steps save at once, and an older checkpoint must not land on a newer one.
    let lastSave: Promise<unknown> = Promise.resolve();
    const write = async (value: unknown): Promise<void> => {
      const saved = lastSave.then(() => store.save(key, holder, value, label));
      lastSave = saved.catch(() => {});
      if (!(await saved)) {
        throw new ConfigError(
          'This turn stalled and another process took its conversation, so it was not saved.',
        );
      }
    };
    return work({
      load: async () => readConversation(await store.load(key)),
      save: (conversation) => write({ ...conversation, formatVersion: FORMAT_VERSION }),
      forget: () => write(undefined),
    });
  });
}

/** Deletes one tenant's conversations of a name and their transcripts, in every role unless one is given. */
export async function forgetConversation(
  { conversations: store, audit }: Store,
  name: string,
  { role, tenant, namesTenant }: Omit<Owner, 'user'> & { namesTenant: boolean },
): Promise<void> {
  const all = (await store.ownersOf(name)).map((owner) => JSON.parse(owner) as Omit<Owner, 'user'>);
  const owners = all.filter((owner) => role === undefined || owner.role === role);
  const own = owners.filter((owner) => owner.tenant === tenant);
  const meant = namesTenant || own.length > 0 ? own : owners;
  if (new Set(meant.map((owner) => owner.tenant)).size > 1) {
    throw new ConfigError(
      'Several tenants have a conversation of this user and memoryId, so none was deleted. Give `forget` the `bind` and `headers` of its chats.',
    );
  }
  for (const owner of [undefined, ...meant]) {
    await withConversation(store, { name, owner }, undefined, (held) => held.forget());
    const conversation = conversationKeyOf(keyOf({ name, owner }));
    await audit.reviseTranscripts({ conversation, limit: Number.MAX_SAFE_INTEGER }, (event) =>
      event.conversation === conversation ? undefined : event,
    );
  }
}

function readConversation(stored: unknown): Conversation | undefined {
  if (stored === undefined) return undefined;
  const version = isRecord(stored) ? stored.formatVersion : undefined;
  if (version === 1 || version === FORMAT_VERSION) return stored as Conversation;
  throw new ConfigError(
    `This conversation is stored in format ${JSON.stringify(version)}, and this version of @movie-agent/agents ` +
      `reads format ${FORMAT_VERSION}. Upgrade the package, or use another memoryId.`,
  );
}
