import { parseVariables, type RunEvent } from '@movie-agent/runtime';
import { shorten, type AuditStore } from '@movie-agent/runtime/internal';
import { sql } from 'kysely';
import { fromColumn, isHashedKey, keyForms, toColumn, toHashedKey, toKey } from './columns.ts';
import type { Database, Tables } from './tables.ts';
import { sums } from './upsert.ts';

// Both engines limit the parameters of one statement, and its size.
const ROWS_PER_STATEMENT = 500;
const CHARS_PER_STATEMENT = 16_000_000;
const MAX_EVENT_CHARS = 4_000_000;
const MAX_FIELD_CHARS = 100_000;
const MAX_EVENT_TOKENS = 2 ** 31;
const DEFAULT_RUN_LIMIT = 100;
/** PostgreSQL's error for a character that the database's encoding lacks. */
const UNTRANSLATABLE_CHARACTER = '22P05';

type RunRow = Tables['movieAgentRuns'];

/** How text is written to the database. */
interface Spelling {
  key(text: string): string;
  json(json: string): string;
}

const UNICODE: Spelling = { key: toKey, json: (json) => json };
const ASCII: Spelling = {
  key: (text) => (/[^ -~]/.test(text) ? toHashedKey(text) : toKey(text)),
  json: (json) => json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
};

/**
 * Events of all users are saved in one batch, and a write waits for it. So every event is made to fit:
 * one that the database refused would block them all.
 */
export function auditStore(db: Database): AuditStore {
  // Orders the events of one millisecond.
  let position = 0;
  const merged = {
    ...sums('movieAgentRuns', ['toolCalls', 'modelCalls', 'tokens']),
    endedAt: sql<number>`case when excluded.ended_at > movie_agent_runs.ended_at
      then excluded.ended_at else movie_agent_runs.ended_at end`,
  };

  function insert(events: readonly RunEvent[], spelling: Spelling): Promise<void> {
    const eventRows = events.map((event) => ({
      runId: spelling.key(event.runId),
      userId: spelling.key(event.user ?? ''),
      at: wholeNumber(event.at),
      position: position++,
      type: spelling.key(event.type),
      event: spelling.json(eventJson(event)),
    }));
    return db.transaction().execute(async (transaction) => {
      for (const rows of chunks(eventRows, ({ event }) => event.length)) {
        await transaction.insertInto('movieAgentEvents').values(rows).execute();
      }
      for (const rows of chunks(summarise(events, spelling), ({ role }) => role?.length ?? 0)) {
        await transaction
          .insertInto('movieAgentRuns')
          .values(rows)
          .onConflict((conflict) => conflict.columns(['runId', 'userId']).doUpdateSet(merged))
          .execute();
      }
    });
  }

  /** A hashed id or user is read back from one of the run's events. */
  async function namesOf({ runId, userId }: RunRow): Promise<{ runId: string; user?: string }> {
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

  return {
    append: (events) =>
      insert(events, UNICODE).catch((error: { code?: string }) => {
        if (error.code !== UNTRANSLATABLE_CHARACTER) throw error;
        return insert(events, ASCII);
      }),
    async runs({ user, limit = DEFAULT_RUN_LIMIT } = {}) {
      let query = db.selectFrom('movieAgentRuns').selectAll().orderBy('startedAt', 'desc').limit(limit);
      if (user !== undefined) query = query.where('userId', 'in', keyForms(user));
      const summaries = (await query.execute()).map(async (row) => {
        const { runId, user } = await namesOf(row);
        const { runId: _runId, userId: _userId, role, ...counts } = row;
        return { runId, ...(user && { user }), ...(role !== null && { role: fromColumn(role) }), ...counts };
      });
      return Promise.all(summaries);
    },
    async events(runId) {
      const rows = await db
        .selectFrom('movieAgentEvents')
        .select('event')
        .where('runId', 'in', keyForms(runId))
        .orderBy('at')
        .orderBy('position')
        .execute();
      return rows.map(({ event }) => parseVariables(event) as unknown as RunEvent);
    },
  };
}

function summarise(events: readonly RunEvent[], spelling: Spelling): RunRow[] {
  const runs = new Map<string, RunRow>();
  for (const event of events) {
    const runId = spelling.key(event.runId);
    const userId = spelling.key(event.user ?? '');
    const startedAt = wholeNumber(event.at - (('durationMs' in event && event.durationMs) || 0));
    const key = `${runId}\n${userId}`;
    const run = runs.get(key) ?? {
      runId,
      userId,
      role: event.role === undefined ? null : spelling.json(toColumn(shorten(event.role, MAX_FIELD_CHARS))),
      startedAt,
      endedAt: 0,
      toolCalls: 0,
      modelCalls: 0,
      tokens: 0,
    };
    runs.set(key, run);
    run.startedAt = Math.min(run.startedAt, startedAt);
    run.endedAt = Math.max(run.endedAt, wholeNumber(event.at));
    if (event.type === 'tool-end') run.toolCalls++;
    if (event.type === 'model-end') {
      run.modelCalls++;
      run.tokens += wholeNumber(event.inputTokens + event.outputTokens, MAX_EVENT_TOKENS);
    }
  }
  // One order for every process, so that two batches cannot deadlock.
  return [...runs].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, run]) => run);
}

/** A provider may report its usage as a fraction, or not at all. */
function wholeNumber(value: number, max = Number.MAX_SAFE_INTEGER): number {
  return value > 0 ? Math.floor(Math.min(value, max)) : 0;
}

/** The whole event or, when that is too large or is not JSON, as much of each field as can be kept. */
function eventJson(event: RunEvent): string {
  const whole = jsonWithin(event, MAX_EVENT_CHARS);
  if (whole) return whole;
  const kept = Object.entries(event).map(([name, value]: [string, unknown]) => {
    if (typeof value === 'string') return [name, shorten(value, MAX_FIELD_CHARS)];
    if (value === undefined || jsonWithin(value, MAX_FIELD_CHARS)) return [name, value];
    return [name, Array.isArray(value) ? [] : { omitted: 'It is too large, or is not JSON.' }];
  });
  return JSON.stringify(Object.fromEntries(kept));
}

function jsonWithin(value: unknown, maxChars: number): string | undefined {
  try {
    const json = JSON.stringify(value);
    return json.length <= maxChars ? json : undefined;
  } catch {
    return undefined;
  }
}

function* chunks<Row>(rows: Row[], charsOf: (row: Row) => number): Generator<Row[]> {
  let chunk: Row[] = [];
  let chars = 0;
  for (const row of rows) {
    chunk.push(row);
    chars += charsOf(row);
    if (chunk.length < ROWS_PER_STATEMENT && chars < CHARS_PER_STATEMENT) continue;
    yield chunk;
    chunk = [];
    chars = 0;
  }
  if (chunk.length > 0) yield chunk;
}
