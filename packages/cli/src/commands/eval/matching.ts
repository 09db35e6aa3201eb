import { isRecord } from '@movie-agent/runtime/internal';

/**
 * Whether `actual` holds all that `expected` does: each key of an object, and each item of a list
 * in any order. With `wholeLists`, a list may hold no other item.
 */
export function contains(actual: unknown, expected: unknown, wholeLists = false): boolean {
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual)) return false;
    if ((wholeLists || expected.length === 0) && actual.length !== expected.length) return false;
    return pairsOff(expected, actual, (item, each) => contains(each, item, wholeLists));
  }
  if (isRecord(expected)) {
    return (
      isRecord(actual) &&
      Object.entries(expected).every(([key, item]) => contains(actual[key], item, wholeLists))
    );
  }
  if (expected === null) return actual == null;
  const isScalar = actual !== undefined && typeof actual !== 'object';
  return isScalar && fold(String(actual as string)) === fold(String(expected as string));
}

/** Whether each expected item can have an actual one to itself. An earlier item gives way when it has another. */
function pairsOff(
  expected: unknown[],
  actual: unknown[],
  fits: (item: unknown, each: unknown) => boolean,
): boolean {
  const takenBy = new Map<number, unknown>();
  const place = (item: unknown, tried: Set<number>): boolean =>
    actual.some((each, at) => {
      if (tried.has(at) || !fits(item, each)) return false;
      tried.add(at);
      if (takenBy.has(at) && !place(takenBy.get(at), tried)) return false;
      takenBy.set(at, item);
      return true;
    });
  return expected.every((item) => place(item, new Set()));
}

/** Whether the text has the phrase as whole words, so that "5" is found in neither "1995" nor "8.5". */
export function mentions(text: string, phrase: string): boolean {
  const literal = fold(phrase).replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  // Scripts that are written without spaces have no word edges to respect.
  const letter = String.raw`[\p{Ll}\p{N}]`;
  const start = new RegExp(`^${letter}`, 'u').test(fold(phrase)) ? `(?<!${letter}|\\d[.,](?=\\d))` : '';
  const end = new RegExp(`${letter}$`, 'u').test(fold(phrase)) ? `(?!${letter}|(?<=\\d)[.,]\\d)` : '';
  const unsigned = /^\d/.test(fold(phrase)) ? `(?<!(?<!${letter})[-−])` : '';
  const pattern = new RegExp(unsigned + start + literal + end, 'u');
  // A comma may group thousands, or part two numbers of a row.
  return pattern.test(fold(text)) || pattern.test(fold(text).replaceAll(/(?<=\d),(?=\d{3}(?!\d))/g, ''));
}

function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('’', "'").replaceAll(/\s+/g, ' ').trim();
}
