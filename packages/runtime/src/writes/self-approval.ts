import type { LedgerEntry } from './entry.ts';

type OwnWrite = Pick<LedgerEntry, 'tool' | 'variables' | 'role'> & { user: string | undefined };

/** Whether the user who asked for a write may be the one to approve it. */
export type SelfApproval = boolean | ((write: OwnWrite) => boolean);

export function allowsSelfApproval(rule: SelfApproval | undefined, write: OwnWrite): boolean {
  const { tool, variables, user, role } = write;
  // Nothing else allows it: a promise is truthy.
  return (typeof rule === 'function' ? rule({ tool, variables, user, role }) : (rule ?? true)) === true;
}

/** A decision with no name could be the requester's, and so could one whose name is typed a little differently. */
export function mayBeRequester(decidedBy: string | undefined, { user }: Pick<LedgerEntry, 'user'>): boolean {
  const plain = (name: string | undefined): string =>
    String(name ?? '')
      .trim()
      .toLowerCase();
  return [plain(user), ''].includes(plain(decidedBy));
}
