import { SMALL_QUERY } from '../calls/api.ts';

/** A read and a write. A write of 10 kB fills the ledger within 2,000 rounds, and a small one within 10,000. */
export function callsOfRound(
  round: number,
  isSmall = false,
): { name: string; arguments: Record<string, unknown> }[] {
  const title = `Volume ${round}`.padEnd(isSmall ? 0 : 10_000, ' and so on');
  return [
    { name: 'books', arguments: SMALL_QUERY },
    { name: 'addBooks', arguments: { books: [{ title, year: 1950, genre: 'FICTION' }] } },
  ];
}
