import type { RunSummary } from '@movie-agent/runtime';
import { shorten, type RunFilter, type StoredEvent } from '@movie-agent/runtime/internal';
import { runConditions } from './audit-index.ts';
import { chunks } from './chunks.ts';
import { fromColumn, isHashedKey, keyForms } from './columns.ts';
import type { Database, Tables } from './tables.ts';

const DEFAULT_RUN_LIMIT = 100;
const MAX_QUESTION_CHARS = 300;

type RunRow = Tables['movieAgentRuns'];

const keyOf = ({ runId, userId }: { runId: string; userId: string }): string => `${runId}\n${userId}`;

/** The runs that match, newest first. Most results hold most words, so they are searched only when nothing else has them. */
export async function findRuns(db: Database, filter: RunFilter): Promise<RunRow[]> {
  const { id, user, text, limit = DEFAULT_RUN_LIMIT } = filter;
  let query = db.selectFrom('movieAgentRuns').selectAll().orderBy('startedAt', 'desc').limit(limit);
  if (id !== undefined) query = query.where('runId', 'in', keyForms(id));
  if (user !== undefined) query = query.where('userId', 'in', keyForms(user));
  const find = (inResults: boolean): Promise<RunRow[]> =>
    query.where((is) => is.and(runConditions(is, filter, { inResults }))).execute();
  const found = await find(false);
  return found.length === 0 && text ? find(true) : found;
}

export async function summariesOf(db: Database, runs: readonly RunRow[]): Promise<RunSummary[]> {
  const summaries: RunSummary[] = [];
  for (const rows of chunks(runs, ({ runId }) => runId.length)) {
    const ids = rows.map(({ runId }) => runId);
    const turns = await db
      .selectFrom('movieAgentEvents')
      .select(['runId', 'userId', 'event'])
      .where('runId', 'in', ids)
      .where('type', 'in', ['question', 'answer', 'agent-end'])
      .orderBy('at')
      .orderBy('position')
      .execute();
    const calls = await db
      .selectFrom('movieAgentRunIndex')
      .select(['runId', 'userId', 'tool', 'status'])
      .distinct()
      .where('runId', 'in', ids)
      .where('tool', 'is not', null)
      .orderBy('tool')
      .execute();
    const [turnsByRun, callsByRun] = [Map.groupBy(turns, keyOf), Map.groupBy(calls, keyOf)];
    for (const row of rows) {
      const { runId: _runId, userId: _userId, role, ...counts } = row;
      const { runId, user } = await namesOf(db, row);
      summaries.push({
        runId,
        ...(user && { user }),
        ...(role !== null && { role: fromColumn(role) }),
        ...counts,
        ...turnFacts((turnsByRun.get(keyOf(row)) ?? []).map(({ event }) => JSON.parse(event))),
        calls: (callsByRun.get(keyOf(row)) ?? []).map(({ tool, status }) => ({
          tool: fromColumn(tool ?? ''),
          status: fromColumn(status ?? ''),
        })),
      });
    }
  }
  return summaries;
}

function turnFacts(
  events: readonly StoredEvent[],
): Pick<RunSummary, 'question' | 'conversation' | 'stopReason'> {
  const asked = events.find((event) => event.type === 'question');
  const ended = events.findLast(
    (event) => 'stopReason' in event && (event.type === 'answer' || !event.parentSpanId),
  );
  return {
    ...(asked && {
      question: shorten(asked.content.text, MAX_QUESTION_CHARS),
      conversation: asked.conversation,
    }),
    ...(ended && 'stopReason' in ended && { stopReason: ended.stopReason }),
  };
}

/** A hashed id or user is read back from one of the run's events. */
async function namesOf(db: Database, { runId, userId }: RunRow): Promise<{ runId: string; user?: string }> {
  if (!isHashedKey(runId) && !isHashedKey(userId)) {
    return { runId: fromColumn(runId), user: fromColumn(userId) };
  }
  const row = await db
    .selectFrom('movieAgentEvents')
    .select('event')
    .where((is) => is.and({ runId, userId }))
    .limit(1)
    .executeTakeFirst();
  return row ? JSON.parse(row.event) : { runId, user: userId };
}
