import { fileURLToPath } from 'node:url';
import { ConfigError, type Store } from '@movie-agent/runtime';
import { Ledger, messageOf } from '@movie-agent/runtime/internal';
import { approvalStore } from './approvals.ts';
import { auditStore } from './audit.ts';
import { budgetStore } from './budgets.ts';
import { conversationStore } from './conversations.ts';
import { migrate } from './migrate.ts';
import { prune } from './prune.ts';
import type { Engine } from './tables.ts';

const HOUR_MS = 60 * 60 * 1000;

export interface StoreOptions {
  /** Deletes what is older than this, on opening and every hour. @defaultValue nothing is deleted */
  retentionDays?: number;
}

/**
 * Opens a SQLite file or a PostgreSQL database, and brings its tables up to date.
 *
 * @example
 * const store = await openStore(process.env.DATABASE_URL ?? '.movie-agent/store.db');
 */
export async function openStore(fileOrUrl: string, { retentionDays }: StoreOptions = {}): Promise<Store> {
  if (retentionDays !== undefined && !(Number.isFinite(retentionDays) && retentionDays > 0)) {
    throw new ConfigError('`retentionDays` must be a number above 0.');
  }
  const { db } = await connect(fileOrUrl);
  const approvals = approvalStore(db);
  const tidy = async (): Promise<void> => {
    try {
      // The process that parked a write may be gone by the time that it expires.
      await new Ledger(approvals).recordLapses();
      if (retentionDays !== undefined) await prune(db, Math.floor(Date.now() - retentionDays * 24 * HOUR_MS));
    } catch (error) {
      process.emitWarning(`Old records were not masked or deleted: ${messageOf(error)}`);
    }
  };
  let tidying = tidy();
  await tidying;
  const timer = setInterval(() => void (tidying = tidy()), HOUR_MS).unref();
  return {
    approvals,
    budgets: budgetStore(db),
    conversations: conversationStore(db),
    audit: auditStore(db),
    async close() {
      clearInterval(timer);
      await tidying;
      await db.destroy();
    },
  };
}

async function connect(fileOrUrl: string): Promise<Engine> {
  const scheme = /^([a-z][a-z\d+.-]+):\/\//i.exec(fileOrUrl)?.[1]?.toLowerCase();
  const postgres = scheme === 'postgres' || scheme === 'postgresql';
  if (!fileOrUrl || (fileOrUrl.includes('://') && !postgres && scheme !== 'file')) {
    throw new ConfigError('A store is the path of a SQLite file, or a postgres:// URL.');
  }
  let engine: Engine | undefined;
  try {
    engine = postgres
      ? (await import('./postgres.ts')).openPostgres(fileOrUrl)
      : await (await import('./sqlite.ts')).openSqlite(scheme ? fileURLToPath(fileOrUrl) : fileOrUrl);
    await migrate(engine);
    return engine;
  } catch (cause) {
    await engine?.db.destroy();
    // A URL may hold a password, so only its host is named.
    const place = postgres ? `PostgreSQL at ${URL.parse(fileOrUrl)?.host ?? 'that URL'}` : fileOrUrl;
    const reason = messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
    throw new ConfigError(`Cannot open the store in ${place}: ${reason}`, { cause });
  }
}
