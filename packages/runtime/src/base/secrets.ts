import { isRawNumber, isRecord, type Variables } from './json.ts';
import { namesSensitive } from './secret-names.ts';

export const MASK = '[masked]';
/** A shorter value is masked only as a whole word, or `1` would be found in every number. */
const MIN_DISTINCT_LENGTH = 8;

/** The strings and numbers inside a value, as text. */
export function textsIn(value: unknown): string[] {
  if (isRawNumber(value)) return [value.rawJSON];
  if (typeof value === 'object') return Object.values(value ?? {}).flatMap(textsIn);
  return typeof value === 'string' || typeof value === 'number' ? [String(value)] : [];
}

/**
 * A copy in which the value of every field named like a secret is masked. A bound variable also goes by its
 * key in `bind`. So is any value that is in `found` already, to which the masked values are added.
 * `plainKeys` only look like secrets.
 */
export function maskSecrets(
  variables: Variables,
  bind?: Record<string, string>,
  found: string[] = [],
  plainKeys: readonly string[] = [],
): Variables {
  const known = new Set(found);
  const mask = (value: unknown, secret: boolean, otherNames?: Record<string, string>): unknown => {
    if (Array.isArray(value)) return value.map((item) => mask(item, secret));
    if (isRecord(value) && !isRawNumber(value)) {
      const copy = { ...value };
      for (const key of Object.keys(copy)) {
        const otherName = otherNames?.[key];
        copy[key] = mask(
          copy[key],
          secret ||
            (namesSensitive(key) && (otherName !== undefined || !plainKeys.includes(key))) ||
            (typeof otherName === 'string' && namesSensitive(otherName)),
        );
      }
      return copy;
    }
    if (!secret && known.size === 0) return value;
    const [text] = textsIn(value);
    if (text === undefined || !(secret || known.has(text))) return value;
    found.push(text);
    return MASK;
  };
  return mask(variables, false, bind) as Variables;
}

/** Masks each value as it stands, and as it is once a server, and then we, have quoted it. `masks` may give one its own. */
export function maskText(
  text: string,
  values: readonly string[],
  masks?: ReadonlyMap<string, string>,
): string {
  const escaped = (value: string): string => JSON.stringify(value).slice(1, -1);
  const forms = new Set(values.flatMap((value) => [value, escaped(value), escaped(escaped(value))]));
  forms.delete('');
  // One value may hold another.
  return [...forms]
    .sort((a, b) => b.length - a.length)
    .reduce(
      (rest, form) =>
        rest.replaceAll(form, (_form, at: number) => {
          const inWord = /[a-z\d]/i.test(rest.charAt(at - 1) + rest.charAt(at + form.length));
          return inWord && form.length < MIN_DISTINCT_LENGTH ? form : (masks?.get(form) ?? MASK);
        }),
      text,
    );
}

export function maskErrors<Each extends { message: string }>(
  errors: Each[],
  values: readonly string[],
): Each[] {
  return errors.map((error) => ({ ...error, message: maskText(error.message, values) }));
}
