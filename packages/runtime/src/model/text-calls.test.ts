import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { callsInText, mayBecomeCall } from './text-calls.ts';

const turn = { messages: [], tools: [{ name: 'order' }] };
const json = '{"name": "order", "arguments": {"id": "1"}}';
const order = { name: 'order', arguments: { id: '1' } };
const WRITTEN = [
  [json, [order]],
  [` \n[\n  ${json}, ${json}]\n`, [order, order]],
  [`\`\`\`json\r\n${json}\r\n\`\`\``, [order]],
  [`\`\`\`${json}\`\`\``, [order]],
  [`<tool_call>[${json}]</tool_call>`, [order]],
  [`<tool_call>${json}</tool_call>\n<tool_call>\n${json}`, [order, order]],
  [`\`\`\`xml\n<tool_call>${json}</tool_call>\n\`\`\``, [order]],
  [`{"type": "function", "function": ${json}}`, [order]],
  ['{"name": "order", "parameters": {"id": "1"}}', [order]],
  ['{"name": "order"}', [{ name: 'order', arguments: {} }]],
  ['{"name": "ordr", "arguments": {}}', [{ name: 'ordr', arguments: {} }]],
  ['<tool_call>{"name": "order", </tool_call>', []],
  ['<tool_call>[]</tool_call>', []],
];

it.each(WRITTEN)('reads %j', (text, expected) => {
  expect(callsInText(text, turn)).toEqual(expected);
});

it.each(WRITTEN)('holds back every start of %j', (text) => {
  for (let length = 0; length <= text.length; length++)
    expect(mayBecomeCall(text.slice(0, length))).toBe(true);
});

it.each([
  `I will call ${json}`,
  `${json} Shall I?`,
  `<tool_call>${json}</tool_call> Shall I?`,
  `Say <tool_call>${json}`,
  `\`\`\`json\n${json}\n\`\`\`\nShall I?`,
  '{"name": "Ada"}',
  '{"name": "order", "id": "1"}',
  '{"name": "order", "arguments": {}, "total": 3}',
  `[${json}, 5]`,
  '[]',
])('takes %j for an answer', (text) => {
  expect(callsInText(text, turn)).toBeUndefined();
});

it.each([json, JSON.stringify({ note: json })])(
  'takes a quotation of the result %j for an answer',
  (content) => {
    expect(callsInText(json, { ...turn, messages: [{ role: 'tool', content }] })).toBeUndefined();
  },
);

it('reads back any text as an argument, in every wrapping', () => {
  const piece = fc.oneof(fc.string(), fc.constantFrom('</tool_call>', '<tool_call>', '```'));
  const wrap = fc.constantFrom(['', ''], ['```json\n', '\n```'], ['<tool_call>', '</tool_call>']);
  return fc.assert(
    fc.property(fc.array(piece), wrap, (pieces, [before, after]) => {
      const call = { name: 'order', arguments: { note: pieces.join('') } };
      expect(callsInText(before + JSON.stringify(call) + after, turn)).toEqual([call]);
    }),
    { seed: 1 },
  );
});
