import type { ServerError } from '../catalog/result.ts';
import type { ListEnd } from './pager.ts';

/** Why a list was not read to its end. */
export type ShortReason =
  | Exclude<ListEnd, 'end'>
  | 'refused'
  | 'failed'
  | 'partial'
  | 'over-budget'
  | 'stopped';

/** How far a list was read. */
export interface Reading {
  /** Every row was read, and none of them had an error. */
  complete: boolean;
  /** The server's own count of the rows, where it gives one. */
  total?: number;
  /** Present when the reading is not complete. `text` is safe for a model. */
  stopped?: { reason: ShortReason; text: string; errors?: ServerError[]; cause?: unknown };
}

export interface RowsOptions {
  /** The reading stops short past this many rows. @defaultValue 1_000_000 */
  maxRows?: number;
  signal?: AbortSignal;
}

export interface RowsResult<Row = unknown> extends Reading {
  rows: Row[];
}

/** Is given the new rows of each page. It returns false to stop the reading. */
export type OnPage = (rows: unknown[], total: number | undefined) => boolean | void;
