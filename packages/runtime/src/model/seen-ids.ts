import { memoize } from '../base/memoize.ts';
import { wordsOf } from '../base/words.ts';
import { namesId } from '../references/id-inputs.ts';
import { valuesIn } from '../results/read-values.ts';
import { NOT_WHOLE } from '../rows/page-notes.ts';
import type { Message } from './messages.ts';

/** Keys under which even a single word is somebody's prose. */
const PROSE_KEY =
  /^$|\b(?:text|body|comment|note|description|summary|title|message|content|review|subject|bio|caption)s?$/;

/** The executor's own counts of rows, in a table's head and in a note on paging, are nobody's prose. */
const OWN_COUNTS = new RegExp(String.raw`\[\d+ rows:$|^${NOT_WHOLE}.*`, 'gm');

function asWord(id: string, flags = ''): RegExp {
  const escaped = escapePattern(id);
  return new RegExp(`(?<![\\p{L}\\p{N}_]|\\d[.,:/-])${escaped}(?![\\p{L}\\p{N}_]|[.,:/-]\\d)`, `u${flags}`);
}

function escapePattern(text: string): string {
  return text.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}

/** Whether the person, the application or a result gave this id. What the model wrote itself does not count. */
export function isIdIn(messages: readonly Message[], id: string, where?: 'in results' | 'as an id'): boolean {
  // A result may hold an order's number too, which the server would not take for its id.
  if (where === 'as an id')
    return messages.some(
      (message) =>
        message.role === 'tool' &&
        message.content.includes(id) &&
        valuesByText(message)
          .get(id)
          ?.some(({ key }) => namesId(key)),
    );
  const word = asWord(id);
  // A small number is in most results, as a count or a price. As an id it is quoted, under a key for one,
  // or the first cell of a table's row.
  const asValue = /^\d{1,6}$/.test(id) ? new RegExp(`"${id}"|[iI][dD]"?[: ]${id}\\b|\\n${id}[|\\n]`) : word;
  const asCandidate = new RegExp(`\\(id "?${escapePattern(id)}"?[,)]`);
  return messages.some((message) => {
    if (message.role !== 'tool') return message.role !== 'assistant' && !where && word.test(message.content);
    // A refusal may quote what the model made up, but the candidates that it lists are real.
    const hasData = ['ok', 'partial', 'rejected'].includes(message.status);
    return (hasData ? asValue : asCandidate).test(message.content);
  });
}

/** Whether some result's prose holds this id, while no person gave it and no result has it as an id. */
export function isOnlyInFreeText(messages: readonly Message[], id: string): boolean {
  let isInProse = false;
  for (const message of messages) {
    const { role, content } = message;
    if (role === 'assistant' || !content.includes(id)) continue;
    if (role !== 'tool') {
      if (asWord(id).test(content)) return false;
      continue;
    }
    const keys = (valuesByText(message).get(id) ?? []).map(({ key }) => key);
    if (keys.some(namesId)) return false;
    // A whole value under another key, such as `code` or `owner`, neither vouches for the id nor counts against it.
    const wholeValues = keys.filter((key) => !PROSE_KEY.test(wordsOf(key))).length;
    // In JSON, the letter of an escape would join the word that follows it.
    const words = content.replaceAll(OWN_COUNTS, '').replaceAll(/\\(?:[nrtbf]|u[\da-f]{4})/g, ' ');
    isInProse ||= (words.match(asWord(id, 'g'))?.length ?? 0) > wholeValues;
  }
  return isInProse;
}

const valuesByText = memoize(({ content }: Message) => {
  const hasFoundNames = /^[^\n"]*Found by name: /.test(content);
  const values = valuesIn(content).map(({ key, text }, at, all) => {
    // Outside the data, the executor itself writes `"Alien" (id "m1")` and `Found by name: "Alien" is "m1"`.
    const before = key === '' ? all[at - 1]?.text : undefined;
    return { key: before === '(id' || (before === 'is' && hasFoundNames) ? 'id' : key, text };
  });
  return Map.groupBy(values, ({ text }) => text);
});
