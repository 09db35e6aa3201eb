import { parseVariables } from '@movie-agent/runtime';
import type { EntryStore, LedgerEntry } from '@movie-agent/runtime/internal';
import { fromColumn, isHashedKey, keyForms, toColumn, toKey } from './columns.ts';
import type { Database, Tables } from './tables.ts';

type Row = Tables['movieAgentApprovals'];

/** The columns that an update may set. What is left undefined stays as it is. */
function changingColumns(change: Partial<LedgerEntry>): Partial<Row> {
  const { state, sentAtUs, leaseUntil, decidedBy, variables, result, scope, origin, fingerprint } = change;
  return {
    state,
    sentAtUs,
    leaseUntil,
    scope,
    origin,
    fingerprint,
    decidedBy: decidedBy && toColumn(decidedBy),
    variables: variables && JSON.stringify(variables),
    result: result && JSON.stringify(result),
    status: result?.status,
    askedFingerprint: change.askedFingerprint,
    laterCallIds: change.laterCallIds && JSON.stringify(change.laterCallIds),
  };
}

function toRow(entry: LedgerEntry): Row {
  const { id, user, runId, createdAt, expiresAt, resumable, ...rest } = entry;
  const changing = changingColumns(entry);
  const userId = toKey(user);
  const details = Object.fromEntries(Object.entries(rest).filter(([name]) => !(name in changing)));
  return {
    ...changing,
    id: toColumn(id),
    userId,
    runId: toColumn(runId),
    createdAt,
    expiresAt,
    resumable: Number(resumable),
    details: JSON.stringify(isHashedKey(userId) ? { ...details, user } : details),
  } as Row;
}

function fromRow(row: Row): LedgerEntry {
  const { state, createdAt, expiresAt, leaseUntil, decidedBy, result, scope, origin, fingerprint } = row;
  const optional = {
    sentAtUs: row.sentAtUs,
    leaseUntil,
    scope,
    origin,
    fingerprint,
    decidedBy: decidedBy && fromColumn(decidedBy),
    askedFingerprint: row.askedFingerprint,
    laterCallIds: row.laterCallIds && JSON.parse(row.laterCallIds),
  };
  return {
    id: fromColumn(row.id),
    state,
    resumable: row.resumable === 1,
    ...(!isHashedKey(row.userId) && { user: fromColumn(row.userId) }),
    runId: fromColumn(row.runId),
    ...parseVariables(row.details),
    variables: parseVariables(row.variables),
    createdAt,
    expiresAt,
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value !== null)),
    ...(result !== null && { result: JSON.parse(result) }),
  } as LedgerEntry;
}

export function approvalStore(db: Database): EntryStore {
  const all = db.selectFrom('movieAgentApprovals').selectAll();

  async function setColumns(
    id: string,
    from: readonly Row['state'][],
    columns: Partial<Row>,
  ): Promise<boolean> {
    const { numUpdatedRows } = await db
      .updateTable('movieAgentApprovals')
      .set(columns)
      .where('id', '=', toColumn(id))
      .where('state', 'in', from)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0n;
  }

  return {
    async create(entry) {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('movieAgentApprovals')
        .values(toRow(entry))
        .onConflict((conflict) => conflict.column('id').doNothing())
        .executeTakeFirstOrThrow();
      return numInsertedOrUpdatedRows === 1n;
    },
    async get(id) {
      const row = await all.where('id', '=', toColumn(id)).executeTakeFirst();
      return row && fromRow(row);
    },
    async list({ user, runId, states, limit, resumable, scope, fingerprint, status, createdSince } = {}) {
      if (states?.length === 0) return [];
      const equal = {
        runId: runId && toColumn(runId),
        resumable: resumable && 1,
        scope,
        status,
      };
      let query = all
        .where((is) => is.and(equal))
        .orderBy('createdAt', 'desc')
        .orderBy('id');
      // The cast keeps SQLite from the user's index, where it would read their whole history to find one write.
      if (user !== undefined)
        query = query.where((is) =>
          is(fingerprint ? is.cast<string>('userId', 'text') : 'userId', 'in', keyForms(user)),
        );
      if (fingerprint !== undefined)
        query = query.where((is) => is.or({ fingerprint, askedFingerprint: fingerprint }));
      if (createdSince !== undefined) query = query.where('createdAt', '>=', createdSince);
      if (states) query = query.where('state', 'in', states);
      if (limit !== undefined) query = query.limit(limit);
      return (await query.execute()).map(fromRow);
    },
    update: (id, from, change) => setColumns(id, from, changingColumns(change)),
    replace: (entry, from) => setColumns(entry.id, from, toRow(entry)),
  };
}
