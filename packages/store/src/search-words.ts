import { QUESTION_WORDS, splitWords, STOP_WORDS } from '@movie-agent/runtime/internal';
import { stemmer } from 'stemmer';
import { toAscii } from './columns.ts';

/** Scripts without spaces are searched letter by letter. A decimal is one word, so 5 is not found in 19.5. */
const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]|\d+\.\d+|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}])[\p{L}\p{N}])+/gu;
const MAX_WORD_CHARS = 64;
const MAX_QUERY_WORDS = 20;

function wordsIn(text: string): string[] {
  const words = text.normalize('NFKD').replace(/\p{M}/gu, '').match(WORD) ?? [];
  return words.map((word) => word.slice(0, MAX_WORD_CHARS));
}

/** ASCII, so that any database can hold it and both engines compare it alike. LIKE would read a backslash. */
function spell(word: string): string {
  return toAscii(word).replaceAll('\\', '#');
}

/** The distinct words of the texts, each between spaces. `refundOrder` also gives `refund` and `order`. */
export function wordsColumn(texts: Iterable<string>): string {
  const words = new Set<string>();
  for (const word of new Set(wordsIn([...texts].join(' ')))) {
    words.add(word.toLowerCase());
    if (/\p{L}/u.test(word)) for (const part of splitWords(word)) words.add(part);
  }
  return ` ${spell([...words].join(' '))} `;
}

/** A LIKE pattern for each word that counts. A number must match whole, and a word by the start of its stem. */
export function wordPatterns(query: string): string[] {
  const all = wordsIn(query).map((word) => word.toLowerCase());
  const telling = all.filter((word) => !STOP_WORDS.has(word) && !QUESTION_WORDS.has(word));
  return (telling.length > 0 ? telling : all).slice(0, MAX_QUERY_WORDS).map((word) => {
    if (/\d$/.test(word)) return `% ${spell(word)} %`;
    const stem = stemmer(word);
    // A stem may change its last letter: "copy" gives "copi".
    return `% ${spell(word.startsWith(stem) ? stem : stem.slice(0, -1))}%`;
  });
}
