import { parseExactly } from '../arguments/json-text.ts';
import { isRecord, readJson } from '../base/json.ts';
import type { LoopStep, ModelReply, ModelTurn } from './hooks.ts';
import type { ToolCall } from './messages.ts';
import { callsInText, withoutReasoning } from './text-calls.ts';

/** Turns what the provider gave into the message to keep, and decides whether the loop goes on. */
export function readReply(turn: ModelTurn, reply: ModelReply): LoopStep {
  const { text, calls, cutOff, refused, providerData } = reply;
  const unfinished = refused ? 'refused' : cutOff ? 'cut-off' : undefined;
  const said = withoutReasoning(text);
  const written = expectsCalls(turn) ? callsInText(said, turn) : { words: said };
  const content = written.words;
  const made = calls.length > 0 ? calls : (written.calls ?? []);
  const kept = providerData && { providerData };
  // A call that was cut off may have lost a filter, and the last turn has no budget for one.
  if (made.length > 0 && !unfinished && !turn.last) {
    return { reply: { role: 'assistant', content, toolCalls: identify(made, turn), ...kept } };
  }
  const stop = turn.last ?? unfinished;
  // The words around a call that did not run are no answer, while the model can still be asked again.
  if (content.trim() === '' || (written.calls && !stop)) return { stop: stop ?? 'empty-reply' };
  return { stop: stop ?? 'done', reply: { role: 'assistant', content, ...(made.length === 0 && kept) } };
}

export function expectsCalls({ tools, last }: ModelTurn): boolean {
  return tools.length > 0 || last !== undefined;
}

function identify(calls: ModelReply['calls'], { callIds }: ModelTurn): ToolCall[] {
  const taken = new Set(callIds);
  return calls.map((call) => {
    const id = call.id && !taken.has(call.id) ? call.id : `call_${crypto.randomUUID().replaceAll('-', '')}`;
    taken.add(id);
    return { id, name: toolNameIn(call.name), arguments: readArguments(call.arguments) };
  });
}

/** Servers that misread gpt-oss's header leave parts of it in the name. No tool's name has a dot or a `<`. */
function toolNameIn(given = ''): string {
  return given
    .replace(/^(?:to=)?functions\./, '')
    .replace(/<\|[^]*/, '')
    .trim();
}

/** Text stays as it is, for the executor to repair or refuse, unless it is a JSON object that parses with no loss. */
function readArguments(given: unknown): unknown {
  if (typeof given !== 'string') return given ?? {};
  if (given.trim() === '') return {};
  const parsed = readJson(given);
  if (!isRecord(parsed)) return given;
  // Clients write parsed arguments out again. Digits that a double prints may therefore be rounded
  // ones: they stay a number, which the executor refuses, and do not pass for an exact id.
  const mayBeRounded = given
    .match(/\d{16,}/g)
    ?.some((digits) => !Number.isSafeInteger(Number(digits)) && String(Number(digits)) === digits);
  if (mayBeRounded) return JSON.parse(given);
  // Parsing would make `3.10` into 3.1, and keep only the last of two equal keys.
  const exact = parseExactly(given);
  return exact !== undefined && JSON.stringify(exact) === JSON.stringify(parsed) ? parsed : given;
}
