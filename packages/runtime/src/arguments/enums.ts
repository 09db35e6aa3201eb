import { memoize } from '../base/memoize.ts';
import type { EnumType } from '../catalog/input-types.ts';
import { nearest } from '../base/nearest.ts';
import { spellingOf } from './scalars.ts';
import { createSpeller } from './spelling.ts';
import type { Walk } from './walk.ts';

const MAX_LISTED = 15;
const spellerOf = memoize(({ values, hiddenValues = [] }: EnumType) =>
  createSpeller([...values, ...hiddenValues]),
);

function choicesFor(type: EnumType, given: string): string {
  if (type.values.length <= MAX_LISTED) return type.values.join(', ');
  const listed = [...new Set([...nearest(given, type.values, 5), ...type.values])].slice(0, 8);
  return `${listed.join(', ')} and ${type.values.length - listed.length} more`;
}

export function fitEnum(walk: Walk, type: EnumType, value: unknown): unknown {
  const given = typeof value === 'string' ? value : spellingOf(value);
  const matches = given === undefined ? [] : spellerOf(type)(given);
  if (matches.length > 1) return walk.refuse(`could be ${matches.join(' or ')}; write one exactly`);
  if (matches.length === 0) return walk.refuse(() => `expected one of ${choicesFor(type, given ?? '')}`);
  if (matches[0] !== value) walk.repair('enum-spelling', { before: value, after: matches[0] });
  return matches[0];
}
