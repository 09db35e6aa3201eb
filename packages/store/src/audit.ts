import { parseVariables } from '@movie-agent/runtime';
import { shorten, type AuditStore, type StoredEvent } from '@movie-agent/runtime/internal';
import { sql } from 'kysely';
import { addToIndex, indexAnew } from './audit-index.ts';
import { findRuns, summariesOf } from './audit-runs.ts';
import { chunks } from './chunks.ts';
import { keyForms, toAscii, toColumn, toHashedKey, toKey } from './columns.ts';
import type { Database, Tables } from './tables.ts';
import { sums } from './upsert.ts';

const MAX_EVENT_CHARS = 4_000_000;
const MAX_FIELD_CHARS = 100_000;
const MAX_EVENT_TOKENS = 2 ** 31;
/** PostgreSQL's error for a character that the database's encoding lacks. */
const UNTRANSLATABLE_CHARACTER = '22P05';

type RunRow = Tables['movieAgentRuns'];
type Revision = Parameters<AuditStore['reviseTranscripts']>[1];

/** How text is written to the database. */
interface Spelling {
  key(text: string): string;
  json(json: string): string;
}

const UNICODE: Spelling = { key: toKey, json: (json) => json };
const ASCII: Spelling = {
  key: (text) => (/[^ -~]/.test(text) ? toHashedKey(text) : toKey(text)),
  json: toAscii,
};

function inUsableSpelling(write: (spelling: Spelling) => Promise<void>): Promise<void> {
  return write(UNICODE).catch((error: { code?: string }) => {
    if (error.code !== UNTRANSLATABLE_CHARACTER) throw error;
    return write(ASCII);
  });
}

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

  function insert(events: readonly StoredEvent[], spelling: Spelling): Promise<void> {
    const keyed = events.map((event) => ({
      runId: spelling.key(event.runId),
      userId: spelling.key(event.user ?? ''),
      event,
    }));
    const eventRows = keyed.map(({ runId, userId, event }) => ({
      runId,
      userId,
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
      await addToIndex(transaction, keyed);
    });
  }

  /** Rewrites or deletes one run's transcript events, and then indexes the run anew. */
  async function revise({ runId, userId }: RunRow, change: Revision, spelling: Spelling): Promise<void> {
    const run = { runId, userId };
    const rows = await db
      .selectFrom('movieAgentEvents')
      .select(['at', 'position', 'type', 'event'])
      .where((is) => is.and(run))
      .execute();
    const changes = rows.flatMap(({ event: json, ...place }) => {
      const event: StoredEvent = JSON.parse(json);
      const revised = 'content' in event ? change(event) : event;
      return JSON.stringify(revised) === JSON.stringify(event)
        ? []
        : { place: { ...run, ...place }, revised };
    });
    if (changes.length === 0) return;
    await db.transaction().execute(async (transaction) => {
      for (const { place, revised } of changes) {
        const statement = revised
          ? transaction
              .updateTable('movieAgentEvents')
              .set({ event: spelling.json(eventJson(revised)) })
              .where((is) => is.and(place))
          : transaction.deleteFrom('movieAgentEvents').where((is) => is.and(place));
        await statement.execute();
      }
      await indexAnew(transaction, [runId]);
    });
  }

  return {
    append: (events) => inUsableSpelling((spelling) => insert(events, spelling)),
    runs: async (filter = {}) => summariesOf(db, await findRuns(db, filter)),
    async reviseTranscripts(filter, change) {
      for (const run of await findRuns(db, filter))
        await inUsableSpelling((spelling) => revise(run, change, spelling));
    },
    async events(runId) {
      const rows = await db
        .selectFrom('movieAgentEvents')
        .select('event')
        .where('runId', 'in', keyForms(runId))
        .orderBy('at')
        .orderBy('position')
        .execute();
      return rows.map(({ event }) => parseVariables(event) as unknown as StoredEvent);
    },
  };
}

function summarise(events: readonly StoredEvent[], spelling: Spelling): RunRow[] {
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
function eventJson(event: StoredEvent): string {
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
