import type { InputField, ScalarForm, ScalarType } from '../catalog/input-types.ts';
import { isRawNumber } from '../base/json.ts';
import { copyFreeJson, isJsonObject, MAY_BE_ROUNDED } from './free-json.ts';
import { unpackText } from './json-text.ts';
import { isAtId, isPlaceholder } from './placeholders.ts';
import type { Walk } from './walk.ts';

const INTEGER = /^-?\d+$/;
const NUMBER = /^[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** In much of the world, `1.250` is more than a thousand. */
const MAY_BE_THOUSANDS = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
const EXACT_DIGITS = 15;

const EXPECTED: Record<Exclude<ScalarForm, 'any' | 'object'>, string> = {
  string: 'a string, in quotes',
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

/** Whether a double is sure to hold all the digits of a number. */
function isExact(text: string): boolean {
  const [digits = ''] = /[1-9](?:\d*[1-9])?/.exec(text.replace('.', '')) ?? [];
  return digits.length <= EXACT_DIGITS || Number.isSafeInteger(Number(text));
}

function respell(form: PlainForm, text: string): unknown {
  const digits = text.replace(/^\+(?=\d)/, '');
  switch (form) {
    case 'string':
    case 'decimal':
      return text;
    // `50.00` is no integer: where cents are wanted, it was meant as 5000.
    case 'id':
    case 'int64':
      return INTEGER.test(digits) ? digits : undefined;
    case 'integer':
      return INTEGER.test(digits) ? Number(digits) : undefined;
    case 'number':
      return NUMBER.test(text) && !MAY_BE_THOUSANDS.test(text) && isExact(text) ? Number(text) : undefined;
    case 'boolean':
      return /^(?:true|false)$/i.test(text) ? text.length === 4 : undefined;
  }
}

/**
 * Whether a value of another type spells one text. A number that was parsed before we saw it has lost
 * its spelling: 3.1 may have been `3.10`, and 3 may have been `3.0`. So a write takes one only as an id.
 */
function spellsOneText(walk: Walk, type: ScalarType, field: InputField, value: unknown): boolean {
  const format = field.constraints?.format ?? type.constraints?.format ?? type.description;
  if (typeof value === 'boolean' || (format !== undefined && !isAtId(walk))) return false;
  return typeof value !== 'number' || (Number.isInteger(value) && (!walk.writes || isAtId(walk)));
}

function isBlankId(walk: Walk, form: PlainForm, field: InputField, value: unknown): boolean {
  if (!isPlaceholder(value) || !(form === 'id' || (form === 'string' && isAtId(walk)))) return false;
  // Some APIs take an empty optional id for "no parent" and the like.
  return value !== '' || field.type.includes('!');
}

export function fitScalar(walk: Walk, type: ScalarType, field: InputField, value: unknown): unknown {
  const { form } = type;
  if (form === 'any') return copyFreeJson(walk, value);
  if (form === 'object') {
    const unpacked = unpackText(walk, value);
    if (unpacked === undefined) return undefined;
    return isJsonObject(unpacked) ? copyFreeJson(walk, unpacked) : walk.refuse('expected a JSON object');
  }
  if (typeof value === 'string') walk.count(value.length);
  if (isBlankId(walk, form, field, value)) return walk.refuse('expected a real id, not a stand-in for none');
  if (fits(form, value)) return value;

  if (isRawNumber(value) && (form === 'number' || form === 'integer')) {
    // Python writes a whole float as `5.0`. Any other fraction of zeros is how money is written.
    const mayBeMoney = form === 'integer' && (walk.writes ? /\./ : /\.00/).test(value.rawJSON);
    if (!mayBeMoney) return fitScalar(walk, type, field, Number(value.rawJSON));
  }
  const travelsAsText = form !== 'integer' && form !== 'number' && form !== 'boolean';
  if (travelsAsText && typeof value === 'number') {
    if (Math.abs(value) > Number.MAX_SAFE_INTEGER || !isExact(String(value)))
      return walk.refuse(MAY_BE_ROUNDED);
  }
  const text = form !== 'string' || spellsOneText(walk, type, field, value) ? spellingOf(value) : undefined;
  const repaired = text === undefined ? undefined : respell(form, text);
  if (!fits(form, repaired)) {
    const isFraction = (form === 'integer' || form === 'int64') && text?.includes('.');
    return walk.refuse(`expected ${EXPECTED[form]}${isFraction ? '; check its unit before you round' : ''}`);
  }
  walk.repair('scalar-spelling', { before: value, after: repaired });
  return repaired;
}
