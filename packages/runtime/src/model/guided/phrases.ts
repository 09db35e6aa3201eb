import type { Evidence } from './evidence.ts';
import { isEveryday, overlaps, type Span } from './sentence.ts';

const MAX_PHRASES = 6;
const NAME_CUE = /\b(?:called|named|titled|entitled) |(?<=\b(?:rename|name|title)\b.*) (?:to|as) /gi;
const TEXT_CUE = /\b(?:says?|reads|text|note|comment|that):? |: /gi;
const COURTESY = /^(?:(?:please|for (?:me|us)|thanks|thank you)\W*)+$/i;
const BREAK = /^(?:for|with|and|on|in|at|to|from|as|by|please)$/;

/** The words of a request that could be a free value. With `isCued`, the request itself points to them. */
export function phrasesOf(
  evidence: Evidence,
  taken: readonly Span[],
  kind: 'name' | 'text',
): { phrases: string[]; isCued: boolean } {
  const { sentence } = evidence;
  const { words, text } = sentence;
  const isFree = (start: number): boolean =>
    start < words.length && !taken.some((span) => overlaps(span, { start, end: start + 1 }));
  const gapBefore = (at: number): string => text.slice(words[at - 1]?.to, words[at]?.from);

  const cued = sentence.matches(kind === 'name' ? NAME_CUE : TEXT_CUE).flatMap(({ end: start }) => {
    if (!isFree(start)) return [];
    if (kind === 'text') return [text.slice(words[start]?.from).trim()];
    let end = start + 1;
    while (isFree(end) && !COURTESY.test(text.slice(words[end]?.from)) && !/[.!?] /.test(gapBefore(end)))
      end++;
    const ends = [...words.keys()].filter(
      (at) => at > start && at < end && (BREAK.test(words[at]?.plain ?? '') || /[,;]/.test(gapBefore(at))),
    );
    const dangles = end < words.length && ends.length > 0 && isEveryday(words[end - 1]?.plain ?? '');
    return [...(dangles ? [] : [end]), ...ends.reverse()].map((each) =>
      sentence.textOf({ start, end: each }),
    );
  });
  if (cued.length > 0) return { phrases: [...new Set(cued)].slice(0, MAX_PHRASES), isCued: true };

  // Small words may stand inside a name, as in "Lord of the Rings".
  const runs: Span[] = [];
  for (const at of words.keys()) {
    if (!isFree(at) || !evidence.isTelling(at)) continue;
    const last = runs.at(-1);
    const isSameCase = last && sentence.isCapitalised(last.start) === sentence.isCapitalised(at);
    const bridges =
      last &&
      isSameCase &&
      sentence.isCapitalised(at) &&
      at - last.end <= 2 &&
      isFree(last.end) &&
      isFree(at - 1);
    if (last && (bridges || (last.end === at && (isSameCase || sentence.isCapitalised(last.start))))) {
      const mayBeTwo = !isSameCase || (last.end < at && words[last.end]?.plain !== 'of');
      if (mayBeTwo) runs.push({ ...last });
      (runs.at(-1) as Span).end = at + 1;
    } else runs.push({ start: at, end: at + 1 });
  }
  const capitalised = runs.filter(({ start }) => sentence.isCapitalised(start));
  return {
    phrases: (capitalised.length > 0 ? capitalised : runs)
      .slice(0, MAX_PHRASES)
      .map((run) => sentence.textOf(run)),
    isCued: false,
  };
}
