import type { Constraints } from '../catalog/input-types.ts';
import type { Json } from '../base/json.ts';

const MAX_PROSE_LENGTH = 200;
const PARAGRAPH_END = /\n[^\S\n]*\n/;
const SENTENCE_END = /(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs|approx|incl)\.) |(?<=[。！？])/i;
const MARKDOWN_LINK = /\[([^[\]]+)\]\([^()\s]+\)/g;
const ABOUT_VALUES = /\d|\b(?:must|either|one of|cannot|required|e\.g|for example|exclusive)\b/i;
const UNIT =
  /\b(?:(?:in|of) (?:\w+ )?(?:cents|pence|pennies|(?:milli|micro|nano)?seconds|ms|minutes|hours|days|weeks|months|years|(?:kilo|milli)?grams|kg|ounces|pounds|(?:kilo|centi|milli)?met(?:er|re)s|km|cm|mm|inches|feet|miles|lit(?:er|re)s|\w*bytes|[kmg]i?b|degrees|pixels|basis points|euros|dollars|usd|eur|gbp)|percent(?:age)?|(?:minor|smallest|lowest) (?:currency )?(?:units?|denomination))\b/i;

function sentencesOf(text: string): string[] {
  const [paragraph = ''] = text.trim().split(PARAGRAPH_END, 1);
  return paragraph.replaceAll(MARKDOWN_LINK, '$1').replaceAll(/\s+/g, ' ').split(SENTENCE_END);
}

function shorten(text: string): string {
  if (text.length <= MAX_PROSE_LENGTH) return text.trim();
  return `${text.slice(0, MAX_PROSE_LENGTH).replace(/ \S*$/, '').toWellFormed()}…`;
}

/** The first sentence on one line, without Markdown's link targets. */
export function firstSentence(text: string): string {
  return shorten(sentencesOf(text)[0] ?? '');
}

/** The first sentence, and those after it that say which values to give, as in "0 = none, 1 = urgent". */
export function gist(text: string): string {
  return shorten(
    sentencesOf(text)
      .filter((sentence, index) => index === 0 || ABOUT_VALUES.test(sentence) || UNIT.test(sentence))
      .join(' '),
  );
}

/** The first sentence, in any paragraph, that names a unit. */
export function unitSentence(text: string): string | undefined {
  return text
    .split(PARAGRAPH_END)
    .flatMap(sentencesOf)
    .find((sentence) => UNIT.test(sentence));
}

export function joinSentences(...parts: (string | undefined)[]): string {
  let text = '';
  for (const part of parts) {
    if (part) text += text === '' ? part : `${/[.!?…。！？]$/.test(text) ? '' : '.'} ${part}`;
  }
  return text;
}

function range(low: number | undefined, high: number | undefined, unit = ''): string | undefined {
  if (low === undefined) return high === undefined ? undefined : `At most ${high}${unit}`;
  if (high === undefined) return `At least ${low}${unit}`;
  return low === high ? `Exactly ${low}${unit}` : `${low} to ${high}${unit}`;
}

export function boundsInWords(bounds: Constraints): string {
  const after = (words: string, value: number | string | undefined): string | undefined =>
    value === undefined ? undefined : `${words} ${value}`;
  return joinSentences(
    range(bounds.minItems, bounds.maxItems, ' items'),
    range(bounds.minimum, bounds.maximum),
    after('Above', bounds.exclusiveMinimum),
    after('Below', bounds.exclusiveMaximum),
    after('A multiple of', bounds.multipleOf),
    range(bounds.minLength, bounds.maxLength, ' characters'),
    after('Format:', bounds.format),
    bounds.pattern === undefined ? undefined : `Matches /${bounds.pattern}/`,
  );
}

export function defaultInWords(value: Json): string {
  return `Default ${typeof value === 'string' && /^\w+$/.test(value) ? value : JSON.stringify(value)}`;
}
