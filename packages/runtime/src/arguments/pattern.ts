import type * as Re2 from 're2js';
import { loadRe2 } from '#host';

const MAX_MODEL_PATTERN_LENGTH = 100;

const compiled = new Map<string, Re2.RE2JS | undefined>();

function compile(pattern: string): Re2.RE2JS | undefined {
  // Loaded on first use, since most catalogs have no pattern.
  const { RE2JS } = loadRe2();
  try {
    return RE2JS.compile(RE2JS.translateRegExp(pattern));
  } catch {
    return undefined;
  }
}

/**
 * Matches in linear time, where RegExp could backtrack for hours on a model's text. A pattern that
 * needs backtracking (a look-ahead or a back-reference) is left for the server to check.
 */
export function breaksPattern(text: string, pattern: string): boolean {
  if (!compiled.has(pattern)) compiled.set(pattern, compile(pattern));
  return compiled.get(pattern)?.test(text) === false;
}

/** Whether a model's own pattern matches every one of `texts`. It is not kept, as a schema's is. */
export function matchesAll(pattern: string, texts: readonly string[]): boolean {
  const expression = pattern.length <= MAX_MODEL_PATTERN_LENGTH ? compile(pattern) : undefined;
  return expression !== undefined && texts.every((text) => expression.test(text));
}
