import type { AnalysisResult } from '../../rows/analysis.ts';
import type { Reading } from './reading.ts';
import { stemsOf } from './sentence.ts';
import { fitsOpen } from './states.ts';

/** These may well be meant for a row that is finished. */
const ANY_STATE = /delete|remove|refund|reopen|restore|review|feedback|archive|reply|forward/i;

/** The one row that a write is meant for, of those that fit its description. Where that is in doubt, none. */
export function soleRow(
  reading: Reading,
  { count, rows = [] }: AnalysisResult,
): Record<string, unknown> | undefined {
  const { tool, spare, evidence } = reading;
  if (reading.isPicked) return rows[0];
  if (count > rows.length) return undefined;
  // Of a customer's rentals, only one that is still out can be extended.
  const open =
    ANY_STATE.test(tool.name) || /\bre-?open/i.test(evidence.sentence.text) ? undefined : reading.rows?.open;
  const current = open ? rows.filter((row) => fitsOpen(open, row)) : [];
  const left = current.length > 0 ? current : rows;
  // "The roof job" is the one whose text has that word.
  const words = spare.flatMap(stemsOf);
  const scores = left.map(
    (row) => stemsOf(Object.values(row).join(' ')).filter((stem) => words.includes(stem)).length,
  );
  const best = left.filter((_, at) => scores[at] === Math.max(...scores));
  return best.length === 1 ? best[0] : undefined;
}
