import { isRecord } from '../base/json.ts';
import type { LoopStep, ModelReply, ModelTurn } from './hooks.ts';
import type { ToolCall } from './messages.ts';
import { callsInText, readJson } from './text-calls.ts';

/** Turns what the provider gave into the message to keep, and decides whether the loop goes on. */
export function readReply(turn: ModelTurn, { text, calls, cutOff }: ModelReply): LoopStep {
  const written = calls.length === 0 && expectsCalls(turn) ? callsInText(text, turn) : undefined;
  const content = written ? '' : text;
  const made = written ?? calls;
  // A call that was cut off may have lost a filter, and the last turn has no budget for one.
  if (made.length > 0 && !cutOff && !turn.last) {
    return { reply: { role: 'assistant', content, toolCalls: identify(made, turn) } };
  }
  const stop = turn.last ?? (cutOff ? 'cut-off' : undefined);
  if (content.trim() === '') return { stop: stop ?? 'empty-reply' };
  return { stop: stop ?? 'done', reply: { role: 'assistant', content } };
}

export function expectsCalls({ tools, last }: ModelTurn): boolean {
  return tools.length > 0 || last !== undefined;
}

function identify(calls: ModelReply['calls'], { callIds }: ModelTurn): ToolCall[] {
  const taken = new Set(callIds);
  return calls.map((call) => {
    const id = call.id && !taken.has(call.id) ? call.id : `call_${crypto.randomUUID().replaceAll('-', '')}`;
    taken.add(id);
    return { id, name: call.name, arguments: readArguments(call.arguments) };
  });
}

/** Text that is not a JSON object stays as it is, for the executor to repair or refuse. */
function readArguments(given: unknown): unknown {
  if (typeof given !== 'string') return given ?? {};
  const parsed = given.trim() === '' ? {} : readJson(given);
  if (!isRecord(parsed)) return given;
  // Clients write parsed arguments out again. Digits that a double prints may therefore be rounded
  // ones: they stay a number, which the executor refuses, and do not pass for an exact id.
  const mayBeRounded = given.match(/\d{16,}/g)?.some((digits) => String(Number(digits)) === digits);
  return mayBeRounded ? JSON.parse(given) : parsed;
}
