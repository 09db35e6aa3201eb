import type { CallStatus } from '../catalog/result.ts';
import type { Tool } from '../tools/tool.ts';
import { describeDenial } from '../writes/inbox.ts';
import type { Message } from './messages.ts';

const WHY: Partial<Record<CallStatus, string>> = {
  denied: 'was not approved, so it changed nothing',
  invalid: 'did not run, so it changed nothing',
  over_budget: 'did not run, as the budget was used up',
  failed: 'failed, and did not make its change',
  rejected: 'was declined by the server, and did not make its change',
  partial: 'ran with errors, so its change may not be complete',
  uncertain: 'got no clear answer, so its change may or may not have been made',
};

/** A line for each write among these results that did not plainly succeed, for the person, whatever a model says. */
export function describeUndone(messages: readonly Message[], tools: readonly Tool[]): string[] {
  const writes = new Set(tools.flatMap(({ name, kind }) => (kind === 'mutation' ? name : [])));
  const lines = messages.flatMap((message, at) => {
    if (message.role !== 'tool' || !writes.has(message.name) || !WHY[message.status]) return [];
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
    return isPutRight || isQuoted ? [] : `Note: a call of ${message.name} ${WHY[message.status]}.${denial}`;
  });
  return [...new Set(lines)];
}
