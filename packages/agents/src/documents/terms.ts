import { memoizeByName } from '@movie-agent/runtime/internal';
import { stemmer } from 'stemmer';

/** Scripts without spaces are matched a character at a time. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[[\p{L}\p{N}\p{M}]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]]{1,64}/gv;
const ACCENTS = /[\u0300-\u036f]/g;

const STOP_WORDS = new Set(
  'a an and are as at be by can do does for from how i if in is it me my of on or s t that the this to was what when where which who why with you'.split(
    ' ',
  ),
);

const stemOf = memoizeByName(stemmer);

/** The words to match on: without case, accents, endings and the commonest English words. */
export function termsOf(text: string): string[] {
  const words = text.normalize('NFKD').replaceAll(ACCENTS, '').toLowerCase().match(WORD) ?? [];
  const telling = words.filter((word) => !STOP_WORDS.has(word));
  return (telling.length > 0 ? telling : words).map(stemOf);
}
