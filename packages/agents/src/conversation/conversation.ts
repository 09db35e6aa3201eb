import { ConfigError, type Budget, type Message } from '@movie-agent/runtime';
import { isRecord, type ConversationStore } from '@movie-agent/runtime/internal';
import type { Definition, Frame, SentWrites } from '../steps/definition.ts';
import type { Invocation } from '../steps/scope.ts';
import { withLease } from './lease.ts';

const FORMAT_VERSION = 1;

/** One message and the work on it, as plain JSON. */
export interface Turn {
  request: string;
  /** A chain shares its agent's conversations, but cannot read its frames. */
  startedBy: Definition['kind'];
  role?: string;
  state: Record<string, unknown>;
  invocations: Invocation[];
  frame: Frame;
  /** The turn's messages, when one agent takes it alone. */
  messages?: Message[];
  /** The calls and results of the writes that ran, for each invocation that made any. */
  writes: Record<string, Message[]>;
  /** The writes of steps that were given a substitute. Nobody heard of them, so they may be asked for again. */
  abandoned?: SentWrites;
  /** What the person was last asked. */
  question?: string;
  /** What they last answered. */
  answer?: string;
  /** The run that it was parked in. Resuming continues that run's budget. */
  parkedIn?: { id: string; budget: Budget };
}

export interface Conversation {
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

/** Holds one conversation for the length of `work`. */
export function withConversation<Result>(
  store: ConversationStore,
  { user, agent, memoryId }: ConversationName,
  signal: AbortSignal | undefined,
  work: (held: HeldConversation) => Promise<Result>,
): Promise<Result> {
  if (typeof memoryId !== 'string' || memoryId === '') throw new ConfigError('`memoryId` must be some text.');
  const key = JSON.stringify([user, agent, memoryId]);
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
  if (version === FORMAT_VERSION) return stored as Conversation;
  throw new ConfigError(
    `This conversation is stored in format ${JSON.stringify(version)}, and this version of @movie-agent/agents ` +
      `reads format ${FORMAT_VERSION}. Upgrade the package, or use another memoryId.`,
  );
}
