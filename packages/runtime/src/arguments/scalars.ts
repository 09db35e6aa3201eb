import type { ScalarForm } from '../catalog/input-types.ts';
import { isRawNumber } from '../base/json.ts';
import { copyFreeJson, isJsonObject, MAY_BE_ROUNDED } from './free-json.ts';
import { unpackText } from './json-text.ts';
import type { Walk } from './walk.ts';

const INTEGER = /^-?\d+$/;
// `1.000` is left out: in much of the world it is a thousand.
const INTEGER_SPELLING = /^\+?(-?\d+)(?:\.00?)?$/;
const NUMBER = /^[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/i;

const EXPECTED: Record<Exclude<ScalarForm, 'any' | 'object'>, string> = {
  string: 'a string',
  id: 'an id, as a string',
  integer: 'an integer',
  int64: 'an integer, as a string of digits',
  decimal: 'a decimal number, as a string',
  number: 'a number',
  boolean: 'true or false',
};

type PlainForm = keyof typeof EXPECTED;

function fits(form: PlainForm, value: unknown): boolean {
  if (form === 'boolean') return typeof value === 'boolean';
  if (form === 'integer') return Number.isSafeInteger(value);
  if (form === 'number') return Number.isFinite(value);
  if (typeof value !== 'string') return false;
  return form === 'int64' ? INTEGER.test(value) : form !== 'decimal' || NUMBER.test(value);
}

/** How a scalar was written, whatever its JSON type. */
export function spellingOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number') return Number.isFinite(value) ? String(value) : undefined;
  if (typeof value === 'boolean' || typeof value === 'bigint') return String(value);
  return isRawNumber(value) ? value.rawJSON : undefined;
}

function respell(form: PlainForm, text: string): unknown {
  switch (form) {
    case 'string':
    case 'decimal':
      return text;
    case 'id':
    case 'int64':
      return INTEGER_SPELLING.exec(text)?.[1];
    case 'integer':
      return Number(INTEGER_SPELLING.exec(text)?.[1]);
    case 'number':
      return NUMBER.test(text) ? Number(text) : undefined;
    case 'boolean':
      return /^(?:true|false)$/i.test(text) ? text.length === 4 : undefined;
  }
}

export function fitScalar(walk: Walk, form: ScalarForm, value: unknown): unknown {
  if (form === 'any') return copyFreeJson(walk, value);
  if (form === 'object') {
    const unpacked = unpackText(walk, value);
    if (unpacked === undefined) return undefined;
    return isJsonObject(unpacked) ? copyFreeJson(walk, unpacked) : walk.refuse('expected a JSON object');
  }
  if (typeof value === 'string') walk.count(value.length);
  if (fits(form, value)) return value;

  const numeric = form === 'integer' || form === 'number';
  // JSON has one type of number, so `5.0` is an integer as it stands.
  if (numeric && isRawNumber(value)) return fitScalar(walk, form, Number(value.rawJSON));
  if (
    !numeric &&
    form !== 'boolean' &&
    typeof value === 'number' &&
    Math.abs(value) > Number.MAX_SAFE_INTEGER
  ) {
    return walk.refuse(MAY_BE_ROUNDED);
  }
  const text = spellingOf(value);
  const repaired = text === undefined ? undefined : respell(form, text);
  if (!fits(form, repaired)) return walk.refuse(`expected ${EXPECTED[form]}`);
  walk.repair('scalar-spelling');
  return repaired;
}
