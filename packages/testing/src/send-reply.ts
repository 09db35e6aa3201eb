import type { ServerResponse } from 'node:http';
import { countTokens, type ChatRequest, type ScriptedAnswer, type ScriptedReply } from './protocol.ts';

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** Writes a reply as Ollama would: whole, or as lines of JSON with a word in each. */
export function sendReply(response: ServerResponse, request: ChatRequest, scripted: ScriptedReply): void {
  const reply = typeof scripted === 'string' ? { text: scripted } : scripted;
  const streamed = request.stream !== false;
  const chunk = (message: object, rest?: object): object => ({
    model: request.model,
    created_at: new Date().toISOString(),
    message: { role: 'assistant', content: '', ...message },
    done: false,
    ...rest,
  });
  const writeLine = (line: object): void => {
    if (!response.headersSent) response.writeHead(200, { 'content-type': 'application/x-ndjson' });
    response.write(`${JSON.stringify(line)}\n`);
  };

  if (streamed) {
    if ('thinking' in reply) writeLine(chunk({ thinking: reply.thinking }));
    for (const content of reply.text?.match(/\s*\S+|\s+/g) ?? []) writeLine(chunk({ content }));
  }
  if ('fault' in reply) {
    if (reply.fault === 'disconnect') setImmediate(() => response.destroy());
  } else if ('error' in reply) {
    if (response.headersSent) response.end(`${JSON.stringify({ error: reply.error })}\n`);
    else sendJson(response, reply.status ?? 500, { error: reply.error });
  } else {
    const calls = reply.calls?.map(({ id, name, arguments: given = {} }, index) => ({
      id,
      function: { index, name, arguments: given },
    }));
    const end = lastChunkFields(request, reply);
    if (!streamed) {
      const message = { content: reply.text ?? '', thinking: reply.thinking, tool_calls: calls };
      return sendJson(response, 200, chunk(message, end));
    }
    for (const call of calls ?? []) writeLine(chunk({ tool_calls: [call] }));
    writeLine(chunk({}, end));
    response.end();
  }
}

function lastChunkFields(
  { messages, tools }: ChatRequest,
  { text, calls, usage, doneReason }: ScriptedAnswer,
): object {
  const counts = usage !== null && {
    prompt_eval_count: usage?.inputTokens ?? countTokens([messages, tools]),
    eval_count: usage?.outputTokens ?? countTokens([text, calls]),
  };
  return { done: true, done_reason: doneReason ?? 'stop', ...counts };
}
