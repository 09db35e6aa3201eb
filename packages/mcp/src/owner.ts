import { tenantOf } from '@movie-agent/runtime/internal';
import type { Caller } from './options.ts';

/** Whose budget a call spends. Two tenants may each have a user of one id. */
export function accountOf({ user, bind = {}, headers }: Caller): string {
  return JSON.stringify([user, tenantOf({ bind, headers })]);
}

/** Whom a session or a question belongs to. */
export function ownerOf(caller: Caller): string {
  return JSON.stringify([accountOf(caller), caller.role]);
}
