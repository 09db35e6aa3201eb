import { fingerprint } from '../base/fingerprint.ts';
import { isRecord, type Variables } from '../base/json.ts';
import { memoize } from '../base/memoize.ts';
import { wordsOf } from '../base/words.ts';
import type { NamedRecord } from '../catalog/references.ts';
import { mayHaveWritten, type CallResult, type CallStatus } from '../catalog/result.ts';
import type { Caller } from '../tools/tool.ts';
import { checkHeaders } from '../transport/headers.ts';
import { UNCERTAIN_FOR_MS, type LedgerEntry } from './entry.ts';
import { compareSecrets, type WriteIdentity } from './identity.ts';
import type { Ledger } from './ledger.ts';

const MAX_TENANT_DEPTH = 4;
/** These change at each login, while the tenant stays the same. */
const RENEWED = /token|jwt|session|cookie|bearer|authorization|(?:request|trace|correlation).?id/i;
/** Headers that choose whose data a server works on. Most others change while the tenant does not. */
const TENANT_HEADER =
  /^(?!sec ).*\b(?:user|role|tenant|org|organi[sz]ation|company|account|customer|workspace|space|team|project|shop|store|site|channel|realm|database|environment)(?: ?(?:id|uuid|name|slug|key|code|domain))?$|^(?:x )?(?:channel|vendure) token$/;
/** A moment, such as the time of the request, names no tenant. */
const TIMESTAMP = /^\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-][\d:]+)?)?$/;

/** Which writes belong together: those of a conversation, an MCP user or a run. */
export interface WriteScope {
  id: string;
  /** The scope as the ledger has it, for a worker that stands in for the run that parked a write. */
  key?: string;
  /** Names the attempt of the step that is writing. */
  origin?: string;
  /** A write that was already sent from such an origin is not sent again, and gives its earlier result. */
  reuses?: (origin: string) => boolean;
  /** A parked write keeps its approval when the API was down or turned it away, since it will be tried again. */
  triesAgain?: true;
  /** The writes that the present request waits for. Asking for one of these again means a second write. */
  parkedIds?: Set<string>;
  /** The ids of parked writes whose outcome the caller has not been told. Asking for one again gives that outcome. */
  findAwaited?: () => Promise<readonly string[]>;
  /** Is awaited before each write is sent. */
  beforeSend?: () => Promise<void>;
  /** Hears the secrets that each call sends and gets, so that they can be kept out of what is stored. */
  onSecrets?: (secrets: readonly string[]) => void;
}

/** Whose a conversation or a scope is. */
export interface Owner {
  user: string | undefined;
  role: string | undefined;
  tenant: string;
}

/** One run's place in the ledger. */
export interface Writer {
  runId: string;
  caller: Caller;
  scope: WriteScope;
  /** The entries that this run has sent. Some may lie in the scope of a chat, or of the run that parked them. */
  sentIds: string[];
}

/** A write that changed something, or may have. Its secrets are masked. */
export interface Write {
  tool: string;
  /** Without the bound ones. */
  variables: Variables;
  /** The records that were found by name or by description. */
  records: NamedRecord[];
  status: CallStatus;
  /** What the model was told. Empty unless an agent made the write, or it was parked or has a key. */
  text: string;
  /** Its id in the inbox, if it was parked or has a key. */
  approvalId?: string;
  callId?: string;
  origin?: string;
}

/** A write that counts against a user's limits. Its secrets are masked. */
export interface RecentWrite {
  tool: string;
  variables: Variables;
  records: NamedRecord[];
  /** `pending` while it waits for an answer or to be sent, and `uncertain` while it is on its way. */
  status: CallStatus;
  /** Milliseconds since the epoch. */
  at: number;
  decidedBy?: string;
}

/** Two callers never share a scope, whatever they call it. */
export function scopeKeyOf({ user, role, tenant }: Owner, scopeId: string): string {
  return fingerprint(user ?? '', role, tenant, scopeId);
}

export function scopeOf({ caller, scope }: Writer): string {
  return scope.key ?? scopeKeyOf({ ...caller, tenant: tenantOf(caller) }, scope.id);
}

/** Tells apart two users of one id whose runs bind other values, or name another tenant in their headers. */
export const tenantOf = memoize(({ bind, headers }: Pick<Caller, 'bind'> & Partial<Caller>): string => {
  const given = Object.entries(headers && typeof headers !== 'function' ? checkHeaders(headers) : {});
  const naming = given.filter(([name]) => TENANT_HEADER.test(wordsOf(name)));
  return fingerprint(plainValues(bind, 0), Object.fromEntries(naming));
});

/** `bind` may also hand a function tool anything else, such as a database. */
function plainValues(value: unknown, depth: number): unknown {
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'string' && TIMESTAMP.test(value)) return undefined;
  if (typeof value !== 'object' || value === null) return typeof value === 'function' ? undefined : value;
  if (depth > MAX_TENANT_DEPTH) return undefined;
  if (Array.isArray(value)) return value.map((item) => plainValues(item, depth + 1));
  // An id of a class of its own, such as a database's, is told apart by its JSON.
  if ('toJSON' in value && typeof value.toJSON === 'function') return plainValues(value.toJSON(), depth + 1);
  if (!isRecord(value) || (Object.getPrototypeOf(value) ?? Object.prototype) !== Object.prototype)
    return undefined;
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    RENEWED.test(key) ? undefined : plainValues(item, depth + 1),
  ]);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

/** Whether this very write ended `uncertain` in the writer's scope or run, or lately for its user. */
export async function repeatsUncertain(
  ledger: Ledger,
  writer: Writer,
  write: WriteIdentity & { id?: string; signal: AbortSignal | undefined },
): Promise<boolean> {
  const { runId, caller } = writer;
  const { fingerprint, signal } = write;
  const isOwn = (twin: LedgerEntry): boolean =>
    (twin.tenant ?? tenantOf(caller)) === tenantOf(caller) &&
    (twin.runId === runId ||
      twin.scope === scopeOf(writer) ||
      (twin.user !== '' && (twin.leaseUntil ?? twin.createdAt) + UNCERTAIN_FOR_MS > Date.now()));
  for (const twin of await ledger.list({ user: caller.user ?? '', fingerprint, status: 'uncertain' })) {
    if (twin.id === write.id || !isOwn(twin) || compareSecrets(write, twin) === 'other') continue;
    if (twin.state === 'done') return true;
    // A process that restarts at once finds the write that it died on still marked as being sent.
    if (!ledger.isSendingElsewhere(twin)) continue;
    const { result } = await ledger.afterSending(twin, signal);
    signal?.throwIfAborted();
    if (result?.status === 'uncertain') return true;
  }
  return false;
}

/**
 * The result of this very write, if an attempt that the scope reuses has sent it. It is `unsure` when such an
 * attempt sent a write that can differ from this one only in secrets, which cannot be compared.
 */
export async function reusableResult(
  ledger: Ledger,
  writer: Writer,
  write: WriteIdentity,
): Promise<CallResult | 'unsure' | undefined> {
  const { reuses } = writer.scope;
  if (!reuses) return undefined;
  const twins = await ledger.list({ scope: scopeOf(writer), fingerprint: write.fingerprint });
  const sent = twins.filter(
    ({ origin = '', result }) => reuses(origin) && result && mayHaveWritten(result.status),
  );
  const same = sent.find((twin) => compareSecrets(write, twin) === 'same');
  if (same) return same.result;
  return sent.some((twin) => compareSecrets(write, twin) === 'unknown') ? 'unsure' : undefined;
}

/** In the order in which they were sent. */
export async function writesOf(ledger: Ledger, writer: Writer): Promise<Write[]> {
  const entries = await ledger.list({ scope: scopeOf(writer) });
  const ownIds = new Set([...writer.sentIds, ...(writer.scope.parkedIds ?? [])]);
  for (const id of ownIds.difference(new Set(entries.map(({ id }) => id)))) {
    const entry = await ledger.get(id);
    if (entry) entries.push(entry);
  }
  entries.sort((a, b) => sentAtUs(a) - sentAtUs(b));
  return entries.flatMap(
    ({
      id,
      resumable,
      tool,
      variables,
      boundNames,
      result,
      readOnly,
      eachOf,
      records = [],
      callId,
      origin,
    }) => {
      // Each row of a write to several has an entry of its own.
      if (readOnly || eachOf || !result || !mayHaveWritten(result.status)) return [];
      const given = Object.entries(variables).filter(([name]) => !boundNames?.includes(name));
      const { status, text } = result;
      return {
        tool,
        variables: Object.fromEntries(given),
        records,
        status,
        text,
        ...(resumable && { approvalId: id }),
        callId,
        origin,
      };
    },
  );
}

export function sentAtUs(entry: LedgerEntry): number {
  return entry.sentAtUs ?? entry.createdAt * 1000;
}
