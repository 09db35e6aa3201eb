import type { Message } from './messages.ts';

/** Whether the person, the application or a result gave this id. What the model wrote itself does not count. */
export function isIdIn(messages: readonly Message[], id: string, where?: 'in results'): boolean {
  const escaped = id.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const asWord = new RegExp(`(?<![\\p{L}\\p{N}_]|\\d[.,:/-])${escaped}(?![\\p{L}\\p{N}_]|[.,:/-]\\d)`, 'u');
  // A small number is in most results, as a count or a price. As an id it is quoted, under a key for one,
  // or the first cell of a table's row.
  const asValue = /^\d{1,6}$/.test(id) ? new RegExp(`"${id}"|[iI][dD]"?[: ]${id}\\b|\\n${id}[|\\n]`) : asWord;
  const asCandidate = new RegExp(`\\(id "?${escaped}"?[,)]`);
  return messages.some((message) => {
    if (message.role !== 'tool')
      return message.role !== 'assistant' && !where && asWord.test(message.content);
    // A refusal may quote what the model made up, but the candidates that it lists are real.
    const hasData = ['ok', 'partial', 'rejected'].includes(message.status);
    return (hasData ? asValue : asCandidate).test(message.content);
  });
}
