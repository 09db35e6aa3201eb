// Mocks of the hosted providers, written from their docs. No real provider is called.
// A scripted reply is `{ text, call, finish }`. A request that breaks one of the rules gets a 400.
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createHttp2Server } from 'node:http2';
import { json } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { onTestFinished } from 'vitest';

const sse = (events) =>
  events.map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
const blocksOf = (content) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content);

/** What a thinking block is bound to: the system prompt, the tools and the messages before it. */
function signatureAfter({ system = [], tools, messages }, count) {
  const meaning = (block) => [block.text, block.id, block.input, block.signature, block.content];
  const earlier = messages.slice(0, count).map(({ content }) => blocksOf(content).map(meaning));
  return hash('sha256', JSON.stringify([blocksOf(system).map(meaning), tools, earlier]));
}

/** platform.claude.com/docs/en/build-with-claude/preserved-thinking */
export const anthropic = {
  refuse: (body) =>
    body.messages.some(({ content }, index) =>
      blocksOf(content).some(({ signature }) => signature && signature !== signatureAfter(body, index)),
    ) && 'Invalid `signature` in `thinking` block. The block is bound to a different conversation.',
  answer(body, { text, call, finish }, id) {
    const signature = signatureAfter(body, body.messages.length);
    const said = call
      ? { type: 'tool_use', id, name: call.name, input: call.arguments }
      : { type: 'text', text };
    const stop_reason = finish ?? (call ? 'tool_use' : 'end_turn');
    const usage = { input_tokens: 9, output_tokens: 9 };
    const message = { id, type: 'message', role: 'assistant', model: body.model, content: [], usage };
    const block = (index, content_block, ...deltas) => [
      { type: 'content_block_start', index, content_block },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ];
    return {
      whole: { ...message, stop_reason, content: [{ type: 'thinking', thinking: 'Hm.', signature }, said] },
      chunks: sse([
        { type: 'message_start', message },
        ...block(
          0,
          { type: 'thinking', thinking: '' },
          { type: 'thinking_delta', thinking: 'Hm.' },
          { type: 'signature_delta', signature },
        ),
        ...(call
          ? block(
              1,
              { ...said, input: {} },
              { type: 'input_json_delta', partial_json: JSON.stringify(said.input) },
            )
          : block(1, { ...said, text: '' }, { type: 'text_delta', text })),
        { type: 'message_delta', delta: { stop_reason }, usage },
        { type: 'message_stop' },
      ]),
    };
  },
};

/** One message of AWS's binary event stream. */
function awsEvent([type, payload]) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const checked = (...parts) => Buffer.concat([...parts, number(crc32(Buffer.concat(parts)))]);
  const header = (name, value) =>
    `${String.fromCharCode(name.length)}${name}\x07\0${String.fromCharCode(value.length)}${value}`;
  const headers = Buffer.from(header(':message-type', 'event') + header(':event-type', type));
  const body = Buffer.from(JSON.stringify(payload));
  return checked(checked(number(16 + headers.length + body.length), number(headers.length)), headers, body);
}

/** Bedrock's Converse API. */
export const bedrock = {
  refuse: ({ messages, toolConfig }) =>
    (!toolConfig &&
      messages.some(({ content }) => content.some((block) => block.toolUse ?? block.toolResult)) &&
      'The toolConfig field must be defined when using toolUse and toolResult content blocks.') ||
    (messages.some(({ role }, index) => role === messages[index - 1]?.role) &&
      !toolConfig &&
      'Roles must alternate.'),
  answer(_body, { text, call, finish }, toolUseId) {
    const stopReason = finish ?? (call ? 'tool_use' : 'end_turn');
    const usage = { inputTokens: 9, outputTokens: 9, totalTokens: 18 };
    const toolUse = call && { toolUseId, name: call.name };
    const content = [call ? { toolUse: { ...toolUse, input: call.arguments } } : { text }];
    const at = { contentBlockIndex: 0 };
    return {
      whole: { output: { message: { role: 'assistant', content } }, stopReason, usage },
      chunks: [
        ['messageStart', { role: 'assistant' }],
        ...(call ? [['contentBlockStart', { ...at, start: { toolUse } }]] : []),
        [
          'contentBlockDelta',
          { ...at, delta: call ? { toolUse: { input: JSON.stringify(call.arguments) } } : { text } },
        ],
        ['contentBlockStop', at],
        ['messageStop', { stopReason }],
        ['metadata', { usage }],
      ].map(awsEvent),
    };
  },
};

const isClosed = ({ properties, required = [], additionalProperties }) =>
  additionalProperties === false && Object.keys(properties).every((name) => required.includes(name));

/** OpenAI's Responses API. It would make a function strict in silence, which is refused here to be seen. */
export const responses = {
  refuse: ({ tools = [], text }) =>
    (tools.some(({ strict, parameters }) => strict !== false && !isClosed(parameters)) &&
      'A function without `strict: false` has every input made mandatory.') ||
    (text?.format?.strict && !isClosed(text.format.schema) && 'Invalid schema for response_format.'),
  answer({ model }, { text, call, finish }, id) {
    const reasoning = { type: 'reasoning', id: `rs_${id}`, summary: [], encrypted_content: 'sealed' };
    const item = call
      ? {
          type: 'function_call',
          id: `fc_${id}`,
          call_id: id,
          name: call.name,
          arguments: JSON.stringify(call.arguments),
          status: 'completed',
        }
      : {
          type: 'message',
          id: `msg_${id}`,
          role: 'assistant',
          content: [{ type: 'output_text', text, annotations: [] }],
        };
    const status = finish ? 'incomplete' : 'completed';
    const usage = { input_tokens: 9, output_tokens: 9, total_tokens: 18 };
    const start = { id: `resp_${id}`, object: 'response', created_at: 1, model, output: [] };
    const whole = {
      ...start,
      status,
      incomplete_details: finish && { reason: finish },
      output: [reasoning, item],
      usage,
    };
    const at = { output_index: 1, item_id: item.id, content_index: 0 };
    return {
      whole,
      chunks: sse([
        { type: 'response.created', response: start },
        { type: 'response.output_item.added', output_index: 0, item: reasoning },
        { type: 'response.output_item.done', output_index: 0, item: reasoning },
        { type: 'response.output_item.added', ...at, item: { ...item, arguments: '', content: [] } },
        {
          type: `response.${call ? 'function_call_arguments' : 'output_text'}.delta`,
          ...at,
          delta: item.arguments ?? text,
        },
        { type: 'response.output_item.done', ...at, item },
        { type: `response.${status}`, response: whole },
      ]),
    };
  },
};

/** ai.google.dev/gemini-api/docs/thought-signatures. The clients' stand-in signatures are refused too. */
export const gemini = {
  refuse: ({ contents }) =>
    contents.some(({ parts }) =>
      parts.some((part) => part.functionCall && part.thoughtSignature !== 'c2VhbGVk'),
    ) && 'Function call is missing a thought_signature in functionCall parts.',
  answer(_body, { text, call, finish: finishReason = 'STOP' }) {
    const part = call
      ? { functionCall: { name: call.name, args: call.arguments }, thoughtSignature: 'c2VhbGVk' }
      : { text };
    const whole = {
      candidates: [{ index: 0, content: { role: 'model', parts: [part] }, finishReason }],
      usageMetadata: { promptTokenCount: 9, candidatesTokenCount: 9, totalTokenCount: 18 },
    };
    return { whole, chunks: sse([whole]) };
  },
};

export async function startHosted(protocol, replies, { http2 = false } = {}) {
  const requests = [];
  const refusals = [];
  async function respond(request, response) {
    const body = await json(request);
    const message = protocol.refuse(body);
    const headers = { 'content-type': 'application/json' };
    if (message) {
      refusals.push(message);
      return response
        .writeHead(400, headers)
        .end(JSON.stringify({ type: 'error', message, error: { type: 'invalid_request_error', message } }));
    }
    const { whole, chunks } = protocol.answer(
      body,
      replies[requests.push(body) - 1],
      `id_${requests.length}`,
    );
    if (!body.stream && !/stream/i.test(request.url))
      return response.writeHead(200, headers).end(JSON.stringify(whole));
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    return response.end(Buffer.concat(chunks.map((chunk) => Buffer.from(chunk))));
  }
  const server = (http2 ? createHttp2Server : createServer)(
    (request, response) => void respond(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections?.();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests, refusals };
}
