// Which of a row's dates a request's dates are about.
import { valueAt } from '../../base/paths.ts';
import { isPastOnly } from '../../call/described-rows.ts';
import type { Clue } from './clues.ts';
import { fieldName } from './inputs.ts';
import type { ListedRows } from './listed-rows.ts';
import { ENDS, eventDatesOf, HAS_HAPPENED, ownDatesOf, periodOf, SIDE_DATE, whenOf } from './periods.ts';
import type { Span } from './sentence.ts';
import { isFinished } from './states.ts';
import { wallNow } from './wall-time.ts';

export const DUE = /due|deadline|promised|expected/i;
export const LATE = /^(?:overdue|late|past|passed|by now)\b/i;
const ORIGIN = /^(?:issued|borrowed|loaned|placed|created|opened|raised|order|reported|received|submitted)/i;
const BEGINS_LIFE = /birth|born|built|purchas|regist|releas|publish|install/i;
const COMES_ABOUT = /\b(?:came in|come in|placed|raised|logged)\b/;
const MONEY_IN =
  /\b(?:money|cash|much) (?:has |have )?(?:\w+ly )?c[ao]me in (?:during|in|last|this|since|on)\b/;
const BOOKED_FOR = /\b(?:booked|sold|reserved|ordered) for\b/;
const IS_PAST = /\b(?:did|were|was|have we|last|we \w+ed)\b/;
export const JUST_NOW = /^(?:today|yesterday|this (?:morning|afternoon))$/i;

/** The fields by the first rule that gives any. `texts` are the request's names and states. */
export function dateFieldsOf(listed: ListedRows, texts: readonly Clue[]): string[] {
  const said = saidDates(listed, texts);
  const { dates, sentence } = listed.evidence;
  if (dates.length > 0 && dates.every((date) => LATE.test(sentence.textOf(date))))
    return deadlines(listed, said);
  if (listed.evidence.has(/\byears? old\b/, []))
    return ownDatesOf(listed.rows).filter((path) => BEGINS_LIFE.test(path) || ORIGIN.test(path));
  const paid = listed.evidence.has(MONEY_IN, [])
    ? ownDatesOf(listed.rows).filter((path) => /^(?:paid|settled)/i.test(path))
    : [];
  const rules = [
    said,
    paid,
    endings(listed, texts),
    origins(listed),
    plainDate(listed),
    anyDates(listed, texts),
  ];
  return rules.find((paths) => paths.length > 0) ?? [];
}

/** "January's rent" is the one that is due then, whenever it was paid. */
function isOwner({ evidence: { dates, sentence } }: ListedRows): boolean {
  return dates.some((date) => sentence.after(date, 1) === 's');
}

function isAhead({ evidence }: ListedRows): boolean {
  const now = wallNow(evidence.reader.run.clock);
  return evidence.dates.some(
    ({ point, bounds: [first] }) => (point ?? (first?.op === 'eq' ? first.value : '')) > now,
  );
}

function isAlwaysSet({ sample }: ListedRows, path: string): boolean {
  return sample.every((row) => valueAt(row, path) != null);
}

/** What is "booked for tonight" may have been booked long ago. */
function isForEvent(listed: ListedRows, path: string): boolean {
  const { evidence, rows } = listed;
  const isOfEvent = evidence.has(BOOKED_FOR, []) || isAhead(listed);
  return HAS_HAPPENED.test(fieldName(path)) && eventDatesOf(rows).length > 0 && isOfEvent;
}

function saidDates(listed: ListedRows, texts: readonly Clue[]): string[] {
  const { evidence, rows, by } = listed;
  if (isOwner(listed)) return [];
  const nameOf = (path: string): string => path.replace(/_?(?:date|time)$/i, '') || path;
  // In "orders for delivery on Friday", the word beside the date counts.
  const isBeside = (path: string): boolean =>
    evidence
      .placesOf(nameOf(path))
      .some(({ end }) => evidence.dates.every(({ start }) => start >= end && start - end <= 1));
  // A "move-in" is no `moveOutOn`.
  const isOtherWay = (path: string): boolean => {
    const [, verb, way] = /(\w+) (in|out)\b/.exec(fieldName(path)) ?? [];
    const saysWay = (side = ''): boolean =>
      evidence.has(new RegExp(`\\b${verb?.replace(/e?d?$/, '')}\\w*[ -]${side}s?\\b`), []);
    return verb !== undefined && !saysWay(way) && saysWay(way === 'in' ? 'out' : 'in');
  };
  const saidOutside = (spans: readonly Span[]): string[] =>
    ownDatesOf(rows).filter((path) => evidence.says(nameOf(path), spans) && !isOtherWay(path));
  // In "returned hires that started in May", the first word is a state.
  const surely = saidOutside([...evidence.dates, ...texts]);
  // A verb may speak of a date that is yet to be set, as in "delivering tomorrow".
  const isUnset = (path: string): boolean =>
    path !== whenOf(rows) &&
    (isFinished(path)
      ? isAhead(listed) || by !== undefined
      : isAhead(listed) && HAS_HAPPENED.test(fieldName(path)));
  const said = (surely.length > 0 ? surely : saidOutside(evidence.dates)).filter(
    (path) => !isUnset(path) && !isForEvent(listed, path),
  );
  return said.some(isBeside) ? said.filter(isBeside) : said;
}

/** Only a deadline can make a row late. */
function deadlines({ rows }: ListedRows, said: readonly string[]): string[] {
  const due = ownDatesOf(rows).filter((path) => DUE.test(path));
  const ends = ownDatesOf(rows).filter((path) => ENDS.test(fieldName(path)) && !/until/i.test(path));
  return (
    [due.filter((path) => said.includes(path)), due, [...said]].find((paths) => paths.length > 0) ?? ends
  );
}

/** What was won in December was closed then. */
function endings({ evidence, rows, by }: ListedRows, texts: readonly Clue[]): string[] {
  const isOver = texts.some(({ where = [] }) =>
    where.some(({ op, value }) => op === 'eq' && /^(?:closed_?)?(?:won|lost)$/i.test(String(value))),
  );
  const ends = !by && evidence.dates.length > 0 ? ownDatesOf(rows).filter(isFinished) : [];
  // And what was "finished in December" has a state COMPLETED and a `completedOn`.
  const isStated = (path: string): boolean =>
    texts.some(({ where, ...span }) => {
      const state = String(where?.[0]?.value).toLowerCase();
      return (
        path.toLowerCase().startsWith(state) &&
        evidence.dates.some(({ start }) => start === span.end || start === span.end + 1)
      );
    });
  return isOver ? ends : ends.filter(isStated);
}

/** December's invoices are those that were issued then, unless the request speaks of when they are due. */
function origins(listed: ListedRows): string[] {
  const { evidence, rows } = listed;
  const dates = ownDatesOf(rows);
  // A row has an age even where it was never sent or placed.
  const created = evidence.has(/\b(?:older|old)\b/, []) ? dates.filter((path) => /^created/i.test(path)) : [];
  if (created.length > 0) return created;
  const isMeant =
    evidence.has(COMES_ABOUT, []) || (evidence.has(IS_PAST, []) && DUE.test(whenOf(rows) ?? ''));
  const first = dates.filter((path) => ORIGIN.test(path));
  const usual = first.filter((path) => isAlwaysSet(listed, path));
  return isMeant && !isOwner(listed) ? (usual.length > 0 ? usual : first).slice(0, 1) : [];
}

/** The date on which every row plainly takes place. */
function plainDate(listed: ListedRows): string[] {
  const main = whenOf(listed.rows) ?? '';
  const arrival = periodOf(listed.rows).find((path) => /^arriv/i.test(path));
  const path = /start|sent|due|placed|scheduled|^date$/i.test(main) ? main : arrival;
  // No order was placed on a day that is yet to come.
  if (path && isPastOnly(path) && isAhead(listed) && eventDatesOf(listed.rows).length > 0)
    return eventDatesOf(listed.rows);
  return path && isAlwaysSet(listed, path) ? [path] : [];
}

function anyDates(listed: ListedRows, texts: readonly Clue[]): string[] {
  const { evidence, rows, by } = listed;
  // In "Rex weighed 9 kg today", the day says nothing of which pet.
  if (by && texts.some(({ isSure, namesRow }) => isSure && namesRow)) return [];
  // Nor does "Ann handed it back today" speak of when it was bought.
  const isNews =
    by &&
    evidence.dates.every((date) => JUST_NOW.test(evidence.sentence.textOf(date))) &&
    (evidence.has(/\b(?:handed|brought|gave) back\b/, []) ||
      (evidence.has(/\b(?:back|in|off|landed|cleared|through|paid) (?:today|yesterday|this \w+)\b/, []) &&
        periodOf(rows).every((path) => path.includes('.'))));
  if (isNews) return [];
  if (ownDatesOf(rows).every((path) => isForEvent(listed, path))) return eventDatesOf(rows);
  const dates = ownDatesOf(rows).filter(
    (path) => !/birth|death|^(?:cancel|void)/i.test(path) && !(by && SIDE_DATE.test(path)),
  );
  // What happened to every row comes before what happened to some.
  const today = wallNow(evidence.reader.run.clock).slice(0, 10);
  const isOver = evidence.dates.every(({ bounds }) =>
    bounds.every(({ value }) => value < today.slice(0, value.length)),
  );
  const usual =
    (isOver || evidence.has(IS_PAST, [])) && !isOwner(listed)
      ? dates.filter((path) => isAlwaysSet(listed, path))
      : [];
  return [...(usual.length > 0 ? usual : dates), ...eventDatesOf(rows)];
}
