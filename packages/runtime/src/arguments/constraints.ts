import type { Constraints, ScalarForm } from '../catalog/input-types.ts';
import { breaksPattern } from './pattern.ts';
import { isPlaceholder } from './placeholders.ts';

export const INT_RANGE: Constraints = { minimum: -(2 ** 31), maximum: 2 ** 31 - 1 };

function isMultiple(value: number, step: number): boolean {
  // 0.3 / 0.1 is not quite 3.
  const ratio = value / step;
  return Math.abs(ratio - Math.round(ratio)) <= 4 * Number.EPSILON * Math.abs(ratio);
}

function numberFault(value: number, bounds: Constraints): string | undefined {
  const { minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below, multipleOf } = bounds;
  if (minimum !== undefined && value < minimum) return `must be at least ${minimum}`;
  if (maximum !== undefined && value > maximum) return `must be at most ${maximum}`;
  if (above !== undefined && value <= above) return `must be more than ${above}`;
  if (below !== undefined && value >= below) return `must be less than ${below}`;
  if (multipleOf && !isMultiple(value, multipleOf)) return `must be a multiple of ${multipleOf}`;
  return undefined;
}

function countCharacters(text: string): number {
  return text.replaceAll(/[\u{10000}-\u{10FFFF}]/gu, '_').length;
}

function textFault(text: string, bounds: Constraints): string | undefined {
  const { minLength, maxLength, pattern, format } = bounds;
  // Servers count an emoji as one character or as two, so each bound gets the kinder count.
  if (minLength !== undefined && text.length < minLength) return `needs at least ${minLength} characters`;
  if (maxLength !== undefined && text.length > maxLength && countCharacters(text) > maxLength) {
    return `must have at most ${maxLength} characters`;
  }
  if (pattern !== undefined && breaksPattern(text, pattern)) {
    return format === undefined ? `must match ${pattern.slice(0, 200)}` : `must be a valid ${format}`;
  }
  // Servers differ on what a format allows, so only what none of them takes is refused.
  if (format !== undefined && isPlaceholder(text)) return `must be a valid ${format}`;
  return undefined;
}

export function listFault(length: number, { minItems, maxItems }: Constraints): string | undefined {
  if (minItems !== undefined && length < minItems) return `needs at least ${minItems} items`;
  if (maxItems !== undefined && length > maxItems) return `must have at most ${maxItems} items`;
  return undefined;
}

export function scalarFault(value: unknown, form: ScalarForm, bounds?: Constraints): string | undefined {
  if (!bounds) return undefined;
  if (typeof value === 'number') return numberFault(value, bounds);
  if (typeof value !== 'string') return undefined;
  const digits = form === 'int64' || form === 'decimal';
  return (digits ? numberFault(Number(value), bounds) : undefined) ?? textFault(value, bounds);
}
