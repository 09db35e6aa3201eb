import { memoizeByName, wordsOf } from '@movie-agent/runtime/internal';

/** The words of a name, each in the singular, so that `categoryIds` meets `Categories`. */
export const nounsOf = memoizeByName((name): readonly string[] =>
  wordsOf(name)
    .split(' ')
    .map((word) => word.replace(/ies$/, 'y').replace(/(?<=ss|x|ch|sh|tus)es$|(?<![sui])s$/, '')),
);

/** Words of a list's name that do not narrow it, as `overdue` would. */
const NEUTRAL = /^(?:all|list|get|search|find|my|query|connection|collection|paginated|paged|v|\d+)$/;

/** The words of a list's name that may say that it has only some of a type's records. */
export function narrowingWords(list: string, type: string): string[] {
  return nounsOf(list).filter((noun) => !NEUTRAL.test(noun) && !nounsOf(type).includes(noun));
}
