import { untilAborted } from '../base/abort.ts';
import { copyJson } from '../base/copy-json.ts';
import { ConfigError } from '../base/errors.ts';
import { fingerprint } from '../base/fingerprint.ts';
import { valueAt, withValueAt } from '../base/paths.ts';
import { maskSecrets } from '../base/secrets.ts';
import { mayHaveWritten } from '../catalog/result.ts';
import { maskVariables } from '../catalog/secret-inputs.ts';
import type { LedgerEntry } from '../writes/entry.ts';
import { sentAtUs, tenantOf, type RecentWrite } from '../writes/history.ts';
import { withLease } from '../writes/lease.ts';
import type { Look, Ready } from './call.ts';
import type { Proposal } from './proposal.ts';

// A rule may hold a limit, such as so much a day. It must then see every write that counts, however they race.

const DEFAULT_WITHIN_MS = 24 * 60 * 60 * 1000;
/** A replica that dies as it checks a user's limit holds up that user's other writes for this long. */
const LEASE_MS = 6000;

/** The user's writes, oldest first: those of the ledger, then those of the step that go `before` this one. */
export async function lookAtRecentWrites(
  call: Ready,
  before: readonly Proposal[],
  withinMs = DEFAULT_WITHIN_MS,
): Promise<{ writes: RecentWrite[]; look: Look }> {
  if (!(withinMs > 0)) throw new ConfigError('`withinMs` must be a number of milliseconds, above 0.');
  const since = Date.now() - withinMs;
  const entries = (await countedEntries(call, since)).sort((a, b) => sentAtUs(a) - sentAtUs(b));
  return {
    writes: [...entries.flatMap(writesInEntry), ...before.flatMap(writesInProposal)],
    look: { since, ids: new Set(entries.map(({ id }) => id)) },
  };
}

/**
 * Lets `enter` put a write into the ledger, unless the user has another there that the rules did not see.
 * One such write at a time gets here, in any process, so racing runs cannot all spend the same allowance.
 * With `mustBeAlone`, it takes its turn even when no rule has looked.
 */
export async function unlessOutdated<Result>(
  call: Ready,
  judged: readonly Proposal[],
  enter: () => Promise<Result>,
  { mustBeAlone = false } = {},
): Promise<Result | undefined> {
  const looks = judged.flatMap(({ review }) => review.answers.flatMap((answer) => answer?.saw ?? []));
  if (looks.length === 0) return mustBeAlone ? withUsersLock(call, enter) : enter();
  return withUsersLock(call, async () => {
    const entries = await countedEntries(call, Math.min(...looks.map(({ since }) => since)));
    const isUnseen = (entry: LedgerEntry): boolean =>
      looks.some(({ since, ids }) => !ids.has(entry.id) && counts(entry, since));
    return entries.some(isUnseen) ? undefined : enter();
  });
}

async function withUsersLock<Result>({ run, signal }: Ready, work: () => Promise<Result>): Promise<Result> {
  const { store, writeQueue } = run.executor;
  const key = `limits of ${fingerprint(run.caller.user ?? '', tenantOf(run.caller))}`;
  const place = writeQueue.join(key);
  try {
    await untilAborted(place.reached, signal);
    return await (store ? withLease(store.conversations, { key, signal, leaseMs: LEASE_MS }, work) : work());
  } finally {
    place.leave();
  }
}

async function countedEntries({ run, write }: Ready, since: number): Promise<LedgerEntry[]> {
  const { executor, caller } = run;
  // A parked write may be sent long after its entry was made.
  const createdSince = Math.max(0, Math.floor(since - executor.approvalTtlMs));
  const entries = await executor.ledger.list({ user: caller.user ?? '', createdSince });
  const isOwn = ({ tenant }: LedgerEntry): boolean => (tenant ?? tenantOf(caller)) === tenantOf(caller);
  // Another try of a keyed call is this very write.
  return entries.filter((entry) => entry.id !== write?.entryId && isOwn(entry) && counts(entry, since));
}

/** A write that waits counts too, or a person could approve several that each fit the limit alone. */
function counts(entry: LedgerEntry, since: number): boolean {
  const { readOnly, state, eachOf, result } = entry;
  if (readOnly) return false;
  if (state === 'pending' || state === 'approved') return true;
  // Once it is being sent, each row of a write to several has an entry of its own.
  return !eachOf && result !== undefined && mayHaveWritten(result.status) && sentAtUs(entry) >= since * 1000;
}

function writesInEntry(entry: LedgerEntry): RecentWrite[] {
  const { tool, eachOf, records = [], result, decidedBy } = entry;
  const masked = entry.maskedVariables ?? maskSecrets(entry.variables);
  const rows = eachOf
    ? (valueAt(masked, eachOf) as unknown[]).map((id) => withValueAt(masked, eachOf, id))
    : [masked];
  const status = result?.status ?? 'pending';
  const at = Math.floor(sentAtUs(entry) / 1000);
  return rows.map((variables) => ({ tool, variables, records, status, at, decidedBy }));
}

function writesInProposal({ call, review }: Proposal): RecentWrite[] {
  const { tool, records = [], bound } = call;
  const verdict = review.answers.findLast((answer) => answer && answer.decision !== 'passed');
  if (tool.kind !== 'mutation' || verdict?.decision === 'denied') return [];
  const { masked: variables } = maskVariables({ ...(verdict?.variables ?? call.variables), ...bound }, tool);
  const decidedBy = verdict?.decision === 'approved' ? verdict.decidedBy : undefined;
  return [copyJson({ tool: tool.name, variables, records, status: 'pending', at: Date.now(), decidedBy })];
}
