import { useSyncExternalStore } from 'react';

/** What a reload or a link brings back. It stands after the `#`, as `runs?run=…`. */
export type Address = { tab: string } & Partial<
  Record<'role' | 'dialect' | 'tool' | 'run' | 'user' | 'text' | 'called' | 'status' | 'write', string>
>;

function parse(hash: string): Address {
  const [tab = '', ...query] = hash.slice(1).split('?');
  return { ...Object.fromEntries(new URLSearchParams(query.join('?'))), tab };
}

/** The present address with these changes. */
export function linkTo(changes: Partial<Address>): string {
  const { tab, ...rest } = { ...parse(location.hash), ...changes };
  const query = new URLSearchParams(Object.entries(rest).filter(([, value]) => value !== undefined));
  return `#${tab}${query.size > 0 ? `?${query}` : ''}`;
}

/** Changes the address without adding to the browser's history. */
export function go(changes: Partial<Address>): void {
  history.replaceState(null, '', linkTo(changes));
  dispatchEvent(new Event('hashchange'));
}

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

export function useAddress(): Address {
  return parse(useSyncExternalStore(subscribe, () => location.hash));
}
