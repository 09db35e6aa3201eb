import { NUMBER, numberIn } from './numbers.ts';

const MINUTES = 'twenty[ -]five|twenty|ten|five';
/** Without "at", "five to six" may be a range. */
const SPOKEN_TIME = new RegExp(
  String.raw`\b(?:at )?(?:(?:a )?(half|quarter|${MINUTES}) past|(?:a )?(quarter|(?<=\bat )(?:${MINUTES})) to|(?<=\bat )half) (${NUMBER})(?: ?([ap])m)?\b`,
  'gi',
);
/** The first of "between 9 and 11am" is an hour too, and so are both after a day. */
const BETWEEN_HOURS =
  /(?:\bbetween (?=\S+ and (?:[\d:.]+ ?[ap]m|noon|midday)\b)|(?<=(?:day|tomorrow|morning|afternoon|evening),? )between (?=\S+ and \d\d?(?::\d\d)?\W*$))(\d\d?(?:[:.]\d\d)?) and /gi;
const PARTS: Record<string, number> = { half: 30, quarter: 15 };

/** Chrono knows no "half past two". Each time keeps its length, so that every word stays in its place. */
export function withTimesInDigits(text: string): string {
  // At the end of a range, chrono puts these on another day than the start.
  const closed = text
    .replaceAll(BETWEEN_HOURS, 'from    $1 to  ')
    .replaceAll(/(?<=\d(?:[ap]m)? (?:to|till|until) +)(?:noon|midday|midnight)\b/gi, (word) =>
      (/night/i.test(word) ? '12am' : '12pm').padStart(word.length),
    );
  return closed.replaceAll(
    SPOKEN_TIME,
    (said, past?: string, to?: string, hours = '', half?: string, at = 0) => {
      const part = (past ?? to ?? 'half').toLowerCase();
      const hour = numberIn(hours) ?? 0;
      const full = half ? (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour;
      const minutes = 60 * full + (to ? -1 : 1) * (PARTS[part] ?? numberIn(part) ?? 0);
      const time = `${Math.floor(minutes / 60) || 12}:${String(minutes % 60).padStart(2, '0')}`;
      const lead = /\b(?:from|\d to|until|till) $/i.test(closed.slice(0, at)) ? '  ' : 'at';
      return `${lead}${(half?.toLowerCase() === 'a' ? `${time}am` : time).padStart(said.length - 2)}`;
    },
  );
}
