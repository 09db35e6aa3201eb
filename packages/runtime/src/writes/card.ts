import type { NamedRecord } from '../catalog/references.ts';
import type { MoneyScale } from '../references/money.ts';

/** A record that a write's id stands for, as it was when the card was made. */
export interface CardRecord extends NamedRecord {
  /** A few of its values, each as `field value`. */
  details?: string[];
  /** Its values that the write changes, by the place of the new value, such as `input[0].price`. */
  present?: Record<string, string>;
}

/** An id in a write's variables. */
export interface GivenId {
  /** The dotted path of the input. */
  path: string;
  id: string;
}

/**
 * What a card shows beside a write's variables. It is plain JSON, and is stored with a parked write, whose
 * reader has neither the catalog nor the user's credentials. Paths are dotted, and pass through lists.
 */
export interface CardFacts {
  /** What will be done. */
  title: string;
  /** The author wrote the title, so each `{path}` in it stands for that input. */
  isWorded?: true;
  /** The write's `document` is the tool's own preview, and so is part of the card. */
  hasPreview?: boolean;
  /** The fields that the operation calls, where there are several. */
  fields?: string[];
  records: CardRecord[];
  /** The ids that have no record here. `lack` says why, where the run had a way to look. */
  unfound: (GivenId & { type: string; lack?: 'absent' | 'failed' })[];
  /** The values that the tool sends by itself: its defaults, and what its operation writes out. */
  fixed: Record<string, unknown>;
  money: Record<string, MoneyScale>;
  secretPaths: string[];
}
