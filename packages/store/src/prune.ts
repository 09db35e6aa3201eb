import type { Database } from './tables.ts';

/** Deletes what was last touched before `cutoff`. A parked write stays for as long as it can be resumed. */
export async function prune(db: Database, cutoff: number): Promise<void> {
  const endedRuns = db.selectFrom('movieAgentRuns').select(['runId', 'userId']).where('endedAt', '<', cutoff);
  const deletions = [
    db.deleteFrom('movieAgentApprovals').where('expiresAt', '<', cutoff),
    ...(['movieAgentEvents', 'movieAgentRunIndex'] as const).map((table) =>
      db
        .deleteFrom(table)
        .where((is) => is(is.refTuple('runId', 'userId'), 'in', endedRuns.$asTuple('runId', 'userId'))),
    ),
    db.deleteFrom('movieAgentRuns').where('endedAt', '<', cutoff),
    db.deleteFrom('movieAgentBudgets').where('updatedAt', '<', cutoff),
    db.deleteFrom('movieAgentConversations').where('updatedAt', '<', cutoff),
  ];
  for (const deletion of deletions) await deletion.execute();
}
