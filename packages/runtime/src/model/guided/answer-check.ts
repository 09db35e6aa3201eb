// A small model miscopies figures, and says that a result lacks what it holds.
import { plainWords } from '../../references/match-name.ts';

/** A smaller number may be an hour, or a count that the model made itself. */
const MIN_CHECKED_FIGURE = 100;
const MAX_QUOTED_WORDS = 5;

function figuresIn(text: string): number[] {
  const written = text.match(/\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?/g) ?? [];
  return written.map((digits) => Number(digits.replaceAll(',', '')));
}

export function hasStrangeFigure(answer: string, sources: string): boolean {
  const known = new Set(figuresIn(sources));
  return figuresIn(answer).some((figure) => figure >= MIN_CHECKED_FIGURE && !known.has(figure));
}

/** Whether an answer has a value, in any usual spelling. A flag or a long text may be put in other words. */
export function holds(answer: string, value: unknown): boolean {
  const [, day] = /^\d{4}-\d\d-(\d\d)/.exec(String(value)) ?? [];
  if (day || typeof value === 'number') return figuresIn(answer).includes(Math.abs(Number(day ?? value)));
  const words = typeof value === 'string' ? plainWords(value) : [];
  return words.length > MAX_QUOTED_WORDS || plainWords(answer).join('').includes(words.join(''));
}

const CLAIM =
  /\b(?:(?:ha(?:s|ve)|['’]ve)(?: now)?(?: been)?|is now) (?:\w+ly )?(updated|changed|set|moved|added|removed|deleted|recorded|marked|rescheduled|switched|placed|cancell?ed|booked|enrolled)\b/i;

/** Whether an answer tells of a change that neither the results nor the question speak of. */
export function claimsChange(answer: string, sources: string): boolean {
  const [, deed] = CLAIM.exec(answer) ?? [];
  return deed !== undefined && !new RegExp(`\\b${deed}\\b`, 'i').test(sources);
}
