import { wordsOf } from '../../base/words.ts';
import type { AnalysisResult } from '../../rows/analysis.ts';
import { Calendar } from '../../rows/calendar.ts';
import { periodOf } from './periods.ts';
import { NO_CONDITION } from './qualifiers.ts';
import type { Reading } from './reading.ts';
import { stemsOf } from './sentence.ts';
import { fitsOpen, LOOKS_AHEAD } from './states.ts';
import { wallNow } from './wall-time.ts';

/** These may well be meant for a row that is finished. */
const ANY_STATE = /delete|remove|refund|reopen|restore|review|feedback|archive|reply|forward/i;

const DECIDES = /approve|reject|decline|accept/i;
const UNDECIDED = /^(?:pending|awaiting|submitted|requested|proposed|(?:in|under)_review)(?:_\w+)?$/i;

type Row = Record<string, unknown>;

/** The one row that a write is meant for, of those that fit its description. Where that is in doubt, none. */
export function soleRow(reading: Reading, { count, rows = [] }: AnalysisResult): Row | undefined {
  const { tool, spare, evidence, subject } = reading;
  if (reading.isPicked) return rows[0];
  if (count > rows.length || areOfNamesakes(reading, rows)) return undefined;
  const mayBeOver = ANY_STATE.test(tool.name) || /\bre-?open/i.test(evidence.sentence.text);
  const open = mayBeOver ? undefined : reading.rows?.open;
  const { now, timeZone } = evidence.reader.run.clock;
  const calendar = new Calendar(timeZone);
  const today = wallNow(evidence.reader.run.clock).slice(0, 10);
  const [start = '', end] = mayBeOver ? [] : periodOf(reading.rows?.facts);
  const spanOf = (row: Row, path: string): readonly number[] => calendar.spanOf(String(row[path])) ?? [];
  const isOver = (row: Row): boolean => (spanOf(row, end ?? start)[1] ?? Infinity) < now();
  // "The late fine" has a word that a state has taken, and that a row's reason may hold too.
  const words = [...spare, ...reading.clues.flatMap(({ isWeak, label }) => (isWeak ? label : []))].flatMap(
    stemsOf,
  );
  // "The booking" is no word of `booking_com`.
  const nouns = evidence.allNouns.flatMap((noun) => stemsOf(evidence.sentence.textOf(noun)));
  const telling = words.filter((stem) => !nouns.includes(stem));
  const scores: ((row: Row) => number | boolean)[] = [
    // Of a customer's rentals, only one that is still out can be extended.
    (row) => open !== undefined && fitsOpen(open, row),
    // Only what awaits a decision can be approved.
    (row) => DECIDES.test(tool.name) && Object.values(row).some((value) => UNDECIDED.test(String(value))),
    // "The roof job" is the one whose text has that word.
    (row) => stemsOf(Object.values(row).join(' ')).filter((stem) => telling.includes(stem)).length,
    (row) => LOOKS_AHEAD.test(tool.name) && !isOver(row),
    // Who has arrived is expected today.
    (row) =>
      (/\b(?:check|sign) in\b/.test(wordsOf(tool.name)) ||
        evidence.has(/\b(?:check|sign) (?:him|her|them) in\W*$/, [])) &&
      String(row[start]).startsWith(today),
    // A charge for a room goes to the stay that is under way.
    (row) =>
      (!subject?.input.reference?.subject || /check_?out/i.test(tool.name)) &&
      end !== undefined &&
      !isOver(row) &&
      (spanOf(row, start)[0] ?? Infinity) <= now(),
  ];
  const best = scores.reduce((left, scoreOf) => {
    const top = Math.max(...left.map((row) => Number(scoreOf(row))));
    return left.filter((row) => Number(scoreOf(row)) === top);
  }, rows);
  return best.length === 1 ? best[0] : undefined;
}

/** The state of their rows does not tell which of two people called Chris is meant. */
function areOfNamesakes({ evidence: { sentence } }: Reading, rows: readonly Row[]): boolean {
  const owners = sentence.matches(/\b\p{Lu}\p{Ll}+(?=['’]s\b)/gu).map(({ match }) => `${match[0]} `);
  return Object.keys(rows[0] ?? {}).some((path) => {
    const names = new Set(rows.map((row) => String(row[path])));
    return (
      /name$/i.test(path) &&
      names.size > 1 &&
      owners.some((first) => [...names].every((name) => name.startsWith(first)))
    );
  });
}

/** "Her pond job" is none of those that were found, where each has a title and none has that word. */
export function isOtherRow({ evidence, subject, spare }: Reading, { rows = [] }: AnalysisResult): boolean {
  const { type = '', labels = [] } = subject?.by.finder ?? {};
  const { sentence } = evidence;
  const kinds = evidence
    .nounsOf(type)
    .map((noun) => sentence.before(noun, 1))
    .filter((word) => spare.includes(word) && !NO_CONDITION.test(word));
  const held = stemsOf(rows.flatMap(Object.values).join(' '));
  return (
    labels.some((label) => /^(?:title|subject|summary)$/.test(label)) &&
    rows.length > 0 &&
    kinds.some((word) => !held.includes(stemsOf(word).join()))
  );
}
