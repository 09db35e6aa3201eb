import type { Repair } from '../catalog/result.ts';

const WORDING = new Map([
  ['moved-key', 'Given in the wrong place, and moved to'],
  ['placeholder', 'Ignored for having no value'],
]);

export function movesOrDrops(kind: string): boolean {
  return WORDING.has(kind);
}

/** A sentence for the repairs that moved something, and one for those that dropped something. */
export function describeRepairs(repairs: readonly Repair[]): string[] {
  return [...WORDING].flatMap(([kind, wording]) => {
    const paths = new Set(repairs.filter((repair) => repair.kind === kind).map(({ path }) => path));
    return paths.size > 0 ? `${wording}: ${[...paths].join(', ')}.` : [];
  });
}
