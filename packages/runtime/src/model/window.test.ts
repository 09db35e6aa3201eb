import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { estimateTokens } from '../view/tokens.ts';
import type { Message } from './messages.ts';
import { windowMessages } from './window.ts';

/** A conversation from the number of calls in each step of each turn. Every message's text is unique. */
function conversation(turns: number[][]): Message[] {
  const messages: Message[] = [{ role: 'system', content: 'rules' }];
  for (const [turn, steps] of turns.entries()) {
    messages.push({ role: 'user', content: `q${turn}` });
    for (const [step, calls] of steps.entries()) {
      const ids = Array.from({ length: calls }, (_, call) => `r${turn}.${step}.${call}`);
      const toolCalls = ids.map((id) => ({ id, name: 'look', arguments: {} }));
      messages.push({ role: 'assistant', content: `a${turn}.${step}`, toolCalls });
      for (const id of ids)
        messages.push({ role: 'tool', callId: id, name: 'look', content: id, status: 'ok' });
    }
  }
  return messages;
}

const textsIn = (turns: number[][], messages: number) =>
  windowMessages(conversation(turns), { messages })
    .map(({ content }) => content)
    .join(' ');

it('drops old reads first, then the oldest turns', () => {
  expect(textsIn([[0], [1, 0], []], 6)).toBe('rules q0 a0.0 q1 a1.1 q2');
  expect(textsIn([[1, 0], [1, 0], []], 8)).toBe('rules q0 a0.1 q1 a1.0 r1.0.0 a1.1 q2');
  expect(textsIn([[0], [1, 0], []], 5)).toBe('rules q1 a1.1 q2');
  expect(textsIn([[0], [1, 2]], 1)).toBe('rules q1 a1.1 r1.1.0 r1.1.1');
});

it('keeps the system message and the question, and never splits a call from its result', async () => {
  const turns = fc.array(fc.array(fc.nat(3), { maxLength: 4 }), { minLength: 1, maxLength: 5 });
  const windows = fc.record({ messages: fc.nat(30), tokens: fc.nat(400) }, { requiredKeys: [] });
  const property = fc.property(turns, windows, (shape, window) => {
    const all = conversation(shape);
    const kept = windowMessages(all, window);
    expect([kept[0], kept[1]?.role, kept.at(-1)]).toEqual([all[0], 'user', all.at(-1)]);
    expect(kept).toContain(all.findLast(({ role }) => role === 'user'));
    const calls = kept.flatMap((message) => (message.role === 'assistant' && message.toolCalls) || []);
    expect(kept.flatMap((message) => (message.role === 'tool' ? message.callId : []))).toEqual(
      calls.map(({ id }) => id),
    );
    const least = 2 + (1 + (shape.at(-1)?.at(-1) ?? -1));
    expect(kept.length).toBeLessThanOrEqual(Math.max(window.messages ?? Infinity, least));
  });
  await fc.assert(property, { seed: 1 });
});

const rows = (count: number) => Array.from({ length: count }, (_, row) => `order-${row},shipped`).join('\n');
const step = (name: string, content: string, args = {}): Message[] => [
  { role: 'assistant', content: '', toolCalls: [{ id: name, name, arguments: args }] },
  { role: 'tool', callId: name, name, content, status: 'ok' },
];
const user = (content: string): Message => ({ role: 'user', content });
const answer = (content: string): Message => ({ role: 'assistant', content });

it.each<[string, Message[]]>([
  ['a large result', [...step('list', rows(3000)), answer('Here.'), user('And?')]],
  ['a large result that is yet to be read', step('list', rows(3000))],
  [
    'many reads',
    [...Array.from({ length: 30 }, () => step('list', rows(20))).flat(), answer('Here.'), user('And?')],
  ],
  ['a long answer', [answer(rows(3000)), user('And?')]],
  ['a long message', [answer('Go on.'), user(rows(3000)), answer('Read.'), user('And?')]],
  ['long arguments', [...step('refund', 'ok', { note: rows(3000) }), answer('Done.'), user('And?')]],
])("keeps the person's words and the writes after %s", (_, later) => {
  const start = [user('I am C-4471.'), answer('Noted.'), user('Refund 7.'), ...step('refund', 'Refunded.')];
  const kept = windowMessages([...start, ...later], { messages: 40, tokens: 4000 }, [
    { name: 'refund', kind: 'mutation' },
  ]);
  expect(kept.slice(0, start.length)).toEqual(start);
  expect(estimateTokens(kept.map(({ content }) => content).join('\n'))).toBeLessThan(4000);
});

it('keeps the whole rows of a result that fit, and says once that there were more', () => {
  const all = [user('List.'), ...step('list', rows(3000)), answer('Here.'), user('And?')];
  const { content } = windowMessages(windowMessages(all, { tokens: 4000 }), { tokens: 2000 })[2]!;
  expect(content).toMatch(/^\[Shortened[^\n]*\]\n(order-\d+,shipped\n){100,}order-\d+,shipped…$/);
});
