import { namedType } from '../catalog/resolve-type.ts';
import type { Slot } from './field-set.ts';
import type { Walk } from './walk.ts';

const ID_NAME = /(?:^|_)(?:id|ID)s?$|[a-z\d](?:Id|ID)s?$/;
const CURSOR_NAME = /^(?:after|before)$|cursor$|(?:next|page)_?token$/i;
const NO_VALUE = new Set<unknown>(['', 'null', 'NULL', 'undefined', 'None']);
/** A cursor is never a word that someone chose, so more spellings count than for an id. */
const NO_CURSOR = /^\s*(?:null|none|nil|undefined|n\/a)?\s*$/i;

/** What a model writes when it has no value to give. */
export function isPlaceholder(value: unknown): boolean {
  return value === null || NO_VALUE.has(value);
}

/** Many APIs type their ids as strings, so the name counts too. */
export function isAtId(walk: Walk): boolean {
  return ID_NAME.test(walk.path.findLast((step) => typeof step === 'string') ?? '');
}

/** Whether a value says "no cursor". Sent as it is, an empty `before` would ask for the last page. */
export function isBlankCursor(walk: Walk, { type, required }: Slot, value: unknown): boolean {
  if (typeof value !== 'string' || !NO_CURSOR.test(value) || walk.writes || required) return false;
  const { paging } = walk.tool;
  const path = walk.path.join('.');
  if (path === paging?.after || path === paging?.before) return true;
  return CURSOR_NAME.test(String(walk.path.at(-1))) || /cursor/i.test(namedType(type).name);
}
