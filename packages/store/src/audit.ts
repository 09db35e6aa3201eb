import { parseVariables, type RunEvent } from '@movie-agent/runtime';
import type { AuditStore } from '@movie-agent/runtime/internal';
import { sql } from 'kysely';
import { fromColumn, toColumn } from './columns.ts';
import type { Database, Tables } from './tables.ts';
import { sums } from './upsert.ts';

// Both engines limit the parameters of one statement.
const ROWS_PER_STATEMENT = 500;
const DEFAULT_RUN_LIMIT = 100;

type RunRow = Tables['movieAgentRuns'];

function summarise(events: readonly RunEvent[]): RunRow[] {
  const runs = new Map<string, RunRow>();
  for (const event of events) {
    const runId = toColumn(event.runId);
    const userId = toColumn(event.user ?? '');
    const startedAt = Math.floor(event.at - ('durationMs' in event ? event.durationMs : 0));
    const role = event.role === undefined ? null : toColumn(event.role);
    const key = `${runId}"${userId}`;
    const run = runs.get(key) ?? {
      runId,
      userId,
      role,
      startedAt,
      endedAt: 0,
      toolCalls: 0,
      modelCalls: 0,
      tokens: 0,
    };
    runs.set(key, run);
    run.startedAt = Math.min(run.startedAt, startedAt);
    run.endedAt = Math.max(run.endedAt, event.at);
    if (event.type === 'tool-end') run.toolCalls++;
    if (event.type === 'model-end') {
      run.modelCalls++;
      run.tokens += event.inputTokens + event.outputTokens;
    }
  }
  // One order for every process, so that two batches cannot deadlock.
  return [...runs].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, run]) => run);
}

export function auditStore(db: Database): AuditStore {
  // Orders the events of one millisecond.
  let position = 0;
  const merged = {
    ...sums('movieAgentRuns', ['toolCalls', 'modelCalls', 'tokens']),
    endedAt: sql<number>`case when excluded.ended_at > movie_agent_runs.ended_at
      then excluded.ended_at else movie_agent_runs.ended_at end`,
  };
  const toRow = (event: RunEvent): Tables['movieAgentEvents'] => ({
    runId: toColumn(event.runId),
    userId: toColumn(event.user ?? ''),
    at: event.at,
    position: position++,
    type: event.type,
    event: JSON.stringify(event),
  });

  return {
    append: (events) =>
      db.transaction().execute(async (transaction) => {
        for (const rows of chunks(events.map(toRow))) {
          await transaction.insertInto('movieAgentEvents').values(rows).execute();
        }
        for (const rows of chunks(summarise(events))) {
          await transaction
            .insertInto('movieAgentRuns')
            .values(rows)
            .onConflict((conflict) => conflict.columns(['runId', 'userId']).doUpdateSet(merged))
            .execute();
        }
      }),
    async runs({ user, limit = DEFAULT_RUN_LIMIT } = {}) {
      let query = db.selectFrom('movieAgentRuns').selectAll().orderBy('startedAt', 'desc').limit(limit);
      if (user !== undefined) query = query.where('userId', '=', toColumn(user));
      return (await query.execute()).map(({ runId, userId, role, ...counts }) => ({
        runId: fromColumn(runId),
        ...(userId !== '' && { user: fromColumn(userId) }),
        ...(role !== null && { role: fromColumn(role) }),
        ...counts,
      }));
    },
    async events(runId) {
      const rows = await db
        .selectFrom('movieAgentEvents')
        .select('event')
        .where('runId', '=', toColumn(runId))
        .orderBy('at')
        .orderBy('position')
        .execute();
      return rows.map(({ event }) => parseVariables(event) as unknown as RunEvent);
    },
  };
}

function* chunks<Row>(rows: Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
  }
}
