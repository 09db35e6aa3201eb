import type { BudgetStore } from '@movie-agent/runtime/internal';
import { toId } from './columns.ts';
import type { Database } from './tables.ts';
import { sums } from './upsert.ts';

const COUNTS = [
  'toolCalls',
  'modelCalls',
  'lookups',
  'pages',
  'tokens',
  'inputTokens',
  'outputTokens',
] as const;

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
