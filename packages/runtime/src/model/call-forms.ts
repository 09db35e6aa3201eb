import { endOfBrackets, parseExactly } from '../arguments/json-text.ts';
import { isRecord } from '../base/json.ts';
import type { OfferedTool } from '../catalog/catalog.ts';
import type { ModelReply } from './hooks.ts';

type Calls = ModelReply['calls'];

/** What stands around and between calls, in any model's form. */
const PADDING =
  /[\s;,]+|<\/?tool_call>|<\/s>|<\|(?:tool_call|python_tag|python_start|python_end|call|end)\|>|\[TOOL_CALLS\]/y;
/** Llama's `<function=NAME>{…}</function>`, and Qwen3-Coder's with a tag for each parameter. */
const FUNCTION_TAG = /<function=([\w.-]+)>\s*/y;
const PARAMETER_TAG = /<parameter=([^<>\n]+)>([^]*?)<\/parameter>\s*(?=<parameter=|<\/function>)/y;
/** Mistral's `NAME[CALL_ID]ID[ARGS]{…}`. A server that hides special tokens leaves `NAME{…}`. */
const MISTRAL_HEAD = /([\w.-]+)(?:\[CALL_ID\]\w+)?(\[ARGS\])?\s*(?=\{)/y;
/** gpt-oss's header, with or without its special tokens. The recipient comes before or after the channel. */
const HEADER_WORDS = String.raw`(?:<\|\w{1,12}\|>|assistant|commentary|analysis|json|code|\s){0,12}`;
const HARMONY_HEAD = new RegExp(String.raw`${HEADER_WORDS}to=([\w.-]+)${HEADER_WORDS}(?=\{)`, 'y');
/** Llama's `[NAME(key=value), …]`. */
const PYTHON_HEAD = /([\w.]+)(?=\()/y;
const STRING_OR_EQUALS = /"[^"\\]*(?:\\[^][^"\\]*)*"?|'[^'\\]*(?:\\[^][^'\\]*)*'?|=/g;

const NAME_KEYS = ['name', 'function', 'tool', 'type'];
const ARGUMENT_KEYS = ['arguments', 'parameters', 'args'];
const CALL_KEYS = new Set(['id', ...NAME_KEYS, ...ARGUMENT_KEYS]);

/** A place in a text. It only moves forward, and the first thing that is no call ends the reading. */
class Reader {
  readonly text: string;
  readonly tools: readonly OfferedTool[];
  at = 0;

  constructor(text: string, tools: readonly OfferedTool[]) {
    this.text = text;
    this.tools = tools;
  }

  take(pattern: RegExp): string[] | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found ?? undefined;
  }

  takeBrackets(): string {
    const start = this.at;
    this.at = endOfBrackets(this.text, start);
    return this.text.slice(start, this.at);
  }

  tool(name: string): OfferedTool | undefined {
    return this.tools.find((tool) => tool.name === name);
  }
}

function callWith(name: string, json: string): Calls | undefined {
  return isRecord(parseExactly(json)) ? [{ name, arguments: json }] : undefined;
}

function readJsonCalls(reader: Reader): Calls | undefined {
  const calls: Calls = [];
  for (const item of [parseExactly(reader.takeBrackets())].flat()) {
    const call = isRecord(item) && isRecord(item.function) ? item.function : item;
    if (!isRecord(call) || !Object.keys(call).every((key) => CALL_KEYS.has(key))) return undefined;
    const name = NAME_KEYS.map((key) => call[key]).find((value) => value !== undefined);
    if (typeof name !== 'string') return undefined;
    // Granite puts the name under `type`, and so do many answers that are no call.
    if (name === call.type && reader.tools.length > 0 && !reader.tool(name)) return undefined;
    const [key, ...rivals] = ARGUMENT_KEYS.filter((other) => other in call);
    // `{"name": "Ada"}` is an answer, unless Ada is a tool.
    const isBareName = Object.keys(call).join() === 'name' && reader.tool(name) !== undefined;
    if (rivals.length > 0 || (!key && !isBareName)) return undefined;
    const given = key ? call[key] : {};
    calls.push({ name, arguments: typeof given === 'string' ? given : JSON.stringify(given ?? {}) });
  }
  return calls.length > 0 ? calls : undefined;
}

function readFunctionTag(reader: Reader, name: string): Calls | undefined {
  if (reader.text[reader.at] === '{') {
    const calls = callWith(name, reader.takeBrackets());
    reader.take(/\s*<\/function>/y);
    return calls;
  }
  const properties = reader.tool(name)?.inputSchema.properties;
  const entries: string[] = [];
  for (let tag = reader.take(PARAMETER_TAG); tag; tag = reader.take(PARAMETER_TAG)) {
    const [, key = '', padded = ''] = tag;
    // A lost closing tag must not make one value of two.
    if (padded.includes('<parameter=')) return undefined;
    const value = padded.replace(/^\r?\n/, '').replace(/\r?\n$/, '');
    // Strings have no quotes here, so only the schema tells "5" from 5. Repair settles what it does not show.
    const schema = properties?.[key];
    const isText = !schema || [schema, ...(schema.anyOf ?? [])].some(({ type }) => type === 'string');
    const parsed = isText ? undefined : parseExactly(value);
    entries.push(`${JSON.stringify(key)}:${JSON.stringify(parsed === undefined ? value : parsed)}`);
  }
  return reader.take(/<\/function>/y) && callWith(name, `{${entries.join(',')}}`);
}

function readPythonCall(reader: Reader, name: string): Calls | undefined {
  const written = reader.takeBrackets();
  if (!written.endsWith(')')) return undefined;
  const fields = written.slice(1, -1).replace(STRING_OR_EQUALS, (token) => (token === '=' ? ':' : token));
  const parsed = parseExactly(`{${fields}}`);
  return isRecord(parsed) ? [{ name, arguments: JSON.stringify(parsed) }] : undefined;
}

function readPythonList(reader: Reader): Calls | undefined {
  const calls: Calls = [];
  while (!reader.take(/\]/y)) {
    const [, name] = reader.take(PYTHON_HEAD) ?? [];
    const [call] = (name !== undefined && readPythonCall(reader, name)) || [];
    if (!call) return undefined;
    calls.push(call);
    reader.take(/[\s,]*/y);
  }
  return calls;
}

function readNext(reader: Reader, isMarked: boolean): Calls | undefined {
  if (reader.take(/\[\s*(?=[\w.]+\()/y)) return readPythonList(reader);
  if (reader.take(/(?=[[{])/y)) return readJsonCalls(reader);
  const [, tagged] = reader.take(FUNCTION_TAG) ?? [];
  if (tagged) return readFunctionTag(reader, tagged);
  const [, recipient] = reader.take(HARMONY_HEAD) ?? [];
  if (recipient) return callWith(recipient, reader.takeBrackets());
  // With no marker, only a tool's name sets these two apart from a line of code.
  const [, named, marker] = reader.take(MISTRAL_HEAD) ?? [];
  if (named)
    return isMarked || marker || reader.tool(named) ? callWith(named, reader.takeBrackets()) : undefined;
  const [, called] = reader.take(PYTHON_HEAD) ?? [];
  return called && (isMarked || reader.tool(called)) ? readPythonCall(reader, called) : undefined;
}

/** The calls in a text that holds nothing else, each with its arguments as JSON text. */
export function readCallForms(text: string, tools: readonly OfferedTool[]): Calls | undefined {
  const reader = new Reader(text, tools);
  const calls: Calls = [];
  const isMarked = reader.take(PADDING) !== undefined;
  for (;;) {
    while (reader.take(PADDING));
    if (reader.at >= text.length) return calls.length > 0 ? calls : undefined;
    const next = readNext(reader, isMarked);
    if (!next) return undefined;
    for (const call of next) calls.push(call);
  }
}
