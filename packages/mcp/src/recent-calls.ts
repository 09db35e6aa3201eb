import type { CallResult, ToolMessage } from '@movie-agent/runtime';
import { isOnlyInFreeText, leavesOf, namesId, readRecord } from '@movie-agent/runtime/internal';

const CALLS_PER_CALLER = 200;
/** Of all callers' calls together. */
const MAX_CHARS = 16_000_000;
/** What a call takes up beside its text, so that many tiny ones are bounded too. */
const CHARS_PER_CALL = 500;

interface Call {
  /** The ids in its arguments. */
  ids: string[];
  result: ToolMessage;
  chars: number;
}

/**
 * The results that this process has lately given each caller. They stand in for the conversation, which only the
 * client has, to tell when a write's id was planted in a result.
 */
export class RecentCalls {
  /** The caller that was served longest ago comes first. */
  readonly #byOwner = new Map<string, Call[]>();
  #chars = 0;

  add(owner: string, name: string, args: unknown, { status, text }: CallResult): void {
    if (status !== 'ok' && status !== 'partial') return;
    const ids = leavesOf(readRecord(args)).flatMap(({ path, value }) => (namesId(path) ? String(value) : []));
    const calls = this.#byOwner.get(owner) ?? [];
    const chars = CHARS_PER_CALL + text.length + ids.join().length;
    calls.push({ ids, chars, result: { role: 'tool', callId: '', name, status, content: text } });
    this.#chars += chars;
    this.#byOwner.delete(owner);
    this.#byOwner.set(owner, calls);
    if (calls.length > CALLS_PER_CALLER) this.#dropOldest(owner, calls);
    for (const [other, older] of this.#byOwner) {
      if (this.#chars <= MAX_CHARS) return;
      while (older.length > 0 && this.#chars > MAX_CHARS) this.#dropOldest(other, older);
    }
  }

  isOnlyInFreeText(owner: string, id: string): boolean {
    const calls = this.#byOwner.get(owner) ?? [];
    const results = calls.map(({ result }) => result);
    const firstUse = calls.findIndex(({ ids }) => ids.includes(id));
    // An id that the client used before any prose held it came from its user.
    const isUsers = firstUse >= 0 && !isOnlyInFreeText(results.slice(0, firstUse), id);
    return !isUsers && isOnlyInFreeText(results, id);
  }

  #dropOldest(owner: string, calls: Call[]): void {
    this.#chars -= calls.shift()?.chars ?? 0;
    if (calls.length === 0) this.#byOwner.delete(owner);
  }
}
