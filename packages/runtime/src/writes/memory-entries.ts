import { BoundedMap, type Bounds } from '../base/bounded-map.ts';
import { copyJson } from '../base/copy-json.ts';
import { UNCERTAIN_FOR_MS, type EntryStore, type LedgerEntry } from './entry.ts';

/** Keeps entries in the process. Past `bounds` the oldest go, unless they can be sent or are lately uncertain. */
export function memoryEntries(bounds?: Bounds): EntryStore {
  // Every write asks for these, and there are few.
  const uncertain = new Map<string, LedgerEntry>();
  const entries = new BoundedMap<LedgerEntry>(bounds, ({ id, state, expiresAt, leaseUntil = 0 }) => {
    const canBeSent = (state === 'pending' || state === 'approved') && expiresAt > Date.now();
    if (canBeSent || (uncertain.has(id) && leaseUntil + UNCERTAIN_FOR_MS > Date.now())) return false;
    uncertain.delete(id);
    return true;
  });

  function keep(entry: LedgerEntry): true {
    entries.set(entry.id, entry);
    if (entry.result?.status === 'uncertain') uncertain.set(entry.id, entry);
    else uncertain.delete(entry.id);
    return true;
  }

  return {
    create: async (entry) => !entries.get(entry.id) && keep(copyJson(entry)),
    get: async (id) => copyJson(entries.get(id)),
    async list({ states, status, limit, fingerprint, createdSince = 0, ...fields } = {}) {
      const wanted = Object.entries(fields).filter(([, value]) => value !== undefined);
      const matches = (entry: LedgerEntry): boolean =>
        wanted.every(([name, value]) => entry[name as keyof typeof fields] === value) &&
        (fingerprint === undefined || [entry.fingerprint, entry.askedFingerprint].includes(fingerprint)) &&
        entry.createdAt >= createdSince &&
        (states?.includes(entry.state) ?? true) &&
        (status === undefined || entry.result?.status === status);
      const found = (status === 'uncertain' ? [...uncertain.values()] : entries.values()).filter(matches);
      const newestFirst = found.reverse().sort((a, b) => b.createdAt - a.createdAt);
      return copyJson(newestFirst.slice(0, limit));
    },
    async replace(entry, from) {
      const state = entries.get(entry.id)?.state;
      return state !== undefined && from.includes(state) && keep(copyJson(entry));
    },
    async update(id, from, change) {
      const entry = entries.get(id);
      return (
        entry !== undefined && from.includes(entry.state) && keep(Object.assign(entry, copyJson(change)))
      );
    },
  };
}
