import { SpanStatusCode } from '@opentelemetry/api';
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from '@opentelemetry/sdk-trace-base';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { createExecutor, defineTool } from '../src/index.ts';
import { openTelemetry } from '../src/opentelemetry.ts';

async function spansOfOneTurn(options = {}) {
  const exporter = new InMemorySpanExporter();
  const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer(
    'test',
  );
  const input = z.object({ name: z.string(), password: z.string() });
  const tools = [defineTool({ name: 'greet', description: 'Greets.', input, execute: () => 'hello' })];
  const root = createExecutor({ tools, onEvent: openTelemetry({ tracer, ...options }) }).startRun();
  const agent = { name: 'host', spanId: 'a' };
  const run = root.narrow({ agent });
  root.emit({ type: 'agent-start', ...agent });
  const usage = { inputTokens: 7, outputTokens: 2 };
  run.emit({ type: 'model-end', spanId: 'm', model: 'small', toolCalls: 2, durationMs: 250, ...usage });
  await run.call('greet', { name: 'private-name', password: 'hunter2' }, { callId: 'c1' });
  await run.call('invented');
  root.emit({ type: 'agent-end', ...agent, stopReason: 'done', durationMs: 300 });
  return exporter.getFinishedSpans();
}

it('nests GenAI spans under their agent, with no argument values', async () => {
  const spans = await spansOfOneTurn();
  const [chat, tool, invented, agent] = spans;
  expect(spans.map(({ name }) => name)).toEqual([
    'chat small',
    'execute_tool greet',
    'execute_tool',
    'invoke_agent host',
  ]);
  for (const child of [chat, tool, invented])
    expect(child?.parentSpanContext?.spanId).toBe(agent?.spanContext().spanId);
  expect(chat?.attributes).toMatchObject({ 'gen_ai.request.model': 'small', 'gen_ai.usage.input_tokens': 7 });
  expect(chat?.duration).toEqual([0, 250_000_000]);
  expect(tool?.attributes).toMatchObject({
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.call.id': 'c1',
  });
  expect(invented?.status.code).toBe(SpanStatusCode.ERROR);
  expect(JSON.stringify(spans.map(({ attributes }) => attributes))).not.toMatch(/private-name|hunter2/);
});

it('records arguments when asked, with secrets masked', async () => {
  const [, tool] = await spansOfOneTurn({ recordArguments: true });
  expect(tool?.attributes['gen_ai.tool.call.arguments']).toBe(
    '{"name":"private-name","password":"[masked]"}',
  );
});
