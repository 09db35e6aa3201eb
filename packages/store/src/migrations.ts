import type { ColumnDefinitionBuilder } from 'kysely';
import { indexAnew } from './audit-index.ts';
import type { Database } from './tables.ts';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const primary = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();

async function createTables({ schema }: Database): Promise<void> {
  const tables = [
    schema
      .createTable('movieAgentApprovals')
      .addColumn('id', 'text', primary)
      .addColumn('state', 'text', required)
      .addColumn('userId', 'text', required)
      .addColumn('runId', 'text', required)
      .addColumn('createdAt', 'bigint', required)
      .addColumn('expiresAt', 'bigint', required)
      .addColumn('leaseUntil', 'bigint')
      .addColumn('decidedBy', 'text')
      .addColumn('variables', 'text', required)
      .addColumn('result', 'text')
      .addColumn('details', 'text', required),
    schema
      .createTable('movieAgentBudgets')
      .addColumn('id', 'text', primary)
      .addColumn('toolCalls', 'bigint', required)
      .addColumn('modelCalls', 'bigint', required)
      .addColumn('lookups', 'bigint', required)
      .addColumn('tokens', 'bigint', required)
      .addColumn('inputTokens', 'bigint', required)
      .addColumn('outputTokens', 'bigint', required)
      .addColumn('updatedAt', 'bigint', required),
    schema
      .createTable('movieAgentConversations')
      .addColumn('id', 'text', primary)
      .addColumn('value', 'text')
      .addColumn('holder', 'text')
      .addColumn('leaseUntil', 'bigint', required)
      .addColumn('updatedAt', 'bigint', required),
    schema
      .createTable('movieAgentRuns')
      .addColumn('runId', 'text', required)
      .addColumn('userId', 'text', required)
      .addColumn('role', 'text')
      .addColumn('startedAt', 'bigint', required)
      .addColumn('endedAt', 'bigint', required)
      .addColumn('toolCalls', 'bigint', required)
      .addColumn('modelCalls', 'bigint', required)
      .addColumn('tokens', 'bigint', required)
      .addPrimaryKeyConstraint('movieAgentRunsKey', ['runId', 'userId']),
    schema
      .createTable('movieAgentEvents')
      .addColumn('runId', 'text', required)
      .addColumn('userId', 'text', required)
      .addColumn('at', 'bigint', required)
      .addColumn('position', 'bigint', required)
      .addColumn('type', 'text', required)
      .addColumn('event', 'text', required),
  ];
  const indexes = [
    schema
      .createIndex('movieAgentApprovalsByState')
      .on('movieAgentApprovals')
      .columns(['state', 'createdAt']),
    schema
      .createIndex('movieAgentApprovalsByUser')
      .on('movieAgentApprovals')
      .columns(['userId', 'createdAt']),
    schema.createIndex('movieAgentRunsByStart').on('movieAgentRuns').column('startedAt'),
    schema.createIndex('movieAgentEventsByRun').on('movieAgentEvents').columns(['runId', 'at']),
  ];
  for (const statement of [...tables, ...indexes]) await statement.execute();
}

/** Format 2 holds every write and not only resumable ones, counts pages, and knows a conversation's owner. */
async function addLedgerColumns({ schema }: Database): Promise<void> {
  const table = schema.alterTable('movieAgentApprovals');
  const index = (name: string, columns: string[]): { execute(): Promise<void> } =>
    schema.createIndex(`movieAgentApprovalsBy${name}`).on('movieAgentApprovals').columns(columns);
  const statements = [
    table.addColumn('resumable', 'integer', (column) => column.notNull().defaultTo(1)),
    ...['scope', 'origin', 'fingerprint', 'status'].map((name) => table.addColumn(name, 'text')),
    schema
      .alterTable('movieAgentBudgets')
      .addColumn('pages', 'bigint', (column) => column.notNull().defaultTo(0)),
    table.addColumn('sentAtUs', 'bigint'),
    ...['name', 'owner'].map((name) => schema.alterTable('movieAgentConversations').addColumn(name, 'text')),
    schema.createIndex('movieAgentConversationsByName').on('movieAgentConversations').column('name'),
    index('Scope', ['scope']),
    index('Fingerprint', ['fingerprint', 'status']),
  ];
  for (const statement of statements) await statement.execute();
}

/** Lets several calls of a model wait for one parked write. */
async function addLaterCallIds({ schema }: Database): Promise<void> {
  await schema.alterTable('movieAgentApprovals').addColumn('laterCallIds', 'text').execute();
}

async function addRunIndex(db: Database): Promise<void> {
  const { schema } = db;
  const statements = [
    schema
      .createTable('movieAgentRunIndex')
      .addColumn('runId', 'text', required)
      .addColumn('userId', 'text', required)
      .addColumn('conversation', 'text')
      .addColumn('tool', 'text')
      .addColumn('status', 'text')
      .addColumn('said', 'text', required)
      .addColumn('read', 'text', required),
    schema.createIndex('movieAgentRunIndexByRun').on('movieAgentRunIndex').column('runId'),
    schema.createIndex('movieAgentRunIndexByConversation').on('movieAgentRunIndex').column('conversation'),
  ];
  for (const statement of statements) await statement.execute();
  const runs = await db.selectFrom('movieAgentRuns').select('runId').distinct().execute();
  await indexAnew(
    db,
    runs.map(({ runId }) => runId),
  );
}

/** Finds a write that an approver changed by what the model had asked for. */
async function addAskedFingerprint({ schema }: Database): Promise<void> {
  await schema.alterTable('movieAgentApprovals').addColumn('askedFingerprint', 'text').execute();
  await schema
    .createIndex('movieAgentApprovalsByAskedFingerprint')
    .on('movieAgentApprovals')
    .columns(['askedFingerprint', 'status'])
    .execute();
}

/** A store's version is how many of these it has had. Add to the end; never change a released one. */
export const MIGRATIONS: readonly ((db: Database) => Promise<void>)[] = [
  createTables,
  addLedgerColumns,
  addLaterCallIds,
  addRunIndex,
  addAskedFingerprint,
];
