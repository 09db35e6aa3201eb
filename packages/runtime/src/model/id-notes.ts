import type { IdAdvice } from '../results/missed-ids.ts';
import { latestResults } from './history.ts';
import type { Message, ToolMessage } from './messages.ts';

/** After several calls in a row, a small model goes on calling until it is asked a question. */
const ASK_FOR_OUTCOME = 'What is the outcome? Answer in words if no other step is needed.';

/**
 * Leads a model from a made-up id to the real one, once for each question: first to the tools
 * that give ids, then back to its query, then to an answer.
 * A small model only retells advice that is inside a result.
 * A note holds names from the catalog, and nothing that a server or the model wrote.
 */
export function noteOnIds(
  messages: readonly Message[],
  adviceByCall: ReadonlyMap<string, IdAdvice>,
): string | undefined {
  if (adviceByCall.size === 0) return undefined;
  const questionAt = messages.findLastIndex(({ role }) => role === 'user');
  const results = messages.slice(questionAt + 1).filter((message) => message.role === 'tool');
  const miss = results.find(({ callId }) => adviceByCall.has(callId));
  const advice = miss && adviceByCall.get(miss.callId);
  if (!advice || advice.ids.every((id) => isQuotedId(id, messages[questionAt]?.content ?? '')))
    return undefined;

  const latest = latestResults(messages);
  if (latest.includes(miss)) return advice.text;
  const since = results.slice(results.indexOf(miss) + 1);
  const retried = since.find(({ name }) => name === miss.name);
  if (retried)
    return latest.includes(retried) && !adviceByCall.has(retried.callId) ? ASK_FOR_OUTCOME : undefined;
  const found = (among: ToolMessage[], finder: string): boolean =>
    among.some(({ name, status, content }) => name === finder && status === 'ok' && /\bid\b/.test(content));
  const isReady =
    advice.finders.some((finder) => found(latest, finder)) &&
    advice.finders.every((finder) => found(since, finder));
  return isReady ? advice.retry : undefined;
}

/** The person gave this id, so "not found" is the answer. A name that was used as an id has no digit. */
function isQuotedId(id: string, question: string): boolean {
  return /\d/.test(id) && !/\s/.test(id) && question.includes(id);
}
