import { memoize } from '../base/memoize.ts';
import { namesSensitive } from '../base/secret-names.ts';
import { MASK, maskText } from '../base/secrets.ts';
import type { InputFields, InputTypes } from '../catalog/input-types.ts';
import type { TranscriptEvent } from '../catalog/transcript.ts';
import type { Tool } from '../tools/tool.ts';

/** A shorter value would be found all over a transcript. It is masked only under its name. */
const MIN_ECHO_LENGTH = 3;
/** The start of `password: x` or `"apiKey": "x"`, in text that need not be JSON and may be cut off. */
const NAME = /\b([a-z][\w-]{0,60})["']?\s?(:|=|is\b)\s{0,4}/gi;
const VALUE = /^(?:"((?:[^"\\]|\\.)+)|'([^']+)|([^\s,;"'{}[\]]+))/;
const MAX_VALUE_CHARS = 4000;
const NO_SECRET = /^(?:null|true|false|)$/;

function markedNames(fields: InputFields): string[] {
  return Object.keys(fields).filter((name) => fields[name]?.secret);
}

const markedNamesInTypes = memoize((types: InputTypes): string[] =>
  Object.values(types).flatMap((type) => (type.kind === 'object' ? markedNames(type.fields) : [])),
);

/** The values that follow a secret's name. `tool` adds the inputs that its catalog marks as secret. */
export function secretsNamedIn(text: string, tool?: Tool): string[] {
  const marked = tool ? [...markedNames(tool.variables), ...markedNamesInTypes(tool.types)] : [];
  const isMarked = (name: string): boolean =>
    marked.some((each) => each.toLowerCase() === name.toLowerCase());
  return [...text.matchAll(NAME)].flatMap(({ 0: whole, 1: name = '', 2: link, index }) => {
    if (!namesSensitive(name) && !isMarked(name)) return [];
    const start = index + whole.length;
    const [, quoted, singleQuoted, bare = ''] = VALUE.exec(text.slice(start, start + MAX_VALUE_CHARS)) ?? [];
    const value = quoted ?? singleQuoted ?? bare.replace(/[.!?]$/, '');
    // "My password is wrong" gives none away.
    const isPlainWord = link === 'is' && bare !== '' && /^\p{L}?\p{Ll}*$/u.test(value);
    return isPlainWord || NO_SECRET.test(value) ? [] : value;
  });
}

/** A copy with each secret masked, wherever it is echoed. */
export function maskContent<Event extends TranscriptEvent>(event: Event, secrets: readonly string[]): Event {
  const echoed = secrets.filter((secret) => secret.length >= MIN_ECHO_LENGTH && !MASK.includes(secret));
  if (echoed.length === 0) return event;
  return mapContent(event, (text) => maskText(text, echoed));
}

export function mapContent<Event extends TranscriptEvent>(
  event: Event,
  change: (text: string) => string,
): Event {
  const parts = Object.entries<string | string[] | undefined>(event.content).map(([name, part]) => [
    name,
    Array.isArray(part) ? part.map(change) : part && change(part),
  ]);
  return { ...event, content: Object.fromEntries(parts) };
}
