import { ConfigError, type Message } from '@movie-agent/runtime';
import { isRecord, type ConversationStore } from '@movie-agent/runtime/internal';
import type { Turn } from '../steps/definition.ts';
import { withLease } from './lease.ts';

const FORMAT_VERSION = 2;

export interface Conversation {
  /** Absent until it has been saved. */
  formatVersion?: number;
  /** Tells it from a forgotten conversation of the same name. Absent until its first turn. */
  id?: string;
  messages: Message[];
  /** The checkpoint of a turn that is parked, or that stopped after a write. */
  unfinished?: Turn;
}

export interface HeldConversation {
  load(): Promise<Conversation>;
  save(conversation: Conversation): Promise<void>;
  forget(): Promise<void>;
}

export interface ConversationName {
  user: string | undefined;
  agent: string;
  memoryId: string;
}

export function keyOf({ user, agent, memoryId }: ConversationName): string {
  if (typeof memoryId !== 'string' || memoryId === '') throw new ConfigError('`memoryId` must be some text.');
  return JSON.stringify([user, agent, memoryId]);
}

/** Holds one conversation for the length of `work`. */
export function withConversation<Result>(
  store: ConversationStore,
  key: string,
  signal: AbortSignal | undefined,
  work: (held: HeldConversation) => Promise<Result>,
): Promise<Result> {
  return withLease(store, key, signal, (holder) => {
    // Parallel steps save at once, and an older checkpoint must not land on a newer one.
    let lastSave: Promise<unknown> = Promise.resolve();
    const write = async (value: unknown): Promise<void> => {
      const saved = lastSave.then(() => store.save(key, holder, value));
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

function readConversation(stored: unknown): Conversation {
  if (stored === undefined) return { messages: [] };
  const version = isRecord(stored) ? stored.formatVersion : undefined;
  if (version === 1 || version === FORMAT_VERSION) return stored as Conversation;
  throw new ConfigError(
    `This conversation is stored in format ${JSON.stringify(version)}, and this version of @movie-agent/agents ` +
      `reads format ${FORMAT_VERSION}. Upgrade the package, or use another memoryId.`,
  );
}
