import type { Usage } from '@movie-agent/runtime';
import { emptyUsage, type BudgetStore } from '@movie-agent/runtime/internal';
import { toId } from './columns.ts';
import type { Database } from './tables.ts';
import { sums } from './upsert.ts';

const COUNTS = Object.keys(emptyUsage()) as (keyof Usage)[];

export function budgetStore(db: Database): BudgetStore {
  const added = sums('movieAgentBudgets', COUNTS);
  return {
    add(key, spent) {
      const updatedAt = Date.now();
      return db
        .insertInto('movieAgentBudgets')
        .values({ id: toId(key), ...spent, updatedAt })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ ...added, updatedAt }))
        .returning(COUNTS)
        .executeTakeFirstOrThrow();
    },
  };
}
