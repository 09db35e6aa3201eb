import type { JsonSchema } from '@movie-agent/runtime';
import { identify } from './strict-model.ts';

/** LangGraph leaves a model call with this tag out of its stream of messages. */
export const NO_STREAM = { tags: ['nostream'] };

/** The call options that ask this model for JSON of one shape. */
export function formatSettings(model: object, schema: JsonSchema): object {
  if (identify(model).ollamaUrl) return { format: schema };
  return { response_format: { type: 'json_schema', json_schema: { name: 'answer', schema } } };
}
