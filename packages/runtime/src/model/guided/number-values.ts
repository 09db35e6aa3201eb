import { moneyScaleOf } from '../../references/money.ts';
import type { Tool } from '../../tools/tool.ts';
import { Change } from './clues.ts';
import { lengthValues } from './date-values.ts';
import type { Evidence } from './evidence.ts';
import type { Input } from './inputs.ts';
import {
  asBound,
  hasOwnUnit,
  inUnitOf,
  isMoney,
  MIN_LABEL_NUMBER,
  suitsMoney,
  suitsYear,
  takesOff,
  unitAt,
  type NumberSpan,
} from './numbers.ts';
import { weighedPackIn } from './other-amounts.ts';
import type { Span } from './sentence.ts';
import { DEBT, STOCK } from './states.ts';
import type { InputValue } from './uses.ts';

const LEVEL = new RegExp(`${STOCK.source}|^quantity`, 'i');
const COUNTED = /mileage|odometer|quantity|qty|count|delta|weight|minutes|hours|days|nights/;
const TIME_UNIT = /^(?:minute|hour|day|night|week|month)s?$/;
export const IN_FULL =
  /\bin full\b|\bthe (?:lot|rest)\b|\b(?:the|his|her|their) (?:full|whole|outstanding|remaining) (?:amount|balance)\b|\b(?:what|everything|all) (?:s?he|they) owe[sd]?\b/gi;

/** What the request gives that one of `inputs` could take as a number. `changesRow` says that it has a present value. */
export function numberValues(
  evidence: Evidence,
  tool: Tool,
  input: Input,
  inputs: readonly Input[],
  changesRow: boolean,
): InputValue[] {
  const { sentence, numbers } = evidence;
  const { type, field, name, isRequired } = input;
  const writes = tool.kind === 'mutation';
  const isOwed = changesRow && name.startsWith('amount') && numbers.every((number) => !number.isMoney);
  const whole = isOwed ? sentence.matches(IN_FULL) : [];
  if (whole.length > 0)
    return whole.map((span) => ({ span, value: new Change((owed) => owed, undefined, DEBT) }));
  // "And a dog" gives the number of dogs.
  const [, thing] = (writes && /^(?!minutes|hours|days|nights)(\w+)(?:s|ren)$/.exec(name)) || [];
  const [single] = thing ? sentence.matches(new RegExp(`(?<!\\d )\\ban? ${thing}\\b`, 'gi')) : [];
  if (single) return [{ span: single, value: 1 }];

  const lengths =
    writes && (isRequired || (!changesRow && /duration|length/.test(name)))
      ? lengthValues(evidence, name)
      : [];
  if (lengths.length > 0) return lengths;

  const isInteger = type.kind === 'scalar' && type.form === 'integer';
  const asText = type.kind === 'scalar' && /^(?:decimal|int64|string)$/.test(type.form);
  const written = (result: number): unknown => (asText ? String(result) : result);
  const about = [field.unit, field.description, type.description].filter(Boolean).join(' ');
  // An adjustment has a sign, and a refund has none.
  const isSigned = /adjust|delta/i.test(`${tool.name} ${name}`) && !name.startsWith('new ');
  const scale = moneyScaleOf(name, about, undefined);
  const takesWeight =
    writes && !/weight|per|size/.test(name) && /\b(?:kg|kilo|gram|lb)/i.test(`${name} ${about}`);
  const pack = takesWeight ? weighedPackIn(evidence) : undefined;
  return numbers.flatMap((given): InputValue | [] => {
    if (given === pack?.count) return { span: given, value: undefined };
    const number = given === pack?.size ? { ...given, value: given.value * pack.count.value } : given;
    // With no currency, it is not known how many minor units a number is.
    if (scale && !scale.isHundredths && !number.isMoney) return [];
    const said = inUnitOf(name, about, number, sentence);
    const value = writes || isRequired ? said : asBound(name, said, number, isInteger);
    if (
      value === undefined ||
      (isInteger && !Number.isInteger(value)) ||
      !suits(evidence, tool, input, inputs, number)
    )
      return [];
    const { step } = number;
    const stepped = (present: unknown): unknown => {
      const size = step?.isShare ? (Number(present) * number.value) / 100 : value;
      return written(Number((Number(present) + size * (step?.sign ?? 1)).toFixed(isInteger ? 0 : 2)));
    };
    // "Set the stock to 30" is an adjustment by the difference.
    const isLevel =
      isSigned &&
      !step &&
      /\b(?:to|counted|is|be|are|have|only|got|s)$/.test(sentence.before(number, 1)) &&
      !takesOff(sentence);
    if (isLevel)
      return {
        span: number,
        value: new Change((held) => written(value - Number(held)), undefined, LEVEL),
        label: String(number.value),
      };
    const signed = written(
      isSigned && value > 0 ? value * (step?.sign ?? (takesOff(sentence) ? -1 : 1)) : value,
    );
    return {
      span: number,
      value: step && changesRow ? new Change(stepped, step.isShare ? undefined : signed) : signed,
      label: String(number.value),
    };
  });
}

/** Whether a number may be for this input, and is not plainly for another one or for something else. */
function suits(
  evidence: Evidence,
  tool: Tool,
  { name, field, isRequired }: Input,
  inputs: readonly Input[],
  number: NumberSpan,
): boolean {
  const names = inputs.flatMap((each) => (each.kind === 'number' ? each.name : []));
  if (number.isCount || (inputs.some((each) => /\byear\b/.test(each.name)) && !suitsYear(name, number)))
    return false;
  if (!suitsMoney(name, number) && names.some((each) => suitsMoney(each, number))) return false;
  if (
    number.isMoney &&
    (COUNTED.test(name) || /rating|score|percent|mark|grade/.test(name)) &&
    !isMoney(name)
  )
    return false;
  // "250g" is no price, and beside another number "56cm" is no quantity.
  const isCount = /^(?:quantity|qty|count|delta)$/.test(name) && evidence.numbers.length > 1;
  if ((isMoney(name) || isCount) && /\d(?![kp]$)\p{L}+$/u.test(evidence.sentence.textOf(number)))
    return false;
  // The number of "job 5294" is no quantity.
  const isLed = (noun: Span): boolean =>
    noun.end === number.start &&
    /^\d+$/.test(evidence.sentence.textOf(number)) &&
    !evidence.sentence.textOf(noun).endsWith('ed') &&
    evidence.sentence.gapBefore(number.start) === ' ' &&
    !evidence.says(name);
  const referred = inputs.flatMap(({ reference }) =>
    reference?.type ? evidence.nounsOf(reference.type) : [],
  );
  if (
    !number.isMoney &&
    (number.value >= MIN_LABEL_NUMBER
      ? evidence.allNouns
      : referred.filter(
          (noun) => !evidence.sentence.textOf(noun).endsWith('s') && !evidence.sentence.isOrder(noun.start),
        )
    ).some(isLed)
  )
    return false;
  const isTimed =
    !isMoney(name) &&
    /minute|hour|day|night|week|month|duration|length|term|time/i.test(`${name} ${field.description}`);
  if (
    tool.kind === 'mutation' &&
    !number.isMoney &&
    TIME_UNIT.test(
      evidence.sentence
        .after(number, 2)
        .replace(/^(?:more|extra) /, '')
        .replace(/ .*/, ''),
    ) &&
    !isTimed
  )
    return false;
  if (tool.kind === 'mutation' && !mayBeFor(evidence, name, field.description, number)) return false;
  // Beside "$75", the number of "Pixel 6" is no price.
  if (
    isMoney(name) &&
    !number.isMoney &&
    evidence.sentence.isCapitalised(number.start - 1) &&
    evidence.numbers.some((other) => other.isMoney)
  )
    return false;
  if (isRequired) return true;
  // "Limping for 3 days" is not how many minutes the visit takes.
  if (
    tool.kind === 'mutation' &&
    /\bmin(?:ute)?s$/.test(name) &&
    /^(?:day|week|month|year)s?$/.test(evidence.sentence.after(number, 1))
  )
    return false;
  // "Carver 305" is one name.
  if (
    evidence.sentence.isCapitalised(number.start - 1) &&
    /^\d/.test(evidence.sentence.textOf(number)) &&
    evidence.sentence.gapBefore(number.start) === ' ' &&
    !evidence.says(name) &&
    !hasOwnUnit(evidence.sentence, number)
  )
    return false;
  if (tool.kind === 'query')
    return !hasOwnUnit(evidence.sentence, number) || suitsYear('year', number) || evidence.says(name);
  const said = evidence.mostSaid(names);
  // A "gate code" may be all digits.
  if (
    !said.includes(name) &&
    inputs.some((each) => each.kind === 'text' && /code$|number$/.test(each.name) && evidence.says(each.name))
  )
    return false;
  // "Five more seats" are no days, where some record has seats.
  const unit = evidence.sentence.words[unitAt(evidence.sentence, number)]?.plain ?? '';
  if (
    !said.includes(name) &&
    evidence.reader.run.tools.list.some(({ rows }) => Object.hasOwn(rows?.fields ?? {}, unit)) &&
    hasOwnUnit(evidence.sentence, number)
  )
    return false;
  // "An extra 40 buns" are no days.
  if (
    said.length === 0 &&
    isTimed &&
    hasOwnUnit(evidence.sentence, number) &&
    !/^(?:min|h|day|night|week|month|year)/.test(unit)
  )
    return false;
  // "Two lots of firewood" are no adults.
  if (
    said.length === 0 &&
    hasOwnUnit(evidence.sentence, number) &&
    !COUNTED.test(name) &&
    !isTimed &&
    names.length > 1
  )
    return false;
  return evidence.numbers.length > 1 || said.length === 0 || said.includes(name);
}

/** Neither "bin 3 baskets" nor "1%" is a price. */
function mayBeFor(evidence: Evidence, name: string, about: string | undefined, number: NumberSpan): boolean {
  const { sentence } = evidence;
  const rest = sentence.text.slice(sentence.words[number.end - 1]?.to);
  if (/^ ?(?:%|per ?cent)/.test(rest))
    return (
      (number.step ? isMoney(name) || evidence.says(name) : !isMoney(name)) ||
      /percent|%|pct|rate|discount/i.test(`${name} ${about}`)
    );
  if (!isMoney(name) || number.isMoney || !/^\d+$|^\p{L}+$/u.test(sentence.textOf(number))) return true;
  const countsSomething =
    /^ (?!(?:pounds|quid|dollars|bucks|euros|cents|pence|grand|an?|per|each|by|to|for|on|in|from|off|and|with|please|today|cash|more(?! (?!an?\b|per\b)\p{L})|now|instead)\b)\p{L}/u.test(
      rest,
    );
  if (countsSomething && evidence.numbers.some(({ isMoney }) => isMoney)) return false;
  // "3 more seats" is no `seatPrice`.
  const isSaid = evidence.says(name.split(' ').filter(isMoney).join(' '));
  const isOfStock = evidence.has(/\b(?:stock|shelf|counted|delivery in)\b/, []);
  return !(countsSomething || isOfStock) || isSaid || /\b(?:pa(?:y|id)|refund|charg)/i.test(sentence.text);
}
