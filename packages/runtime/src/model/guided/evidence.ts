import { recordWords, splitWords } from '../../base/words.ts';
import type { Reader } from '../../call/read-pages.ts';
import { isNumberKind } from '../../rows/columns.ts';
import { findersIn, recordWordsIn } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import { SYNONYMS } from '../search/english.ts';
import { datesIn, shiftsIn, type Shift } from './dates.ts';
import { FIELD_WORDS, RECORD_PHRASES, RECORD_WORDS } from './everyday.ts';
import { inputsOf, nameOf } from './inputs.ts';
import { numbersIn, PHONE, type NumberSpan } from './numbers.ts';
import { datesOfWrite, EVENT_DATE, whenOf } from './periods.ts';
import { covers, isEveryday, overlaps, Sentence, stemsOf, type Span } from './sentence.ts';
import type { DateSpan } from './written-dates.ts';

const SHARED_LETTERS = 6;
const PHONE_NUMBER =
  /(?<=\b(?:a|new|contact|callback|['’]s|his|her|their) )number\b(?! of\b)|(?<=\b(?:ring|call|phone)\b.*\bthe )number\b(?! of\b)/gi;
/** These words speak of no field: "on the phone", "on the books", "total payments", "the number of clients". */
const IDIOMS =
  /\bc[ao]me(?= in\b(?! at))|(?<=\b[Oo]n the )phone\b|(?<=\bon (?:the|our) )books\b|^[Tt]otal(?= \w+s\b)|\b[Nn]umber(?= of (?!the |his |her )\p{Ll})/gu;
/** What is told before a question that stands on its own. */
const PREAMBLE =
  /^(?!wh|how\b)[^?]*?(?:[.:!]| [-–—]|(?<=^new .*),) (?=(?:which|what|how many) (?!time|day|date)\w+s\b|who\b)/gi;
/** What the answer is wanted for. */
const PURPOSE =
  /^\w+(?= (?:wants|needs) (?:our|the|a list)\b(?!.*\b(?:s?he|his|her|their|they)\b))|^for (?:the|an?|our|my) [^,.:?]+(?=:)|, for (?:the|an?|our|my) [^,.:?]+\W*$|(?<=\? )(?:I|we) (?:want|need|have) to (?!know|see).*/gi;
const UNITS = /^(?:pound|euro|dollar|cent|penc|gbp|usd|eur|null|number|time|date|total)$/;

/** What one request says, read with the words of the tools that are to serve it. */
export class Evidence {
  readonly reader: Reader;
  readonly sentence: Sentence;
  readonly dates: DateSpan[];
  /** The lengths of time by which a write may move a date. */
  readonly shifts: Shift[];
  readonly numbers: NumberSpan[];
  /** Where a question says what the person is doing, or is going to. */
  readonly aside: Span | undefined;
  readonly #purpose: Span[];
  readonly #idioms: Set<number>;
  readonly #vocabulary: Set<string>;
  readonly #toolNames: Set<string>;
  readonly #described: Map<string, string[]>;
  readonly #aboutNumbers: Set<string>;
  #allNouns: Span[] | undefined;

  constructor(reader: Reader, text: string, tools: readonly Tool[]) {
    this.reader = reader;
    this.sentence = new Sentence(text);
    this.#idioms = new Set(this.sentence.matches(IDIOMS).map(({ start }) => start));
    const [write] = tools.filter(({ kind }) => kind === 'mutation');
    this.shifts = write ? shiftsIn(this.sentence) : [];
    const dates = datesIn(
      this.sentence,
      reader.run.clock,
      write && { shifts: this.shifts, ...datesOfWrite(write) },
    );
    // "I'm chasing payments this morning" says nothing of the rows that are then asked for.
    const [aside] = write
      ? []
      : this.sentence.matches(
          /^(?:I['’]m|I am|we['’]re|we are) \w+ing\b[^.?!]*\. (?=\p{L})|[,?] (?:I|we)(?: (?:want|need|have) to|['’]ll| will) \w+ (?:them|it|those)\b.*/giu,
        );
    this.aside = aside;
    const isAside = (date: Span): boolean =>
      aside !== undefined &&
      overlaps(aside, date) &&
      /^(?:today|this (?:morning|afternoon))$/i.test(this.sentence.textOf(date));
    // Nor does "New starter next week - what laptops are in stock?", as a laptop takes place on no day.
    const [preamble] = write ? [] : this.sentence.matches(PREAMBLE);
    const isOfEvents = tools.some(({ rows }) => EVENT_DATE.test((rows && whenOf(rows)) ?? ''));
    const isPreamble = (date: Span): boolean =>
      preamble !== undefined &&
      overlaps(preamble, date) &&
      (!isOfEvents || /^new /i.test(text)) &&
      this.sentence.after(date, 1) !== 's';
    // Nor the hour of "I have a call at 11. What is open?"
    const isEarlierHour = (date: DateSpan): boolean =>
      !write &&
      date.lacksDay === true &&
      /^\. (?:wh|how)\w* /i.test(text.slice(this.sentence.words[date.end - 1]?.to));
    this.#purpose = this.sentence.matches(PURPOSE);
    this.dates = dates.map((date) =>
      isAside(date) || isPreamble(date) || isEarlierHour(date)
        ? { start: date.start, end: date.end, bounds: [], mayBeTalk: true }
        : date,
    );
    // A price "without extras" is not a total of extras.
    this.#described = describedNumbers(tools, /\b(?:without|excl\w*|not including|before)\b.*/i);
    this.#aboutNumbers = new Set([...describedNumbers(tools, /$/).values()].flat());
    this.#vocabulary = new Set([...vocabularyOf(tools), ...[...this.#described.values()].flat()]);
    // A bare "one" is a number only where it counts something of the API's.
    const isPronoun = ({ start, end, op }: NumberSpan): boolean =>
      this.sentence.words[start]?.plain === 'one' &&
      op === 'eq' &&
      !this.isOfTools(end) &&
      !(
        write &&
        (this.sentence.isCapitalised(end) || this.sentence.isAcronym(end)) &&
        this.sentence.gapBefore(end) === ' '
      ) &&
      this.sentence.gapBefore(end) !== '-' &&
      !/^(?:to|by)$/.test(this.sentence.words[start - 1]?.plain ?? '') &&
      !/^(?:hour|out|more)$/.test(this.sentence.words[end]?.plain ?? '');
    this.numbers = numbersIn(this.sentence).filter(
      (number) =>
        !isPronoun(number) &&
        ![...this.dates, ...this.sentence.matches(PHONE)].some((span) => overlaps(span, number)),
    );
    this.#toolNames = new Set(tools.flatMap(({ name }) => stemsOf(name)));
  }

  /** How many rows are wanted, as in "the top five". */
  get count(): number | undefined {
    return this.numbers.find(({ isCount }) => isCount)?.value;
  }

  /** The word could not stand in just any request for these tools, so it may be part of a name or a value. */
  readonly isTelling = (at: number): boolean => {
    const { plain = '', stem = '' } = this.sentence.words[at] ?? {};
    const isQuoted = this.sentence.quotes.some((quote) => overlaps(quote, { start: at, end: at + 1 }));
    const opensCode =
      this.sentence.gapBefore(at + 1) === '-' && /^\d/.test(this.sentence.words[at + 1]?.plain ?? '');
    if (
      /^\p{Lu}{2}/u.test(this.sentence.textOf({ start: at, end: at + 1 })) &&
      !opensCode &&
      covers(this.allNouns, at)
    )
      return isQuoted;
    return (
      isQuoted ||
      opensCode ||
      this.sentence.isCapitalised(at) ||
      !(isEveryday(plain) || this.#vocabulary.has(stem) || covers(this.#purpose, at))
    );
  };

  /** The word is one in which the tools describe themselves. */
  isOfTools(at: number): boolean {
    const { plain = '', stem = '' } = this.sentence.words[at] ?? {};
    return this.#vocabulary.has(stem) && !isEveryday(plain);
  }

  /** The telling words outside these spans, the capitalised ones first. */
  wordsOutside(spans: readonly Span[]): string[] {
    const { sentence } = this;
    return [...sentence.words.keys()]
      .filter(
        (start) => this.isTelling(start) && !spans.some((span) => overlaps(span, { start, end: start + 1 })),
      )
      .sort((a, b) => Number(sentence.isCapitalised(b)) - Number(sentence.isCapitalised(a)))
      .map((start) => sentence.textOf({ start, end: start + 1 }));
  }

  /** Whether the request has a word of this name, outside the spans. */
  says(name: string, outside: readonly Span[] = []): boolean {
    return this.placesOf(name).some((place) => !outside.some((span) => overlaps(span, place)));
  }

  /** Those of these names that the request has the most words of. */
  mostSaid(names: readonly string[], outside: readonly Span[] = []): string[] {
    // A field's own word counts for more than an everyday one for it.
    const weightOf = (name: string, { start }: Span): number =>
      [...stemsOf(name), ...(this.#described.get(nameOf(name)) ?? [])].includes(
        this.sentence.words[start]?.stem ?? '',
      ) && this.sentence.words[start]?.plain !== 'total'
        ? 1.5
        : 1;
    const counts = names.map((name) =>
      this.placesOf(name)
        .filter((place) => !outside.some((span) => overlaps(span, place)))
        .reduce((sum, place) => sum + weightOf(name, place), 0),
    );
    return names.filter((_, at) => counts[at] === Math.max(1, ...counts));
  }

  /** Where the request has a word of this name, or an everyday word for it. "Order" alone does not speak of `orderCode`. */
  placesOf(name: string): Span[] {
    const words = splitWords(name).filter(
      (word) =>
        (word.length > 2 || /^k[mg]$/.test(word)) &&
        !/^(?:new|the|last|first|for|with|has|cents)$/.test(word),
    );
    const telling = words.filter(
      (word) => words.length === 1 || (word !== 'unit' && !this.#toolNames.has(stemsOf(word).join())),
    );
    const everyday = SYNONYMS.flatMap(([said, written]) =>
      written.length === 1 && telling.includes(written[0] ?? '') ? said : [],
    );
    const ofField = FIELD_WORDS.flatMap(([said, written]) =>
      written.some((word) => telling.includes(word)) ? said : [],
    );
    const stems = new Set([
      ...[...telling, ...everyday, ...ofField].flatMap(stemsOf),
      // "Which extras" asks for those, and not for a total that has them.
      ...(this.#described.get(nameOf(name)) ?? []).filter(
        (stem) => this.sentence.find(['which', stem], 'stem').length === 0,
      ),
    ]);
    // "Allergic" speaks of `allergies`, though their stems differ.
    const starts = telling.flatMap((word) =>
      word.length > SHARED_LETTERS ? word.slice(0, SHARED_LETTERS) : [],
    );
    const isPhone = telling.some((word) => /^(?:phone|mobile|telephone)$/.test(word));
    const numbers = this.sentence.matches(PHONE_NUMBER);
    return this.sentence.words.flatMap(({ plain, stem }, start) =>
      !this.#idioms.has(start) &&
      (covers(numbers, start) && (isPhone || /\b(?:ring|call|phone|callback)\b/i.test(this.sentence.text))
        ? isPhone
        : // The orders of `purchaseOrders` do not speak of `orderedOn`.
          (stems.has(stem) || starts.some((each) => plain.startsWith(each))) &&
          (!this.#toolNames.has(stem) || telling.some((word) => plain.startsWith(word.replace(/s$/, '')))))
        ? { start, end: start + 1 }
        : [],
    );
  }

  /** Where the request speaks of this kind of record. */
  nounsOf(type: string): Span[] {
    const whole = recordWordsIn(this.reader.run.tools, type);
    const own = whole.split(' ').at(-1) ?? '';
    const said = RECORD_WORDS.flatMap(([words, kinds]) =>
      kinds.some((kind) => stemsOf(kind).join() === stemsOf(own).join() || kind === whole.replaceAll(' ', ''))
        ? words
        : [],
    );
    // A list may say what people call its rows: "This season's shows".
    const about = findersIn(this.reader.run.tools).get(type)?.tool.description ?? '';
    const plural =
      /^(?:[\w'’]+ ){0,3}?(\p{L}{3,}(?<!\b(?:list|get|return|find|retrieve|searche|fetche|thi)|s)s)\b(?!['’])/iu.exec(
        about,
      )?.[1] ?? '';
    // A driver is who is "driving".
    const doing = /\w{3}[eo]r$/.test(own) && `${own.slice(0, -2)}ing`;
    // Sponsors are those of a sponsorship.
    const stems = stemsOf(`${own} ${plural} ${own.replace(/(?<=\w{4})ships?$/, '')}`);
    const phrases = RECORD_PHRASES.flatMap(([phrase, kind]) =>
      kind.test(own) ? this.sentence.matches(phrase) : [],
    );
    return this.sentence.words.flatMap(({ plain, stem }, start) =>
      (stems.includes(stem) && !this.sentence.isOrder(start)) ||
      covers(phrases, start) ||
      plain === doing ||
      this.#isInitials(start, type) ||
      (said.includes(plain.replace(/s$/, '')) &&
        !/^(?:on the (?:line|phone)|is asking|wants)/.test(this.sentence.after({ start, end: start + 1 })))
        ? { start, end: start + 1 }
        : [],
    );
  }

  /** "PO" is a purchase order, unless it opens a code such as PO-12. */
  #isInitials(start: number, type: string): boolean {
    const initials = recordWords(type)
      .replaceAll(/(?<=\w)\w+| /g, '')
      .toUpperCase();
    const said = this.sentence.textOf({ start, end: start + 1 });
    return (
      initials.length > 1 && said.replace(/s$/, '') === initials && this.sentence.gapBefore(start + 1) !== '-'
    );
  }

  /** Where the request speaks of any kind of record that the API lists. */
  get allNouns(): readonly Span[] {
    return (this.#allNouns ??= [...findersIn(this.reader.run.tools).keys()].flatMap((type) =>
      this.nounsOf(type),
    ));
  }

  /** The word is in the description of a numeric field, as "extras" in "Price, without extras". */
  isDescribed(at: number): boolean {
    return this.#aboutNumbers.has(this.sentence.words[at]?.stem ?? '');
  }

  /** Whether a pattern matches the request, outside the spans. */
  has(pattern: RegExp, outside: readonly Span[]): boolean {
    const places = this.sentence.matches(new RegExp(pattern, 'gi'));
    return places.some(
      (place) => ![...outside, ...this.sentence.quotes].some((span) => overlaps(span, place)),
    );
  }
}

/** The stems of the words in which tools describe themselves. */
export function vocabularyOf(tools: readonly Tool[]): Set<string> {
  const texts = tools.flatMap((tool) => [
    tool.name,
    tool.description,
    ...inputsOf(tool).map(({ name }) => name),
    ...Object.keys(tool.rows?.fields ?? {}),
  ]);
  return new Set(texts.flatMap(stemsOf));
}

/** By the name of each numeric field, the stems that its description alone has: "odometer" for `mileage`. */
function describedNumbers(tools: readonly Tool[], leftOut: RegExp): Map<string, string[]> {
  const { fields = {}, about = {}, type = '' } = tools.findLast(({ rows }) => rows)?.rows ?? {};
  const stems = Object.entries(about).map(([path, text]) => ({
    path,
    own: splitWords(
      text.replace(leftOut, '').replace(/,? (?:set|null) (?:when|once|on|for) .*/i, ''),
    ).flatMap((word) => (isEveryday(word) ? [] : stemsOf(word))),
  }));
  const named = new Set([type, ...Object.keys(fields)].flatMap(stemsOf));
  const isOnlyOf = (path: string, stem: string): boolean =>
    !named.has(stem) &&
    !UNITS.test(stem) &&
    stems.every((each) => each.path === path || !each.own.includes(stem));
  return new Map(
    stems.flatMap(({ path, own }) =>
      isNumberKind(fields[path] ?? 'text')
        ? [[nameOf(path), own.filter((stem) => isOnlyOf(path, stem))]]
        : [],
    ),
  );
}
