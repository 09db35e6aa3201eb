import type { AnalysisSpec } from '../../rows/analysis.ts';
import { isNumberKind } from '../../rows/columns.ts';
import type { Question } from './clues.ts';
import type { Evidence } from './evidence.ts';
import { fieldName, nameOf } from './inputs.ts';
import { isMoney } from './numbers.ts';
import type { Reading } from './reading.ts';
import { lastKeyOf } from './related-fields.ts';
import type { RowEvidence } from './row-clues.ts';
import { stemsOf } from './sentence.ts';
import { DEBT } from './states.ts';

const COUNTS = /\bhow many\b|(?<=^|\b(?:the|total|average|a) )number of\b|\bcount\b/;
/** "How much is Ann's rent" asks for one value, and "how much does she owe" for a sum. */
const TOTALS =
  /\btotal\b|\bsum\b|\bhow much\b(?=.*\b(?:we|us|owe[sd]?|spen[dt]|paid|outstanding|worth)\b)|\bhow much (?:\w+ )?(?:did|have)\b|\baltogether\b|\bcombined\b|\bin all\b|\badd up\b|\ball together\b|\bcomes? to\b|\bworth\b(?! (?:more|less|over|under|at |above|below|between))|\bwhat (?:did|have|do) we (?:spen[dt]|taken?|ma[kd]e|earn|bill|invoice|owe)/;
const SUMS = /\b(?:total|sum|altogether|combined|in all|add up|together|spen[dt]|owe[sd]?|paid|worth)\b/;
export const LEFT_OUT = /\b(?:not (?:counting|including)|excluding|without|before) (?:the |any )?\w+/gi;
const AVERAGES = /\baverage\b|\bavg\b|(?<!\b(?:i|you|we|I) )\bmean\b/;
export const FIGURES = new RegExp([COUNTS, TOTALS, AVERAGES].map(({ source }) => source).join('|'));
const OF_MONEY =
  /\b(?:how much|value|worth|spen[dt]|revenue|income|takings|taken?|took|bill(?:ed)?|invoiced?|made|earn(?:ed)?)\b/;
/** What each of several things costs is no sum. */
const isPrice = (path: string): boolean => /rate|unit_?price/i.test(path);
const COUNTS_FIELD = /how many(?: (?!of)\w+[^s])?$/;
const BY_DATE = /\b(?:oldest|youngest|newest|latest|earliest|soonest|recent\w*)\b/;
const BY_AMOUNT = /\b(?:most|fewest|least|top|busiest|best|biggest|largest)\b/;
export const RANKS =
  /\b(?<!\bat )(?:most|least|top|best|worst|max(?:imum)?|min(?:imum)?|(?!inter|requ|sugg|inv|harv|cont|for)\w{3,}est)\b/;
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
const MAX_FIELDS = 6;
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
  { evidence, explained, draft, list }: Pick<Reading, 'evidence' | 'explained' | 'draft' | 'list'>,
  { facts: { fields, type, related: types = {} }, named }: RowEvidence,
  ranks: boolean,
): Question | undefined {
  // What is left out, as in "not counting tips", is not what is to be worked out.
  const clues = [
    ...explained,
    ...evidence.sentence.matches(LEFT_OUT),
    ...evidence.sentence.matches(/\bincluding (?:the )?\w+/gi),
  ];
  const has = (pattern: RegExp): boolean => evidence.has(pattern, clues);
  const preferSaid = (paths: string[]): string[] => {
    const said = evidence.mostSaid(paths, clues);
    return (said.length > 0 ? said : paths).slice(0, MAX_FIELDS);
  };
  const paths = Object.keys(fields);
  const own = paths.filter((path) => !path.includes('.'));
  // The average of three-bedroom flats is not of their bedrooms.
  const isAmount = (path: string): boolean =>
    isNumberKind(fields[path] ?? 'text') &&
    !draft.where.some(({ field, op }) => field === path && (op === 'eq' || has(COUNTS))) &&
    !/(?:^number|Number|_number|No|_no)$/.test(path);
  const isSaid = (path: string): boolean => evidence.says(fieldName(lastKeyOf(path)), clues);
  const debts = evidence.has(/\b(?:owe[sd]?|owing|behind|(?:still|left|yet) to (?:be paid|pay))\b/, [])
    ? own.filter((path) => DEBT.test(path))
    : [];
  const amounts = (debts.length > 0 ? debts : own).filter(isAmount);
  // A related record's amount is counted once for each row, so both must be spoken of in full.
  const related = paths.filter(
    (path) =>
      !Object.hasOwn(list?.rows?.fields ?? {}, path) &&
      isAmount(path) &&
      evidence.nounsOf(type).length > 0 &&
      fieldName(lastKeyOf(path))
        .split(' ')
        .every((word) => /^(?:in|cents|pence)$/.test(word) || evidence.says(word)),
  );
  // The total of salaries is not one of days off, though each day off is someone's with a salary.
  const isElsewhere =
    !has(COUNTS) &&
    !amounts.some(isSaid) &&
    !related.some(isSaid) &&
    paths.some(
      (path) =>
        path.includes('.') &&
        isAmount(path) &&
        evidence.sentence.find(stemsOf(lastKeyOf(path)), 'stem').length > 0,
    );
  if (isElsewhere) return undefined;
  const ofMoney = has(OF_MONEY) && !amounts.some(isSaid) ? amounts.filter(isMoney) : [];
  // A bill's amount is what it is for. Its other sums are parts of that.
  const whole = ofMoney.filter((path) => /^(?:amount|total)(?:In)?(?:Cents|Pence)?$/.test(path));
  const money = whole.length > 0 && !has(/\b(?:collect|receiv|paid)/) ? whole : ofMoney;
  const numbers = preferSaid(
    related.some(isSaid) && !amounts.some(isSaid)
      ? related.filter(isSaid)
      : money.length > 0
        ? money
        : amounts,
  );
  const dates = own.filter((path) => fields[path] === 'date');
  const relations = new Set(
    paths.filter((path) => path.split('.').length === 2).map((path) => path.split('.')[0] ?? ''),
  );
  // A claim has no department, though its employee has.
  const far = paths.flatMap((path) => {
    const keys = path.split('.');
    if (keys.length > 2) return /name|title/i.test(lastKeyOf(path)) ? keys.slice(0, -1).join('.') : [];
    return keys.length === 2 && /enum|text/.test(fields[path] ?? '') && !/name|title/i.test(path) ? path : [];
  });
  const kinds = [
    ...relations,
    ...own.filter((path) => /enum|text/.test(fields[path] ?? '') && !/name|title/.test(path)),
  ];
  const plain = evidence.sentence.words
    .map((word, at) => (clues.some(({ start, end }) => start <= at && at < end) ? '_' : word.plain))
    .join(' ');
  const wordsFor = (name: string): string =>
    evidence
      .nounsOf(types[`${name}.id`] ?? '')
      .map(({ start }) => `|${evidence.sentence.words[start]?.plain.replaceAll(/\W/g, '')}`)
      .join('');
  const isGroupedBy = (name: string): boolean =>
    new RegExp(
      `\\b(?:per|each|by|which|what|different|distinct|unique|top(?: \\w+)?|(?:most|least) (?:\\w+ed|popular|common|frequent)) (?:${fieldName(
        lastKeyOf(name),
      )
        .replace(/[ys]$/, '')
        .replace(
          /^\w+ (?=\w{4,})/,
          '(?:$&)?',
        )}${fields[`${name}.title`] ? '|title' : ''}${types[`${name}.id`] === type ? '' : wordsFor(name)})`,
    ).test(plain);
  // "Rent per month" is a rate, and asks for no groups.
  const isRate =
    !has(COUNTS) && numbers.some((path) => /ly(?:[A-Z_]|$)|rate|rent|salary|price|fee/i.test(path));
  const periods = ['day', 'month', 'year'].filter(
    (period) => !isRate && has(FIGURES) && has(new RegExp(`\\b(?:per|each|by) ${period}\\b`)),
  );
  const saidGroups = [
    ...(kinds.some(isGroupedBy) ? kinds : [...new Set(far)]).filter(
      (name) => isGroupedBy(name) && nameOf(lastKeyOf(name)) !== nameOf(type),
    ),
    ...periods.flatMap((period) => preferSaid(dates).map((path) => `${path}.${period}`)),
  ];
  const saysNumber = numbers.some(
    (path) => isSaid(path) || evidence.has(/\b(?:owes?|spends?|spent|paid us|earned us)\b/, []),
  );
  // "Who has the highest limit" asks for a row that has a name of its own, and not for a group.
  const isOfRows = saysNumber && own.some((path) => /^(?:name|firstName|fullName)$/.test(path));
  // In "which rep sold the most", the word for the group is none of the API's.
  const isOfDoer =
    has(
      /\bwhich \w+ (?:has |have )?(?:won|sold|made|spent|took|taken|brought in|did|done|\w{3,}ed) (?:us )?the most\b/,
    ) && !evidence.nounsOf(type).some((noun) => evidence.sentence.before(noun, 1) === 'which');
  const groups =
    saidGroups.length === 0 &&
    (has(/(?:^|, )who\b/) || isOfDoer) &&
    has(BY_AMOUNT) &&
    !has(/\bmost recent/) &&
    !isOfRows
      ? preferSaid([...relations])
      : saidGroups;
  const orders = ORDERS.filter(([, , opposite]) => ranks && has(RANKS) && !has(opposite));

  const specs = new Map<string, AnalysisSpec>();
  const limit = evidence.count;
  const add = (label: string, spec: AnalysisSpec): void => void specs.set(label, spec);
  const addFigure = (label: string, spec: AnalysisSpec): void => {
    // A ranking gives each group's figure too.
    for (const group of orders.length > 0 ? [] : groups)
      add(`${label} per ${fieldName(group)}`, { ...spec, groupBy: [group] });
    if (groups.length === 0 && !(orders.length > 0 && saysNumber && !has(AVERAGES) && limit === undefined))
      add(label, spec);
  };
  // "How many stars" asks for a field, and not for the rows.
  const countsField = numbers.some((path) =>
    evidence.placesOf(fieldName(path)).some((place) => COUNTS_FIELD.test(evidence.sentence.before(place, 3))),
  );
  // "How many miles are on Ann's van" counts no vans.
  const countsRows = evidence
    .nounsOf(type)
    .some((noun) => /\b(?:many|of|count)\b/.test(evidence.sentence.before(noun, 4)));
  if (has(COUNTS) && named === 1 && !countsRows && !saysNumber) return undefined;
  const stock = amounts.find((path) => /stock|on_?hand|inventory/i.test(path));
  const prices =
    stock && has(/\b(?:worth|value)\b/) && !amounts.some((path) => /value/i.test(path))
      ? amounts.filter((path) => /price|cost/i.test(path))
      : [];
  for (const of of prices.length > 0 ? preferSaid(prices).map((price) => `${price}*${stock}`) : numbers) {
    if (
      countsField &&
      !evidence.placesOf(fieldName(of)).some((place) => COUNTS_FIELD.test(evidence.sentence.before(place, 3)))
    )
      continue;
    if (has(AVERAGES)) addFigure(`average ${fieldName(of)}`, { compute: 'average', of });
    else if (
      has(COUNTS)
        ? isSaid(of) && (countsField || of === stock || (!countsRows && !isMoney(of)))
        : prices.length > 0 || (has(TOTALS) && !(isPrice(of) && !has(SUMS)))
    )
      addFigure(`total ${fieldName(of)}`, { compute: 'sum', of });
  }
  // A total comes with the count of its rows, so it answers both readings of "how many are in stock".
  if (has(COUNTS) && !countsField && specs.size === 0 && !(orders.length > 0 && has(/(?:^|, )wh/)))
    addFigure('count', { compute: 'count' });
  for (const [order, word] of orders) {
    const top = { order, limit: limit ?? (wantsOne(evidence) ? TIED_ROWS : 5) };
    for (const group of groups) {
      if (!saysNumber)
        add(`${fieldName(group)} with the ${word} count`, { compute: 'count', groupBy: [group], ...top });
      for (const of of saysNumber || !has(/\b(?:most|fewest) \w{3,}|\bhow many\b/) ? numbers : [])
        add(`${fieldName(group)} with the ${word} sum of ${fieldName(of)}`, {
          compute: 'sum',
          of,
          groupBy: [group],
          ...top,
        });
    }
    if (
      saidGroups.length > 0 ||
      (isOfDoer && groups.length > 0) ||
      (groups.length > 0 && saysNumber && has(/\bthe most\W*$/))
    )
      continue;
    // "The most applicants" counts something, and no field that is not spoken of can stand for that.
    if (!saysNumber && has(/\b(?:most|least|fewest) (?:\w{3,}(?:s|ed)|popular|common|frequent)\b/)) continue;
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
      !(numbers.length === 1 && has(/\b(?:largest|biggest|smallest|highest|lowest)\b/)) &&
      !paths.some((path) => evidence.says(fieldName(path), clues)) &&
      groups.length === 0,
    apply: (answer, draft) => void Object.assign(draft.analysis, specs.get(String(answer))),
  };
}
