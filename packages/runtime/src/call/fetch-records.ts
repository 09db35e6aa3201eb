import type { Variables } from '../base/json.ts';
import { valueAt } from '../base/paths.ts';
import { wordsOf } from '../base/words.ts';
import type { RecordFacts } from '../catalog/references.ts';
import { formAt } from '../references/id-inputs.ts';
import type { FetchedRecord } from '../references/record-details.ts';
import { inputAt, withInput, withPageSize } from '../rows/page-inputs.ts';
import { needsApproval, type Tool } from '../tools/tool.ts';
import { idText } from '../writes/card-values.ts';
import { canList, findersIn, MAX_ROWS, readCandidates, type FoundBy } from './find-records.ts';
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
  const { run } = reader;
  const fetched: Fetched = { records: new Map() };
  const wanted = new Set(ids);
  const missing = (): string[] => ids.filter((id) => !fetched.records.has(id));
  const keep = (record: FetchedRecord): void => {
    const id = idText(valueAt(record.row, record.facts.id ?? 'id'));
    if (record.facts.type === type && wanted.has(id)) fetched.records.set(id, record);
  };
  const list = async (by: FoundBy, variables: Variables, maxRows: number): Promise<boolean> => {
    const facts = factsOfFinder(by);
    const isWanted = (row: unknown): boolean => wanted.has(idText(valueAt(row, facts.id ?? 'id')));
    const hasAll = (found: unknown[]): boolean => found.length === wanted.size;
    const { candidates, complete } = await readCandidates(reader, by, variables, maxRows, isWanted, hasAll);
    for (const { row } of candidates) keep({ facts, row });
    return complete;
  };
  const read = async ({ tool: name, variables }: Read): Promise<boolean> => {
    const tool = run.tools.get(name);
    const page =
      tool?.gives && (await readOnce(reader, tool, withPageSize(tool, variables)).catch(() => undefined));
    for (const record of page ? recordsIn(page.outcome.data, page.tool) : []) keep(record);
    return page?.outcome.status === 'ok';
  };
  const queries = run.tools.list.filter((tool) => tool.gives && !needsApproval(tool));
  const getterOf = (ofType: string, having = (_tool: Tool): boolean => true): Tool | undefined =>
    queries.find((tool) => tool.gives?.by && tool.gives.type === ofType && having(tool));
  const all = async (requests: Promise<boolean>[]): Promise<boolean> =>
    (await Promise.all(requests)).every(Boolean);
  const ended = (isSure: boolean): Fetched => ({ ...fetched, lack: isSure ? 'absent' : 'failed' });

  const by = findersIn(run.tools).get(type);
  const lists = by && canList(by) ? by : undefined;
  const getter = getterOf(type);
  const filters = lists ? idFilters(lists, ids) : [];
  // A list may leave out some records unasked, such as archived ones, so a getter has the last word.
  let isSure =
    lists &&
    (await all(
      (filters.length > 0 ? filters : [{}]).map((each) =>
        list(lists, each, filters.length > 0 ? MAX_ROWS : 1),
      ),
    ));
  if (getter && missing().length <= MAX_SINGLE_REQUESTS) {
    return ended(await all(missing().map((id) => read(readById(getter, id)))));
  }
  if (lists) {
    if (!isSure && filters.length === 0 && missing().length > 0) isSure = await list(lists, {}, MAX_ROWS);
    return ended(isSure === true);
  }

  const holds = ({ gives }: Tool): boolean =>
    gives?.type === type || Boolean(gives?.parts?.some((part) => part.type === type));
  const ofOwners = [...owners].flatMap(([ownerType, [id]]) => {
    const tool = ownerType === type ? undefined : getterOf(ownerType, holds);
    return tool && id !== undefined ? readById(tool, id) : [];
  });
  const earlier = recentReads(run).filter(({ tool }) =>
    queries.some((each) => each.name === tool && holds(each)),
  );
  for (const each of [...ofOwners, ...earlier]) if (missing().length > 0) await read(each);
  return fetched;
}

function asInput(tool: Tool, path: string, id: string): unknown {
  return formAt(tool, path) === 'integer' ? Number(id) : id;
}

function readById(tool: Tool, id: string): Read {
  const path = tool.gives?.by ?? '';
  return { tool: tool.name, variables: withInput(tool, {}, path, asInput(tool, path, id)) };
}

/** The variables that narrow a finder's list to these ids: one set if it takes a list of them, else one for each. */
function idFilters({ tool, finder }: FoundBy, ids: readonly string[]): Variables[] {
  const paths = (tool.references ?? []).flatMap(({ path, type }) =>
    type === finder.type && OWN_ID.test(wordsOf(path)) ? path : [],
  );
  const several = paths.find((path) => inputAt(tool, path)?.type.startsWith('['));
  if (several)
    return [
      withInput(
        tool,
        {},
        several,
        ids.map((id) => asInput(tool, several, id)),
      ),
    ];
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
