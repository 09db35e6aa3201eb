import { ConfigError, type Executor, type Run, type Store } from '@movie-agent/runtime';
import { isWaiting, type Definition, type Turn } from '../steps/definition.ts';
import type { ChatResult } from '../steps/step.ts';
import { writesBy } from '../steps/writes.ts';
import { keyOf, withConversation, type Conversation } from './conversation.ts';
import { fromFormat1 } from './format-1.ts';
import { remember } from './memory.ts';
import { runTurn, type Session } from './run-turn.ts';

/** The agent or team that the person speaks with, and what it runs on. */
export interface Host {
  root: Definition;
  executor: Executor;
  store: Store;
  /** One of its steps may stop to ask the person. */
  asks: boolean;
}

type Options = Session['options'];

const RUN_OPTIONS = ['id', 'user', 'role', 'bind', 'headers', 'approve', 'budget', 'onEvent'] as const;

/** Answers one message, or with none continues the unfinished turn. */
export async function chat(host: Host, text: string | undefined, options: Options): Promise<ChatResult> {
  const ignored = options.run && RUN_OPTIONS.find((name) => options[name] !== undefined);
  if (ignored)
    throw new ConfigError(`\`${ignored}\` cannot change a run that has started. Give it to startRun.`);
  const { memoryId = crypto.randomUUID(), signal = options.run?.signal } = options;
  const key = keyOf({ user: options.run?.user ?? options.user, agent: host.root.name, memoryId });
  const { conversations } = host.store;
  const shared = { root: host.root, approvals: host.executor.approvals, options, memoryId, scopeId: key };

  if (options.memoryId !== undefined) {
    return withConversation(conversations, key, signal, async (held) => {
      const conversation = await held.load();
      return respond(host, { ...shared, conversation, save: () => held.save(conversation) }, text);
    });
  }
  const conversation: Conversation = { messages: [] };
  const result = await respond(host, { ...shared, conversation, save: async () => {} }, text);
  if (isWaiting(result.stopReason))
    await withConversation(conversations, key, signal, (held) => held.save(conversation));
  return result;
}

async function respond(host: Host, session: Session, text: string | undefined): Promise<ChatResult> {
  const { conversation, options } = session;
  const { unfinished } = conversation;
  if (unfinished && conversation.formatVersion === 1) {
    await fromFormat1(unfinished, options.run?.user ?? options.user, session.scopeId, host.executor);
  }
  if (unfinished) {
    const { stoppedBy } = unfinished.frame;
    // The same message again is a retry, and must not start over.
    const repeats = text === unfinished.request || text === unfinished.answer;
    const continues = text === undefined || repeats || stoppedBy === 'question';
    if (continues || stoppedBy === 'pending') {
      const run = startRun(host, session, unfinished);
      const result = await runTurn(session, run, unfinished, stoppedBy === 'question' ? text : undefined);
      if (continues || conversation.unfinished) return result;
      if (result.text !== '') options.onText?.('\n\n');
    } else {
      const run = startRun(host, session);
      const writes = await writesBy({ run, turn: unfinished, origin: `${unfinished.id}/` });
      remember(conversation, unfinished, writes, '', host.root.memory);
    }
  }
  if (text === undefined) {
    throw new ConfigError(
      `The conversation ${JSON.stringify(session.memoryId)} has no unfinished turn. Check its id, the user and the store.`,
    );
  }
  const run = startRun(host, session);
  const state = { ...options.state };
  return runTurn(session, run, {
    id: crypto.randomUUID().slice(0, 8),
    request: text,
    startedBy: host.root.kind,
    role: run.role,
    state,
    invocations: [],
    frame: {},
  });
}

function startRun(
  { root, executor, asks }: Host,
  { options, scopeId, conversation }: Session,
  resumed?: Turn,
): Run {
  if (resumed && resumed.startedBy !== root.kind) {
    throw new ConfigError(
      `This conversation's unfinished turn belongs to the ${resumed.startedBy} of this name, and not to the ${root.kind}. Continue it there.`,
    );
  }
  const parked = resumed?.parkedIn;
  // Only a run with an id counts in the store. Parking a write sees to that itself; a question cannot.
  const id = parked?.id ?? options.id ?? (asks ? crypto.randomUUID() : undefined);
  const run = options.run ?? executor.startRun({ ...options, id, budget: options.budget ?? parked?.budget });
  if (resumed && resumed.role !== run.role) {
    const role = resumed.role === undefined ? 'no role' : `the role "${resumed.role}"`;
    throw new ConfigError(
      `This conversation has an unfinished turn under ${role}. Continue it under the same, or forget it.`,
    );
  }
  conversation.id ??= crypto.randomUUID();
  return run.narrow({ signal: options.signal, scope: { id: scopeId }, conversation: conversation.id });
}
