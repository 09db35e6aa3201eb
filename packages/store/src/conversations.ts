import { parseVariables } from '@movie-agent/runtime';
import type { ConversationStore } from '@movie-agent/runtime/internal';
import { fromColumn, toColumn, toId } from './columns.ts';
import type { Database, Tables } from './tables.ts';

export function conversationStore(db: Database): ConversationStore {
  async function updateHeld(
    key: string,
    holder: string,
    change: Partial<Tables['movieAgentConversations']>,
  ): Promise<boolean> {
    const { numUpdatedRows } = await db
      .updateTable('movieAgentConversations')
      .set(change)
      .where('id', '=', toId(key))
      .where('holder', '=', toColumn(holder))
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0n;
  }

  return {
    async acquire(key, holder, leaseMs) {
      const now = Date.now();
      const lease = { holder: toColumn(holder), leaseUntil: now + leaseMs, updatedAt: now };
      const taken = await db
        .insertInto('movieAgentConversations')
        .values({ id: toId(key), value: null, ...lease })
        .onConflict((conflict) =>
          conflict
            .column('id')
            .doUpdateSet(lease)
            .where((is) =>
              is('movieAgentConversations.leaseUntil', '<=', now).or(
                'movieAgentConversations.holder',
                '=',
                lease.holder,
              ),
            ),
        )
        .returning('id')
        .executeTakeFirst();
      return taken !== undefined;
    },
    async release(key, holder) {
      await updateHeld(key, holder, { holder: null, leaseUntil: 0 });
    },
    async load(key) {
      const row = await db
        .selectFrom('movieAgentConversations')
        .select('value')
        .where('id', '=', toId(key))
        .executeTakeFirst();
      return row?.value == null ? undefined : parseVariables(row.value);
    },
    save: (key, holder, value, label) =>
      updateHeld(key, holder, {
        value: value === undefined ? null : JSON.stringify(value),
        name: label && value !== undefined ? toId(label.name) : null,
        owner: label && value !== undefined ? toColumn(label.owner) : null,
        updatedAt: Date.now(),
      }),
    async ownersOf(name) {
      const rows = await db
        .selectFrom('movieAgentConversations')
        .select('owner')
        .where('name', '=', toId(name))
        .execute();
      return rows.map(({ owner }) => fromColumn(owner ?? ''));
    },
  };
}
