import { stemmer } from 'stemmer';
import { splitWords } from '../../base/words.ts';
import { plainWords } from '../../references/match-name.ts';
import { ACTION_VERBS, QUESTION_WORDS, STOP_WORDS, SYNONYMS } from '../search/english.ts';
import { CHANGE_VERBS, HONORIFICS } from './everyday.ts';

/** A run of a request's words, from `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

interface Word {
  /** Without case or accents. */
  plain: string;
  stem: string;
  /** Where it stands in the text. */
  from: number;
  to: number;
}

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*[+#]*/gu;
/** What follows the number of a house. */
export const STREET = String.raw` (?:\p{Lu}\p{L}+ ){1,2}(?:Road|Street|Lane|Avenue|Close|Drive|Way|Court|Place|Terrace|Rd|St|Ave)\b`;
/** A reference such as INV-2240. */
export const CODE = /\b[A-Z]{2,}-?\d{3,}\b/g;
const OPENS_WITH_STREET = new RegExp(`^${STREET}`, 'u');
const QUOTED =
  /"([^"]+)"|“([^”]+)”|«([^»]+)»|(?<![\p{L}\p{N}])['‘](.+?)['’](?![\p{L}\p{N}])|(?<=\bsaying:? )([^"“«'‘].*)$/gsu;

export const VERBS = new Set([...Object.values(ACTION_VERBS).flat(), ...CHANGE_VERBS]);
/** Words that any request may hold, and that say nothing of which record or value is meant. */
const EVERYDAY = new Set([
  ...STOP_WORDS,
  ...VERBS,
  ...QUESTION_WORDS,
  ...HONORIFICS,
  // What is left of "isn't" before its apostrophe.
  ...plainWords('isn aren wasn weren doesn didn hasn hadn couldn shouldn wouldn'),
  ...SYNONYMS.flatMap(([said]) => said),
  ...plainWords(
    'all every each one ones no not up out over more most less much only both other own too yet hi hello hey ok sorry oops pls plz remind thank thanks called named think might before after since until between under above below during across',
  ),
]);

export function stemsOf(text: string): string[] {
  return splitWords(text).map(stemOf);
}

function stemOf(word: string): string {
  return stemmer(word.replace(/^children$/, 'child'));
}

export function isEveryday(word: string): boolean {
  return EVERYDAY.has(word);
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Whether the word at a position is in one of the spans. */
export function covers(spans: readonly Span[], at: number): boolean {
  return spans.some(({ start, end }) => start <= at && at < end);
}

/** A request as words, so that each value can be traced to where the person wrote it. */
export class Sentence {
  readonly text: string;
  readonly words: Word[];
  /** What stands between quotation marks, with its exact text. */
  readonly quotes: (Span & { text: string })[];
  /** For each character, how many words start before it. */
  readonly #wordsBefore: number[] = [];

  constructor(text: string) {
    this.text = text;
    this.words = Array.from(text.matchAll(WORD), ({ 0: word, index }) => {
      const plain = plainWords(word).join('');
      return { plain, stem: stemOf(plain), from: index, to: index + word.length };
    });
    for (const [at, { from }] of this.words.entries())
      while (this.#wordsBefore.length <= from) this.#wordsBefore.push(at);
    this.quotes = Array.from(text.matchAll(QUOTED), (match) => ({
      ...this.spanAt(match.index, match[0].length),
      text: match.slice(1).find(Boolean) ?? '',
    })).filter(({ start, end }) => end > start);
  }

  /** A quotation is opened and not closed, so nothing says where its text ends. */
  get hasOpenQuote(): boolean {
    return this.matches(/(?<=^|\s)(?:["“]\p{L}|['‘]\p{Lu})/gu).some(
      ({ start }) => !covers(this.quotes, start),
    );
  }

  /** The words within these characters. */
  spanAt(index: number, length: number): Span {
    const countBefore = (position: number): number => this.#wordsBefore[position] ?? this.words.length;
    return { start: countBefore(index), end: countBefore(index + length) };
  }

  textOf({ start, end }: Span): string {
    return this.text.slice(this.words[start]?.from, this.words[end - 1]?.to);
  }

  matches(pattern: RegExp): (Span & { match: RegExpExecArray })[] {
    return Array.from(this.text.matchAll(pattern), (match) => ({
      ...this.spanAt(match.index, match[0].length),
      match,
    }));
  }

  /** Every place where these words stand in a row. */
  find(wanted: readonly string[], form: 'plain' | 'stem' = 'plain'): Span[] {
    return this.words.flatMap((_, start) =>
      wanted.length > 0 && wanted.every((word, at) => this.words[start + at]?.[form] === word)
        ? { start, end: start + wanted.length }
        : [],
    );
  }

  /** The few words before a span, in plain form. */
  before({ start }: Span, count = 3): string {
    return this.words
      .slice(Math.max(0, start - count), start)
      .map(({ plain }) => plain)
      .join(' ');
  }

  after({ end }: Span, count = 3): string {
    return this.words
      .slice(end, end + count)
      .map(({ plain }) => plain)
      .join(' ');
  }

  /** A capital that does not merely open a sentence, and is not that of "I" or of an acronym. */
  isCapitalised(at: number): boolean {
    const { from = 0, to } = this.words[at] ?? {};
    const opens = (at === 0 || /[.!?\n]/.test(this.gapBefore(at))) && !this.followsHonorific(at);
    const word = this.text.slice(from, to);
    // A house's number opens the name of its address.
    return (/^\p{Lu}\p{Ll}/u.test(word) && !opens) || (/^\d/.test(word) && this.isHouseNumber(at));
  }

  isAcronym(at: number): boolean {
    return /^\p{Lu}{2,}$/u.test(this.textOf({ start: at, end: at + 1 })) && at >= 0 && at < this.words.length;
  }

  isHouseNumber(at: number): boolean {
    return OPENS_WITH_STREET.test(this.text.slice(this.words[at]?.to));
  }

  /** A verb in its plain form that opens a clause. */
  isOrder(at: number): boolean {
    const opens =
      /^$|[.,:;!?]/.test(this.gapBefore(at)) ||
      /^(?:please|you|and|so)$/.test(this.words[at - 1]?.plain ?? '');
    return opens && VERBS.has(this.words[at]?.plain ?? '');
  }

  followsHonorific(at: number): boolean {
    return HONORIFICS.includes(this.words[at - 1]?.plain ?? '');
  }

  /** The spaces and punctuation before a word. */
  gapBefore(at: number): string {
    return this.text.slice(this.words[at - 1]?.to ?? 0, this.words[at]?.from);
  }
}
