import {
  finalText,
  type DriverRequest,
  type Driver,
  type JsonSchema,
  type Message,
} from '@movie-agent/runtime';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Outcome } from '../steps/definition.ts';

const MAX_PROBLEMS = 8;
const FENCED = /^```(?:json)?(.*)```$/is;

/** What a structured answer must be. */
export interface AnswerFormat {
  schema: JsonSchema;
  validate: StandardSchemaV1['~standard']['validate'];
  retries: number;
}

/** Reads the answer that ends `messages`, and has the model correct it while retries are left. */
export async function readStructured(
  driver: Driver,
  request: DriverRequest,
  format: AnswerFormat,
): Promise<Outcome> {
  // No tools, so a correction cannot write. No window, so it cannot push the question out.
  const run = request.run.narrow({ only: [], window: {} });
  let { messages } = request;
  for (let retry = 0; ; retry++) {
    const text = finalText(messages).trim();
    const checked = await check(FENCED.exec(text)?.[1] ?? text, format);
    if (!checked.issues) return { stopReason: 'done', text, output: checked.value };
    if (retry === format.retries) return { stopReason: 'invalid-output', text };
    const corrected = await driver.run({
      run,
      messages: [...messages, correction(checked.issues)],
      outputSchema: format.schema,
    });
    if (corrected.stopReason !== 'done') return { stopReason: corrected.stopReason, text: '' };
    ({ messages } = corrected);
  }
}

async function check(json: string, { validate }: AnswerFormat): Promise<StandardSchemaV1.Result<unknown>> {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return { issues: [{ message: 'It is not JSON.' }] };
  }
  return validate(value);
}

function correction(issues: readonly StandardSchemaV1.Issue[]): Message {
  const problems = issues.slice(0, MAX_PROBLEMS).map(({ path = [], message }) => {
    const where = Array.from(path, (step) => String(typeof step === 'object' ? step.key : step)).join('.');
    return where === '' ? `- ${message}` : `- ${where}: ${message}`;
  });
  const lines = ['Your answer cannot be used:', ...problems, 'Reply again, with the JSON alone.'];
  return { role: 'user', content: lines.join('\n') };
}
