import { textsIn, type RunFilter, type StoredEvent } from '@movie-agent/runtime/internal';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { chunks } from './chunks.ts';
import { toAscii, toColumn } from './columns.ts';
import { wordPatterns, wordsColumn } from './search-words.ts';
import type { Database, Tables } from './tables.ts';

const MAX_INDEXED_CHARS = 100_000;

type IndexRow = Tables['movieAgentRunIndex'];

/** An event, under the keys that its run has in the tables. */
interface KeyedEvent {
  runId: string;
  userId: string;
  event: StoredEvent;
}

interface Entry {
  tool?: string;
  status?: string;
  /** What a search finds it by. */
  said?: unknown;
  /** The same for results, which are searched only when nothing else matches. */
  read?: unknown;
}

const toAsciiColumn = (text: string): string => toAscii(toColumn(`${text}`.slice(0, MAX_INDEXED_CHARS)));

function entryOf(event: StoredEvent): Entry | undefined {
  switch (event.type) {
    case 'tool-end':
      return {
        tool: event.tool,
        status: event.status,
        said: [event.tool, event.problem, jsonOf(event.variables)],
      };
    case 'approval-decided':
      return { said: [event.tool, event.decidedBy] };
    case 'agent-end':
      return event.parentSpanId ? undefined : { status: event.stopReason };
    case 'question':
      return { said: event.content };
    case 'answer':
      return { status: event.stopReason, said: event.content };
    case 'tool-text':
      return { said: withoutEscapes(event.content.arguments), read: withoutEscapes(event.content.result) };
    default:
      return undefined;
  }
}

const withoutEscapes = (json = ''): string => json.replace(/\\[nrt]/g, ' ');

function jsonOf(variables: unknown): string {
  try {
    return withoutEscapes(JSON.stringify(variables) ?? '');
  } catch {
    return '';
  }
}

/** What these events add to the index: a row for each run, tool and status among them. */
function indexRows(events: readonly KeyedEvent[]): IndexRow[] {
  const groups = new Map<
    string,
    Omit<IndexRow, 'said' | 'read'> & { said: Set<string>; read: Set<string> }
  >();
  for (const { runId, userId, event } of events) {
    const entry = entryOf(event);
    if (!entry) continue;
    const tool = entry.tool === undefined ? null : toAsciiColumn(entry.tool);
    const status = entry.status === undefined ? null : toAsciiColumn(entry.status);
    const conversation = 'conversation' in event ? event.conversation : null;
    const key = [runId, userId, tool, status, conversation].join('\n');
    const group = groups.get(key) ?? {
      runId,
      userId,
      tool,
      status,
      conversation,
      said: new Set(),
      read: new Set(),
    };
    groups.set(key, group);
    for (const text of textsIn([entry.said, event.user])) group.said.add(text.slice(0, MAX_INDEXED_CHARS));
    for (const text of textsIn(entry.read)) group.read.add(text);
  }
  return Array.from(groups.values(), (group) => ({
    ...group,
    said: wordsColumn(group.said),
    read: wordsColumn(group.read),
  }));
}

export async function addToIndex(db: Database, events: readonly KeyedEvent[]): Promise<void> {
  for (const rows of chunks(indexRows(events), ({ said, read }) => said.length + read.length))
    await db.insertInto('movieAgentRunIndex').values(rows).execute();
}

/** Replaces the index of these runs with that of their stored events. */
export async function indexAnew(db: Database, runIds: readonly string[]): Promise<void> {
  for (const ids of chunks(runIds, (id) => id.length)) {
    await db.deleteFrom('movieAgentRunIndex').where('runId', 'in', ids).execute();
    const rows = await db
      .selectFrom('movieAgentEvents')
      .select(['runId', 'userId', 'event'])
      .where('runId', 'in', ids)
      .execute();
    await addToIndex(
      db,
      rows.map((row) => ({ ...row, event: JSON.parse(row.event) })),
    );
  }
}

/** The conditions that a run must meet. A tool and a status are those of one call. */
export function runConditions(
  is: ExpressionBuilder<Tables, 'movieAgentRuns'>,
  { text = '', tool, status, conversation }: RunFilter,
  { inResults }: { inResults: boolean },
): Expression<SqlBool>[] {
  const ownRows = is
    .selectFrom('movieAgentRunIndex as entry')
    .select('entry.runId')
    .whereRef('entry.runId', '=', 'movieAgentRuns.runId')
    .whereRef('entry.userId', '=', 'movieAgentRuns.userId');
  const conditions = wordPatterns(text).map((pattern) =>
    is.exists(
      ownRows.where((row) =>
        row.or([row('said', 'like', pattern), ...(inResults ? [row('read', 'like', pattern)] : [])]),
      ),
    ),
  );
  // Text with no word in it, such as `%`, matches nothing.
  if (conditions.length === 0 && text.trim() !== '') return [is.lit(false)];
  if (tool !== undefined || status !== undefined) {
    const call = { tool: tool && toAsciiColumn(tool), status: status && toAsciiColumn(status) };
    conditions.push(is.exists(ownRows.where((row) => row.and(call))));
  }
  if (conversation === undefined) return conditions;
  const turns = is.selectFrom('movieAgentRunIndex').select('runId').where('conversation', '=', conversation);
  return [...conditions, is('movieAgentRuns.runId', 'in', turns)];
}
