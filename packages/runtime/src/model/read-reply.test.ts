import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { holdMarkup } from './hold-markup.ts';
import type { ModelReply, ModelTurn } from './hooks.ts';
import { readReply } from './read-reply.ts';

const properties = { id: { type: 'string' }, note: { type: 'string' }, qty: { type: 'integer' }, extra: {} };
const turn = {
  messages: [],
  tools: [{ name: 'order', inputSchema: { properties } }],
  callIds: new Set(),
} as unknown as ModelTurn;

/** What the loop makes of a reply, and what a reader is shown when it streams in pieces of `size`. */
function read(text: string, { size = 1, ...changes }: Partial<ModelTurn> & { size?: number } = {}) {
  let shown = '';
  const stream = holdMarkup({ ...turn, ...changes }, true, (delta) => (shown += delta));
  for (let at = 0; at < text.length; at += size) stream.write(text.slice(at, at + size));
  const { stop, reply } = readReply({ ...turn, ...changes }, { text, calls: [] });
  stream.finish(reply?.content ?? '');
  const calls = reply?.toolCalls?.map((call) => ({ name: call.name, arguments: call.arguments }));
  return { stop, content: reply?.content, calls, shown };
}

const args = '{"id": "1"}';
const json = `{"name": "order", "arguments": ${args}}`;
const order = { name: 'order', arguments: { id: '1' } };
const xml = (parameters: string): string => `<function=order>\n${parameters}</function>`;
const parameter = (key: string, value: string): string => `<parameter=${key}>\n${value}\n</parameter>\n`;

const ONE_CALL = {
  JSON: [
    json,
    `\`\`\`json\r\n${json}\r\n\`\`\``,
    `\`\`\`${json}\`\`\``,
    `{"type": "function", "function": ${json}}`,
    json.replaceAll('"', "'"),
  ],
  Granite: [
    `<|tool_call|>[${json}]`,
    `<tool_call>[${json}]`,
    `[{"type": "order", "arguments": ${args}}]<|end_of_text|>`,
  ],
  Qwen: [
    `<tool_call>\n${json}\n</tool_call>`,
    `\`\`\`xml\n<tool_call>${json}</tool_call>\n\`\`\``,
    `<think>\nCall it.\n</think>\n\n<tool_call>${json}</tool_call>`,
    `<tool_call>\n${xml(parameter('id', '1'))}\n</tool_call>`,
    `${xml(parameter('id', '1'))}\n</tool_call>`,
  ],
  Llama: [
    `<function=order>${args}</function><|eot_id|>`,
    `<|python_tag|>{"type": "function", "name": "order", "parameters": ${args}}<|eom_id|>`,
    '[order(id="1")]',
    "<|python_start|>[order(id='1',)]<|python_end|>",
    'order(id="1")',
  ],
  Mistral: [
    `[TOOL_CALLS] [${json}]</s>`,
    `[TOOL_CALLS]order[ARGS]${args}`,
    `[THINK]Call it.[/THINK][TOOL_CALLS]order[CALL_ID]a1b2c3d4e[ARGS]${args}`,
    `order${args}`,
  ],
  'gpt-oss': [
    `<|channel|>analysis<|message|>Call it.<|end|><|start|>assistant<|channel|>commentary to=functions.order <|constrain|>json<|message|>${args}<|call|>`,
    ` to=functions.order<|channel|>commentary json<|message|>${args}`,
    `commentary to=functions.order json${args}`,
    `analysisCall it.assistantcommentary to=functions.order json${args}`,
  ],
};

describe('a reply that is only calls', () => {
  it.each(Object.entries(ONE_CALL).flatMap(([form, texts]) => texts.map((text) => [form, text])))(
    'runs unseen, in the form of %s: %j',
    (_, text) => {
      for (const size of [1, 3, 1000])
        expect(read(text, { size })).toEqual({ content: '', calls: [order], shown: '' });
    },
  );

  it.each([
    ` \n[\n  ${json}, ${json}]\n`,
    `${json}\n${json}`,
    `<|python_tag|>${json}; ${json}`,
    `<tool_call>${json}</tool_call>\n<tool_call>\n${json}`,
    '[order(id="1"), order(id="1")]',
    `[TOOL_CALLS]order[ARGS]${args}[TOOL_CALLS]order[ARGS]${args}`,
  ])('runs both calls of %j', (text) =>
    expect(read(text)).toMatchObject({ calls: [order, order], shown: '' }),
  );

  it.each([
    ['{"name": "order"}', {}],
    [
      '[order(note="a=b)", lines=[{"ok": True}], qty=None)]',
      { note: 'a=b)', lines: [{ ok: true }], qty: null },
    ],
    [
      xml(parameter('qty', '5') + parameter('note', ' 5\n') + parameter('extra', '{"a": 1}')),
      { qty: 5, note: ' 5\n', extra: { a: 1 } },
    ],
    ['{"name": "order", "arguments": {"note": 3.10}}', '{"note":3.10}'],
  ])('reads the arguments of %j', (text, given) =>
    expect(read(text).calls).toEqual([{ name: 'order', arguments: given }]),
  );

  it('leaves an unknown name for the executor to refuse', () => {
    expect(read('{"name": "ordr", "arguments": {}}').calls).toEqual([{ name: 'ordr', arguments: {} }]);
  });

  it('reads back any text as an argument, in every wrapping', () => {
    const piece = fc.oneof(
      fc.string(),
      fc.constantFrom('</tool_call>', '<tool_call>', '```', '</think>', '[ARGS]', '<|end|>'),
    );
    const forms = fc.constantFrom<(note: string) => string>(
      (note) => `\`\`\`json\n{"name": "order", "arguments": {"note": ${note}}}\n\`\`\``,
      (note) => `<tool_call>{"name": "order", "arguments": {"note": ${note}}}</tool_call>`,
      (note) => `<function=order>{"note": ${note}}</function>`,
      (note) => `[order(note=${note})]`,
      (note) => `[TOOL_CALLS]order[ARGS]{"note": ${note}}`,
      (note) => `<|channel|>commentary to=functions.order<|message|>{"note": ${note}}<|call|>`,
    );
    return fc.assert(
      fc.property(fc.array(piece), forms, (pieces, form) => {
        const note = pieces.join('');
        expect(read(form(JSON.stringify(note)))).toMatchObject({
          calls: [{ name: 'order', arguments: { note } }],
          shown: '',
        });
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('a call that cannot run', () => {
  it.each([
    '<tool_call>{"name": "order", </tool_call>',
    '<tool_call>[]</tool_call>',
    `<tool_call>${json}</tool_call> Shall I?`,
    '<|tool_call|>',
    '{"name": "order", "arguments": {"id": ',
    '{"name": "order", "arguments": {"id": "1", "id": "2"}}',
    '[order("1")]',
    '[order(id="1"), order(id=',
    '<function=order>\n<parameter=id>\n1\n</parameter>\n',
    xml(`<parameter=id>\n1\n${parameter('qty', '2')}`),
    '[TOOL_CALLS]order[ARGS]{"id": "1"',
    'commentary to=functions.order json{"id"',
    '<think>I never finish',
  ])('is asked for again, unseen: %j', (text) =>
    expect(read(text)).toEqual({ stop: 'empty-reply', shown: '' }),
  );

  it.each([
    `<tool_call>${json}</tool_call>`,
    `<|tool_call|>[${json}]`,
    xml(''),
    `[TOOL_CALLS]order[ARGS]${args}`,
  ])('is asked for again after words, which alone are shown: %j', (call) => {
    expect(read(`I will look. ${call}`)).toEqual({ stop: 'empty-reply', shown: 'I will look. ' });
    expect(read(`I will look. ${call}`, { last: 'max-tool-calls', tools: [] })).toEqual({
      stop: 'max-tool-calls',
      content: 'I will look. ',
      shown: 'I will look. ',
    });
  });
});

describe('an answer', () => {
  it.each([
    `I will call ${json}`,
    `${json} Shall I?`,
    `\`\`\`json\n${json}\n\`\`\`\nShall I?`,
    `Qwen writes \`<tool_call>${json}</tool_call>\`, or:\n\`\`\`\n${xml('')}\n\`\`\``,
    'order(id="1") is what I would call.',
    'print(end="")',
    'Usage: ship [OPTIONS] [ARGS]...',
    '{"type": "chart", "parameters": {}}',
    '{"name": "Ada"}',
    '{"name": "order", "id": "1"}',
    '{"name": "order", "arguments": {}, "total": 3}',
    `[${json}, 5]`,
    '[]',
    '[Docs](https://example.org) say a < b <',
    'analysis of the order: fine',
  ])('stays as it is: %j', (text) =>
    expect(read(text)).toEqual({ stop: 'done', content: text, shown: text }),
  );

  it.each([
    '<think>\nEasy.\n</think>\n\nIt is sent.',
    '<think>Easy.</think><response>It is sent.</response>',
    'It is sent.<|im_end|>',
    '<|channel|>analysis<|message|>Easy.<|end|><|start|>assistant<|channel|>final<|message|>It is sent.<|return|>',
    'analysisEasy.assistantfinalIt is sent.',
  ])('loses its markup: %j', (text) =>
    expect(read(text)).toEqual({ stop: 'done', content: 'It is sent.', shown: 'It is sent.' }),
  );

  it('streams as it comes, after its reasoning', () => {
    const deltas: string[] = [];
    const stream = holdMarkup(turn, true, (delta) => deltas.push(delta));
    for (const delta of ['<think>', 'Easy.', '</think>', '\n', 'It ', 'is ', 'sent.']) stream.write(delta);
    expect(deltas).toEqual(['It ', 'is ', 'sent.']);
  });

  it.each(Object.values(ONE_CALL).flat())('may quote %j from a result', (call) => {
    const content = JSON.stringify({ note: call }).replaceAll('<', '\\u003c');
    const messages = [{ role: 'tool', content }] as ModelTurn['messages'];
    expect(read(call, { messages })).toMatchObject({ stop: 'done', calls: undefined });
    const text = `The note says: ${call} That is all.`;
    expect(read(text, { messages })).toEqual({ stop: 'done', content: text, shown: text });
  });
});

describe("a provider's own call", () => {
  const callOf = (call: ModelReply['calls'][number]) =>
    readReply(turn, { text: '', calls: [call] }).reply?.toolCalls?.[0];

  it.each(['order<|channel|>commentary', 'functions.order', 'functions.order<|constrain|>json'])(
    'runs under the name %j',
    (name) => expect(callOf({ name, arguments: args })).toMatchObject(order),
  );

  it.each(['{"cents": 50.00}', '{"id": "1", "id": "2"}'])(
    'keeps %j as text, since parsing would change it',
    (given) => expect(callOf({ name: 'order', arguments: given })?.arguments).toBe(given),
  );
});

// Quadratic reading of these would take minutes, far past the test's time limit.
it.each([
  ' ',
  '\n',
  '[',
  '"',
  '`',
  '<think></think>',
  '<tool_call>',
  '<function=order><parameter=a>',
  'analysisA',
  'order(',
  'a',
  '\\',
])('reads half a million characters of %j', (piece) => {
  const text = piece.repeat(500_000 / piece.length);
  for (const start of ['', '<tool_call>', '[order(a=', 'So '])
    expect(read(start + text, { size: 50 }).calls).toBeUndefined();
});
