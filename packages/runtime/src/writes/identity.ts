import { fingerprint } from '../base/fingerprint.ts';
import type { Variables } from '../base/json.ts';
import type { LedgerEntry } from './entry.ts';

/** What tells one write from another. */
export interface WriteIdentity {
  /** Equal for the same tool and variables, whatever their secrets. */
  fingerprint: string;
  /** Absent when the write has no secret. */
  secretsDigest?: string;
}

/** It never leaves this process, so nobody who reads a store can test a guess against a digest. */
let digestKey: { id: string; secret: string } | undefined;

export function digestSecrets(variables: Variables): string {
  digestKey ??= { id: crypto.randomUUID(), secret: crypto.randomUUID() };
  return `${digestKey.id}:${fingerprint(digestKey.secret, variables)}`;
}

/** Compares two writes of one fingerprint. Of a write that another process made, the secrets are `unknown`. */
export function compareSecrets(write: WriteIdentity, twin: LedgerEntry): 'same' | 'other' | 'unknown' {
  if (write.secretsDigest === twin.secretsDigest) return 'same';
  // The digest of a write that an approver changed is of the new values.
  if (write.fingerprint === twin.askedFingerprint) return write.secretsDigest ? 'unknown' : 'same';
  return digestKey && twin.secretsDigest?.startsWith(digestKey.id) ? 'other' : 'unknown';
}
