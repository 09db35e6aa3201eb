import { parseVariables, type Approval } from '@movie-agent/runtime';
import type { ApprovalStore } from '@movie-agent/runtime/internal';
import { fromColumn, toColumn } from './columns.ts';
import type { Database, Tables } from './tables.ts';

type Row = Tables['movieAgentApprovals'];

function toRow(approval: Approval): Row {
  const {
    id,
    state,
    user,
    runId,
    createdAt,
    expiresAt,
    leaseUntil,
    decidedBy,
    variables,
    result,
    ...details
  } = approval;
  return {
    id: toColumn(id),
    state,
    userId: toColumn(user),
    runId: toColumn(runId),
    createdAt,
    expiresAt,
    leaseUntil: leaseUntil ?? null,
    decidedBy: decidedBy === undefined ? null : toColumn(decidedBy),
    variables: JSON.stringify(variables),
    result: result ? JSON.stringify(result) : null,
    details: JSON.stringify(details),
  };
}

function fromRow(row: Row): Approval {
  return {
    id: fromColumn(row.id),
    state: row.state,
    user: fromColumn(row.userId),
    runId: fromColumn(row.runId),
    ...JSON.parse(row.details),
    variables: parseVariables(row.variables),
    createdAt: row.createdAt,
    expiresAt: row.expiresAt,
    ...(row.leaseUntil !== null && { leaseUntil: row.leaseUntil }),
    ...(row.decidedBy !== null && { decidedBy: fromColumn(row.decidedBy) }),
    ...(row.result !== null && { result: JSON.parse(row.result) }),
  };
}

export function approvalStore(db: Database): ApprovalStore {
  const all = db.selectFrom('movieAgentApprovals').selectAll();
  return {
    async create(approval) {
      await db
        .insertInto('movieAgentApprovals')
        .values(toRow(approval))
        .onConflict((conflict) => conflict.column('id').doNothing())
        .execute();
    },
    async get(id) {
      const row = await all.where('id', '=', toColumn(id)).executeTakeFirst();
      return row && fromRow(row);
    },
    async list({ user, runId, states, limit } = {}) {
      if (states?.length === 0) return [];
      let query = all.orderBy('createdAt', 'desc').orderBy('id');
      if (user !== undefined) query = query.where('userId', '=', toColumn(user));
      if (runId !== undefined) query = query.where('runId', '=', toColumn(runId));
      if (states) query = query.where('state', 'in', states);
      if (limit !== undefined) query = query.limit(limit);
      return (await query.execute()).map(fromRow);
    },
    async update(id, from, { state, leaseUntil, decidedBy, variables, result }) {
      const { numUpdatedRows } = await db
        .updateTable('movieAgentApprovals')
        .set({
          state,
          leaseUntil,
          decidedBy: decidedBy && toColumn(decidedBy),
          variables: variables && JSON.stringify(variables),
          result: result && JSON.stringify(result),
        })
        .where('id', '=', toColumn(id))
        .where('state', 'in', from)
        .executeTakeFirstOrThrow();
      return numUpdatedRows > 0n;
    },
  };
}
