import { isRecord, parseJson } from '../base/json.ts';
import type { ModelReply, ModelTurn } from './hooks.ts';

type Calls = ModelReply['calls'];

const FENCED = /^```\w*([^]*)```$/;
const OPENING = /^(```\w*\s*)?(\{|\[\s*(\{|$)|<tool_call>|$)/;
const TAGGED = /<tool_call>((?:"(?:[^"\\]|\\.)*"|(?!<\/?tool_call>)[^])*)(?:<\/tool_call>\s*)?/gy;
const ARGUMENT_KEYS = ['arguments', 'parameters', 'args'];
const CALL_KEYS = new Set(['name', 'type', 'id', ...ARGUMENT_KEYS]);

/**
 * The calls that a model wrote as its whole reply: JSON that is bare, fenced or in `<tool_call>` tags.
 * `undefined` means an ordinary answer, and `[]` tags that hold nothing readable.
 */
export function callsInText(reply: string, turn: Pick<ModelTurn, 'messages' | 'tools'>): Calls | undefined {
  const whole = reply.trim();
  const text = FENCED.exec(whole)?.[1]?.trim() ?? whole;
  if (!OPENING.test(text) || quotesResult(text, turn)) return undefined;
  if (!text.startsWith('<tool_call>')) return readCalls(text, turn);

  // A tag inside a JSON string belongs to that string.
  const blocks = [...text.matchAll(TAGGED)];
  if (blocks.map(([block]) => block).join('') !== text) return undefined;
  const calls = blocks.map(([, json = '']) => readCalls(json, turn));
  return calls.every((found) => found !== undefined) ? calls.flat() : [];
}

/** Whether a reply that starts like this could still turn out to be a call. */
export function mayBecomeCall(start: string): boolean {
  const text = start.trimStart();
  return OPENING.test(text) || (text.length < 24 && /^[`<]/.test(text));
}

/** A model that repeats a stored text, however much it looks like a call, is not making one. */
function quotesResult(text: string, { messages }: Pick<ModelTurn, 'messages'>): boolean {
  const escaped = JSON.stringify(text).slice(1, -1);
  return messages.some(
    ({ role, content }) => role === 'tool' && (content.includes(text) || content.includes(escaped)),
  );
}

function readCalls(json: string, { tools }: Pick<ModelTurn, 'tools'>): Calls | undefined {
  const calls: Calls = [];
  for (const item of [readJson(json)].flat()) {
    const call = isRecord(item) && isRecord(item.function) ? item.function : item;
    if (!isRecord(call) || typeof call.name !== 'string') return undefined;
    if (!Object.keys(call).every((key) => CALL_KEYS.has(key))) return undefined;
    const [key, ...rivals] = ARGUMENT_KEYS.filter((name) => name in call);
    // `{"name": "Ada"}` is an answer, unless Ada is a tool.
    const isBareName = Object.keys(call).length === 1 && tools.some(({ name }) => name === call.name);
    if (rivals.length > 0 || (!key && !isBareName)) return undefined;
    calls.push({ name: call.name, arguments: key ? call[key] : {} });
  }
  return calls.length > 0 ? calls : undefined;
}

export function readJson(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}
