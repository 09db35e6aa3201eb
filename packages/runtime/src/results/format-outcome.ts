import { ConfigError } from '../base/errors.ts';
import type { Outcome, ServerError } from '../catalog/result.ts';
import type { ToolDefinition } from '../catalog/catalog.ts';
import { formatData, formatText } from './format-data.ts';
import { escapeLookalikes, pathText, quote, shorten } from '../base/quote.ts';
import { sameJson } from '../base/same-json.ts';
import { withoutPrivateFields } from './private-fields.ts';
import { withTables } from './table.ts';

const DEFAULT_MAX_CHARS = 24_000;
const LEAST_MAX_CHARS = 200;
const MAX_LISTED_ERRORS = 8;
const MAX_MESSAGE_CHARS = 500;

const WRITERS = { compact: withTables, json: quote };

export interface ResultOptions {
  /** The most characters of a result that the model reads. `data` is never cut. @defaultValue 24_000 */
  maxResultChars?: number;
  /** `json` is minified JSON; `compact` also writes long lists as tables. @defaultValue 'compact' */
  resultFormat?: keyof typeof WRITERS;
}

export function checkResultOptions({ maxResultChars, resultFormat }: ResultOptions): void {
  if (maxResultChars !== undefined && !(maxResultChars >= LEAST_MAX_CHARS)) {
    throw new ConfigError(`maxResultChars must be a number of at least ${LEAST_MAX_CHARS}.`);
  }
  if (resultFormat !== undefined && !Object.hasOwn(WRITERS, resultFormat)) {
    throw new ConfigError(`resultFormat must be ${Object.keys(WRITERS).join(' or ')}.`);
  }
}

function headline(
  { status, wroteNothing, userErrors = [] }: Outcome,
  tool: ToolDefinition,
): string | undefined {
  const writes = tool.kind === 'mutation';
  switch (status) {
    case 'uncertain':
      return 'The outcome is uncertain: the write may have happened. Do not repeat it without checking first.';
    case 'failed':
      return wroteNothing ? 'The call failed, and nothing was written.' : 'The call failed.';
    case 'rejected':
      return 'The write did not succeed: the server declined it. Its reply says:';
    case 'partial':
      if (userErrors.length > 0) return 'The write did not succeed, or not in full. Its reply says:';
      return writes
        ? 'The write ran, but with errors. Do not repeat it without checking first.'
        : 'Partial result: some of the data is missing because of errors.';
    case 'ok':
      return undefined;
  }
}

/** One line for each message: a failing field in a long list repeats its error for every row. */
function describeErrors(errors: readonly ServerError[]): string[] {
  return Array.from(
    Map.groupBy(errors, ({ message }) => message),
    ([message, same]) => {
      const { path, code } = same[0] as ServerError;
      const more = same.length > 1 ? ` (${same.length} times)` : '';
      const place = path?.length ? ` at ${pathText(path)}` : '';
      return `${quote(shorten(message, MAX_MESSAGE_CHARS))}${code ? ` ${pathText([code])}` : ''}${place}${more}`;
    },
  );
}

function listWithin(errors: string[], maxChars: number): string[] {
  let left = maxChars;
  const lines = errors
    .slice(0, MAX_LISTED_ERRORS)
    .filter((error, index) => (left -= error.length + 3) >= 0 || index === 0)
    .map((error) => `- ${shorten(error, maxChars)}`);
  return errors.length > lines.length ? [...lines, `- and ${errors.length - lines.length} more`] : lines;
}

/** What the model reads: what went wrong, if anything, and then the data. */
export function formatOutcome(outcome: Outcome, tool: ToolDefinition, options: ResultOptions): string {
  const { maxResultChars = DEFAULT_MAX_CHARS, resultFormat = 'compact' } = options;
  const data = 'shown' in outcome ? outcome.shown : withoutPrivateFields(outcome.data, tool);
  const { userErrors = [] } = outcome;
  const first = headline(outcome, tool);
  const lines: string[] = [];
  if (first !== undefined) {
    const share = Math.floor(maxResultChars / (data == null ? 2 : 4));
    lines.push(outcome.problem ? `${first} ${shorten(escapeLookalikes(outcome.problem), share)}` : first);
    lines.push(...listWithin([...userErrors, ...describeErrors(outcome.errors ?? [])], share));
  }
  const notes = outcome.notes ?? [];
  for (const note of notes)
    lines.push(shorten(escapeLookalikes(note), Math.floor(maxResultChars / 4 / notes.length)));
  if (first !== undefined && data == null) return lines.join('\n');
  if (first === undefined && tool.privatePaths && sameJson(data, {})) return 'Done. The result is private.';
  if (data === undefined || data === '') {
    return outcome.data ? 'Done, but the result cannot be shown as JSON.' : 'Done, with nothing to show.';
  }
  const room = lines.reduce((left, line) => left - line.length - 1, maxResultChars);
  lines.push(
    typeof data === 'string'
      ? formatText(escapeLookalikes(data), tool, room)
      : formatData(data, tool, WRITERS[resultFormat], room),
  );
  return lines.join('\n');
}
