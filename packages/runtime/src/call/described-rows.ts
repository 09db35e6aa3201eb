import { prepareArguments } from '../arguments/prepare.ts';
import { hasCode, messageOf } from '../base/errors.ts';
import { isRecord, readJson, type Variables } from '../base/json.ts';
import { valueAt } from '../base/paths.ts';
import { sameJson } from '../base/same-json.ts';
import { splitWords, wordsOf } from '../base/words.ts';
import type { InputTypes } from '../catalog/input-types.ts';
import type { RowFacts } from '../catalog/rows.ts';
import { takingNames } from '../references/id-inputs.ts';
import type { Candidate } from '../references/match-name.ts';
import { Calendar } from '../rows/calendar.ts';
import { Columns, isNumberKind, lettersOf } from '../rows/columns.ts';
import { OPERATORS, rowTest, type Condition } from '../rows/conditions.ts';
import { withoutPaging } from '../rows/page-inputs.ts';
import { watchValues } from '../rows/unheld-values.ts';
import type { FoundBy } from '../tools/finders.ts';
import { joinedFacts, joinsNamed, readJoins } from '../tools/joins.ts';
import type { Ended, Ready } from './call.ts';
import { describeCandidates, readCandidates } from './find-records.ts';
import { readPages } from './read-pages.ts';

/** One approval lists at most this many rows. */
const MAX_DESCRIBED_ROWS = 100;
const MAX_ROWS_READ = 20_000;
/** Of a row's dates, the one that says when it takes place, the best first. */
const MAIN_DATE = [
  /\b(?:start|starts|begin|begins|arrive|arrives|arrival)\b/,
  /\b(?:scheduled|due|sent|placed|date(?! of (?:birth|death)))\b/,
  /\bcreated\b/,
  /^(?!date of)/,
  /./,
];
const ORDERING = /^(?:sort\b.*|order by|ordering|direction|reverse)$/;

const PICKS = ['all', 'one', 'first', 'last', 'next'] as const;

/** What a model gives in place of the id of a write's subject. */
export interface RowDescription {
  /** The arguments of the type's finder. */
  arguments?: Variables;
  where?: Condition[];
  /** `first`, `last` and `next` go by `by`. With `one`, a second match is refused. @defaultValue 'one' */
  pick?: (typeof PICKS)[number];
  /** @defaultValue the rows' main date */
  by?: string;
}

type Resolver = (call: Ready) => Ready | Promise<Ready | Ended>;

export function mainDateOf({ fields }: Pick<RowFacts, 'fields'>): string | undefined {
  const dates = Object.keys(fields).filter((path) => fields[path] === 'date' && !path.includes('.'));
  return MAIN_DATE.map((pattern) => dates.find((path) => pattern.test(splitWords(path).join(' ')))).find(
    Boolean,
  );
}

/** The rows that a description picks, from all the pages of their finder. */
export async function findDescribedRows(
  call: Ready,
  by: FoundBy,
  json: string,
  resolveNames: Resolver,
): Promise<Candidate[] | { refusal: string; status?: 'failed' }> {
  const { tool, finder } = by;
  const described = readDescription(json);
  if (!described || !tool.rows) {
    return {
      refusal: `Describe the rows as {"where":[{"field":…,"op":…,"value":…}],"pick":…}. The ops are ${OPERATORS.join(', ')}. The picks are ${PICKS.join(', ')}.`,
    };
  }
  const { where = [], pick = 'one' } = described;
  const loosened = takingNames(tool);
  const prepared = prepareArguments(loosened, loosened.types, described.arguments ?? {});
  if (!prepared.ok) return { refusal: prepared.text };
  const { variables } = prepared;
  // Every page is read, so "the first five" would turn into all of them.
  if (!sameJson(withoutPaging(tool, variables), variables))
    return { refusal: 'A page size or position does not choose rows. Use "where" and "pick".' };
  const listing = await resolveNames({ ...call, tool, variables, write: undefined, notice: undefined });
  if ('result' in listing) return { refusal: listing.result.text.replace(/^That did not run\. /, '') };

  try {
    const { timeZone, now } = call.run.clock;
    const calendar = new Calendar(timeZone);
    const joins = joinsNamed(call.run.tools, tool.rows, [...where.map(({ field }) => field), described.by]);
    const columns = new Columns(joinedFacts(tool.rows, joins), calendar);
    const join = await readJoins(joins, (related, onRows) => readPages(call, related.tool, {}, onRows));
    const tests = where.map((condition) => rowTest(columns.one(condition.field), condition, calendar));
    const named = watchValues(where, columns, calendar);
    const { candidates, complete, failure } = await readCandidates(
      call,
      by,
      listing.variables,
      MAX_ROWS_READ,
      (row) => {
        const joined = join(row);
        named.add(joined);
        return tests.every((test) => test(joined));
      },
    );
    if (failure) return { refusal: `${tool.name} could not be read. ${failure}`, status: 'failed' };
    if (!complete)
      return { refusal: `${tool.name} could not be read to its end. Narrow it with its own "arguments".` };
    if (pick === 'all' && where.length === 0 && !narrows(variables) && !call.tool.allRows) {
      return { refusal: `That describes every ${finder.type}. Say which ones.` };
    }
    const unheld = named.unheld();
    const hint = unheld[0] ? ` ${unheld[0].note}` : '';
    const guess = unheld.find(
      ({ field, op, value }) =>
        op === 'ne' && !(columns.one(field).kind === 'enum' && isEnumValue(value, tool.types)),
    );
    if (guess && candidates.length > 0)
      return { refusal: `${guess.note} So that condition spares none: correct it, or leave it out.` };

    const order = described.by ?? mainDateOf(tool.rows);
    const isByDate = pick !== 'all' && pick !== 'one';
    if (isByDate && order === undefined)
      return { refusal: `A ${finder.type} has no date, so say in "by" which field orders them.` };
    let picked = candidates;
    if (isByDate && order !== undefined) {
      const { path, kind, rank } = columns.one(order);
      if (kind !== 'date' && kind !== 'id' && !isNumberKind(kind))
        return { refusal: `"by" takes a date or a number, and ${path} is neither.` };
      const valueOf = ({ row }: Candidate): unknown => valueAt(join(row), path);
      const placeOf = (each: Candidate): number =>
        valueOf(each) == null ? Number.NaN : Number(rank(valueOf(each)));
      // A date with no time lasts until the end of its day.
      const hasPassed = (each: Candidate): boolean =>
        (calendar.spanOf(String(valueOf(each)))?.[1] ?? placeOf(each)) < now();
      let ordered = candidates
        .filter((each) => !Number.isNaN(placeOf(each)))
        .sort((a, b) => placeOf(a) - placeOf(b));
      if (pick === 'next') ordered = ordered.filter((each) => kind !== 'date' || !hasPassed(each));
      // "My last meeting with her" has taken place, unless a day is named.
      const isOpenEnded = kind === 'date' && !where.some(({ field }) => columns.one(field).path === path);
      if (pick === 'last' && isOpenEnded && !isPastOnly(path) && ordered.some(hasPassed))
        ordered = ordered.filter(hasPassed);
      const best = ordered.at(pick === 'last' ? -1 : 0);
      picked = ordered.filter((each) => best && placeOf(each) === placeOf(best));
    }
    if (picked.length === 0) return { refusal: `No ${finder.type} fits, so nothing was changed.${hint}` };
    if (picked.length > 1 && pick !== 'all') {
      return {
        refusal: `Several match that ${finder.type}: ${describeCandidates(picked, by)}. Which one is meant?`,
      };
    }
    if (picked.length <= MAX_DESCRIBED_ROWS) return picked;
    return {
      refusal: `${picked.length} rows fit, and one approval covers at most ${MAX_DESCRIBED_ROWS}. Describe fewer.`,
    };
  } catch (error) {
    if (hasCode(error, 'TOOL')) return { refusal: messageOf(error) };
    throw error;
  }
}

/** Whether arguments hold a value that may leave rows out, as an empty filter or an order does not. */
function narrows(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(narrows);
  if (!isRecord(value)) return value != null && value !== '';
  return Object.entries(value).some(([key, inner]) => !ORDERING.test(wordsOf(key)) && narrows(inner));
}

function isEnumValue(value: unknown, types: InputTypes): boolean {
  const letters = lettersOf(String(value));
  return Object.values(types).some(
    (type) => type.kind === 'enum' && type.values.some((each) => lettersOf(each) === letters),
  );
}

/** A key that is not known may be a condition that would be lost, so it is refused. */
function readDescription(json: string): RowDescription | undefined {
  const given = readJson(json);
  if (!isRecord(given)) return undefined;
  const { arguments: args = {}, where = [], pick = 'one', by = '', ...unknown } = given;
  const isCondition = (each: unknown): boolean =>
    isRecord(each) && typeof each.field === 'string' && OPERATORS.some((op) => op === each.op);
  const fits =
    Object.keys(unknown).length === 0 &&
    isRecord(args) &&
    typeof by === 'string' &&
    PICKS.some((each) => each === pick) &&
    Array.isArray(where) &&
    where.every(isCondition);
  return fits ? given : undefined;
}

/** A field such as `sentAt` tells what has happened, even where the server's clock is ahead of ours. */
export function isPastOnly(path: string): boolean {
  return /^(?:sent|created|updated|placed|received|posted|last)/i.test(path);
}
