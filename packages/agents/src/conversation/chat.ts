import { ConfigError, type Run, type RunOptions } from '@movie-agent/runtime';
import { tenantOf, type Owner } from '@movie-agent/runtime/internal';
import { hashOf, isWaiting, type Turn } from '../steps/definition.ts';
import type { ChatResult, ForgetOptions } from '../steps/step.ts';
import { writesOfTurn } from '../steps/writes.ts';
import {
  forgetConversation,
  keyOf,
  nameOf,
  withConversation,
  type Conversation,
  type HeldConversation,
} from './conversation.ts';
import { adoptFormat1 } from './format-1.ts';
import type { Host } from './host.ts';
import { remember, setAside, takeUp } from './memory.ts';
import { runTurn, withNotes, type Session } from './run-turn.ts';
import { Secrets } from './secrets.ts';
import { decidedTurns, describeWait, withEarlier } from './waiting.ts';

type Options = Session['options'];

const RUN_OPTIONS = [
  'id',
  'user',
  'role',
  'bind',
  'headers',
  'approve',
  'budget',
  'now',
  'timeZone',
  'onEvent',
] as const;

/** Answers one message, or with none continues the unfinished turn. */
export async function chat(host: Host, text: string | undefined, options: Options): Promise<ChatResult> {
  const ignored = options.run && RUN_OPTIONS.find((name) => options[name] !== undefined);
  if (ignored)
    throw new ConfigError(`\`${ignored}\` cannot change a run that has started. Give it to startRun.`);
  const { memoryId = crypto.randomUUID(), signal = options.run?.signal } = options;
  const { run, owner } = identify(host, options);
  const address = { name: nameOf(owner.user, host.root.name, memoryId), owner };
  const secrets = new Secrets(host.executor.approvals);
  const shared = { host, options, memoryId, secrets, scopeId: keyOf(address) };
  const hold = <Result>(work: (held: HeldConversation) => Promise<Result>): Promise<Result> =>
    withConversation(host.store.conversations, address, signal, work);

  if (options.memoryId === undefined) {
    const conversation: Conversation = { messages: [] };
    const result = await respond({ ...shared, conversation, save: async () => {} }, text);
    if (isWaiting(result.stopReason)) await hold((held) => held.save(secrets.mask(conversation)));
    return result;
  }
  return hold(async (held) => {
    const save = (conversation: Conversation): Promise<void> => held.save(secrets.mask(conversation));
    const stored = await held.load();
    const opened = stored
      ? await secrets.unmask(stored)
      : await adoptFormat1({ host, run, address, secrets, signal }, save);
    const conversation = opened ?? { messages: [] };
    // `forget` must find a conversation during its first turn too.
    if (!opened && text !== undefined) await save(conversation);
    return respond({ ...shared, conversation, save: () => save(conversation) }, text);
  });
}

export function forget(host: Host, options: ForgetOptions): Promise<void> {
  const { user, role, tenant } = identify(host, options).owner;
  const name = nameOf(user, host.root.name, options.memoryId);
  const namesTenant = (options.run ?? options.bind ?? options.headers) !== undefined;
  return forgetConversation(host.store, name, { role, tenant, namesTenant });
}

/** Who is speaking. A run spells the role as the catalog does, and knows its tools. */
function identify({ executor }: Host, options: RunOptions & { run?: Run }): { run: Run; owner: Owner } {
  const { user, role, bind, headers } = options;
  const run = options.run ?? executor.startRun({ user, role, bind, headers });
  return { run, owner: { user: run.user, role: run.role, tenant: tenantOf(run['~context'].caller) } };
}

async function respond(session: Session, text: string | undefined): Promise<ChatResult> {
  const { host, conversation, options } = session;
  const { unfinished } = conversation;
  const stoppedBy = unfinished?.frame.stoppedBy;
  // The same message again is a retry, and must not start over.
  const isRetry =
    text === undefined ||
    (unfinished && [unfinished.requestHash, unfinished.answerHash].includes(hashOf(unfinished, text)));
  if (unfinished && stoppedBy === 'question') return continueTurn(session, unfinished, text);
  if (unfinished && stoppedBy !== 'pending' && isRetry) return continueTurn(session, unfinished);
  if (unfinished) await leave(session, unfinished);

  const decided = await decidedTurns(host, conversation);
  const meant = isRetry ? (unfinished ?? decided.at(-1) ?? conversation.waiting?.at(-1)) : undefined;
  const earlier: ChatResult[] = [];
  for (const turn of decided.filter((each) => each !== meant)) {
    const result = await continueTurn(session, turn);
    // It has a question for the person, or was aborted.
    if (conversation.unfinished && result.stopReason !== 'pending') return withEarlier(earlier, result);
    if (conversation.unfinished) await leave(session, turn);
    if (result.text !== '') options.onText?.('\n\n');
    earlier.push(result);
  }
  return withEarlier(earlier, await (meant ? continueTurn(session, meant) : startTurn(session, text)));
}

function continueTurn(session: Session, turn: Turn, answer?: string): Promise<ChatResult> {
  turn.waitedFor = [...new Set([turn.waitedFor ?? [], turn.approvalIds ?? []].flat())];
  const run = startRun(session, turn);
  takeUp(session.conversation, turn);
  return runTurn(session, run, turn, answer);
}

/** Goes on from an unfinished turn. A parked one keeps waiting, and any other ends with what it wrote. */
async function leave(session: Session, turn: Turn): Promise<void> {
  const { host, conversation } = session;
  const writes = await writesOfTurn(startRun(session), turn);
  if (turn.frame.stoppedBy !== 'pending')
    return remember(conversation, turn, writes, withNotes(turn, ''), host);
  setAside(conversation, turn, writes, withNotes(turn, await describeWait(host, turn.approvalIds)), host);
}

function startTurn(session: Session, text: string | undefined): Promise<ChatResult> {
  if (text === undefined) {
    throw new ConfigError(
      `The conversation ${JSON.stringify(session.memoryId)} has no unfinished turn. Check its id, the store, and the user, role, bind and headers.`,
    );
  }
  const id = crypto.randomUUID().slice(0, 8);
  return runTurn(session, startRun(session), {
    id,
    request: text,
    requestHash: hashOf({ id }, text),
    startedBy: session.host.root.kind,
    state: { ...session.options.state },
    invocations: [],
    frame: {},
  });
}

function startRun({ host, options, scopeId, conversation, secrets }: Session, resumed?: Turn): Run {
  const { root, executor, mayAskPerson } = host;
  if (resumed && resumed.startedBy !== root.kind) {
    throw new ConfigError(
      `This conversation's unfinished turn belongs to the ${resumed.startedBy} of this name, and not to the ${root.kind}. Continue it there.`,
    );
  }
  const parked = resumed?.parkedIn;
  // Only a run with an id counts in the store. Parking a write sees to that itself; a question cannot.
  const id = parked?.id ?? options.id ?? (mayAskPerson ? crypto.randomUUID() : undefined);
  const run = options.run ?? executor.startRun({ ...options, id, budget: options.budget ?? parked?.budget });
  conversation.id ??= crypto.randomUUID();
  const scope = { id: scopeId, onSecrets: secrets.add, parkedIds: new Set(resumed?.waitedFor) };
  return run.narrow({ signal: options.signal, scope, conversation: conversation.id });
}
