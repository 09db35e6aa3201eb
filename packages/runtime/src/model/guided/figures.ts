import { valueAt } from '../../base/paths.ts';
import type { AnalysisSpec } from '../../rows/analysis.ts';
import type { Question } from './clues.ts';
import type { Evidence } from './evidence.ts';
import { amountsOf, Asking, doersOf, saidGroupsOf } from './figure-fields.ts';
import { AVERAGES, BEST_SELLER, COUNTS, LEFT_OUT, RANKS, TOTALS } from './figure-words.ts';
import { fieldName } from './inputs.ts';
import { isMoney } from './numbers.ts';
import { ENDS, SIDE_DATE } from './periods.ts';
import type { Reading } from './reading.ts';
import type { RowEvidence } from './row-clues.ts';
import { stemsOf } from './sentence.ts';
import { STOCK } from './states.ts';

const SUMS = /\b(?:total|sum|altogether|combined|in all|add up|together|spen[dt]|owe[sd]?|paid|worth)\b/;
/** What each of several things costs is no sum. */
const isPrice = (path: string): boolean => /rate|unit_?price/i.test(path);
/** These are numbers, but no amounts to add up. */
const isLevel = (path: string): boolean =>
  /\b(?:year|floor|grade|level|pass mark|position)\b/.test(fieldName(path));
const COUNTS_FIELD = /how many(?: (?!of)\w+[^s])?$/;
const BY_SUM =
  /\bby (?:\w+ ){0,2}(?:value|amount|spend)\b|\b(?:highest|biggest|largest) total\b(?! number)|\badding up\b/;
const BY_MONEY = /\b(?:biggest|largest|outstanding|gave|given|donated|raised|brought in)\b/;
const BY_DATE = /\b(?:oldest|youngest|newest|latest|earliest|soonest|recent\w*)\b/;
/** Who has "been with us the longest" came first. */
const SINCE_LONGEST =
  /\b(?:been|waiting|waited)\b.*\blongest\b|\blongest[- ](?:serving|standing|waiting|ago)\b/;
/** Each order, its name, and the words that rule it out. */
const ORDERS = [
  [
    'desc',
    'highest',
    /\b(?:least|fewest|lowest|smallest|cheapest|lightest|earliest|soonest|shortest|worst|min\w*)\b/,
  ],
  [
    'asc',
    'lowest',
    /\b(?:top|highest|largest|biggest|longest|heaviest|dearest|priciest|busiest|newest|latest|best|max\w*|most)\b/,
  ],
] as const;
/** Where one row is wanted, the next few show whether it is tied. */
export const TIED_ROWS = 3;

export function wantsOne(evidence: Evidence): boolean {
  return (
    evidence.has(/\b(?:is|was|has|who|s)\b/, []) &&
    !evidence.has(/\b(?:are|were)\b/, []) &&
    evidence.count === undefined
  );
}

/** Asks what is to be worked out over the rows, when the request has a word for a count, a total or a ranking. */
export function figureQuestion(
  { evidence, explained, draft, list, isPicked }: Reading,
  { facts, labels, named: namedRows, sample }: RowEvidence,
  ranks: boolean,
): Question | undefined {
  // What is left out, as in "not counting tips", is not what is to be worked out.
  const clues = [
    ...explained,
    ...evidence.sentence.matches(LEFT_OUT),
    // A "cell count" is a field.
    ...Object.keys(facts.fields).flatMap((path) =>
      /\wcount$/i.test(path)
        ? evidence.sentence.find(stemsOf(path), 'stem').map(({ end }) => ({ start: end - 1, end }))
        : [],
    ),
    // A row may have an average of its own.
    ...(evidence.has(RANKS, []) && Object.keys(facts.fields).some((path) => /^(?:average|avg)/.test(path))
      ? evidence.sentence.matches(new RegExp(AVERAGES, 'gi'))
      : []),
    ...evidence.sentence.matches(
      /\b(?:including|counting) (?:the )?\w+|\b(?:an|per) hour\b|(?<=, )\w+ included\b/gi,
    ),
  ];
  const named = namedRows?.length;
  const asking = new Asking(evidence, facts, clues);
  const { has, isSaid, preferSaid, paths, dates } = asking;
  const { type } = facts;
  const { amounts, numbers } = amountsOf(asking, draft.where, list?.rows?.fields ?? {}) ?? {};
  if (!amounts || !numbers) return undefined;
  // Who "made the most bookings" has the most of them, whatever they cost.
  const ranksRows = evidence
    .nounsOf(type)
    .some(
      (noun) =>
        /^(?:most|fewest)$/.test(evidence.sentence.before(noun, 1)) &&
        evidence.sentence.textOf(noun).endsWith('s') &&
        !numbers.some((path) => stemsOf(path).includes(evidence.sentence.words[noun.start]?.stem ?? '')),
    );
  const saysNumber =
    !ranksRows &&
    numbers.some((path) => isSaid(path) || evidence.has(/\b(?:owes?|spends?|spent|paid us|earned us)\b/, []));
  const saidGroups = saidGroupsOf(asking, numbers);
  const doers = saidGroups.length > 0 ? undefined : doersOf(asking, saysNumber, draft.where);
  const groups = doers?.groups ?? saidGroups;
  const orders = ORDERS.filter(([, , opposite]) => ranks && has(RANKS) && !has(opposite));

  const specs = new Map<string, AnalysisSpec>();
  const limit = evidence.count;
  const add = (label: string, spec: AnalysisSpec): void => void specs.set(label, spec);
  const addFigure = (label: string, spec: AnalysisSpec): void => {
    // A ranking gives each group's figure too.
    for (const group of orders.length > 0 ? [] : groups)
      add(`${label} per ${fieldName(group)}`, { ...spec, groupBy: [group] });
    if (
      groups.length === 0 &&
      !(orders.length > 0 && (saysNumber || has(/^wh(?:o|ich)\b/)) && !has(AVERAGES) && limit === undefined)
    )
      add(label, spec);
  };
  // "How many stars" asks for a field, and not for the rows.
  const spoken = numbers.filter((path) =>
    evidence.placesOf(fieldName(path)).some((place) => COUNTS_FIELD.test(evidence.sentence.before(place, 3))),
  );
  // Neither the price of a case nor the bottles in one is a number of cases.
  const amounted = spoken.filter((path) => !/[pP]rice|[cC]ost|Per[A-Z]|_per_/.test(path));
  // "How many miles are on Ann's van" counts no vans.
  const countsRows = evidence
    .nounsOf(type)
    .some((noun) => /\b(?:many|of|count)\b/.test(evidence.sentence.before(noun, 4)));
  // "How many loaves" are a quantity, where the rows are sales of them.
  const quantities =
    has(COUNTS) && !countsRows && !has(RANKS)
      ? amounts.filter((path) => /^(?:quantity|qty)$/.test(path))
      : [];
  const counted =
    [amounted, spoken.filter((path) => !isMoney(path)), quantities].find((some) => some.length > 0) ?? [];
  const countsField = counted.length > 0;
  if (has(COUNTS) && named === 1 && !countsField && !countsRows && !saysNumber) return undefined;
  // The total of one row is in that row, with whatever else is asked.
  if (named === 1 && !has(COUNTS) && has(/\band wh/)) return undefined;
  // "How much was her last payment" asks for one.
  if (
    isPicked &&
    evidence.count === undefined &&
    evidence.has(/^how much (?:was|is) .*\b(?:last|latest|next|first) (?:\w+ )?\w+[^s]\b/, []) &&
    !has(SUMS)
  )
    return undefined;
  const [stock] = preferSaid(amounts.filter((path) => STOCK.test(path))).toSorted(
    (a, b) => Number(/free|avail/i.test(a)) - Number(/free|avail/i.test(b)),
  );
  const prices =
    stock && has(/\b(?:worth|value)\b/) && !amounts.some((path) => /value/i.test(path))
      ? amounts.filter((path) => /price|cost/i.test(path))
      : [];
  for (const of of prices.length > 0 ? preferSaid(prices).map((price) => `${price}*${stock}`) : numbers) {
    if (countsField && !counted.includes(of)) continue;
    if (has(AVERAGES)) addFigure(`average ${fieldName(of)}`, { compute: 'average', of });
    else if (isLevel(of)) continue;
    else if (
      has(COUNTS)
        ? (isSaid(of) || quantities.includes(of) || (of === stock && evidence.says(of))) &&
          (countsField || of === stock || (!countsRows && !isMoney(of)))
        : prices.length > 0 ||
          (named !== 1 && isMoney(of) && asksAmount(asking, saysNumber)) ||
          (has(TOTALS) && !(isPrice(of) && !has(SUMS)))
    )
      addFigure(`total ${fieldName(of)}`, { compute: 'sum', of });
  }
  // A total comes with the count of its rows, so it answers both readings of "how many are in stock".
  if (has(COUNTS) && !countsField && specs.size === 0 && !(orders.length > 0 && has(/(?:^|, )wh/)))
    addFigure('count', { compute: 'count' });
  if (ranks && evidence.has(SINCE_LONGEST, [])) {
    const past = dates.filter(
      (path) =>
        !SIDE_DATE.test(path) &&
        !ENDS.test(fieldName(path)) &&
        sample.every((row) => valueAt(row, path) != null),
    );
    for (const sortBy of past)
      add(`earliest ${fieldName(sortBy)}`, { sortBy, order: 'asc', limit: TIED_ROWS });
    if (past.length > 0) orders.length = 0;
  }
  const ranksByCount =
    ranksRows ||
    has(/\b(?:most|fewest) (?!outstanding|overall)\w{3,}|\bhow many\b/) ||
    evidence
      .nounsOf(type)
      .some((noun) => /\b(?:most|fewest)\b(?! in\b)/.test(evidence.sentence.before(noun, 3)));
  const isOfMoney = !ranksByCount && numbers.some(isMoney) && evidence.has(BY_MONEY, []);
  for (const [order, word] of orders) {
    const top = { order, limit: limit ?? (wantsOne(evidence) ? TIED_ROWS : 5) };
    for (const group of groups) {
      if (!saysNumber && !isOfMoney && !(numbers.length > 0 && has(BY_SUM)))
        add(`${fieldName(group)} with the ${word} count`, {
          compute: 'count',
          groupBy: labels.includes(group) && facts.id ? [facts.id, group] : [group],
          ...top,
        });
      const sums = numbers.filter(
        (path) =>
          !isLevel(path) &&
          !(isMoney(path) && evidence.has(BEST_SELLER, []) && !has(/\b(?:revenue|value|money)\b/)) &&
          (saysNumber || !/count$/i.test(path)),
      );
      for (const of of saysNumber || !ranksByCount || has(BY_SUM) ? sums : [])
        add(`${fieldName(group)} with the ${word} sum of ${fieldName(of)}`, {
          compute: 'sum',
          of,
          groupBy: [group],
          ...top,
        });
    }
    if (
      saidGroups.length > 0 ||
      ((doers?.isSure || (isOfMoney && has(/\bthe most\b/))) && groups.length > 0) ||
      (groups.length > 0 && saysNumber && has(/\bthe most(?:\W*$| (?:time|hours|money|\w+s)\b)/))
    )
      continue;
    // "The most applicants" counts something, and no field that is not spoken of can stand for that.
    if (
      (!saysNumber || (numbers.every(isPrice) && !has(/\b(?:rate|price|charg|cost|pa[iy])/))) &&
      evidence.has(
        /\b(?:most|least|fewest) (?:\w{3,}(?:s|ed)|popular|common|frequent)\b|\b(?!rated)\w{3,}ed (?:the )?(?:most|least)\W*$/,
        [],
      )
    )
      continue;
    const isByDate = (!saysNumber || has(/\b(?:newest|latest|recent)\b/)) && dates.length > 0 && has(BY_DATE);
    // The oldest has the highest age, and the earliest date.
    if (has((order === 'asc') === saysNumber ? /\boldest\b/ : /\byoungest\b/)) continue;
    for (const sortBy of isByDate ? [] : numbers) add(`${word} ${fieldName(sortBy)}`, { sortBy, ...top });
    for (const sortBy of isByDate ? preferSaid(dates) : [])
      add(`${order === 'asc' ? 'earliest' : 'latest'} ${fieldName(sortBy)}`, { sortBy, ...top });
  }
  if (specs.size === 0) return undefined;
  return {
    key: 'wanted',
    uses: [...numbers, ...saidGroups].flatMap((path) => evidence.placesOf(fieldName(path))),
    choices: [...specs.keys()],
    // No field may be the one that "longest" speaks of.
    isOptional:
      ranks &&
      has(RANKS) &&
      !has(BY_DATE) &&
      !has(SINCE_LONGEST) &&
      !(numbers.length === 1 && has(/\b(?:largest|biggest|smallest|highest|lowest)\b/)) &&
      !paths.some((path) => evidence.says(fieldName(path), clues)) &&
      groups.length === 0,
    apply(answer, { analysis, where: conditions }) {
      const { groupBy: [group] = [], order } = Object.assign(analysis, specs.get(String(answer)));
      // The rows that have no trainer are not the trainer with the most.
      const id = `${group}.id`;
      if (order && id in facts.fields && sample.some((row) => valueAt(row, id) == null))
        conditions.push({ field: id, op: 'not_empty' });
    },
  };
}

/** "What did we receive in May" has no word for a total, though it asks for one amount of many rows. */
function asksAmount({ evidence, has, facts }: Asking, saysNumber: boolean): boolean {
  const isOfMany = evidence.nounsOf(facts.type).some((noun) => evidence.sentence.textOf(noun).endsWith('s'));
  return (
    !has(RANKS) &&
    !has(/\b(?:each|per (?!month|week|year)\w+)\b/) &&
    (evidence.has(
      /\bwhat (?:did|have|do|would|will) (?:we|it|the)\b.* (?:receive|collect|cost|bring in|raise)\w*\b|^how much\b.* (?:so far|to date|owed)\b/,
      [],
    ) ||
      (saysNumber && isOfMany && has(/^what(?:['’]s| is| was) our\b|^how much\b/)))
  );
}
