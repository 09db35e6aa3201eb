import { closestMatch, isRecord } from '@movie-agent/runtime/internal';
import type { AnswerFormat } from '../agent/structured.ts';

export const DONE = 'done';

const CORRECTIONS = 3;

/** Which agent is asked what. With `done`, the message is for the person. */
export interface Decision {
  agent: string;
  message: string;
}

/** JSON and not tool calls: a server can hold a small model to a schema, and a choice costs no tool call. */
export function decisionFormat(names: readonly string[]): AnswerFormat {
  const choices = [...names, DONE];
  return {
    retries: CORRECTIONS,
    schema: {
      type: 'object',
      properties: { agent: { type: 'string', enum: choices }, message: { type: 'string' } },
      required: ['agent', 'message'],
      additionalProperties: false,
    },
    validate(value) {
      const { agent: given, message = '' } = isRecord(value) ? value : {};
      if (typeof given !== 'string' || typeof message !== 'string') {
        return { issues: [{ message: 'It must be {"agent": "…", "message": "…"}.' }] };
      }
      const agent = choices.find((choice) => choice.toLowerCase() === given.trim().toLowerCase());
      if (agent !== undefined) return { value: { agent, message } satisfies Decision };
      const problem = `No agent named ${JSON.stringify(given)}.${closestMatch(given, names)}`;
      return { issues: [{ message: `${problem} Choose from: ${choices.join(', ')}.` }] };
    },
  };
}
