import type { Variables } from '../base/json.ts';
import { valueAt } from '../base/paths.ts';
import { wordsOf } from '../base/words.ts';
import type { RecordFacts } from '../catalog/references.ts';
import { formAt } from '../references/id-inputs.ts';
import type { FetchedRecord } from '../references/record-details.ts';
import { inputAt, withInput, withPageSize } from '../rows/page-inputs.ts';
import { canList, findersIn, type FoundBy } from '../tools/finders.ts';
import type { Tool } from '../tools/tool.ts';
import { idText } from '../writes/card-values.ts';
import type { RunContext } from './context.ts';
import { MAX_ROWS, readCandidates } from './find-records.ts';
import { readOnce, type Reader } from './read-pages.ts';
import { recentReads, type Read } from './recent-reads.ts';

/** Past this many ids, a request for each is too many. */
const MAX_SINGLE_REQUESTS = 20;
/** The words of a list's input that filters by the row's own id, and not by that of a related record. */
const OWN_ID = /^(?:(?:filters?|where|options?|input) )*ids?(?: (?:in|eq|equals|equal to))?$/;

export interface Fetched {
  records: Map<string, FetchedRecord>;
  /** Why other ids are missing. Undefined when the run has no way to look for them. */
  lack?: 'absent' | 'failed';
}

interface Search {
  reader: Reader;
  type: string;
  missing: Set<string>;
  records: Fetched['records'];
}

/** What a finder's rows hold. */
export function factsOfFinder({ tool, finder }: FoundBy): RecordFacts {
  return { fields: {}, path: '', ...tool.rows, type: finder.type, labels: finder.labels };
}

/**
 * Reads records of one type by their ids, as the run's user, by the cheapest way that the role has.
 * `owners` are the other ids of the same write, by type: an order's, beside those of its lines.
 */
export async function fetchRecords(
  reader: Reader,
  type: string,
  ids: readonly string[],
  owners: ReadonlyMap<string, readonly string[]>,
): Promise<Fetched> {
  const search: Search = { reader, type, missing: new Set(ids), records: new Map() };
  const { missing, records } = search;
  const { run } = reader;
  const finder = findersIn(run.tools).get(type);
  const by = finder && canList(finder) ? finder : undefined;
  const getter = run.tools.list.find(({ gives }) => gives?.by && gives.type === type);
  const filters = by ? idFilters(by, ids) : [];
  const ended = (...wereWhole: boolean[]): Fetched => ({
    records,
    lack: wereWhole.every(Boolean) ? 'absent' : 'failed',
  });

  // A part is found sooner through its own owner than among everyone's.
  if ((!getter || ids.length > MAX_SINGLE_REQUESTS) && (!by || by.tool.rows?.parts)) {
    for (const read of readsThatMayGive(type, run, owners))
      if (missing.size > 0) await searchReply(search, read);
    if (missing.size === 0) return { records };
  }
  const filtered = by ? await Promise.all(filters.map((each) => searchList(search, by, each, MAX_ROWS))) : [];
  const isShort = by !== undefined && filters.length === 0 && (await searchList(search, by, {}, 1));
  // A list may leave out some records unasked, such as archived ones, so a getter has the last word.
  if (getter && missing.size <= MAX_SINGLE_REQUESTS) {
    return ended(...(await Promise.all([...missing].map((id) => searchReply(search, readById(getter, id))))));
  }
  if (filters.length > 0) return ended(...filtered);
  if (by) return ended(isShort || missing.size === 0 || (await searchList(search, by, {}, MAX_ROWS)));
  return { records };
}

function keepIfMissing({ type, missing, records }: Search, record: FetchedRecord): boolean {
  const id = idText(valueAt(record.row, record.facts.id ?? 'id'));
  const isKept = record.facts.type === type && missing.delete(id);
  if (isKept) records.set(id, record);
  return isKept;
}

/** Says whether the list was read to its end. */
async function searchList(
  search: Search,
  by: FoundBy,
  variables: Variables,
  maxRows: number,
): Promise<boolean> {
  const facts = factsOfFinder(by);
  const keep = (row: unknown): boolean => keepIfMissing(search, { facts, row });
  return (await readCandidates(search.reader, by, variables, maxRows, keep, () => search.missing.size === 0))
    .complete;
}

/** Says whether the server answered. */
async function searchReply(search: Search, { tool, variables }: Read): Promise<boolean> {
  // A query whose bound value the run lacks throws, and is one more that gave no answer.
  const reply = await readOnce(search.reader, tool, withPageSize(tool, variables)).catch(() => undefined);
  for (const record of recordsIn(reply?.outcome.data, tool)) keepIfMissing(search, record);
  return reply?.outcome.status === 'ok';
}

/** For a type with no list and no getter: the records that the same write names, then the user's latest queries. */
function readsThatMayGive(
  type: string,
  run: RunContext,
  owners: ReadonlyMap<string, readonly string[]>,
): Read[] {
  const holdsIt = ({ gives }: Tool): boolean => gives?.parts?.some((part) => part.type === type) ?? false;
  const ofOwners = run.tools.list.flatMap((tool) => {
    const [id] = (tool.gives?.by && holdsIt(tool) && owners.get(tool.gives.type)) || [];
    return id === undefined ? [] : readById(tool, id);
  });
  return [
    ...ofOwners.slice(0, 1),
    ...recentReads(run).filter(({ tool }) => tool.gives?.type === type || holdsIt(tool)),
  ];
}

function asInput(tool: Tool, path: string, id: string): unknown {
  return formAt(tool, path) === 'integer' ? Number(id) : id;
}

function readById(tool: Tool, id: string): Read {
  const path = tool.gives?.by ?? '';
  return { tool, variables: withInput(tool, {}, path, asInput(tool, path, id)) };
}

/** The variables that narrow a finder's list to these ids: one set if it takes a list of them, else one for each. */
function idFilters({ tool, finder }: FoundBy, ids: readonly string[]): Variables[] {
  const paths = (tool.references ?? []).flatMap(({ path, type }) =>
    type === finder.type && OWN_ID.test(wordsOf(path)) ? path : [],
  );
  const several = paths.find((path) => inputAt(tool, path)?.type.startsWith('['));
  const asList = (path: string): unknown[] => ids.map((id) => asInput(tool, path, id));
  if (several) return [withInput(tool, {}, several, asList(several))];
  const [single] = paths;
  if (!single || ids.length > MAX_SINGLE_REQUESTS) return [];
  return ids.map((id) => withInput(tool, {}, single, asInput(tool, single, id)));
}

function recordsIn(data: unknown, { gives }: Tool): FetchedRecord[] {
  const rowsAt = (root: unknown, facts: RecordFacts, owner?: FetchedRecord): FetchedRecord[] =>
    [valueAt(root, facts.path)].flat().flatMap((row) => (row ? { facts, row, owner } : []));
  return (gives ? rowsAt(data, gives) : []).flatMap((main) => [
    main,
    ...(gives?.parts ?? []).flatMap((part) => rowsAt(main.row, part, main)),
  ]);
}
