import type { StandardSchemaV1 } from '@standard-schema/spec';
import { withinTimeLimit } from '#host';
import { describeProblems } from '../../arguments/refusal.ts';
import type { JsonSchema } from '../../catalog/catalog.ts';
import { parseJson, type Variables } from '../../base/json.ts';
import type { Validation } from '../tool.ts';
import { lostKeyFinder } from './lost-keys.ts';

const MAX_CHECK_MS = 1000;
const MAX_MESSAGE_CHARS = 300;

type Checked = StandardSchemaV1.Result<unknown> | Promise<StandardSchemaV1.Result<unknown>>;

/** A regular expression can backtrack for hours on a model's text. */
const TOO_SLOW: Checked = { issues: [{ message: 'a text took too long to check against its pattern' }] };

/** Runs the schema's own checks and transforms, and words its issues like any other refusal. */
export function createValidator(
  name: string,
  input: StandardSchemaV1,
  described: JsonSchema,
): (variables: Variables) => Promise<Validation> {
  const hasPattern = JSON.stringify(described).includes('"pattern":');
  const findLost = lostKeyFinder(input);
  return async (variables) => {
    // The function gets its own copy, in which an integer past 2^53 is a string of digits.
    const copy = parseJson(JSON.stringify(variables));
    const check = (): Checked => input['~standard'].validate(copy);
    const result = await (hasPattern ? (withinTimeLimit(check, MAX_CHECK_MS) ?? TOO_SLOW) : check());
    if (!result.issues) {
      const lost = findLost?.(copy, result.value) ?? [];
      if (lost.length === 0) return { ok: true, value: result.value };
      const problems = lost.map((path) => ({ path, message: 'does not go with the other keys' }));
      return { ok: false, text: describeProblems(name, problems) };
    }
    const problems = result.issues.map(({ message, path = [] }) => ({
      message: message.slice(0, MAX_MESSAGE_CHARS),
      path: Array.from(path, (step) => {
        const key = typeof step === 'object' ? step.key : step;
        return typeof key === 'number' ? key : String(key);
      }),
    }));
    return { ok: false, text: describeProblems(name, problems) };
  };
}
