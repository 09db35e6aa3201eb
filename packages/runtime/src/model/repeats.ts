import { sameJson } from '../base/same-json.ts';
import { callsOf } from './history.ts';
import type { Message } from './messages.ts';

/**
 * How many earlier rounds of this question held the latest round's calls, with the same results.
 * One new call or changed result makes it 0, so paging and polling that get somewhere never count.
 * `messages` must have each result in call order.
 */
export function countRepeats(messages: readonly Message[]): number {
  const start = messages.findLastIndex(({ role }) => role === 'user') + 1;
  const rounds = messages.slice(start).flatMap((message, index) => {
    const round = callsOf(message).map((call, position) => ({
      name: call.name,
      arguments: call.arguments,
      result: messages[start + index + 1 + position]?.content,
    }));
    return round.length > 0 ? [round] : [];
  });
  const counts = rounds
    .pop()
    ?.map((call) => rounds.filter((round) => round.some((other) => sameJson(call, other))).length);
  return counts ? Math.min(...counts) : 0;
}
