import { splitWords } from '../../base/words.ts';
import { moneyScaleOf } from '../../references/money.ts';
import { RANKS } from './figure-words.ts';
import { isEveryday, type Sentence, type Span } from './sentence.ts';

const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES: Record<string, number> = {
  dozen: 12,
  hundred: 100,
  k: 1000,
  thousand: 1000,
  grand: 1000,
  fiver: 5,
  tenner: 10,
  million: 1e6,
};
const FRACTIONS = new Map(Object.entries({ half: 0.5, quarter: 0.25 }));
/** The units of each measure, with their sizes. */
const MEASURES: [name: RegExp, size: number][][] = [
  [
    [/^(?:min(?:ute)?s?)$/, 1],
    [/^h(?:(?:ou)?rs?)?$/, 60],
    [/^days?$/, 1440],
    [/^weeks?$/, 10_080],
  ],
  [
    [/^g(?:rams?)?$/, 1],
    [/^(?:kgs?|kilo(?:gram)?s?)$/, 1000],
    [/^lbs?$/, 453.592],
    [/^tonnes?$/, 1e6],
  ],
  [
    [/^ml$/, 1],
    [/^lit(?:re|er)s?$/, 1000],
  ],
  [
    [/^mm$/, 0.001],
    [/^cm$/, 0.01],
    [/^met(?:re|er)s?$/, 1],
    [/^km$/, 1000],
    [/^mi(?:les?)?$/, 1609.344],
  ],
  [
    [/^months?$/, 1],
    [/^years?$/, 12],
  ],
];
export const NUMBER = String.raw`\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?|(?:${TENS.join('|')})(?:[ -](?:${NUMBER_WORDS.slice(1, 10).join('|')})\b)?|${NUMBER_WORDS.toReversed().join('|')}`;

export const CURRENCIES: Record<string, string> = {
  $: 'USD',
  '£': 'GBP',
  '€': 'EUR',
  '¥': 'JPY',
  '₹': 'INR',
};

/** A smaller number is more likely an amount than the number of a row. */
export const MIN_LABEL_NUMBER = 1000;
export const PHONE = /(?:\+|\b(?=0))\d[\d ()-]{5,}\d|\(?\b\d{3}\)?[ -]\d{3,4}(?:[ -]\d{4})?\b/g;
const MONEY =
  /price|amount|cost|total|rate|rent|fee|salary|wage|balance|limit|budget|value|deposit|arrears|cents|pence|pay|charge|spen|gbp|usd|eur(?:os?)?\b|premium|excess|deductible|revenue|income|estimate\.|^[ma]rr\b/i;

/** As in "six were broken, so take them off". */
const TAKES_OFF = /\b(?:take|knock|write) (?:them|it|those|that) off\b/i;
const RAISES = /^(?:please )?(?:put|bump|raise|push|move|increase)\b/i;
const STEPS = /\b(?:increase|decrease|reduce|lower|raise(?! an?\b))\b/i;

/** Whether a field, by its name and what the schema says of it, holds money in hundredths. */
export function isInHundredths(name: string, about = ''): boolean {
  return moneyScaleOf(name, about, undefined)?.isHundredths === true;
}

/** How the words before and after a number compare a field with it. */
const COMPARISONS = [
  [
    'gte',
    /(?:at least|since|between|minimum of|no (?:less|fewer) than)$/,
    /^(?:(?:or|and|(?:\p{L}+ ){1,2}or) (?:more|higher|above|later|over|up|better|bigger|larger|longer)\b(?! than| \d)|(?:to|until|through) \d|onward)/u,
  ],
  [
    'lte',
    /(?:at most|budget (?:of|is)|(?<!(?:go|goes|it|gone) )up to|until|no more than|\d (?:and|to))$/,
    /^(?:or|and|(?:\p{L}+ ){1,2}or) (?:less|fewer|lower|below|earlier|under|smaller|shorter)\b(?! than| \d)/u,
  ],
  ['gt', /(?:over|above|after|exceeding|(?:more|greater|higher|longer|larger|bigger) than)$/],
  ['lt', /(?:under|below|before|(?:less|fewer|lower|shorter|smaller|cheaper) than)$/],
] as const;

export interface NumberSpan extends Span {
  value: number;
  op: (typeof COMPARISONS)[number][0] | 'eq';
  /** It says how many rows are wanted, as in "the top five". */
  isCount: boolean;
  /** It has a currency's sign. */
  isMoney?: boolean;
  /** Where it is a step from a present value, as in "raise it by 10%": the sign, and whether it is a percentage. */
  step?: { sign: 1 | -1; isShare: boolean };
}

export function numberIn(text: string): number | undefined {
  const [first = '', second = 'zero'] = text.toLowerCase().split(/[ -]/);
  if (TENS.includes(first)) return 10 * (TENS.indexOf(first) + 2) + NUMBER_WORDS.indexOf(second);
  const spelt = NUMBER_WORDS.indexOf(first);
  return spelt >= 0 ? spelt : /^\d/.test(text) ? Number(text.replaceAll(',', '')) : undefined;
}

export function numbersIn(sentence: Sentence): NumberSpan[] {
  const pattern = new RegExp(
    String.raw`(?<![\w.@-])(-?)(${NUMBER}|(?:half )?an(?= hour)|another(?= hour)|(?<!an )hour(?= and a half)|(?:half )?a(?= (?:${Object.keys(SCALES).join('|')})\b))(s|k|p|kg|g|lbs?|[kcm]m|mi|ml|h|hrs?|mins?|(?: (?:dozen|hundred|thousand|grand|million|fiver|tenner))+)?(?![\w@]|\.\d)`,
    'gi',
  );
  return sentence
    .matches(pattern)
    .flatMap(({ start, end, match: [, sign, digits = '', suffix] }): NumberSpan[] => {
      const span = { start, end };
      const value =
        ((numberIn(digits) ?? (/half/i.test(digits) ? 0.5 : 1)) +
          (FRACTIONS.get(/^(?:\w+ )?and a (\w+)/.exec(sentence.after(span, 4))?.[1] ?? '') ?? 0)) *
        (sign ? -1 : 1) *
        (suffix ?? '').split(' ').reduce((product, word) => product * (SCALES[word.toLowerCase()] ?? 1), 1);
      const [before, after] = [sentence.before(span), sentence.after(span, 5)];
      if (/^(?:decimal|dp|d p|significant)/.test(after)) return [];
      if (sentence.isHouseNumber(end - 1)) return [];
      // In "14 pounds an hour", the hour only says what the rate is for.
      if (
        /^an$/i.test(digits) &&
        /\d(?: (?:pounds|dollars|euros))?$/.test(before) &&
        !/[,;] $/.test(sentence.gapBefore(start))
      )
        return [];
      // "4 out of 5" is one number.
      if (/\d out of$/.test(before) || /^\/\d?$/.test(sentence.gapBefore(start))) return [];
      if (/^one$/i.test(digits) && /\b(?:the|that|this|which|last|first|next)\b/.test(before)) return [];
      if (suffix === 's') {
        const decade = value < 100 ? 1900 + value : value;
        const bounds = [
          { value: decade, op: 'gte' },
          { value: decade + 9, op: 'lte' },
        ] as const;
        return value % 10 === 0 ? bounds.map((bound) => ({ ...span, ...bound, isCount: false })) : [];
      }
      const op =
        (sentence.textOf(span).endsWith('+') ? 'gte' : undefined) ??
        // Without "between", "101 and 104" are two numbers.
        (/\d and$/.test(before) &&
        !/\bbetween\b/i.test(sentence.text) &&
        !COMPARISONS.some(([, , follows]) => follows?.test(after))
          ? 'eq'
          : undefined) ??
        (RAISES.test(sentence.text) && before.endsWith('up to') ? 'eq' : undefined) ??
        COMPARISONS.find(([, , follows]) => follows?.test(after))?.[0] ??
        COMPARISONS.find(([, leads]) => leads.test(before))?.[0] ??
        'eq';
      const isCount =
        /\b(?:top|first|last|best|latest)$/.test(before) ||
        (RANKS.test(sentence.after(span, 1)) && !/^m(?:in|ax)/.test(after));
      const isStep =
        op === 'eq' &&
        (/\b(?:by|another|extra)$/.test(before) ||
          /^(?:(?:cents?|pence|euros?|dollars?|pounds?) )?(?:more|extra|off|cheaper|dearer|(?:pay )?(?:raise|rise|increase|cut))\b/.test(
            after,
          ) ||
          /\b(?:add|subtract|deduct|remove|take|up|down|gained|put on|lost|sold|used)$/.test(before) ||
          (TAKES_OFF.test(sentence.text) && start === 0) ||
          // "Increase the rate 10%" names no new value.
          (STEPS.test(sentence.text) &&
            !/\b(?:to|from|of|for)$/.test(before) &&
            /^(?:$|per ?cent)/.test(after)));
      const step = {
        sign: signIn(sentence),
        isShare: /^ ?(?:%|per ?cent)/.test(sentence.text.slice(sentence.words[end - 1]?.to)),
      };
      return [
        {
          ...span,
          value,
          op,
          isCount: isCount && value <= 100,
          isMoney: /\p{Sc}/u.test(sentence.gapBefore(start)) || /fiver|tenner/i.test(suffix ?? ''),
          ...(isStep && { step }),
        },
      ];
    });
}

export function takesOff({ text }: Sentence): boolean {
  return /\b(?:take|knock|write|wrote|written)\b.{0,40}\b(?:off|out of)\b|\b(?:deduct|subtract|remove|reduce|killed|died|broken?|damaged|lost|sold|used|stolen|missing|binned|smashed)\b/i.test(
    text,
  );
}

/** Whether a request's steps go up or down. A meeting that is brought forward starts earlier. */
export function signIn({ text }: Sentence): 1 | -1 {
  return /\b(?:cheaper|lower|reduce|decrease|cut|drop|down|off|less|subtract|deduct|remove|shorten|discount|earlier|sooner|forward|lost|sold|used(?= \d)|take(?= \d))\b/i.test(
    text,
  )
    ? -1
    : 1;
}

/** A number in the unit of the field that takes it. `about` is what the schema says of it. */
export function inUnitOf(
  name: string,
  about: string | undefined,
  number: NumberSpan,
  sentence: Sentence,
): number {
  const unit =
    /(?:\d|^(?=hour$))(\p{L}+)$/u.exec(sentence.textOf(number))?.[1]?.toLowerCase() ??
    sentence
      .after(number, 4)
      .replace(/^(?:and a (?:half|quarter) |(?:\w+able|more|extra) )/, '')
      .split(' ')[0] ??
    '';
  for (const units of MEASURES) {
    const sizeOf = (word: string): number[] =>
      units.flatMap(([spelt, size]) => (spelt.test(word) ? size : []));
    // In a field's name, "min" is a minimum.
    const [own] = splitWords(`${name} ${about ?? ''}`)
      .filter((word) => word !== 'min')
      .flatMap(sizeOf);
    const [said] = sizeOf(unit);
    if (own && said) return own === said ? number.value : Number(((number.value * said) / own).toFixed(3));
  }
  const isMinor = /^(?:cents?|pence|p)$/.test(unit);
  const sign = sentence.gapBefore(number.start).at(-1) ?? '';
  // Where only "minor units" is known, the currency's sign tells their size.
  if (moneyScaleOf(name, about ?? '', CURRENCIES[sign])?.isHundredths)
    return isMinor ? number.value : Math.round(number.value * 100);
  return isMinor && MONEY.test(name) ? number.value / 100 : number.value;
}

/** What an input such as `minRating` or `toYear` must be for this comparison, if it can express it. */
export function asBound(
  name: string,
  value: number,
  { op }: NumberSpan,
  isInteger: boolean,
): number | undefined {
  const step = /^(?:min|from|since)\b|\b(?:min|from|at least|gte)$/.test(name)
    ? 1
    : /^(?:max|to|until)\b|\b(?:max|to|at most|lte)$/.test(name)
      ? -1
      : 0;
  const isStrict = /\b(?:below|above|under|over|than|gt|lt)$/.test(name);
  if (step === 0) return op === 'eq' && !isStrict ? value : undefined;
  if (op === (step > 0 ? 'gte' : 'lte')) return value;
  return isInteger && op === (step > 0 ? 'gt' : 'lt') ? value + step : undefined;
}

export function isMoney(name: string): boolean {
  return MONEY.test(name) && !/(?:minutes|hours|days|weeks|months)(?:[ _]?spent)?$/i.test(name);
}

export function suitsMoney(name: string, number: NumberSpan): boolean {
  return !number.isMoney || isMoney(name);
}

/** A number that reads as a year goes to a year, and no other does. */
export function suitsYear(name: string, { value }: NumberSpan): boolean {
  return /\byear\b/.test(name) === (Number.isInteger(value) && value >= 1800 && value <= 2100);
}

/** The position of the word for what a number counts: "bikes" in "two or more bikes". */
export function unitAt(sentence: Sentence, number: NumberSpan): number {
  const [between = ''] = /^(?:or (?:more|fewer|less)|more|extra) /.exec(sentence.after(number)) ?? [];
  return number.end + between.split(' ').length - 1;
}

/** The number counts something that it names, as in "170 minutes", so it is not for just any field. */
export function hasOwnUnit(sentence: Sentence, number: NumberSpan): boolean {
  const at = unitAt(sentence, number);
  const unit = sentence.gapBefore(at) === ' ' ? (sentence.words[at]?.plain ?? '') : '';
  return (
    (/^[a-z]{3,}s$/.test(unit) || (unit !== '' && sentence.textOf(number) === 'one')) &&
    !isEveryday(unit) &&
    !/^(?:dollars|euros|pounds|cents|bucks|points|stars|units)$/.test(unit)
  );
}
