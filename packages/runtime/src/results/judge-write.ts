import { isRecord } from '../base/json.ts';
import { valueAt } from '../base/paths.ts';
import { pathText, quote, shorten } from '../base/quote.ts';
import { sameJson } from '../base/same-json.ts';
import type { ToolDefinition } from '../catalog/catalog.ts';
import type { PayloadFacts } from '../catalog/payloads.ts';
import type { Outcome } from '../catalog/result.ts';
import { fieldNamesOf } from './aliases.ts';
import { sizeOf } from './cut.ts';
import { guessPayloads } from './guess-payloads.ts';
import { withoutPrivateFields } from './private-fields.ts';

const MAX_ERROR_CHARS = 300;
/** An error type of such a name says that some of the work was done. */
const IN_PART = /Partial|Incomplete/;

type Path = (string | number)[];
type Judged = Pick<ToolDefinition, 'payloads' | 'aliases' | 'privatePaths'>;

/** What the payloads of a write's reply say of it. To GraphQL, a write that was declined is a success. */
export function judgeWrite(
  data: unknown,
  tool: Judged,
): Pick<Outcome, 'status' | 'userErrors' | 'userMessage'> {
  const isNamed = fieldNamesOf(tool);
  const all =
    tool.payloads ?? Object.entries(data ?? {}).flatMap(([key, value]) => guessPayloads(value, key, isNamed));
  const userErrors: string[] = [];
  let didWork = false;
  let shown: unknown;
  let userMessage: string | undefined;
  for (const facts of all) {
    for (const [path, payload] of payloadsAt(data, facts.path.split('.'), [])) {
      const refusals = refusalsIn(payload, facts);
      const errors = facts.errors?.filter((key) => isFilled(valueAt(payload, key))) ?? [];
      if (refusals.length === 0 && errors.length === 0) {
        didWork ||= !facts.isOuter;
        continue;
      }
      const work = (facts.work ?? []).map((key) => valueAt(payload, key)).filter(isFilled);
      // Beside a plain refusal, a record is only what the write was about. A count or a list is work done.
      didWork ||= refusals.length === 0 ? work.length > 0 : isBatch(refusals, work);
      const typeName = String(valueAt(payload, '__typename'));
      didWork ||= IN_PART.test(typeName) || facts.inPart?.includes(typeName) === true;
      shown ??= withoutPrivateFields(data, tool);
      const visible = path.reduce<unknown>(
        (value, key) => (value as Record<string, unknown> | undefined)?.[key],
        shown,
      );
      userErrors.push(...describePayload(visible, path, refusals, errors));
      userMessage ??= messageIn(visible, errors);
    }
  }
  if (userErrors.length === 0) return { status: 'ok' };
  return { status: didWork ? 'partial' : 'rejected', userErrors, userMessage };
}

function* payloadsAt(value: unknown, keys: readonly string[], path: Path): Generator<[Path, unknown]> {
  const [key, ...rest] = keys;
  if (Array.isArray(value))
    for (const [index, item] of value.entries()) yield* payloadsAt(item, keys, [...path, index]);
  else if (key !== undefined && isRecord(value)) yield* payloadsAt(value[key], rest, [...path, key]);
  else if (key === undefined && value != null) yield [path, value];
}

function isFilled(value: unknown): boolean {
  if (Array.isArray(value)) return value.some((item) => item != null);
  return isRecord(value) ? Object.values(value).some(isFilled) : Boolean(value);
}

function refusalsIn(payload: unknown, { refusals = {} }: PayloadFacts): string[] {
  return Object.entries(refusals).flatMap(([key, signs]) => {
    const value = key === '' ? payload : valueAt(payload, key);
    const isSign = (each: unknown): boolean => signs !== true && signs.some((sign) => sameJson(sign, each));
    return (signs === true ? isFilled(value) : [value].flat().some(isSign)) ? key : [];
  });
}

/** The fields of an error type are its details, whatever they hold. */
function isBatch(refusals: string[], work: unknown[]): boolean {
  return (
    !refusals.includes('__typename') &&
    work.some((value) => typeof value === 'number' || Array.isArray(value))
  );
}

function messageIn(payload: unknown, errors: string[]): string | undefined {
  const reported = [...errors.flatMap((key) => valueAt(payload, key)), payload];
  const messages = reported.flatMap((each) =>
    isRecord(each) ? (each.message ?? each.messages ?? each.reason) : each,
  );
  return messages.find((message): message is string => typeof message === 'string' && message !== '');
}

function describePayload(payload: unknown, path: Path, refusals: string[], errors: string[]): string[] {
  const line = (keys: string[], value: unknown, more = ''): string =>
    `${pathText([...path, ...keys])}: ${value === undefined ? 'The reason is private.' : describe(value)}${more}`;
  if (refusals.some((key) => key === '' || key === '__typename')) return [line([], payload)];
  const message = valueAt(payload, 'message');
  const reason =
    typeof message === 'string' && !refusals.includes('message') ? `, message: ${describe(message)}` : '';
  return [
    ...errors.flatMap((key) => [valueAt(payload, key)].flat().map((error) => line([key], error))),
    ...refusals.map((key) => line(key.split('.'), valueAt(payload, key), reason)),
  ];
}

function describe(error: unknown): string {
  if (sizeOf(error, MAX_ERROR_CHARS) <= MAX_ERROR_CHARS) return quote(error);
  const message = isRecord(error) ? error.message : error;
  return typeof message === 'string' ? quote(shorten(message, MAX_ERROR_CHARS)) : '(too long to repeat)';
}
