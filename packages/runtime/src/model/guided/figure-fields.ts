// Which fields a figure is of, and which it is grouped by.
import type { RowFacts } from '../../catalog/rows.ts';
import { isNumberKind } from '../../rows/columns.ts';
import type { Condition } from '../../rows/conditions.ts';
import type { Evidence } from './evidence.ts';
import { isOwnField, lastKeyOf, withoutAmountKey } from './field-paths.ts';
import { BEST_SELLER, COUNTS, FIGURES, SPARE } from './figure-words.ts';
import { fieldName, nameOf } from './inputs.ts';
import { isMoney } from './numbers.ts';
import { ownDatesOf } from './periods.ts';
import { covers, stemsOf, type Span } from './sentence.ts';
import { DEBT, STOCK } from './states.ts';

const OF_MONEY =
  /\b(?:how much|value|price|worth|spen[dt]|revenue|income|takings|taken?|took|bill(?:ed)?|invoiced?|made|earn(?:ed)?)\b/;
const IN_STOCK =
  /^total \w+s (?:of \w+ )?in stock\b|^how much (?:\w+ ){1,3}(?:have we(?: got)?|do we have)(?: left| in\b|\W*$)/;
const BY_AMOUNT = /\b(?:most|fewest|least|top|busiest|best|biggest|largest)\b/;
const GROUPS_BY = String.raw`\b(?:per|each|(?<!going |collected |paid |made |placed |taken )by|which|what|different|distinct|unique|top(?: \w+)?|biggest|best|busiest|(?:most|least) (?:\w+ed|popular|common|frequent))`;
const MAX_FIELDS = 6;

/** What a request says of a list's fields, outside the words that gave conditions. */
export class Asking {
  readonly evidence: Evidence;
  readonly facts: RowFacts;
  readonly clues: readonly Span[];
  readonly paths: string[];
  /** The row's own fields, and of those its dates. */
  readonly own: string[];
  readonly dates: string[];

  constructor(evidence: Evidence, facts: RowFacts, clues: readonly Span[]) {
    this.evidence = evidence;
    this.facts = facts;
    this.clues = clues;
    this.paths = Object.keys(facts.fields);
    // `price.amount` is the row's own, and `invoice.amount` is not.
    this.own = this.paths.filter(
      (path) =>
        isOwnField(path) &&
        !Object.keys(facts.related ?? {}).some((id) => path.startsWith(id.replace(/\w+$/, ''))),
    );
    this.dates = ownDatesOf(facts);
  }

  readonly has = (pattern: RegExp): boolean => this.evidence.has(pattern, this.clues);

  readonly isSaid = (path: string): boolean => this.evidence.says(fieldName(lastKeyOf(path)), this.clues);

  readonly preferSaid = (paths: string[]): string[] => {
    const names = this.evidence.mostSaid(paths.map(withoutAmountKey), this.clues);
    const said = paths.filter((path) => names.includes(withoutAmountKey(path)));
    return (said.length > 0 ? said : paths).slice(0, MAX_FIELDS);
  };

  get relations(): string[] {
    const paths = this.paths.filter((path) => !isOwnField(path) && !path.includes('.currency'));
    return [...new Set(paths.flatMap((path) => /^(\w+)\.\w+$/.exec(path)?.[1] ?? []))];
  }
}

/** The row's amounts, and the numbers that a figure may be of. Undefined when it is of another list's. */
export function amountsOf(
  { evidence, facts: { fields, type }, paths, own, has, isSaid, preferSaid }: Asking,
  where: readonly Condition[],
  listed: RowFacts['fields'],
): { amounts: string[]; numbers: string[] } | undefined {
  // The average of three-bedroom flats is not of their bedrooms.
  const isAmount = (path: string): boolean =>
    isNumberKind(fields[path] ?? 'text') &&
    !where.some(({ field, op }) => field === path && (op === 'eq' || has(COUNTS))) &&
    !/(?:^number|Number|_number|No|_no)$/.test(path);
  // What is spare is what there is room for, less what is in use.
  const [room, used] = [
    /capacity|purchased|^max|^total(?:Seats|Places)/i,
    /used|in_?use|assigned|allocated|booked|taken|sold|occupied/i,
  ].map((name) => own.find((path) => name.test(path) && isAmount(path)));
  if (room && used && has(SPARE) && !own.some((path) => /remaining|available|left|free/i.test(path)))
    return { amounts: [`${room}-${used}`], numbers: [`${room}-${used}`] };
  const debts = evidence.has(
    /\b(?:owe[sd]?|owing|behind|arrears|outstanding|(?:still(?: got)?|left|yet) to (?:be paid|pay|collect))\b/,
    [],
  )
    ? own.filter((path) => DEBT.test(path))
    : [];
  // The value of some jobs is not what has been paid of it.
  const isPart = (path: string): boolean =>
    /paid|refunded|deposit/i.test(path) &&
    !has(/\b(?:pa(?:y|id)|collect|receiv|refund|deposit|take|took|spen)/) &&
    own.some((other) => isMoney(other) && !/paid|refunded|deposit/i.test(other));
  const amounts = (debts.length > 0 ? debts : own).filter((path) => isAmount(path) && !isPart(path));
  // A related record's amount is counted once for each row, so both must be spoken of in full.
  const related = paths.filter(
    (path) =>
      !Object.hasOwn(listed, path) &&
      isAmount(path) &&
      (evidence.nounsOf(type).length > 0 ||
        evidence.placesOf(lastKeyOf(path)).some((place) => evidence.sentence.before(place, 1) === 'many')) &&
      !/^(?:total|capacity)$/.test(lastKeyOf(path)) &&
      // The price of an order is its own total, and not that of its frame.
      !(lastKeyOf(path) === 'price' && 'total' in fields && !evidence.says(path.split('.')[0] ?? '')) &&
      fieldName(lastKeyOf(path))
        .split(' ')
        .every((word) => /^(?:in|cents|pence)$/.test(word) || evidence.says(word)),
  );
  // The total of salaries is not one of days off, though each day off is someone's with a salary.
  const isElsewhere =
    !has(COUNTS) &&
    !('total' in fields && has(/\bprice\b/)) &&
    !amounts.some(isSaid) &&
    !related.some(isSaid) &&
    paths.some(
      (path) =>
        !isOwnField(path) &&
        isAmount(path) &&
        evidence.sentence.find(stemsOf(lastKeyOf(path)), 'stem').length > 0,
    );
  if (
    isElsewhere ||
    (has(/\bowe[sd]?\b/) &&
      !has(COUNTS) &&
      ![...amounts, ...related].some((path) => isMoney(path) || DEBT.test(path)))
  )
    return undefined;
  const ofMoney =
    (has(OF_MONEY) || has(/\b(?:adds? up|comes?) to\b/)) && !amounts.some(isSaid)
      ? amounts.filter((path) => isMoney(path) && !/commission|tax|discount/i.test(path))
      : [];
  // A bill's amount is what it is for. Its other sums are parts of that.
  const whole = ofMoney.filter((path) =>
    /^(?:amount|total)_?(?:in_?)?(?:cents|pence|gbp|usd|eur)?$/i.test(path),
  );
  const money = whole.length > 0 && !has(/\b(?:collect|receiv|paid)/) ? whole : ofMoney;
  // What is dearest "per pack" has the highest price, and not the most packs.
  if (has(/\b(?:expensive|cheapest|dearest|priciest)\b/) && amounts.some(isMoney))
    return { amounts, numbers: preferSaid(amounts.filter(isMoney)) };
  const lengths = amounts.filter((path) => /minutes|hours|duration/i.test(path));
  if (lengths.length > 0 && evidence.has(/\bhow much time\b/, []))
    return { amounts, numbers: preferSaid(lengths) };
  if (amounts.some(isMoney) && evidence.has(/\bin (?:pounds|dollars|euros|money)\b/, []))
    return { amounts, numbers: preferSaid(amounts.filter(isMoney)) };
  const stock = amounts.filter((path) => STOCK.test(path));
  if (stock.length > 0 && evidence.has(IN_STOCK, []) && !has(/\b(?:value|worth|money|cost)\b/))
    return { amounts, numbers: stock };
  const numbers = preferSaid(
    // What was taken in fees is the sum of the payments.
    related.some(isSaid) && !amounts.some(isSaid) && !(whole.length > 0 && /payment/i.test(type))
      ? related.filter(isSaid)
      : money.length > 0
        ? money
        : amounts,
  );
  return { amounts, numbers };
}

/** The groups that a request names, as in "per owner" and "which town". */
export function saidGroupsOf(asking: Asking, numbers: readonly string[]): string[] {
  const { evidence, facts, clues, paths, own, dates, has, preferSaid } = asking;
  const { fields, type, related = {} } = facts;
  const isKind = (path: string): boolean => /enum|text/.test(fields[path] ?? '') && !/name|title/i.test(path);
  const near = [
    ...asking.relations,
    ...own.filter((path) => /enum|text/.test(fields[path] ?? '') && !/name|title/.test(path)),
  ];
  // A claim has no department, though its employee has.
  const far = paths.flatMap((path) => {
    const keys = path.split('.');
    if (keys.length > 2) return /name|title/i.test(lastKeyOf(path)) ? keys.slice(0, -1).join('.') : [];
    return keys.length === 2 && isKind(path) ? path : [];
  });
  const { words } = evidence.sentence;
  const text = words.map(({ plain }, at) => (covers(clues, at) ? '_' : plain)).join(' ');
  const isGroupedBy = (name: string): boolean => {
    // "Which branch" speaks of `homeBranch`, and "which categories" of `category`.
    const spelt = fieldName(lastKeyOf(name))
      .replace(/[ys]$/, '')
      .replace(/^\w+ (?=\w{4,})/, '(?:$&)?');
    const other = related[`${name}.id`] ?? type;
    const nouns =
      other === type
        ? []
        : evidence.nounsOf(other).map(({ start }) => words[start]?.plain.replaceAll(/\W/g, ''));
    const names = [spelt, ...(fields[`${name}.title`] ? ['title'] : []), ...nouns];
    // "How many customers ordered" counts the customers of the orders, unlike "how many customer orders".
    const leads = other === type ? GROUPS_BY : `(?:${GROUPS_BY}|how many)`;
    return (
      new RegExp(`${leads} (?:${names.join('|')})`).test(text) &&
      !(other !== type && new RegExp(`how many ${spelt}\\b`).test(text))
    );
  };
  // "Which frame brand" asks for less than the frame.
  const exact = far.filter((name) => new RegExp(`${GROUPS_BY} ${fieldName(name)}`).test(text)).slice(0, 1);
  // "Rent per month" is a rate, and asks for no groups.
  const isRate =
    !has(COUNTS) && numbers.some((path) => /ly(?:[A-Z_]|$)|rate|rent|salary|price|fee/i.test(path));
  const periods = ['day', 'month', 'year'].filter(
    (period) => !isRate && has(FIGURES) && has(new RegExp(`\\b(?:per|each|by) ${period}\\b`)),
  );
  if (has(/\b(?:day of the week|(?:which|what|per|each|by) weekday)\b/)) {
    const days = own.filter((path) => fields[path] === 'enum' && /days?$/i.test(path));
    return days.length > 0
      ? days
      : preferSaid(dates.filter((path) => !/birth/i.test(path))).map((path) => `${path}.weekday`);
  }
  return [
    ...exact,
    ...(exact.length > 0 ? [] : near.some(isGroupedBy) ? near : [...new Set(far)]).filter(
      (name) => isGroupedBy(name) && nameOf(lastKeyOf(name)) !== nameOf(type),
    ),
    ...periods.flatMap((period) => preferSaid(dates).map((path) => `${path}.${period}`)),
  ];
}

/** The groups of "who spent the most", which names none. Unless `isSure`, one row may be meant instead. */
export function doersOf(
  asking: Asking,
  saysNumber: boolean,
  where: readonly Condition[],
): { groups: string[]; isSure: boolean } | undefined {
  const { evidence, facts, own, has, preferSaid } = asking;
  // "Who has the highest limit" asks for a row that has a name of its own.
  const isOfRows = saysNumber && own.some((path) => /^(?:name|firstName|fullName)$/.test(path));
  // In "which rep sold the most", the word for the group is none of the API's.
  const countsRows = evidence
    .nounsOf(facts.type)
    .some((noun) => /^(?:most|fewest)\b/.test(evidence.sentence.before(noun, 2).replace(/^the /, '')));
  const isSure =
    (((countsRows || (!saysNumber && has(/\bthe most \w+s\b/))) && evidence.has(/\bwhich\b/, [])) ||
      has(
        /\bwhich \w+ (?:has |have )?(?:won|sold|made|spent|took|taken|brought in|did|done|\w{3,}ed) (?:us )?the most\b/,
      )) &&
    !evidence.nounsOf(facts.type).some((noun) => evidence.sentence.before(noun, 1) === 'which');
  // "The biggest invoice" is one of them.
  const isOfOneRow = evidence
    .nounsOf(facts.type)
    .some(
      (noun) =>
        evidence.sentence.before(noun, 1).endsWith('est') && !evidence.sentence.textOf(noun).endsWith('s'),
    );
  const isAsked =
    (has(/(?:^|, )who\b/) || isSure) &&
    has(BY_AMOUNT) &&
    !has(/\bmost recent|\bsingle\b/) &&
    !isOfRows &&
    !isOfOneRow;
  // What sells best is what the lines of all orders have the most of.
  if (facts.parts && evidence.has(BEST_SELLER, []))
    return { groups: asking.relations.filter((name) => name !== facts.parts?.owner), isSure: true };
  // Who is in the most bands is the member that most rows are of.
  const member = facts.parts && own.find((path) => /^(?:full_?|display_?)?name$/i.test(path));
  const owners = evidence.nounsOf(facts.related?.[`${facts.parts?.owner}.${facts.parts?.ownerId}`] ?? '');
  if (member && owners.some((noun) => /\b(?:most|fewest)\b/.test(evidence.sentence.before(noun, 2))))
    return { groups: [member], isSure: true };
  // In "who scored the most applications", those are what is counted.
  const isCounted = (name: string): boolean =>
    evidence
      .placesOf(name)
      .some(
        (place) =>
          /^(?:most|fewest)$/.test(evidence.sentence.before(place, 1)) &&
          !covers(evidence.nounsOf(facts.type), place.end),
      );
  const all = asking.relations.filter((name) => !isCounted(name));
  // "Who" is someone with a name.
  const named = all.filter((name) =>
    asking.paths.some((path) => new RegExp(`^${name}\\.\\w*name$`, 'i').test(path)),
  );
  const [, asked = ''] = /\bwhich (\w+)/i.exec(evidence.sentence.text) ?? [];
  // "Which vet" is the relation whose rows have that word, as a role may.
  const valued = all.filter((name) =>
    where.some(
      ({ field, value }) =>
        field.startsWith(`${name}.`) && stemsOf(String(value)).includes(stemsOf(asked).join()),
    ),
  );
  const doers = valued.length > 0 ? valued : named.length > 0 && !asked ? named : all;
  return isAsked ? { groups: preferSaid(doers.length > 0 ? doers : asking.relations), isSure } : undefined;
}
