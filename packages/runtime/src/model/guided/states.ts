// Which rows are still open, and the words for that. People say "what she owes", and not "status UNPAID".
import { splitWords } from '../../base/words.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import { lettersOf } from '../../rows/columns.ts';
import type { Condition } from '../../rows/conditions.ts';
import type { Tool } from '../../tools/tool.ts';

const STATE = /^(?:state|status|stage)$/;
export const DEBT =
  /^(?:balance|debt|owed|outstanding|arrears)|^amount_?(?:due|owed)|^\w+(?:outstanding|owed|arrears)\b/i;
export const STOCK = /^(?!min|max|reorder|safety|low|target).*(?:stock|on_?hand|inventory)/i;
const FINISHED =
  /^(?:is)?(?:completed?|done|finished|closed|cancell?ed|paid|settled|void(?:ed)?|returned|(?:re)?solved|refunded|expired|ended|terminated|noshow|archived|rejected|delivered|retired|checkedout|declined|received|won|lost|waived|collected|attended|didnotattend|reimbursed|withdrawn|discharged|fulfilled|writtenoff|released|cleared|fixed)(?:at|on|date)?$/;
const CALLED_OFF = /cancel|void|noshow|didnot|reject|declin|withdr|lost|waived|refund/;
/** These make sense only for a row that is not finished. */
const ACTS_ON_OPEN =
  /^(?:cancel|reschedule|postpone|extend|renew|check|pay|payment|paid|settle|return|returned|complete|close|resolve|confirm|approve|escalate|end|terminate|void)$/;

/** These are for what is yet to take place. */
export const LOOKS_AHEAD = /cancel|reschedul|postpon|book(?!ing)|enrol|assign/i;

/** A word, and what it says of a row's state. With no pattern, it means any state that is not finished. */
const MEANINGS: [said: RegExp, held?: RegExp, onlyWith?: RegExp][] = [
  [
    /\b(?:owe[sd]?|owing|unpaid|unsettled|arrears|(?<=\b(?:still|yet|waiting) (?:have |has |got )?)to (?:pay|be paid)|(?<!\bleft\b.*)behind)\b/gi,
    undefined,
    /paid/,
  ],
  [
    /\b(?:outstanding|unresolved|unfinished|ongoing|open(?! (?:or|and) closed)|overdue|past (?:(?:the|their|its) )?due(?: date)?|(?<!^running |['’](?:m|re) running )late|current|right now|at the moment|(?<=\b(?:we|re) (?:still )?)waiting (?:on|for)(?=\W*$| will)|still(?= ha(?:ve|s)\b(?! to))|still (?:got |has |have )?to (?:do|work on|finish|be done)|(?<=^who has .{1,60}|\b(?:s?he|they) ha(?:s|ve) )now)\b/gi,
  ],
  [
    /\b(?:(?<!\bwe(?:['’]re| are) (?:still )?)waiting|awaiting|pending|undecided)\b/gi,
    /^(?:pending\w*|waiting|awaiting\w*|submitted|requested|proposed)$/,
  ],
  [
    /(?<=^who(?:['’]s| has) got .*|\bha(?:s|ve) .* got )out\b(?! of)|(?<=^when(?:['’]s| is| are) .*)due back\b/gi,
    undefined,
    /returned/,
  ],
  [/\bwaiting (?:(?:for|on) (?:an? )?(?:answer|reply|response)|to hear)\b/gi, /^(?:sent|quoted)$/],
  [/\b(?:free|spare|vacant|unoccupied|empty|available)\b/gi, /^(?:available|vacant|free)$/],
  [
    /(?<=\bwe (?:\w+ )?)(?:collected|received|been paid|taken|brought in)\b|(?<=\bmoney(?:['’]s| has)? (?:actually )?)c[ao]me in\b/gi,
    /^paid$/,
  ],
  [
    /(?<=\bwe (?:\w+ )?)(?:collect(?:ed)?|received?|taken?|took)\b|(?<=\bmoney )c[ao]me in\b/gi,
    /^(?:succe(?:eded|ss(?:ful)?)|captured|settled|cleared)$/,
  ],
];

export function isFinished(value: string): boolean {
  return FINISHED.test(lettersOf(value));
}

export function actsOnOpenRows({ name }: Tool): boolean {
  return splitWords(name).some((word) => ACTS_ON_OPEN.test(word));
}

export function fitsOpen({ field, op, value }: Condition, row: Record<string, unknown>): boolean {
  return op === 'empty' ? row[field] == null : [value].flat().includes(row[field]);
}

export interface States {
  /** Holds for the rows that are not finished, where a row can be. */
  open: Condition | undefined;
  /** The condition that each pattern's words stand for. */
  meanings: [said: RegExp, condition: Condition][];
}

/** A row's state is an enum such as `status`, a flag such as `paid`, or a date such as `returnedAt`. */
export function statesOf({ fields }: RowFacts, valuesOf: (path: string) => string[]): States {
  const paths = Object.keys(fields);
  const state =
    paths.find((path) => STATE.test(path)) ??
    paths.find((path) => fields[path] === 'enum' && !path.includes('.') && valuesOf(path).some(isFinished));
  const values = state ? valuesOf(state) : [];
  const mark = paths.find((path) => isFinished(path) && /boolean|date/.test(fields[path] ?? ''));
  const oneOf = (some: string[]): Condition | undefined =>
    state && some.length > 0
      ? { field: state, op: 'eq', value: some.length > 1 ? some : some[0] }
      : undefined;
  const isUnset = (field: string): Condition =>
    fields[field] === 'date' ? { field, op: 'empty' } : { field, op: 'eq', value: false };
  // An order that is paid has yet to be sent.
  const isPaid = (value: string): boolean => lettersOf(value) === 'paid';
  const goesOn = values.some((value) =>
    /^(?:shipped|dispatched|delivered|fulfilled)$/.test(lettersOf(value)),
  );
  const open = values.some(isFinished)
    ? oneOf(values.filter((value) => !isFinished(value) || (goesOn && isPaid(value))))
    : state || !mark
      ? undefined
      : isUnset(mark);
  // A job's state may say nothing of whether it is paid for.
  const paidMark = values.some(isPaid)
    ? undefined
    : paths.find(
        (path) => /^(?:is|fee|invoice|bill)?_?paid/i.test(path) && /boolean|date/.test(fields[path] ?? ''),
      );
  const meanings = MEANINGS.flatMap(([said, held, onlyWith]): States['meanings'] => {
    if (onlyWith && paidMark) return [[said, isUnset(paidMark)]];
    const condition = held
      ? oneOf(values.filter((value) => held.test(lettersOf(value))))
      : onlyWith && goesOn && values.some(isPaid)
        ? oneOf(values.slice(0, values.findIndex(isPaid)))
        : open;
    const applies = onlyWith?.test(lettersOf([...values, mark].join())) ?? true;
    return condition && applies ? [[said, condition]] : [];
  });
  // The current staff are those who have not left.
  const active = paths.find((path) => /^(?:is_?)?active$/i.test(path) && fields[path] === 'boolean');
  const current = active
    ? ({ field: active, op: 'eq', value: true } as const)
    : oneOf(values.filter((value) => /^(?:active|enrolled|on_?roll)$/i.test(value)));
  if (current && !open) meanings.push([/\bcurrent(?= \w+)/gi, current]);
  if (open?.op === 'eq' && state) meanings.push([/(?<!open (?:or|and) )\bclosed\b/gi, { ...open, op: 'ne' }]);
  const ended = oneOf(values.filter((value) => isFinished(value) && !CALLED_OFF.test(lettersOf(value))));
  if (ended) meanings.push([/\b(?:finished|completed|successful)(?= \w+s\b)/gi, ended]);
  const debt = paths.find((path) => DEBT.test(path) && fields[path] !== 'boolean');
  if (debt)
    meanings.push([
      /\b(?:(?:owes?|owing) (?:us |the \w+ )?(?:(?:some|any)thing|(?:some |any )?money)|(?<=\bha(?:s|ve) )\w+ (?:(?:left )?to pay|outstanding)|money (?:still )?(?:owing|owed|due)|unpaid|(?<!\bleft\b.*)behind|in (?:arrears|debt)|(?:not|\w+n['’]t) (?:\w+ )?paid)\b/gi,
      { field: debt, op: 'gt', value: 0 },
    ]);
  if (debt && !open)
    meanings.push([
      /\b(?:overdue|late)\b(?! for (?:their|an?|his|her) )/gi,
      { field: debt, op: 'gt', value: 0 },
    ]);
  const stock = paths.find((path) => STOCK.test(path) && fields[path] === 'number');
  if (stock)
    meanings.push([
      /\b(?:out of stock|(?:\w+ly )?out of(?=\W*$)|(?:run|ran|sold) out)\b/gi,
      { field: stock, op: 'lte', value: 0 },
    ]);
  if (stock)
    meanings.push([
      /(?<=\b(?:products|items) (?:that )?(?:are |we have )?)in stock\b/gi,
      { field: stock, op: 'gt', value: 0 },
    ]);
  const minimum = paths.find((path) =>
    /reorder_?(?:level|point|at)|threshold|^min\w*(?:stock|level)|^par_?level/i.test(path),
  );
  if (stock && minimum && stock !== minimum)
    meanings.push([
      /\b(?:low(?: on)? stock|(?:running|are|is|re) (?:low|short)(?: on)?|(?:needs?|due for|to) (?:be )?re-?(?:order|stock)\w*|needs? (?:to order|ordering))/gi,
      { field: `${stock}-${minimum}`, op: 'lte', value: 0 },
    ]);
  return { open, meanings };
}
