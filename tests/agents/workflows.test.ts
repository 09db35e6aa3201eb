import {
  askPerson,
  conditional,
  defineAgent,
  loop,
  parallel,
  planner,
  sequence,
  type Scope,
} from '@movie-agent/agents';
import type { Driver, RunEvent } from '@movie-agent/runtime';
import type { ChatRequest } from '@movie-agent/testing';
import { describe, expect, it } from 'vitest';
import { ADAPTERS } from './drivers.ts';
import { clerk, crash, offered, pay, said, setUp } from './setting.ts';

const nameIn = (request: ChatRequest) => request.messages[0]?.content.split('\n')[0];
const echo = (request: ChatRequest) => `${nameIn(request)}(${request.messages.at(-1)?.content})`;
const member = <Name extends string>(driver: Driver, name: Name, tools?: string[]) =>
  defineAgent({ driver, name, system: name, outputKey: name, tools });

describe.each(ADAPTERS)('workflows on %s', (adapter) => {
  it('nest, and share one scope', async () => {
    const { driver } = await setUp(adapter, echo);
    const last = defineAgent({
      driver,
      name: 'd',
      system: 'd',
      prompt: ({ state }: Scope<{ a: string }>) => state.a,
    });
    const team = sequence({
      steps: [member(driver, 'a'), parallel({ steps: [member(driver, 'b'), member(driver, 'c')] }), last],
    });
    let streamed = '';
    const result = await team.chat('x', { onText: (delta) => (streamed += delta) });
    expect(result.state).toEqual({ a: 'a(x)', b: 'b(a(x))', c: 'c(a(x))' });
    expect([result.text, streamed]).toEqual(['d(a(x))', 'd(a(x))']);
    expect(result.invocations.at(-1)).toMatchObject({ name: 'd', input: 'b(a(x))\n\nc(a(x))' });
  });

  it('share one budget, which no error handler can get round', async () => {
    const { driver, requests } = await setUp(adapter, echo);
    const steps = ['a', 'b', 'c', 'd'].map((name) => member(driver, name));
    const team = parallel({ steps, onError: () => ({ result: 'free' }) });
    const { stopReason } = await team.chat('x', { budget: { modelCalls: 3 } });
    expect([stopReason, requests.length]).toEqual(['max-model-calls', 3]);
  });

  it('narrow a role and never widen it', async () => {
    const { driver, executor, requests } = await setUp(adapter, echo);
    const agent = (role?: string) => defineAgent({ driver, role, tools: ['*'] });
    const team = sequence({
      executor,
      steps: [agent('admin'), agent('clerk'), agent(), defineAgent({ driver })],
    });
    await team.chat('x', { role: 'admin' });
    await team.chat('x');
    expect(requests.map((request) => offered(request).length)).toEqual([7, 6, 7, 0, 4, 4, 4, 0]);
  });

  it('retry a step without repeating its write, or the steps before it', async () => {
    const { driver, executor, payments } = await setUp(adapter, ['Plan.', pay(5), crash, pay('5'), 'Paid.']);
    const inner = sequence({ steps: [member(driver, 'a'), member(driver, 'payer', ['pay'])] });
    const result = await sequence({ executor, steps: [inner], onError: () => 'retry' }).chat('x', clerk);
    expect([result.text, payments(), result.invocations.length]).toEqual(['Paid.', [5], 2]);
  });
});

describe('loop', () => {
  it.each([
    [(text: string) => text.length > 4, 'done', 'a(a(x))'],
    [() => false, 'max-iterations', 'a(a(a(x)))'],
  ])('ends on its condition or says that it hit its cap', async (enough, stopReason, text) => {
    const { driver } = await setUp('ollama', echo);
    const team = loop({
      steps: [member(driver, 'a')],
      maxIterations: 3,
      until: ({ state }) => enough(state.a),
    });
    expect(await team.chat('x')).toMatchObject({ stopReason, text });
  });

  it('may make the same write in each pass', async () => {
    const { driver, executor, payments } = await setUp('ollama', [pay(5), 'Paid.', pay(5), 'Paid.']);
    const team = loop({ executor, steps: [member(driver, 'payer', ['pay'])], maxIterations: 2 });
    expect([(await team.chat('x', clerk)).stopReason, payments()]).toEqual(['done', [5, 5]]);
  });
});

it('conditional runs the chosen branch alone, which sees the earlier turns', async () => {
  const { driver, requests } = await setUp('ollama', echo);
  const team = conditional({
    branches: { up: member(driver, 'a'), down: member(driver, 'b') },
    choose: ({ input }) => (input === 'up' || input === 'down' ? input : undefined),
  });
  const texts = [];
  for (const text of ['up', 'down', 'level']) texts.push((await team.chat(text, { memoryId: 'm' })).text);
  expect(texts).toEqual(['a(up)', 'b(down)', 'level']);
  expect(requests.map(said)).toEqual([['up'], ['up', 'a(up)', 'down']]);
});

it('planner follows its function, up to its cap', async () => {
  const { driver } = await setUp('ollama', echo);
  const [a, b] = [member(driver, 'a'), member(driver, 'b')];
  const team = planner({
    steps: [a, b],
    next: (_, finished) => (finished.length === 0 ? [a, { step: b, input: 'y' }] : undefined),
    output: ({ state }) => [state.b, state.a],
  });
  expect((await team.chat('x')).output).toEqual(['b(y)', 'a(x)']);
  const endless = planner({ steps: [a], next: () => a, maxInvocations: 2 });
  expect(await endless.chat('x')).toMatchObject({ stopReason: 'max-invocations', text: 'a(a(x))' });
  await expect(planner({ steps: [a], next: () => b }).chat('x')).rejects.toThrow("planner's own `steps`");
});

describe('askPerson', () => {
  const person = <Key extends string>(key: Key) => askPerson({ question: `${key}?`, outputKey: key });

  it('asks at once when chat has `ask`', async () => {
    expect((await sequence({ steps: [person('day')] }).chat('x', { ask: (text) => `${text}!` })).text).toBe(
      'day?!',
    );
  });

  it('otherwise waits for the next message, one question at a time and on one budget', async () => {
    const { driver, requests } = await setUp('ollama', echo);
    const both = parallel({ steps: [sequence({ steps: [person('day')] }), person('hour')] });
    const team = sequence({ steps: [member(driver, 'a'), both, member(driver, 'b')] });
    const { memoryId, ...first } = await team.chat('x');
    expect(first).toMatchObject({ stopReason: 'question', text: 'day?' });
    expect((await team.resume({ memoryId })).text).toBe('day?');
    expect((await team.chat('Friday', { memoryId })).text).toBe('hour?');
    const result = await team.chat('8', { memoryId });
    expect(result).toMatchObject({ state: { day: 'Friday', hour: '8' }, usage: { modelCalls: 2 } });
    expect(requests).toHaveLength(2);
  });
});

describe('a failing step', () => {
  it('is retried only so often, and then fails the team', async () => {
    const { driver, requests } = await setUp('ollama', () => crash);
    const team = sequence({ steps: [member(driver, 'a')], onError: () => 'retry' });
    await expect(team.chat('x')).rejects.toThrow('out of memory');
    expect(requests).toHaveLength(3);
  });

  it('does not repeat its write when the retry parks on the way', async () => {
    const { driver, executor, payments } = await setUp('ollama', [pay(5), crash, pay(6), pay(5), 'Paid.']);
    const team = sequence({ executor, steps: [member(driver, 'payer', ['pay'])], onError: () => 'retry' });
    const { memoryId, approvalIds } = await team.chat('x', {
      ...clerk,
      approve: ({ variables }) => variables.amount === 5 || 'later',
    });
    await executor.approvals.decide(approvalIds[0]!, true);
    expect([(await team.resume({ ...clerk, memoryId })).text, payments()]).toEqual(['Paid.', [5, 6]]);
  });

  it("is retried when the person's answer is sent again", async () => {
    const { driver } = await setUp('ollama', (request, index) => (index === 0 ? crash : echo(request)));
    const team = sequence({ steps: [askPerson(), member(driver, 'a')] });
    const { memoryId } = await team.chat('Which day?');
    await expect(team.chat('Friday', { memoryId })).rejects.toThrow('out of memory');
    expect((await team.chat('Friday', { memoryId })).text).toBe('a(Friday)');
  });

  it('is asked anew when it stopped on an invented tool', async () => {
    const { driver } = await setUp('ollama', [{ calls: [{ name: 'wire' }] }, 'Done.']);
    const strict = defineAgent({ driver, unknownTool: 'fail' });
    expect((await sequence({ steps: [strict], onError: () => 'retry' }).chat('x')).text).toBe('Done.');
  });

  it('leaves the writes of the team in its memory', async () => {
    const { driver, executor, requests } = await setUp('ollama', [pay(5), 'Paid.', crash, 'Yes.', 'Yes.']);
    const team = sequence({ executor, steps: [member(driver, 'payer', ['pay']), member(driver, 'b')] });
    await expect(team.chat('Pay', { ...clerk, memoryId: 'm' })).rejects.toThrow('out of memory');
    await team.chat('Well?', { ...clerk, memoryId: 'm' });
    expect(requests[3]?.messages[2]?.tool_calls).toMatchObject([
      { function: { name: 'pay', arguments: { amount: 5 } } },
    ]);
  });

  it('does not orphan a write that was parked beside it', async () => {
    let down = true;
    const { driver, executor, payments } = await setUp('ollama', (request) => {
      if (nameIn(request) === 'b') return down ? crash : 'Up.';
      return request.messages.length === 2 ? pay(5) : 'Paid.';
    });
    const team = parallel({ executor, steps: [member(driver, 'payer', ['pay']), member(driver, 'b')] });
    const { memoryId, approvalIds } = await team.chat('x', { ...clerk, approve: () => 'later' });
    await executor.approvals.decide(approvalIds[0]!, true);
    down = false;
    expect([(await team.resume({ ...clerk, memoryId })).text, payments()]).toEqual(['Paid.\n\nUp.', [5]]);
  });
});

it('tells of each agent in nested spans, also when it throws', async () => {
  const { driver } = await setUp('ollama', ['One.', crash]);
  const events: RunEvent[] = [];
  const team = sequence({ name: 'team', steps: [member(driver, 'a'), member(driver, 'b')] });
  await expect(team.chat('x', { onEvent: (event) => events.push(event) })).rejects.toThrow('out of memory');
  const ends = events.filter((event) => event.type === 'agent-end');
  expect(ends).toMatchObject([
    { name: 'a', stopReason: 'done', parentSpanId: ends[2]?.spanId },
    { name: 'b', stopReason: 'error', parentSpanId: ends[2]?.spanId },
    { name: 'team', stopReason: 'error', parentSpanId: undefined },
  ]);
  expect(events.filter(({ type }) => type === 'agent-start')).toHaveLength(3);
  expect(events.find(({ type }) => type === 'model-end')).toMatchObject({
    agent: 'a',
    parentSpanId: ends[0]?.spanId,
  });
});

it('refuses parallel steps that would overwrite each other, and a team on two executors', async () => {
  const { driver, executor } = await setUp('ollama', []);
  const other = await setUp('ollama', []);
  const a = member(driver, 'a');
  expect(() => parallel({ steps: [a, sequence({ steps: [a] })] })).toThrow('outputKey "a"');
  expect(() => sequence({ executor, steps: [defineAgent({ driver, executor: other.executor })] })).toThrow(
    'same executor',
  );
});
