import { FIELD_WORDS } from './everyday.ts';
import type { Evidence } from './evidence.ts';
import type { Input } from './inputs.ts';
import { intentOf } from './intent.ts';
import { covers, isEveryday, overlaps, STREET, type Sentence, type Span } from './sentence.ts';

const MAX_PHRASES = 6;
const NAME_CUE =
  /\b(?:called|named|titled|entitled) |\bname is |(?<=\b(?:rename|name|title)\b(?! is)[^.?!]*) (?:to|as) /gi;
const TEXT_CUE = /\b(?:says?|reads|text|note|comment|because|reason(?: is| as)?|that):? |: | [-–—] /gi;
const TOPIC_CUE = /\b(?:about|regarding|that) |: | [-–—] /gi;
const COURTESY = /^(?:(?:please|for (?:me|us)|thanks|thank you|now|instead|too|as well)\W*)+$/i;
const BREAK = /^(?:for|with|and|on|in|at|to|from|as|by|please)$/;
const OF_FIELDS = new Set(FIELD_WORDS.flatMap(([said]) => said));
const FIRST_NAME = /^(?:first|given|fore) ?name$/;
const LAST_NAME = /^(?:last|family|sur) ?name$/;
/** A name such as `createdAt` is whole by itself. */
export const IDENTIFIER = /^\p{Ll}{2,}\p{Lu}/u;
const AFTER_STREET = new RegExp(`\\d${STREET}, $`, 'u');
const LINK = /^(?:to|is|are|as|be|in|of|at|now)$/;

/** The names of some inputs, and how a value of each is told. */
const FORMS: [name: RegExp, fits: (sentence: Sentence, span: Span) => boolean][] = [
  [
    /^(?:town|city|country|region)$/,
    (sentence, span) =>
      /^(?:from|in)$/.test(sentence.before(span, 1)) ||
      AFTER_STREET.test(sentence.text.slice(0, sentence.words[span.start]?.from)),
  ],
  [
    /^(?:company|organi[sz]ation|employer)$/,
    (sentence, span) => /^(?:from|at|of)$/.test(sentence.before(span, 1)),
  ],
  [/address$/, (sentence, { start }) => sentence.isHouseNumber(start)],
  [
    /(?:code|number|\bno|reference|sku|vrm|plate|registration)$/,
    (sentence, span) => /\d/.test(sentence.textOf(span)) && !sentence.isHouseNumber(span.start),
  ],
];

export const isProse = ({ name }: Input): boolean =>
  /note|comment|body|text|description|message|reason|content|remark|resolution|narrative|details|^(?:fault|problem|complaint|symptoms?)$/.test(
    name,
  );
const isNamePart = ({ name }: Input): boolean => FIRST_NAME.test(name) || LAST_NAME.test(name);
const isOwnName = (input: Input): boolean => isNamePart(input) || /^(?:full )?name$/.test(input.name);
export const isTopic = ({ name }: Input): boolean => /subject|^title|summary/.test(name);

/** The words of a request that could be the free value of an input. */
export class Phrases {
  readonly #evidence: Evidence;
  readonly #taken: readonly Span[];
  readonly #inputs: readonly Input[];

  /** `inputs` are those that still want a value. */
  constructor(evidence: Evidence, taken: readonly Span[], inputs: readonly Input[]) {
    this.#evidence = evidence;
    this.#taken = taken;
    this.#inputs = inputs;
  }

  /** With `isCued`, the request itself points to them. */
  for(input: Input): { phrases: string[]; isCued: boolean; spans: Span[] } {
    const { sentence } = this.#evidence;
    const cued = this.#cued(input);
    const ofOthers = this.#inputs.flatMap((other) =>
      other === input || isProse(other) || (isNamePart(other) && isNamePart(input))
        ? []
        : this.#cued(other).slice(-1),
    );
    const free = this.#runs().filter((run) => !ofOthers.some((span) => overlaps(span, run)));
    const spans = this.#suiting(input, cued.length > 0 ? cued : free, cued.length > 0);
    // A text keeps its closing punctuation.
    const textOf = (span: Span): string =>
      isProse(input) && cued.length > 0 && span.end === sentence.words.length
        ? sentence.text.slice(sentence.words[span.start]?.from).trim()
        : sentence.textOf(span);
    const partOf = (name: string): string => {
      const [first = '', ...rest] = name.split(' ');
      const hasBoth = [FIRST_NAME, LAST_NAME].every((part) =>
        this.#inputs.some((each) => each.isRequired && part.test(each.name)),
      );
      return hasBoth && rest.length > 0
        ? FIRST_NAME.test(input.name)
          ? first
          : LAST_NAME.test(input.name)
            ? rest.join(' ')
            : name
        : name;
    };
    // A stray word or two is no message.
    const isStray =
      /^(?:body|comment|message)$/.test(input.name) && spans.every(({ start, end }) => end - start < 3);
    const isOffered = cued.length > 0 || (input.isRequired && !isStray) || !isProse(input);
    return {
      phrases: isOffered ? [...new Set(spans.map(textOf).map(partOf))].slice(0, MAX_PHRASES) : [],
      spans,
      isCued: cued.length > 0,
    };
  }

  /** Those of some phrases that look like an input's value. A small model gives the first of them to every input. */
  #suiting(input: Input, spans: Span[], isCued: boolean): Span[] {
    const { sentence } = this.#evidence;
    const ofForm = ({ name, kind }: Input): Span[] =>
      FORMS.flatMap(([names, fits]) =>
        kind === 'text' && names.test(name) ? spans.filter((span) => fits(sentence, span)) : [],
      );
    const own = ofForm(input);
    if (own.length > 0 || isCued) return own.length > 0 ? own : spans;
    const rest = spans.filter((span) => !this.#inputs.some((other) => ofForm(other).includes(span)));
    // Whoever is new is named before their job or their kind.
    const [first] = rest;
    const namer = this.#inputs.find((each) => each.isRequired && isOwnName(each));
    if (!first || !namer || input.kind !== 'text' || !this.#opensName(first.start))
      return rest.length > 0 ? rest : spans;
    return rest.filter(({ start }) => (start === first.start) === isOwnName(input));
  }

  /** How many capitalised names no value explains. */
  get names(): number {
    return new Set(this.#runs().flatMap(({ start }) => (this.#opensName(start) ? start : []))).size;
  }

  /** What follows "called", a colon or the input's own name, the longest reading first. */
  #cued(input: Input): Span[] {
    const { sentence } = this.#evidence;
    const after = (cue: RegExp): number[] => sentence.matches(cue).map(({ end }) => end);
    const isName =
      input.kind === 'reference' || /^(?:\w+ )?(?:name|title|subject|label|text|query)$/.test(input.name);
    if (input.kind === 'text' && isProse(input) && !input.findsRecord) {
      // In "a note to Ann: call back", the words after "note" say whose it is.
      const leadsToValue = (at: number): boolean =>
        /^(?:to|for|on)$/.test(sentence.words[at]?.plain ?? '') &&
        (!this.#isFree(at + 1) ||
          sentence.words[at + 1]?.plain === 'it' ||
          (covers(this.#evidence.allNouns, at + 1) && !this.#isFree(at + 2)));
      const [start] = [...after(TEXT_CUE), ...this.#afterOwnName(input)].filter(
        // In "Ann phoned: book her in", the order is no note.
        (at) =>
          this.#isFree(at) &&
          !leadsToValue(at) &&
          (input.isRequired || !sentence.isOrder(at) || this.#placesOf(input).length > 0),
      );
      const isAskedFor =
        start !== undefined && /^(?:why|the reason|that|it)$/.test(sentence.after({ start, end: start }, 3));
      if (start !== undefined && !isAskedFor) return this.#textFrom(start);
      const wantsReason =
        input.name.endsWith('reason') || /^(?:reject|decline)$/.test(intentOf(sentence.text).verb);
      return input.isRequired || isAskedFor || wantsReason
        ? this.#remarks(!input.isRequired && !isAskedFor)
        : [];
    }
    const takesCue =
      isName && !(input.name.includes(' ') && this.#inputs.some(({ name }) => name === 'name'));
    const starts = [
      takesCue ? after(NAME_CUE) : [],
      input.kind === 'text' && !input.findsRecord ? this.#afterOwnName(input) : [],
      input.kind === 'text' && isTopic(input) ? after(TOPIC_CUE) : [],
    ].map((each) => each.filter((at) => this.#isFree(at)));
    const spans = (starts.find((each) => each.length > 0) ?? []).flatMap((start) => this.#nameFrom(start));
    if (spans.length === 0 && input.kind === 'text' && input.isRequired && /subject|summary/.test(input.name))
      return this.#remarks();
    if (input.kind !== 'text' || isName) return spans;
    // In "can the guest role use it", the word that follows is no value.
    const before = this.#beforeOwnName(input);
    return before.some(({ end }) => spans.every(({ start }) => start === end + 1))
      ? [...before, ...spans]
      : spans;
  }

  /** Where an input's name stands, by a word that no other input has. */
  #placesOf({ name }: Input): Span[] {
    const others = this.#inputs.flatMap((other) => (other.name === name ? [] : other.name.split(' ')));
    const own = name.split(' ').filter((word) => !others.includes(word));
    return this.#evidence
      .placesOf(own.length > 0 ? own.join(' ') : name)
      .filter(({ start }) => this.#isFree(start));
  }

  /** In "the city of Ann to Bath", the value starts after the last small word. */
  #afterOwnName(input: Input): number[] {
    const { sentence } = this.#evidence;
    return this.#placesOf(input).flatMap(({ end }) => {
      for (let at = end; at < sentence.words.length && !/[.!?,;]/.test(sentence.gapBefore(at)); at++) {
        if (!this.#isFree(at)) continue;
        const isLinked =
          LINK.test(sentence.words[at - 1]?.plain ?? '') || /[:=]/.test(sentence.gapBefore(at));
        const isValue = this.#evidence.isTelling(at);
        if (isValue && (at === end || isLinked)) return at;
        if (isLinked && isProse(input) && !LINK.test(sentence.words[at]?.plain ?? '') && this.#isFree(at + 1))
          return at;
        if (isValue) return [];
      }
      return [];
    });
  }

  /** As in "the admin role". */
  #beforeOwnName(input: Input): Span[] {
    return this.#placesOf(input).flatMap(({ start }) =>
      this.#isFree(start - 1) && this.#evidence.isTelling(start - 1) ? { start: start - 1, end: start } : [],
    );
  }

  /** What a message tells beside its order, as in "Reject it, there is no receipt". The longest comes first. */
  #remarks(mustTell = false): Span[] {
    const { sentence } = this.#evidence;
    const starts = [...sentence.words.keys()].filter(
      (at) =>
        at === 0 || (/[,.;:!?] | [-–—] /.test(sentence.gapBefore(at)) && !sentence.followsHonorific(at)),
    );
    const tellingIn = ({ start, end }: Span): number =>
      sentence.words
        .slice(start, end)
        .filter((_, at) => this.#isFree(start + at) && this.#evidence.isTelling(start + at)).length;
    return starts
      .map((start, at) => ({ start, end: starts[at + 1] ?? sentence.words.length }))
      .filter(
        (clause) =>
          starts.length > 1 &&
          !intentOf(sentence.textOf(clause)).kind &&
          !/^(?:so|and) /i.test(sentence.textOf(clause)) &&
          sentence.words.slice(clause.start, clause.end).filter((_, at) => this.#isFree(clause.start + at))
            .length > 1,
      )
      .filter(
        (clause) =>
          !mustTell ||
          ((clause.start > 0 || tellingIn(clause) > 0) &&
            !COURTESY.test(sentence.textOf(clause)) &&
            !/\b(?:rang|called|phoned|emailed|thanks)\W*$/i.test(sentence.textOf(clause))),
      )
      .sort((a, b) => tellingIn(b) - tellingIn(a) || b.end - b.start - (a.end - a.start))
      .slice(0, 1);
  }

  /** A text runs to the end, or to the last comma before another value. */
  #textFrom(start: number): Span[] {
    const { sentence } = this.#evidence;
    const { length } = sentence.words;
    const stops = [...sentence.words.keys()].filter(
      (at) =>
        at > start && /[,.;]/.test(sentence.gapBefore(at)) && this.#taken.some((span) => span.start >= at),
    );
    return [length, ...stops.slice(0, 1)].map((end) => ({ start, end }));
  }

  #nameFrom(start: number): Span[] {
    const { sentence } = this.#evidence;
    const { words, text } = sentence;
    const goesOn = (at: number): boolean =>
      this.#isFree(at) &&
      !IDENTIFIER.test(sentence.textOf({ start, end: start + 1 })) &&
      !COURTESY.test(text.slice(words[at]?.from)) &&
      !(/[.!?;] /.test(sentence.gapBefore(at)) && !sentence.followsHonorific(at)) &&
      !(sentence.gapBefore(at).includes(',') && sentence.isCapitalised(start) && !sentence.isCapitalised(at));
    let end = start + 1;
    while (goesOn(end)) end++;
    const ends = [...words.keys()].filter(
      (at) =>
        at > start &&
        at < end &&
        (BREAK.test(words[at]?.plain ?? '') || sentence.gapBefore(at).includes(',')),
    );
    const dangles = end < words.length && ends.length > 0 && isEveryday(words[end - 1]?.plain ?? '');
    return [...(dangles ? [] : [end]), ...ends.reverse()].map((each) => ({ start, end: each }));
  }

  /** The runs of telling words, or only the capitalised ones where there are some. */
  #runs(): Span[] {
    const { sentence } = this.#evidence;
    const runs: Span[] = [];
    for (const at of sentence.words.keys()) {
      const isOfField = !sentence.isCapitalised(at) && OF_FIELDS.has(sentence.words[at]?.plain ?? '');
      if (!this.#isFree(at) || !this.#evidence.isTelling(at) || isOfField) continue;
      const last = runs.at(-1);
      const isApart =
        !last ||
        /[.!?,;:] /.test(sentence.text.slice(sentence.words[last.end - 1]?.to, sentence.words[at]?.from));
      const isName = last && this.#opensName(last.start);
      const isSameCase = isName === sentence.isCapitalised(at);
      // Small words may stand inside a name, as in "Lord of the Rings".
      const bridges =
        last &&
        isName &&
        isSameCase &&
        at - last.end <= 2 &&
        this.#isFree(last.end) &&
        this.#isFree(at - 1) &&
        (last.end === at || !/^(?:from|for|with|at|as|is|to)$/.test(sentence.words[last.end]?.plain ?? ''));
      if (last && !isApart && (bridges || (last.end === at && (isSameCase || isName)))) {
        // "Pixel 6" is one name.
        const mayBeTwo =
          (!isSameCase && !/^\d+$/.test(sentence.words[at]?.plain ?? '')) ||
          (last.end < at && sentence.words[last.end]?.plain !== 'of');
        if (mayBeTwo) runs.push({ ...last });
        (runs.at(-1) as Span).end = at + 1;
      } else runs.push({ start: at, end: at + 1 });
    }
    const names = runs.filter(({ start }) => this.#opensName(start));
    return names.length > 0 ? names : runs;
  }

  /** The capital that opens "Priya Raman is new here" belongs to the name. */
  #opensName(at: number): boolean {
    const { sentence } = this.#evidence;
    const isWithNext =
      sentence.isCapitalised(at + 1) && sentence.gapBefore(at + 1) === ' ' && this.#isFree(at + 1);
    return (
      sentence.isCapitalised(at) ||
      (isWithNext && /^\p{Lu}/u.test(sentence.textOf({ start: at, end: at + 1 })))
    );
  }

  #isFree(start: number): boolean {
    const span = { start, end: start + 1 };
    return (
      start >= 0 &&
      start < this.#evidence.sentence.words.length &&
      !this.#taken.some((each) => overlaps(each, span))
    );
  }
}
