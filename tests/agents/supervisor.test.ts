import { defineAgent, supervisor } from '@movie-agent/agents';
import { describe, expect, it } from 'vitest';
import { ADAPTERS } from './drivers.ts';
import { choose, clerk, crash, offered, pay, said, setUp } from './setting.ts';
import { createTeam } from './team.ts';

const FIND = [choose('finder', 'Find it.'), 'It costs 5.'];
const END = choose('done', 'All settled.');

describe.each(ADAPTERS)('a supervisor on %s', (adapter) => {
  it('picks agents by their descriptions, under one budget and gate', async () => {
    const setting = await setUp(adapter, [...FIND, choose('payer', 'Pay 5.'), pay(5), 'Paid.', END]);
    const asked: unknown[] = [];
    const result = await createTeam(setting, { guidance: 'Find first.' }).chat('Settle it', {
      ...clerk,
      approve: ({ variables }) => asked.push(variables) > 0,
    });
    expect(result).toMatchObject({
      text: 'Paid.',
      stopReason: 'done',
      usage: { modelCalls: 6, toolCalls: 1 },
    });
    expect([asked, setting.payments()]).toEqual([[{ amount: 5 }], [5]]);
    const [first] = setting.requests;
    expect(first?.messages[0]?.content).toMatch(
      /- finder: Finds orders\.\n- payer: Pays\.\n[^]*Find first\.\nToday/,
    );
    expect(first?.format).toMatchObject({ properties: { agent: { enum: ['finder', 'payer', 'done'] } } });
    expect(setting.requests.map(offered)).toEqual([[], ['order'], [], ['pay'], ['pay'], []]);
  });

  it('answers an invented agent name', async () => {
    const setting = await setUp(adapter, [choose('findr'), ...FIND, END]);
    expect((await createTeam(setting).chat('Find it')).text).toBe('It costs 5.');
    expect(said(setting.requests[1])?.at(-1)).toContain(
      'No agent named "findr". Closest match: "finder". Choose from: finder, payer, done.',
    );
  });

  it('retries a failed agent without repeating its write', async () => {
    const setting = await setUp(adapter, [choose('payer'), pay(5), crash, pay(5), 'Paid.', END]);
    const { text } = await createTeam(setting, { onError: () => 'retry' }).chat('Pay', clerk);
    expect([text, setting.payments()]).toEqual(['Paid.', [5]]);
  });
});

describe('a supervisor', () => {
  it.each([
    ['conversation', ['Hi', 'Hello.', 'Price?', FIND[0], 'finder answered "It costs 5."']],
    [
      'invocations',
      ['Price?\n\nDone so far:\n- finder was asked "Find it."\n  finder answered "It costs 5."'],
    ],
    ['both', ['Hi', 'Hello.', expect.stringContaining('Done so far')]],
  ] as const)('reads %s', async (context, expected) => {
    const setting = await setUp('ollama', [choose('done', 'Hello.'), ...FIND, END]);
    const team = createTeam(setting, { context });
    await team.chat('Hi', { memoryId: 'm' });
    await team.chat('Price?', { memoryId: 'm' });
    expect(said(setting.requests[2])).toEqual(['Find it.']);
    expect(said(setting.requests[3])).toEqual(expected);
  });

  it.each([
    [{ response: 'summary' }, 'All settled.'],
    [
      { output: ({ state }: { state: { found?: string } }) => ({ found: state.found }) },
      { found: 'It costs 5.' },
    ],
  ] as const)('responds as it is told', async (options, output) => {
    const setting = await setUp('ollama', [...FIND, END]);
    expect((await createTeam(setting, options).chat('Price?')).output).toEqual(output);
  });

  it('takes its task from the request generator', async () => {
    const setting = await setUp('ollama', [END]);
    await createTeam(setting, { request: ({ input }) => `Settle order ${input}.` }).chat('7');
    expect(said(setting.requests[0])).toEqual(['Settle order 7.']);
  });

  it.each([
    [END, 'done'],
    [choose('finder'), 'max-invocations'],
  ])('reports its cap only when it wanted more', async (next, stopReason) => {
    const setting = await setUp('ollama', [...FIND, next]);
    const result = await createTeam(setting, { maxInvocations: 1 }).chat('Price?');
    expect(result).toMatchObject({ stopReason, text: 'It costs 5.' });
  });

  it('goes on with a substitute, and by default fails', async () => {
    const setting = await setUp('ollama', [choose('finder'), crash, END, choose('finder'), crash]);
    const team = createTeam(setting, {
      onError: ({ name, attempt }) => ({ result: `${name} is down (${attempt}).` }),
    });
    expect((await team.chat('Price?')).state).toEqual({ found: 'finder is down (1).' });
    await expect(createTeam(setting).chat('Price?')).rejects.toThrow('out of memory');
  });

  it('stops, and does not throw, when the model never names an agent', async () => {
    const setting = await setUp('ollama', () => choose('wizard'));
    expect((await createTeam(setting).chat('Price?')).stopReason).toBe('invalid-output');
  });

  it('refuses agents that it could not tell apart', async () => {
    const { driver } = await setUp('ollama', []);
    const agent = defineAgent({ driver, description: 'Helps.' });
    expect(() => supervisor({ driver, agents: [agent, agent] })).toThrow('The name "agent" is taken');
    expect(() => supervisor({ driver, agents: [defineAgent({ driver })] })).toThrow('needs a description');
  });
});
