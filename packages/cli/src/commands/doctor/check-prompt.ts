import type { JsonSchema, OfferedTool } from '@movie-agent/runtime';
import { shorten } from '@movie-agent/runtime/internal';
import { countTokens } from '../../count-tokens.ts';
import { counted } from '../../terminal/output.ts';
import { finding, type Finding } from './finding.ts';

// Past this share of the context, one tool result may not fit.
const ROOMY_SHARE = 0.6;
const MAX_LISTED_CHARS = 300;

export function checkContext(prompt: string, contextTokens: number): Finding {
  const tokens = countTokens(prompt);
  const usage = `The first request takes about ${tokens} of ${counted(contextTokens, 'token')}.`;
  if (tokens <= contextTokens * ROOMY_SHARE) return finding('context', 'ok', usage);
  const enough = 2 ** Math.ceil(Math.log2(tokens / ROOMY_SHARE));
  const remedy = `Set options: { num_ctx: ${enough} } in the config, or lower maxToolTokens.`;
  return finding('context', tokens < contextTokens ? 'warn' : 'fail', `${usage} ${remedy}`);
}

/** Looks for each tool's name, inputs and enum values in the prompt that the model would read. */
export function checkTemplate(prompt: string, tools: readonly OfferedTool[]): Finding {
  const words = new Set(prompt.match(/\w+/g));
  const isLost = (word: string): boolean => !words.has(word) && !prompt.includes(word);
  const losses = tools.flatMap(({ name, inputSchema }) => {
    const lost = isLost(name) ? ['the whole tool'] : [...new Set(wordsOf(inputSchema))].filter(isLost);
    return lost.length > 0 ? `${name} (${lost.join(', ')})` : [];
  });
  const remedy = 'Use a model whose template writes each tool as JSON.';
  if (losses.length > 0) {
    return finding('template', 'fail', `It drops ${shorten(losses.join(', '), MAX_LISTED_CHARS)}. ${remedy}`);
  }
  // Go prints a struct as `{name description {object <nil> …`, which holds the words but is no schema.
  if (prompt.includes('<nil>'))
    return finding('template', 'fail', `It prints tools as Go structs. ${remedy}`);
  return finding(
    'template',
    'ok',
    `It keeps the names, inputs and enum values of ${counted(tools.length, 'tool')}.`,
  );
}

function wordsOf({ properties = {}, items, anyOf = [], enum: values = [] }: JsonSchema): string[] {
  const nested = [...Object.values(properties), ...anyOf, ...(items ? [items] : [])];
  return [
    ...Object.keys(properties),
    ...values.filter((value) => typeof value === 'string'),
    ...nested.flatMap(wordsOf),
  ];
}
