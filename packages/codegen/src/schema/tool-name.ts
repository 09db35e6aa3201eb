import { hash } from 'node:crypto';

const MAX_LENGTH = 64;
const HASH_LENGTH = 8;

/** A name that every provider accepts: a letter first, and at most 64 characters. */
export function fitName(name: string): string {
  const bare = name.replace(/^_+/, '');
  const fitted = /^[A-Za-z]/.test(bare) ? bare : `tool_${bare}`;
  if (fitted.length <= MAX_LENGTH) return fitted;
  return `${fitted.slice(0, MAX_LENGTH - HASH_LENGTH - 1)}_${hash('sha256', name).slice(0, HASH_LENGTH)}`;
}

/** Fits `name`, and tells it from those already taken by the kind of operation, then by a number. */
export function claimName(name: string, kind: string, taken: Set<string>): string {
  let claimed = fitName(name);
  for (let attempt = 1; taken.has(claimed); attempt++) {
    claimed = fitName(`${name}_${kind}${attempt > 1 ? attempt : ''}`);
  }
  taken.add(claimed);
  return claimed;
}
