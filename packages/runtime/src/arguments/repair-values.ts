import type { Repair } from '../catalog/result.ts';

/** What a repair changed. `after` is absent when the value was dropped. */
export interface RepairValues {
  before: unknown;
  after?: unknown;
}

/** Kept beside each repair and not in it, since repairs go unmasked into events and the ledger. */
export const repairValues = new WeakMap<Repair, RepairValues>();
