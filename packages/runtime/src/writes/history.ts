import { fingerprint } from '../base/fingerprint.ts';
import { isRecord, type Variables } from '../base/json.ts';
import { memoize } from '../base/memoize.ts';
import { mayHaveWritten, type CallResult, type CallStatus } from '../catalog/result.ts';
import type { Caller } from '../tools/tool.ts';
import type { LedgerEntry } from './entry.ts';
import type { Ledger } from './ledger.ts';

/** Outside its own scope, an uncertain write is held against its user's repeats for this long. */
const USER_MEMORY_MS = 24 * 60 * 60 * 1000;
const MAX_TENANT_DEPTH = 4;
/** These change at each login, while the tenant stays the same. */
const RENEWED = /token|jwt|session|cookie|bearer|authorization/i;

/** Which writes belong together: those of a conversation, an MCP user or a run. */
export interface WriteScope {
  id: string;
  /** Names the attempt of the step that is writing. */
  origin?: string;
  /** A write that was already sent from such an origin is not sent again, and gives its earlier result. */
  reuses?: (origin: string) => boolean;
  /** Is awaited before each write is sent. */
  beforeSend?: () => Promise<void>;
}

/** One run's place in the ledger. */
export interface Writer {
  runId: string;
  caller: Caller;
  scope: WriteScope;
}

/** A write that changed something, or may have. Its secrets are masked. */
export interface Write {
  tool: string;
  /** Without the bound ones. */
  variables: Variables;
  status: CallStatus;
  /** What the model was told. */
  text: string;
  callId?: string;
  origin?: string;
}

export function scopeKeyOf(user: string | undefined, scopeId: string): string {
  return fingerprint(user ?? '', scopeId);
}

/** Tells apart two users of one id whose runs bind other values. */
export const tenantOf = memoize(({ bind }: Pick<Caller, 'bind'>): string =>
  fingerprint(plainValues(bind, 0)),
);

/** `bind` may also hand a function tool anything else, such as a database. */
function plainValues(value: unknown, depth: number): unknown {
  if (typeof value === 'bigint') return String(value);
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
export async function repeatsUncertain(ledger: Ledger, writer: Writer, write: string): Promise<boolean> {
  const { runId, caller } = writer;
  const twins = await ledger.list({ user: caller.user ?? '', fingerprint: write, status: 'uncertain' });
  const isOwn = (twin: LedgerEntry): boolean =>
    twin.runId === runId ||
    twin.scope === scopeKeyOf(writer.caller.user, writer.scope.id) ||
    (twin.user !== '' &&
      (twin.tenant ?? tenantOf(caller)) === tenantOf(caller) &&
      (twin.leaseUntil ?? twin.createdAt) + USER_MEMORY_MS > Date.now());
  return twins.some((twin) => twin.state === 'done' && twin.result?.status === 'uncertain' && isOwn(twin));
}

/** The result of this very write, if an attempt that the scope reuses has sent it. */
export async function reusableResult(
  ledger: Ledger,
  writer: Writer,
  write: string,
): Promise<CallResult | undefined> {
  const { reuses } = writer.scope;
  if (!reuses) return undefined;
  const twins = await ledger.list({
    scope: scopeKeyOf(writer.caller.user, writer.scope.id),
    fingerprint: write,
  });
  return twins.find(({ origin = '', result }) => reuses(origin) && result && mayHaveWritten(result.status))
    ?.result;
}

/** Oldest first. */
export async function writesOf(ledger: Ledger, writer: Writer): Promise<Write[]> {
  const entries = await ledger.list({ scope: scopeKeyOf(writer.caller.user, writer.scope.id) });
  return entries.reverse().flatMap(({ tool, variables, boundNames, result, readOnly, callId, origin }) => {
    if (readOnly || !result || !mayHaveWritten(result.status)) return [];
    const given = Object.entries(variables).filter(([name]) => !boundNames?.includes(name));
    const { status, text } = result;
    return { tool, variables: Object.fromEntries(given), status, text, callId, origin };
  });
}
