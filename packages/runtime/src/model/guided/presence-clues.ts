import { valueAt } from '../../base/paths.ts';
import type { Clue } from './clues.ts';
import { fieldName } from './inputs.ts';
import type { ListedRows } from './listed-rows.ts';
import { negatorOf, type Deniable } from './negation.ts';
import { overlaps, stemsOf } from './sentence.ts';
import { isFinished } from './states.ts';

const NOT_GIVEN =
  /\b(?:not|\w+n['’]t) (?:yet )?(?:been (?:given|assigned|allocated|sent|passed) to|had|got) an?y? (\w+)/gi;
const NOBODY_ON =
  /\b(?:nobody|no[- ]one|(?:not|\w+n['’]t) (?:got|have) any(?:one|body)) (?:\w+ing )?on (?:it|them)\b|\b(?:nobody|no[- ]one)(?:['’]s| has| is) (?:been )?(?:put|working) on\b/gi;
/** The relations to whoever has the use of a thing. */
const HOLDER = /^(?:tenant|occupant|resident|holder|renter|current_?(?:tenan|agreement|stay)\w*)\.id$/i;
/** The relations to whoever does the work. */
const DOER = /^(?!customer|order|supplier|owner|member|requester)\w*(?:ee|[eo]r|ian|ist|ic|agent|staff)\./i;

/** The conditions on whether a field has a value at all. `valued` are the clues that give it one. */
export function presenceClues(listed: ListedRows, valued: readonly Clue[]): Clue[] {
  // A related record is spoken of through its `name`, where it has a field of just that name.
  const isNameless = (id: string): boolean =>
    id.includes('.') &&
    Object.keys(listed.rows.fields).every((path) => path === id || fieldName(path) !== fieldName(id));
  return listed
    .pathsOf((kind) => kind !== 'boolean')
    .filter((path) => listed.rows.fields[path] !== 'id' || isNameless(path))
    .filter((path) => !listed.isJoined(path) && !valued.some(({ uses }) => uses[0]?.name === fieldName(path)))
    .flatMap((path) =>
      presenceIn(listed, path)
        .filter((span) => !valued.some((each) => overlaps(each, span)))
        .map(({ negator, isEmpty, ...span }) => ({
          ...listed.clue(span, path, [{ op: isEmpty ? 'empty' : 'not_empty' }]),
          negator,
        })),
    );
}

/**
 * Where a request speaks of having a field at all: "with no email", "how many have allergies". Its description may say what
 * it means to have none, as in "Null when self-funded".
 */
function presenceIn(
  { evidence, rows, sample }: ListedRows,
  path: string,
): (Deniable & { isEmpty: boolean })[] {
  const { sentence } = evidence;
  const about = rows.about?.[path] ?? '';
  const isOptional = sample.some((row) => valueAt(row, path) == null);
  // A related record is had or lacked by the name of its relation: `current_hire.id` for "on hire".
  const relation = rows.related?.[path]
    ? stemsOf(path.replace(/\.\w+$/, '')).filter((stem) => stem !== 'current')
    : undefined;
  const spoken = sentence.find(relation ?? stemsOf(fieldName(path)), 'stem').filter((span) => {
    const before = sentence.before(span);
    const endsClause = /^(?:$|(?:and|on|yet|set|right|at|\w{3,}ed|address|number)\b)/.test(
      sentence.after(span, 1),
    );
    const isLacked = /\b(?:no|without|(?:t|not) (?:have|had|got))(?: an?y?)?$/.test(before);
    const isHeld =
      (/\b(?:have|has)(?: an?y?)?$/.test(before) &&
        (/^(?:how many|which)\b/i.test(sentence.text) ||
          (isOptional && /\b(?:who|that|which)\b/.test(sentence.before(span, 4))))) ||
      (isOptional && path.startsWith('current') && before.endsWith(' on'));
    return endsClause && (isLacked || isHeld);
  });
  // What is unbilled has no invoice, and what is unassigned no assignee.
  const undone = sentence
    .matches(
      /\b(?:un|(?:nobody|no[- ]one)(?: is|(?:['’]s| has) been)? |(?:not|\w+n['’]t) (?:yet )?(?:been )?)(\w{3,}ed|paid|sent)\b/gi,
    )
    .filter(({ match: [, deed = ''] }) => {
      const [stem = ''] = stemsOf(deed);
      return (
        isOptional &&
        (stemsOf(fieldName(path)).some(
          (each, at) => each.startsWith(stem) && (at === 0 || rows.fields[path] === 'date'),
        ) ||
          (stem === 'bill' && path.startsWith('invoice.')))
      );
    });
  // Who has not "had a thank-you" has no `thankedOn`.
  const [, deed] =
    rows.fields[path] === 'date' && isOptional
      ? (/^(\w+ed) (?:on|at|date)$/.exec(fieldName(path)) ?? [])
      : [];
  const lacked = sentence
    .matches(/\b(?:not|\w+n['’]t) (?:yet )?(?:had|been sent|got) (?:an?y? |their )?(\w+)/gi)
    .filter(({ match }) => deed && stemsOf(match[1] ?? '').join() === stemsOf(deed).join());
  const needed = isOptional
    ? sentence
        .find(stemsOf(fieldName(path)), 'stem')
        .filter((span) => /\b(?:still needs?|needing|missing) an?$/.test(sentence.before(span)))
    : [];
  // A job that has "not been given to a contractor", or has "nobody on it", lacks that person.
  const optional = Object.keys(rows.related ?? {}).filter(
    (id) => id.split('.').length === 2 && sample.some((row) => valueAt(row, id) == null),
  );
  const id = optional.find((each) => fieldName(each) === fieldName(path));
  const hasState = 'status' in rows.fields || 'state' in rows.fields;
  const ungiven = id
    ? [
        ...sentence
          .matches(NOT_GIVEN)
          .filter(({ match }) => stemsOf(id).includes(stemsOf(match[1] ?? '').join())),
        ...(optional.filter((each) => DOER.test(each)).join() === id ? sentence.matches(NOBODY_ON) : []),
      ]
    : [];
  const [, meaning = ''] = /\b(?:null|empty) (?:when|if|for|means) (.*)/i.exec(about) ?? [];
  // "Paid bookings" have a `paidOn`.
  const [done] = rows.fields[path] === 'date' && isOptional && isFinished(path) ? stemsOf(path) : [];
  const marked = sentence
    .find([done ?? []].flat(), 'stem')
    .filter((span) => evidence.nounsOf(rows.type).some(({ start }) => start === span.end));
  // "Rated tickets" have a score that is "null if not rated".
  const [, having] = /^not (?:yet )?(\w+ed)\W*$/.exec(meaning) ?? [];
  spoken.push(
    ...marked,
    ...sentence.find([having ?? []].flat()).filter((span) => negatorOf(sentence, span) === undefined),
  );
  return [
    ...spoken,
    ...[...undone, ...lacked, ...needed, ...ungiven].map(({ start, end }) => ({ start, end })),
    ...sentence.find(stemsOf(meaning), 'stem'),
    ...(/^(?:vacant|free|empty)\b/.test(meaning) || (HOLDER.test(id ?? '') && !hasState)
      ? sentence
          .matches(/\b(?:vacant|free|empty|unoccupied|spare)\b/gi)
          .map(({ start, end }) => ({ start, end }))
      : []),
  ].map((span) => {
    const negator = negatorOf(sentence, span);
    return { ...span, negator, isEmpty: spoken.includes(span) === (negator !== undefined) };
  });
}
