import { BoundedMap, type Bounds } from '../base/bounded-map.ts';
import { copyJson } from '../base/copy-json.ts';
import {
  OPEN_STATES,
  UNCERTAIN_FOR_MS,
  type EntryFilter,
  type EntryStore,
  type LedgerEntry,
} from './entry.ts';

/** Keeps entries in the process. Past `bounds` the oldest go, unless they can be sent or are lately uncertain. */
export function memoryEntries(bounds?: Bounds): EntryStore {
  // Every write asks for the entries of these two kinds, and there are few.
  const open = new Map<string, LedgerEntry>();
  const uncertain = new Map<string, LedgerEntry>();
  const entries = new BoundedMap<LedgerEntry>(bounds, ({ id, state, expiresAt, leaseUntil = 0 }) => {
    const canBeSent = OPEN_STATES.includes(state) && expiresAt > Date.now();
    if (canBeSent || (uncertain.has(id) && leaseUntil + UNCERTAIN_FOR_MS > Date.now())) return false;
    open.delete(id);
    uncertain.delete(id);
    return true;
  });

  function keep(entry: LedgerEntry): true {
    entries.set(entry.id, entry);
    if (entry.result?.status === 'uncertain') uncertain.set(entry.id, entry);
    else uncertain.delete(entry.id);
    if (OPEN_STATES.includes(entry.state)) open.set(entry.id, entry);
    else open.delete(entry.id);
    return true;
  }

  function candidatesFor({ status, states }: EntryFilter): LedgerEntry[] {
    if (status === 'uncertain') return [...uncertain.values()];
    return states?.every((state) => OPEN_STATES.includes(state)) ? [...open.values()] : entries.values();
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
      const found = candidatesFor({ status, states }).filter(matches);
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
