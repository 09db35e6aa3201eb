import { isRawNumber, type Variables } from '../base/json.ts';
import { memoize } from '../base/memoize.ts';
import { nearest } from '../base/nearest.ts';
import { valueAt } from '../base/paths.ts';
import { quote, shorten } from '../base/quote.ts';
import type { Reference } from '../catalog/references.ts';
import type { RowFacts } from '../catalog/rows.ts';
import { formAt, isSurelyId, looksLikeId, replaceAt } from '../references/id-inputs.ts';
import { labelOf, type Candidate } from '../references/match-name.ts';
import { canList, findersIn, type FoundBy } from '../tools/finders.ts';
import { refuse, type Ended, type FoundRow, type Ready } from './call.ts';
import { findDescribedRows } from './described-rows.ts';
import { describeCandidates, lookUpName, MAX_CANDIDATES, readCandidates } from './find-records.ts';

const MAX_NAMES = 50;
const MAX_CHECKED_IDS = 300;
/** Says that a value is an id, where it is also another record's name. */
const ID_PREFIX = /^id:/;

/** The ids that one value stands for, with the records where they were looked up. Or why it is refused. */
type Resolution =
  | { ids: unknown[]; found: FoundRow[]; isDescribed?: true }
  | { refusal: string; status?: 'failed' };

/** In a model's call, puts ids in place of names and of described rows. An application's call passes untouched. */
export function resolveNames(call: Ready): Ready | Promise<Ready | Ended> {
  if (!call.fromModel || !call.tool.references || call.write?.entry) return call;
  const given = call.tool.references.flatMap((reference) => {
    const values = new Set([valueAt(call.variables, reference.path) ?? []].flat(Infinity));
    return [...values].flatMap((value) => (value == null || !reference.type ? [] : { reference, value }));
  });
  return given.length > 0 ? resolveAll(call, given) : call;
}

async function resolveAll(
  call: Ready,
  given: { reference: Reference; value: unknown }[],
): Promise<Ready | Ended> {
  let lookUps = 0;
  const rowsOf = ({ type = '' }: Reference): RowFacts | undefined =>
    findersIn(call.run.tools).get(type)?.tool.rows;
  const wholes = given.filter(({ reference }) => !rowsOf(reference)?.parts);
  const resolveOne = memoize(async ({ reference, value }: (typeof given)[number]): Promise<Resolution> => {
    // A line is looked for only in the order that the same call names.
    const { parts, related } = rowsOf(reference) ?? {};
    const ownerId = `${parts?.owner}.${parts?.ownerId}`;
    const owners = parts ? wholes.filter((each) => each.reference.type === related?.[ownerId]) : [];
    const found = await Promise.all(owners.map(resolveOne));
    const ids = found.flatMap((each) => ('ids' in each ? each.ids.map(String) : []));
    const isOwned = ({ row }: Candidate): boolean =>
      owners.length === 0 || ids.includes(String(valueAt(row, ownerId)));
    return resolve(call, reference, value, () => ++lookUps <= MAX_NAMES, isOwned);
  });
  const resolved = await Promise.all(
    given.map(async (each) => ({ ...each, resolution: await resolveOne(each) })),
  );
  const refusals = resolved.flatMap(({ resolution }) => ('refusal' in resolution ? resolution : []));
  if (refusals.length > 0) {
    const text = [...new Set(refusals.slice(0, MAX_CANDIDATES).map(({ refusal }) => refusal))].join('\n');
    return refuse(call, refusals[0]?.status ?? 'invalid', `That did not run. ${text}`);
  }

  let variables: Variables = call.variables;
  let eachOf: string | undefined;
  const found: FoundRow[] = [];
  const taken: string[] = [];
  for (const [{ path }, ofInput] of Map.groupBy(resolved, ({ reference }) => reference)) {
    const idsByValue = new Map<unknown, unknown[]>();
    for (const { value, resolution } of ofInput) {
      if ('refusal' in resolution) continue;
      idsByValue.set(value, resolution.ids);
      found.push(...resolution.found);
      const named = resolution.isDescribed ? [] : resolution.found.filter(({ isNamed }) => isNamed);
      taken.push(...named.map(({ record }) => `${quote(record.label)} is ${quote(record.id)}`));
      if (resolution.ids.length > 1 && !Array.isArray(valueAt(variables, path))) eachOf = path;
    }
    const idsOf = (value: unknown): unknown => {
      const ids = idsByValue.get(value) ?? [value];
      return ids.length === 1 ? ids[0] : ids;
    };
    variables = replaceAt(variables, path.split('.'), idsOf) as Variables;
  }
  const notice = [call.notice, taken.length > 0 && `Found by name: ${taken.join(', ')}.`]
    .filter(Boolean)
    .join(' ');
  const records = found.map(({ record }) => record);
  return { ...call, variables, input: variables, records, found, eachOf, notice: notice || undefined };
}

async function resolve(
  call: Ready,
  reference: Reference,
  value: unknown,
  mayLookUp: () => boolean,
  isOwned: (candidate: Candidate) => boolean,
): Promise<Resolution> {
  const { run, tool } = call;
  const { path, type = '' } = reference;
  const written = isRawNumber(value) ? value.rawJSON : String(value);
  const text = reference.findable ? written.replace(ID_PREFIX, '') : written;
  const by = reference.findable && findersIn(run.tools).get(type);
  const writes = tool.kind === 'mutation';
  const takesNumber = formAt(tool, path) === 'integer';
  const asInput = (id: string | number): unknown => (takesNumber ? Number(id) : String(id));
  const rowOf = (found: Candidate): FoundRow => ({
    record: { path, type, id: found.id, label: labelOf(found) },
    row: found.row,
    isNamed: String(found.id) !== text,
  });
  const asId = (found?: Candidate): Resolution => {
    if (takesNumber && !/^-?\d{1,15}$/.test(text))
      return { refusal: `${path} takes the number of a ${type}.` };
    if (writes && run.hasSeen?.(text) === false) {
      // The id is not repeated here, or a second try would find it in this result.
      const remedy = by ? `Give the ${type}'s name, or ask the user.` : 'Look it up, or ask the user.';
      return { refusal: `${path} holds an id that is in no message and no result. ${remedy}` };
    }
    return { ids: [reference.findable ? asInput(text) : value], found: found ? [rowOf(found)] : [] };
  };

  if (by && reference.subject && text.trimStart().startsWith('{')) {
    const rows = await findDescribedRows(call, by, text, resolveNames);
    if ('refusal' in rows) return rows;
    if (!rows.every(isOwned))
      return { refusal: `That describes a ${type} of another record than the one that is named.` };
    return { ids: rows.map(({ id }) => asInput(id)), found: rows.map(rowOf), isDescribed: true };
  }
  const isKnownId = looksLikeId(text) && !writes && run.hasSeen?.(text, 'as an id');
  if (!by || text !== written || isSurelyId(text) || isKnownId) return asId();
  if (!mayLookUp())
    return looksLikeId(text) ? asId() : { refusal: `One call takes at most ${MAX_NAMES} names.` };

  const { matches, candidates, complete, failure, isSearched } = await lookUpName(
    call,
    by,
    text,
    writes || !looksLikeId(text),
  );
  const own = candidates.find(({ id }) => String(id) === text);
  // Beside an id, only a whole name counts: "7" is not "Order 7 again".
  const named =
    looksLikeId(text) || own
      ? matches.filter(({ labels }) => labels.some((label) => label.toLowerCase() === text.toLowerCase()))
      : matches;
  const [match, ...others] = named.filter((each) => each !== own && isOwned(each));
  if (!match) {
    const mayBeId =
      own ||
      looksLikeId(text) ||
      run.hasSeen?.(text, 'in results') ||
      (!run.hasSeen && !complete && !/\s/.test(text));
    if (mayBeId) return asId(own);
    if (failure)
      return { refusal: `The ${type} ${short(text)} could not be looked up. ${failure}`, status: 'failed' };
    return { refusal: noneNamed(text, by, candidates.filter(isOwned)) };
  }
  const isListedWhole = complete && !isSearched;
  const mayAlsoBeId =
    own ??
    (!isListedWhole &&
      looksLikeId(text) &&
      shapeOf(String(match.id)) === shapeOf(text) &&
      !(await lacksId(call, by, text)));
  if (mayAlsoBeId) {
    return {
      refusal: `${short(text)} may be a ${type}'s id, and is the name of ${describeCandidates([match, ...others], by)}. Ask the user which, then write its id as "id:…".`,
    };
  }
  if (others.length > 0 || !complete) {
    const several = complete ? 'Several' : 'Too many to read';
    return {
      refusal: `${several} match the ${type} ${short(text)}: ${describeCandidates([match, ...others], by)}. Which one is meant?`,
    };
  }
  return { ids: [asInput(match.id)], found: [rowOf(match)] };
}

const short = (text: string): string => quote(shorten(text, 100));
const shapeOf = (id: string): string => id.replaceAll(/\d+/g, '0');

function noneNamed(name: string, by: FoundBy, candidates: readonly Candidate[]): string {
  const labels = [...new Set(candidates.map(labelOf))];
  const closest = labels.length <= MAX_CANDIDATES ? labels : nearest(name, labels);
  const choices = closest.length > 0 ? ` The nearest: ${closest.map(quote).join(', ')}.` : '';
  return `No ${by.finder.type} is called ${short(name)}.${choices} Which one is meant?`;
}

/** A search for room "201" does not show whether a room has that id, though a short list does. */
async function lacksId(call: Ready, by: FoundBy, id: string): Promise<boolean> {
  const listed = canList(by) ? await readCandidates(call, by, {}, MAX_CHECKED_IDS) : undefined;
  return listed?.complete === true && listed.candidates.every((each) => String(each.id) !== id);
}
