import type { ChatRequest, ScriptedReply } from '@movie-agent/testing';

/** Stands in for a model. It knows "Create NAME" and "Delete NAME", and else repeats the latest result. */
export function script({ messages }: ChatRequest): ScriptedReply {
  const last = messages.at(-1);
  const [, verb, name] = (last?.role === 'user' && /^(create|delete) (.+)/i.exec(last.content)) || [];
  if (verb?.toLowerCase() === 'create') return { calls: [{ name: 'createWatchlist', arguments: { name } }] };
  if (verb) return { calls: [{ name: 'deleteWatchlist', arguments: { id: name } }] };
  const result = messages.findLast(({ role }) => role === 'tool');
  return result
    ? `The latest result: ${result.content}`
    : 'Try "Create Rainy days", then "Delete Rainy days".';
}
