import { readRecord } from '../base/json.ts';
import { quote, shorten } from '../base/quote.ts';
import type { CallStatus, RowOutcome } from '../catalog/result.ts';
import { maskVariables } from '../catalog/secret-inputs.ts';
import type { Tool } from '../tools/tool.ts';
import { describeDenial } from '../writes/inbox.ts';
import { callsOf } from './history.ts';
import type { Message, ToolMessage } from './messages.ts';

const WHY: Partial<Record<CallStatus, string>> = {
  denied: 'was not approved, so it changed nothing',
  invalid: 'did not run, so it changed nothing',
  over_budget: 'did not run, as the budget was used up',
  failed: 'failed, and did not make its change',
  rejected: 'was declined by the server, and did not make its change',
  partial: 'ran with errors, so its change may not be complete',
  uncertain: 'got no clear answer, so its change may or may not have been made',
};

const MAX_VALUES_CHARS = 200;

/**
 * A line for each write among these results that did not plainly succeed, for the person, whatever a model says.
 * When it was one of several in a step, each of those is named by its values, so the person knows which ran.
 */
export function describeUndone(messages: readonly Message[], tools: readonly Tool[]): string[] {
  const writes = new Map(tools.flatMap((tool) => (tool.kind === 'mutation' ? [[tool.name, tool]] : [])));
  const isWrite = (message: Message): message is ToolMessage =>
    message.role === 'tool' && writes.has(message.name);
  const lines = messages.flatMap((message, at) => {
    if (!isWrite(message)) return [];
    const calls = callsOf(
      messages.findLast((before, index) => index < at && before.role === 'assistant') ?? message,
    );
    const ofStep = messages.filter(isWrite).filter(({ callId }) => calls.some(({ id }) => id === callId));
    const isAmongUndone =
      ofStep.length > 1 && ofStep.some(({ status }) => WHY[status] && status !== 'invalid');
    const { name, status, callId, changedTo, rowOutcomes } = message;
    const change = changedTo && `, with the approver's values ${brief(changedTo)},`;
    if (rowOutcomes) return describeRows(name + (change ?? ''), rowOutcomes);
    const why = WHY[status] ?? (status === 'ok' && (isAmongUndone || changedTo) && 'was done');
    if (!why) return [];
    // A refusal that the model put right in a later step is no news.
    const nextStep = messages.findIndex((later, index) => index > at && later.role === 'assistant');
    const isPutRight =
      message.status === 'invalid' &&
      nextStep >= 0 &&
      messages
        .slice(nextStep)
        .some((later) => later.role === 'tool' && later.name === message.name && later.status !== 'invalid');
    const isQuoted =
      message.status === 'invalid' &&
      messages.at(-1)?.role === 'assistant' &&
      messages.at(-1)?.content.includes(message.content);
    const denial = message.denial ? ` ${describeDenial(message.denial)}` : '';
    if (isPutRight || isQuoted) return [];
    const given = isAmongUndone && status !== 'invalid' && calls.find(({ id }) => id === callId)?.arguments;
    const values = change ?? (given ? ` with ${brief(given, writes.get(name))}` : '');
    return `Note: a call of ${name}${values} ${why}.${denial}`;
  });
  return [...new Set(lines)];
}

/** One line for each way in which rows of a write ended. */
function describeRows(call: string, rows: readonly RowOutcome[]): string[] {
  return Array.from(
    Map.groupBy(rows, ({ status }) => status),
    ([status, alike]) => {
      const why = status
        ? (WHY[status] ?? (status === 'ok' ? 'was done' : 'waits for approval'))
        : 'was not sent';
      return `Note: a call of ${call} for ${alike.map(({ record }) => record).join(', ')} ${why}.`;
    },
  );
}

function brief(values: unknown, tool?: Tool): string {
  const masked = tool ? maskVariables(readRecord(values), tool).masked : values;
  return shorten(quote(masked), MAX_VALUES_CHARS);
}
