import { nearest } from '../base/nearest.ts';
import { fieldsWithin, type FieldSet } from './field-set.ts';
import { mayMoveInto } from './moves.ts';
import type { Walk } from './walk.ts';

/** A value and the key that it came under. The key is undefined once it is used up. */
export type Piece = readonly [key: string | undefined, value: unknown];

/** One value that was given under several keys, or under a longer path such as `lines[0].sku`. */
export class Pieces {
  readonly list: Piece[];

  constructor(list: Piece[]) {
    this.list = list;
  }
}

/** `a.b[0]` is `a` and `b[0]`; `[0].c` is `0` and `c`. */
export function splitKey(key: string): [head: string, rest: string | undefined] {
  const step = /^(?:([^.[\]]+)|\[([^.[\]]+)\])(?:\.(?=[^])|(?=\[)|$)/.exec(key);
  if (!step) return [key, undefined];
  return [step[1] ?? step[2] ?? key, key.slice(step[0].length) || undefined];
}

function joinPieces(pieces: Piece[]): unknown {
  const [first] = pieces;
  return pieces.length === 1 && first && first[0] === undefined ? first[1] : new Pieces(pieces);
}

interface Destination {
  name: string;
  rest: string | undefined;
  /** The field of `name` that a stray key stands for. */
  moved?: string;
}

/** Every field that a key could mean. At the top level, that includes the inputs that could take it. */
export function destinationsOf(walk: Walk, set: FieldSet, key: string): Destination[] {
  if (set.slots.has(key)) return [{ name: key, rest: undefined }];
  const [head, rest] = splitKey(key);
  const found: Destination[] = set.spell(head).map((name) => ({ name, rest }));
  const amongVariables = set === walk.variables;
  // A flat input's own fields stand at the top too. Its optional objects are filters, which a key may not mean.
  const atFlatTop = walk.path.length === 0 && found.length === 0;
  if (!(amongVariables || atFlatTop) || set.slots.has(head)) return found;
  for (const [name, { type, required }] of set.slots) {
    if (!amongVariables && !required) continue;
    const [moved] = fieldsWithin(type, walk.types)?.spell(head) ?? [];
    if (moved !== undefined) found.push({ name, rest: key, moved });
  }
  return found;
}

function unknownKey(set: FieldSet, key: string): string {
  const choices = nearest(key, set.slots.keys());
  return choices.length > 0 ? `unknown key; did you mean ${choices.join(' or ')}?` : 'unknown key';
}

/** Sorts keys that are not exact field names under the one field that each can mean. */
export function gatherByField(
  walk: Walk,
  set: FieldSet,
  entries: (readonly [string, unknown])[],
): Record<string, unknown> {
  const byField = new Map<string, Piece[]>();
  const given = entries.map(([key]) => key);
  for (const [key, value] of entries) {
    if (value === undefined) continue;
    const found = destinationsOf(walk, set, key);
    const [only] = found;
    if (!only) {
      walk.refuse(() => unknownKey(set, key), key);
    } else if (found.length > 1) {
      const places = found.map(({ name, moved }) => (moved ? `inside ${name}` : name));
      walk.refuse(`could be ${places.slice(0, 5).join(' or ')}; say which`, key);
    } else if (only.moved && !mayMoveInto(walk, set, only.name, given)) {
      // Naming the input that has such a field would lead a small model to make the wrong move itself.
      walk.refuse('unknown key at this level', key);
    } else {
      if (only.rest !== undefined || only.name !== key) {
        const after = { [only.name]: only.rest === undefined ? value : { [only.rest]: value } };
        const values = { before: { [key]: value }, after };
        if (only.moved) walk.repair('moved-key', values, only.name, only.moved);
        else walk.repair(only.rest === undefined ? 'key-spelling' : 'path-key', values, only.name);
      }
      const pieces = byField.get(only.name) ?? [];
      pieces.push([only.rest, value]);
      byField.set(only.name, pieces);
    }
  }
  return Object.fromEntries([...byField].map(([name, pieces]) => [name, joinPieces(pieces)]));
}

export const GIVEN_TWICE = 'given more than once; give it in one place';

export const ONE_FOR_EACH = 'expected a JSON list, with one object for each alternative';

/** Under `or`, `{a, b}` may mean `[{a}, {b}]`. As one item it would mean "a and b". */
export function isAtAlternatives(walk: Walk): boolean {
  return /^_?(?:n?or|any|any_?of)$/i.test(String(walk.path.at(-1)));
}

/** The items of a list that came in pieces. Keys with no index describe its only item. */
export function gatherByIndex(walk: Walk, pieces: Pieces): unknown[] | undefined {
  const byIndex = new Map<number, Piece[]>();
  let unnumbered = 0;
  for (const [key, value] of pieces.list) {
    if (key === undefined) return walk.refuse(GIVEN_TWICE);
    const [head, rest] = splitKey(key);
    if (!/^\d+$/.test(head)) unnumbered++;
    const item = byIndex.get(Number(head)) ?? [];
    item.push([rest, value]);
    byIndex.set(Number(head), item);
  }
  if (unnumbered === pieces.list.length) {
    return unnumbered > 1 && isAtAlternatives(walk) ? walk.refuse(ONE_FOR_EACH) : [pieces];
  }
  const items: unknown[] = [];
  for (let index = 0; index < byIndex.size; index++) {
    const item = byIndex.get(index);
    if (!item) return walk.refuse('expected a JSON list, or items numbered from 0 with no gaps');
    items.push(joinPieces(item));
  }
  return items;
}
