import { copyJson } from '../base/copy-json.ts';
import type { EntryStore, LedgerEntry } from './entry.ts';

/** Keeps entries in the process. Past `limit`, the oldest go, unless they are open or uncertain and in date. */
export function memoryEntries(limit = Infinity): EntryStore {
  const entries = new Map<string, LedgerEntry>();
  // Every write asks for these, and there are few.
  const uncertain = new Set<LedgerEntry>();
  const index = (entry: LedgerEntry): unknown =>
    entry.result?.status === 'uncertain' ? uncertain.add(entry) : uncertain.delete(entry);

  function makeRoom(): void {
    for (const entry of entries.values()) {
      if (entries.size < limit * 0.9) return;
      const matters = entry.state === 'pending' || entry.state === 'approved' || uncertain.has(entry);
      if (matters && entry.expiresAt > Date.now()) continue;
      entries.delete(entry.id);
      uncertain.delete(entry);
    }
  }

  return {
    async create(given) {
      if (entries.has(given.id)) return false;
      if (entries.size >= limit) makeRoom();
      const entry = copyJson(given);
      entries.set(entry.id, entry);
      index(entry);
      return true;
    },
    get: async (id) => copyJson(entries.get(id)),
    async list({ states, status, limit: most, ...fields } = {}) {
      const wanted = Object.entries(fields).filter(([, value]) => value !== undefined);
      const matches = (entry: LedgerEntry): boolean =>
        wanted.every(([name, value]) => entry[name as keyof typeof fields] === value) &&
        (states?.includes(entry.state) ?? true) &&
        (status === undefined || entry.result?.status === status);
      const candidates = status === 'uncertain' ? uncertain : entries.values();
      return copyJson([...candidates].filter(matches).reverse().slice(0, most));
    },
    async update(id, from, change) {
      const entry = entries.get(id);
      if (!entry || !from.includes(entry.state)) return false;
      index(Object.assign(entry, copyJson(change)));
      return true;
    },
  };
}
