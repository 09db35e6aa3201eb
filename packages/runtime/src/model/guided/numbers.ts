import { moneyScaleOf } from '../../references/money.ts';
import { isEveryday, type Sentence, type Span } from './sentence.ts';

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
export const NUMBER = String.raw`\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?|${NUMBER_WORDS.join('|')}`;

export const PHONE = /(?:\+|\b(?=0))\d[\d ()-]{5,}\d|\(?\b\d{3}\)?[ -]\d{3,4}(?:[ -]\d{4})?\b/g;
const MONEY =
  /price|amount|cost|total|rate|rent|fee|salary|wage|balance|limit|budget|value|deposit|arrears|cents|pay|charge|spen/i;

/** Whether a field, by its name and what the schema says of it, holds money in hundredths. */
export function isInHundredths(name: string, about = ''): boolean {
  return moneyScaleOf(name, about, undefined)?.isHundredths === true;
}

/** How the words before and after a number compare a field with it. */
const COMPARISONS = [
  [
    'gte',
    /(?:at least|since|between|minimum of)$/,
    /^(?:(?:or|and) (?:more|higher|above|later|over|up|better)|(?:to|until|through) \d|onward)/,
  ],
  [
    'lte',
    /(?:at most|(?<!(?:go|goes|it|gone) )up to|until|no more than|\d (?:and|to))$/,
    /^(?:or|and) (?:less|fewer|lower|below|earlier|under)/,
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
  const spelt = NUMBER_WORDS.indexOf(text.toLowerCase());
  return spelt >= 0 ? spelt : /^\d/.test(text) ? Number(text.replaceAll(',', '')) : undefined;
}

export function numbersIn(sentence: Sentence): NumberSpan[] {
  const pattern = new RegExp(
    String.raw`(?<![\w.@-])(-?)(${NUMBER}|(?:half )?an(?= hour))(s|k|kg|g|lbs?|[kcm]m|mi|ml|h|hrs?|mins?)?(?![\w@]|\.\d)`,
    'gi',
  );
  return sentence
    .matches(pattern)
    .flatMap(({ start, end, match: [, sign, digits = '', suffix] }): NumberSpan[] => {
      const span = { start, end };
      const value =
        (numberIn(digits) ?? (/half/i.test(digits) ? 0.5 : 1)) *
        (sign ? -1 : 1) *
        (/^k$/i.test(suffix ?? '') ? 1000 : 1);
      const [before, after] = [sentence.before(span), sentence.after(span)];
      if (/^(?:decimal|dp|d p|significant)/.test(after)) return [];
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
        COMPARISONS.find(([, , follows]) => follows?.test(after))?.[0] ??
        COMPARISONS.find(([, leads]) => leads.test(before))?.[0] ??
        'eq';
      const isCount =
        /\b(?:top|first|last|best|latest)$/.test(before) || /^(?:best|top|most|least|\w+est)\b/.test(after);
      const isStep =
        op === 'eq' &&
        (/\b(?:by|another|extra)$/.test(before) ||
          /^(?:more|extra|off)\b/.test(after) ||
          /^(?:add|subtract|deduct|remove|take)$/.test(sentence.before(span, 1)));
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
          isMoney: /\p{Sc}/u.test(sentence.gapBefore(start)),
          ...(isStep && { step }),
        },
      ];
    });
}

/** Whether a request's steps go up or down. A meeting that is brought forward starts earlier. */
export function signIn({ text }: Sentence): 1 | -1 {
  return /\b(?:lower|reduce|decrease|cut|drop|down|off|less|subtract|deduct|remove|shorten|discount|earlier|sooner|forward)\b/i.test(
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
  const unit = /\d(h|hrs?)$/.exec(sentence.textOf(number))?.[1] ?? sentence.after(number, 1);
  if (/minute/i.test(`${name} ${about}`) && /^h(?:(?:ou)?rs?)?$/.test(unit)) return number.value * 60;
  const isMinor = isInHundredths(name, about) && !/^(?:cents?|pence|p)$/.test(unit);
  return isMinor ? Math.round(number.value * 100) : number.value;
}

/** What an input such as `minRating` or `toYear` must be for this comparison, if it can express it. */
export function asBound(
  name: string,
  value: number,
  { op }: NumberSpan,
  isInteger: boolean,
): number | undefined {
  const step = /^(?:min|from|since)\b|\b(?:min|from)$/.test(name)
    ? 1
    : /^(?:max|to|until)\b|\b(?:max|to)$/.test(name)
      ? -1
      : 0;
  if (step === 0) return op === 'eq' ? value : undefined;
  if (op === (step > 0 ? 'gte' : 'lte')) return value;
  return isInteger && op === (step > 0 ? 'gt' : 'lt') ? value + step : undefined;
}

export function suitsMoney(name: string, { isMoney }: NumberSpan): boolean {
  return !isMoney || MONEY.test(name);
}

/** A number that reads as a year goes to a year, and no other does. */
export function suitsYear(name: string, { value }: NumberSpan): boolean {
  return /\byear\b/.test(name) === (Number.isInteger(value) && value >= 1800 && value <= 2100);
}

/** The number counts something that it names, as in "170 minutes", so it is not for just any field. */
export function hasOwnUnit(sentence: Sentence, number: NumberSpan): boolean {
  const unit = sentence.after(number, 1);
  return (
    /^[a-z]{3,}s$/.test(unit) &&
    !isEveryday(unit) &&
    !/^(?:dollars|euros|pounds|cents|bucks|points|stars|units)$/.test(unit)
  );
}
