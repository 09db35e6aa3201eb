import { isRecord } from '../base/json.ts';

const REASON_KEY =
  /message|reason|detail|explanation|description|hint|validation|violation|problem|issues|errors|errorinfo|constraints|children|invalidargs/i;
const FOR_DEVELOPERS = /debug|internal|stack|trace|sql|query|request/i;
/** Frameworks wrap the application's own error in these. */
const WRAPPER_KEY = /^(?:extensions|originalError|exception|response|error|data)$/;
const SUBJECT_KEYS = ['field', 'property', 'propertyPath', 'path'];
const MAX_DEPTH = 8;
const MAX_ITEMS = 20;

/**
 * The texts beside an error's message that say why, such as NestJS's `extensions.originalError.message`.
 * Only keys that name a reason are read: the others are where servers put traces, SQL and whole requests.
 */
export function reasonsIn(holder: Record<string, unknown>, depth = 0): string[] {
  // An exception with its own stack is one that the server masked, and shows only while in development.
  if (depth > MAX_DEPTH || 'stack' in holder) return [];
  return Object.entries(holder).flatMap(([key, value]) => {
    if (FOR_DEVELOPERS.test(key)) return [];
    if (REASON_KEY.test(key) || (key === 'error' && depth === 1)) return textsIn(value, depth + 1);
    return WRAPPER_KEY.test(key) && isRecord(value) ? reasonsIn(value, depth + 1) : [];
  });
}

function textsIn(value: unknown, depth: number): string[] {
  if (typeof value === 'string') return [value];
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) return value.slice(0, MAX_ITEMS).flatMap((item) => textsIn(item, depth + 1));
  if (!isRecord(value)) return [];
  const entries = Object.entries(value).slice(0, MAX_ITEMS);
  if (entries.some(([key]) => /^(?:message|messages|reason|explanation|constraints|stack)$/.test(key))) {
    const subject = SUBJECT_KEYS.map((key) => value[key]).find(Boolean);
    const steps = [subject].flat().filter((step) => typeof step === 'string' || typeof step === 'number');
    return reasonsIn(value, depth).map((text) => (steps.length > 0 ? `${steps.join('.')}: ${text}` : text));
  }
  // What is left maps each input to what is wrong with it, or a figure to its name.
  return entries.flatMap(([key, item]) => {
    if (FOR_DEVELOPERS.test(key)) return [];
    const texts = typeof item === 'number' ? [String(item)] : textsIn(item, depth + 1);
    return texts.map((text) => `${key}: ${text}`);
  });
}
