import { isRecord } from '../base/json.ts';
import type { IsNamed } from './aliases.ts';
import { withoutCursors } from './cursors.ts';
import { shorten } from '../base/quote.ts';

/** Deeper data counts as too large, since writing it could overflow the stack. */
const MAX_DEPTH = 200;
const MAX_OPENED_DEPTH = 20;
/** The least room that a member is worth showing in. */
const MIN_SHARE = 60;

export interface Cut {
  path: (string | number)[];
  unit: 'items' | 'characters' | 'keys';
  shown: number;
  total: number;
}

interface Cutting {
  /** What has been left out so far. */
  cuts: Cut[];
  isNamed: IsNamed;
}

/** About the length of a value as JSON. It stops counting soon after `limit`. */
export function sizeOf(value: unknown, limit: number, depth = 0): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value !== 'object' || value === null) return 4;
  if (depth > MAX_DEPTH) return Number.POSITIVE_INFINITY;
  let size = 2;
  if (Array.isArray(value)) {
    for (const item of value) if ((size += 1 + sizeOf(item, limit - size, depth + 1)) > limit) break;
  } else {
    for (const key in value) {
      size += key.length + 4 + sizeOf(value[key as keyof object], limit - size, depth + 1);
      if (size > limit) break;
    }
  }
  return size;
}

function cutList(list: unknown[], room: number, path: Cut['path'], cutting: Cutting): unknown[] {
  let left = room;
  const whole = list.findIndex((item) => (left -= 1 + sizeOf(item, left, path.length + 1)) < 0);
  if (whole < 0) return list;
  const shown = Math.max(whole, 1);
  if (shown < list.length) cutting.cuts.push({ path, unit: 'items', shown, total: list.length });
  // An item is opened only when not even the first one fits.
  return whole > 0 ? list.slice(0, whole) : [cutToSize(list[0], room - 2, [...path, 0], cutting)];
}

interface Member {
  key: string;
  value: unknown;
  size: number;
}

/** `edges` ends where `nodes` was cut, or its last cursor would skip the nodes that are missing. */
function alignEdges(
  members: Member[],
  object: Record<string, unknown>,
  path: Cut['path'],
  cutting: Cutting,
): void {
  const nodes = members.find(({ key }) => cutting.isNamed(key, /^nodes$/))?.value;
  const edges = members.find(({ key }) => cutting.isNamed(key, /^edges$/));
  if (!Array.isArray(nodes) || !Array.isArray(edges?.value) || edges.value.length <= nodes.length) return;
  edges.value = edges.value.slice(0, nodes.length);
  const total = (object[edges.key] as unknown[]).length;
  const cut: Cut = { path: [...path, edges.key], unit: 'items', shown: nodes.length, total };
  const earlier = cutting.cuts.find((other) => other.path.join() === cut.path.join());
  if (earlier) earlier.shown = cut.shown;
  else cutting.cuts.push(cut);
}

function cutObject(
  object: Record<string, unknown>,
  room: number,
  path: Cut['path'],
  cutting: Cutting,
): unknown {
  const keys = Object.keys(object);
  let left = room;
  const members: Member[] = [];
  for (const key of keys) {
    const size = sizeOf(object[key], room, path.length + 1);
    left -= key.length + 4 + Math.min(size, MIN_SHARE);
    if (left < 0 && (members.length > 0 || key.length > MIN_SHARE)) break;
    members.push({ key, value: object[key], size });
  }
  if (members.length < keys.length)
    cutting.cuts.push({ path, unit: 'keys', shown: members.length, total: keys.length });

  // Small members stay whole, and the large ones share what is left.
  const known = cutting.cuts.length;
  left = room - members.reduce((sum, { key }) => sum + key.length + 4, 0);
  for (const [index, member] of members.toSorted((a, b) => a.size - b.size).entries()) {
    const share = Math.max(Math.floor(left / (members.length - index)), MIN_SHARE);
    if (member.size > share) member.value = cutToSize(member.value, share, [...path, member.key], cutting);
    left -= Math.min(member.size, share);
  }
  alignEdges(members, object, path, cutting);
  const entries = members.map(({ key, value }): [string, unknown] => [key, value]);
  const lostRows = cutting.cuts.slice(known).some(({ unit }) => unit !== 'characters');
  return Object.fromEntries(lostRows ? withoutCursors(entries, cutting.isNamed) : entries);
}

/** A copy of about `room` characters of JSON. */
export function cutToSize(value: unknown, room: number, path: Cut['path'], cutting: Cutting): unknown {
  if (typeof value === 'string') {
    const shown = Math.max(room, MIN_SHARE);
    if (value.length > shown) cutting.cuts.push({ path, unit: 'characters', shown, total: value.length });
    return shorten(value, shown);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (path.length >= MAX_OPENED_DEPTH) {
    cutting.cuts.push({
      path,
      unit: Array.isArray(value) ? 'items' : 'keys',
      shown: 0,
      total: Object.keys(value).length,
    });
    return '…';
  }
  return isRecord(value)
    ? cutObject(value, room, path, cutting)
    : cutList(value as unknown[], room, path, cutting);
}
