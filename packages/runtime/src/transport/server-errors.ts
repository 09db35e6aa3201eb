import { isRecord } from '../base/json.ts';
import { shorten } from '../base/quote.ts';
import type { ServerError } from '../catalog/result.ts';
import { reasonsIn } from './error-reasons.ts';
import type { Redactor } from './redactor.ts';
import { codesOf } from './refusals.ts';

const MAX_MESSAGE_CHARS = 2000;

/** Where a stack trace starts inside a message. Everything from there on is dropped. */
const TRACE_START = new RegExp(
  [
    /(\n|\\n)[ \t]{1,16}at (async |new )?[\w$<>]{0,100}( ?\(|[./:\\]\S)/, // JavaScript, Java, .NET
    /\sat (async |new )?[\w$.<>/]{1,200} ?\([^()\n]{1,300}[a-z](:\d+){1,2}\)/, // the same, on one line
    /\sat (file:\/\/|node:|\/)\S{1,300}:\d+:\d+/,
    /\sFile "[^"\n]{1,300}", line \d+/, // Python
    /(\sfrom |\n[ \t]{0,16})\S{1,300}\.rb:\d+:in /, // Ruby
    /\sStack trace:|\n#0 /, // PHP
    /goroutine \d+ \[/, // Go
    /stack backtrace:/, // Rust
  ]
    .map((pattern) => pattern.source)
    .join('|'),
);

/** Python puts the frames first, indented, and the message after them. */
const PYTHON_FRAMES = /Traceback \(most recent call last\):(\r?\n[ \t].*)*\s*/g;

/** Keeps an error's message with its reasons, its path and its code. The rest may hold traces and requests. */
export function toServerError(raw: unknown, redactor: Redactor): ServerError {
  const { message, path, ...rest }: Record<string, unknown> = isRecord(raw) ? raw : { message: raw };
  const clean = (text: string): string => withoutTrace(redactor.message(text));
  const said = typeof message === 'string' ? clean(message) : '';
  // AppSync's `data` is the record itself.
  const reasons = new Set(reasonsIn({ ...rest, data: undefined }).map(clean));
  const why = [...reasons].filter((reason) => !said.includes(reason)).join('; ');
  const text = said && why ? `${said} (${why})` : said || why;
  const error: ServerError = { message: shorten(text, MAX_MESSAGE_CHARS) || 'The server gave no message.' };
  // A path or a code that only equals some header stays as it is.
  const cleanName = (name: string): string => withoutTrace(redactor.text(name));
  if (Array.isArray(path) && path.length > 0) {
    error.path = path.map((step) => (typeof step === 'number' ? step : cleanName(String(step))));
  }
  const [code] = codesOf(raw);
  if (code !== undefined) error.code = cleanName(code);
  return error;
}

function withoutTrace(text: string): string {
  const head = text.replace(PYTHON_FRAMES, '').slice(0, MAX_MESSAGE_CHARS * 2);
  return shorten(head.slice(0, TRACE_START.exec(head)?.index).trim(), MAX_MESSAGE_CHARS);
}
