import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { DatabaseSync, type SQLInputValue } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeFolder } from '@movie-agent/runtime/internal';
import {
  CamelCasePlugin,
  CompiledQuery,
  Kysely,
  sql,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import type { Engine } from './tables.ts';

const LOCK_TIMEOUT_MS = 30_000;
const LONGEST_PAUSE_MS = 50;
const SQLITE_BUSY = 5;

export async function openSqlite(path: string): Promise<Engine> {
  if (path !== ':memory:') {
    await makeFolder(dirname(path));
    // It holds conversations and variables, so only its owner may read it. Never open an existing one
    // this way: closing any handle on a file drops the process's SQLite locks on it.
    await writeFile(path, '', { flag: 'wx', mode: 0o600 }).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EEXIST') throw error;
    });
  }
  const dialect: Dialect = {
    createDriver: () => new WaitingDriver(new DatabaseSync(path)),
    createAdapter: () => new ConcurrentAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
  const db: Engine['db'] = new Kysely({ dialect, plugins: [new CamelCasePlugin()] });
  try {
    await sql`pragma journal_mode = wal`.execute(db);
    // A write's claim must outlast a power cut, or the write could be sent twice.
    await sql`pragma synchronous = full`.execute(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return { db, beginExclusive: ['begin immediate'] };
}

/** Turns off Kysely's queue, in which a statement that waits for a lock would hold up every read. */
class ConcurrentAdapter extends SqliteAdapter {
  override get supportsMultipleConnections(): boolean {
    return true;
  }
}

/**
 * Waits for another process's lock on timers, since SQLite's own busy timeout blocks the event loop.
 * All connections share one handle, which belongs to one of them while it has a transaction open.
 */
class WaitingDriver implements Driver {
  readonly #database: DatabaseSync;
  #transaction: ({ owner: DatabaseConnection } & PromiseWithResolvers<void>) | undefined;

  constructor(database: DatabaseSync) {
    this.#database = database;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const connection: DatabaseConnection = {
      executeQuery: (query) => this.#execute(connection, query),
      streamQuery() {
        throw new Error('The store does not stream rows.');
      },
    };
    return connection;
  }

  async beginTransaction(connection: DatabaseConnection): Promise<void> {
    // With the lock taken first, no later statement of the transaction can meet one.
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  async commitTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    // After some errors, such as a full disk, SQLite has already rolled back.
    if (this.#transaction?.owner === connection) await connection.executeQuery(CompiledQuery.raw('rollback'));
  }

  async releaseConnection(): Promise<void> {}

  async destroy(): Promise<void> {
    while (this.#transaction) await this.#transaction.promise;
    this.#database.close();
  }

  async #execute<Row>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<Row>> {
    const deadline = performance.now() + LOCK_TIMEOUT_MS;
    for (let pauseMs = 1; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
      while (this.#transaction && this.#transaction.owner !== connection) await this.#transaction.promise;
      try {
        return this.#run(query);
      } catch (error) {
        if (!isLocked(error) || performance.now() > deadline) throw error;
      } finally {
        this.#trackTransaction(connection);
      }
      await sleep(pauseMs);
    }
  }

  #run<Row>(query: CompiledQuery): QueryResult<Row> {
    const statement = this.#database.prepare(query.sql);
    const parameters = query.parameters as SQLInputValue[];
    if (statement.columns().length > 0) return { rows: statement.all(...parameters) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(...parameters).changes) };
  }

  #trackTransaction(owner: DatabaseConnection): void {
    if (this.#database.isTransaction) {
      this.#transaction ??= { owner, ...Promise.withResolvers() };
    } else {
      this.#transaction?.resolve();
      this.#transaction = undefined;
    }
  }
}

function isLocked(error: unknown): boolean {
  // The low byte of an extended result code is its kind.
  return error instanceof Error && 'errcode' in error && (Number(error.errcode) & 0xff) === SQLITE_BUSY;
}
