import { endOfBrackets, parseExactly } from '../arguments/json-text.ts';
import { readCallForms } from './call-forms.ts';
import type { ModelReply, ModelTurn } from './hooks.ts';

type Turn = Pick<ModelTurn, 'messages' | 'tools'>;

/** Parts of a call that no answer holds, unless it shows them as code or quotes them. */
export const CALL_MARKERS = [
  '<tool_call>',
  '</tool_call>',
  '<|tool_call|>',
  '<|python_tag|>',
  '<|python_start|>',
  '<|start|>',
  '<|channel|>',
  '<function=',
  '<parameter=',
  '[TOOL_CALLS]',
  '[ARGS]{',
  'to=functions.',
];
const MARKER_OR_CODE = new RegExp(
  ['`+', ...CALL_MARKERS.map((marker) => marker.replaceAll(/[|[\].{]/g, '\\$&'))].join('|'),
  'g',
);

/** Reasoning that a server did not set apart: Qwen's and Granite's, Mistral's, then gpt-oss's with and without its tokens. */
const REASONING =
  /^(?:<think>[^]*?(?:<\/think>|$)|\[THINK\][^]*?(?:\[\/THINK\]|$)|(?:<\|start\|>assistant)?<\|channel\|>(?:analysis|commentary)<\|message\|>[^]*?(?:<\|end\|>|$)|analysis[A-Z][^]*?(?=assistant(?:final|commentary| to=)))\s*/;
const ANSWER_START = /^(?:(?:<\|start\|>assistant)?<\|channel\|>final<\|message\|>|assistantfinal)/;
const END_TOKEN = /<\|(?:eot|eom|eot_id|eom_id|im_end|end_of_text|return|end)\|>$/;
const QUOTED_START_LENGTH = 40;
const FENCED = /^```(?:\w*\n|json)?([^]*)```$/;
/** The start of a call with no marker, which names its tool. */
const UNMARKED_START = /^(?:\[\s*)?(?:\{\s*["'](?:name|type)["']\s*:\s*["'](\w+)["']|(\w+)\()/;

/** A reply without the reasoning before it, and without the tokens that open and end it. */
export function withoutReasoning(reply: string): string {
  const whole = reply.trim();
  // Some templates open the reasoning themselves, so the reply holds only its end.
  let text = whole.includes('<think>') ? whole : whole.replace(/^[^`]*?\n<\/think>\s*\n/, '').trimStart();
  for (let found = REASONING.exec(text); found; found = REASONING.exec(text))
    text = text.slice(found[0].length);
  text = text.replace(ANSWER_START, '').replace(END_TOKEN, '');
  if (text === whole) return reply;
  return (/^<response>([^]*)<\/response>$/.exec(text)?.[1] ?? text).trim();
}

/** Where a call's markup begins, outside inline code and fences. */
function firstMarker(text: string): number | undefined {
  let openTicks: string | undefined;
  for (const { 0: found, index } of text.matchAll(MARKER_OR_CODE)) {
    if (!found.startsWith('`')) {
      if (openTicks === undefined) return index;
    } else if (openTicks === undefined) openTicks = found;
    else if (openTicks === found) openTicks = undefined;
  }
  return undefined;
}

/** Results escape quotes, line ends and markers, and a model that repeats one may undo that. */
function withoutEscapes(text: string): string {
  return text
    .replaceAll(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replaceAll(/\\[nrt]|[\s\\]/g, '');
}

/** A model that repeats a stored text, however much it looks like a call, is not making one. */
function quotesResult(text: string, { messages }: Turn): boolean {
  const quoted = withoutEscapes(text);
  return messages.some(({ role, content }) => role === 'tool' && withoutEscapes(content).includes(quoted));
}

/** Whether the whole text is a call of an offered tool that has no marker, and that cannot be read. */
function isBrokenCall(text: string, { tools }: Turn): boolean {
  const [, inJson, inPython] = UNMARKED_START.exec(text) ?? [];
  if (!tools.some(({ name }) => name === (inJson ?? inPython))) return false;
  return endOfBrackets(text, 0) === text.length && parseExactly(text) === undefined;
}

/**
 * Splits a reply's text into the words for the reader and the calls that it makes. Calls run only when
 * they are the whole text. `[]` stands for a call that is unreadable or has words around it.
 */
export function callsInText(reply: string, turn: Turn): { words: string; calls?: ModelReply['calls'] } {
  const whole = reply.trim();
  const text = FENCED.exec(whole)?.[1]?.trim() ?? whole;
  const calls =
    readCallForms(text, turn.tools) ?? (isBrokenCall(text, turn) || firstMarker(text) === 0 ? [] : undefined);
  if (calls) return quotesResult(text, turn) ? { words: reply } : { words: '', calls };

  const start = firstMarker(reply);
  if (start === undefined) return { words: reply };
  // Words may follow a quoted call, so only its start is compared. It does not run either way.
  const markup = reply.slice(start, Math.min(start + QUOTED_START_LENGTH, endOfBrackets(reply, start)));
  if (quotesResult(markup, turn)) return { words: reply };
  return { words: mayBecomeCall(reply, turn) ? '' : reply.slice(0, start), calls: [] };
}

/** Whether a reply that starts like this could still turn out to be a call, or reasoning. */
export function mayBecomeCall(start: string, { tools }: Pick<Turn, 'tools'>): boolean {
  const text = start.trimStart().replace(/^```(?:json(?=[[{])|\w*(?:\s+|$))?/, '');
  if (/^(?:`{0,2}$|\{|\[\s*(?:\{|[\w.]*(?:\(|$))|analysis[A-Z]|[\w.-]+\[(?:ARGS|CALL_ID)\])/.test(text))
    return true;
  const openings = [
    ...CALL_MARKERS,
    ...'<think> [THINK] assistantfinal assistantcommentary assistant<| commentary<|'.split(' '),
    ...['assistant', 'commentary', 'analysis'].map((word) => `${word} to=`),
    ...tools.flatMap(({ name }) => [`${name}(`, `${name}{`, `${name}[`]),
  ];
  return openings.some((opening) => text.startsWith(opening) || opening.startsWith(text));
}
