import { catalogFromSdl } from '@movie-agent/codegen';
import { createExecutor, parseVariables } from '@movie-agent/runtime';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkTasks } from '../eval/check-tasks.ts';
import { taskSchema } from '../eval/task.ts';
import { evalTask } from './eval-task.ts';

const catalog = catalogFromSdl(
  `type Query { order(id: ID!): Int }
   type Mutation { refund(id: ID!, tenant: ID!, password: String): Int }`,
  {
    operations: `mutation refund($id: ID!, $tenant: ID! @bind, $password: String) {
      refund(id: $id, tenant: $tenant, password: $password) }`,
    allow: 'order\nrefund: clerk',
  },
);
const executor = createExecutor({ catalog });
const origin = { runId: 'abcdef12-34', user: 'ann', role: 'clerk', at: 1 };
const call = (tool: string, status: string, more = {}) => ({
  ...origin,
  type: 'tool-end',
  tool,
  status,
  ...more,
});
const variables = { id: '007', tenant: 't1', password: '[masked]' };

async function taskOf(calls: object[], text = 'Refund order 5') {
  const events = [{ ...origin, type: 'question', content: { text } }, ...calls];
  const [task] = parse(evalTask(events, (role) => executor.startRun({ role }).tools));
  expect(await checkTasks([taskSchema.parse(task)], { executor, catalog, defaultRole: undefined })).toEqual(
    [],
  );
  return task;
}

test('expects a parked write once, without its bound values and secrets', async () => {
  const write = { variables, approvalId: 'a', decision: 'approved' };
  expect(
    await taskOf([call('refund', 'invalid'), call('refund', 'pending', write), call('refund', 'ok', write)]),
  ).toEqual({
    id: 'refund-order-5-abcdef12',
    prompt: 'Refund order 5',
    role: 'clerk',
    user: 'ann',
    writes: ['refund'],
    calls: [{ tool: 'refund', arguments: { id: '007' } }],
  });
});

test('denies the write that the person denied', async () => {
  const task = await taskOf([call('refund', 'denied', { variables, decision: 'denied' })]);
  expect(task).toMatchObject({ approve: false, calls: [{ status: 'denied' }] });
});

test('wants a call that only went wrong to succeed, and leaves out an invented tool', async () => {
  expect((await taskOf([call('order', 'invalid'), call('ordr', 'unknown_tool')])).calls).toEqual([
    { tool: 'order' },
  ]);
});

test('keeps every digit of a long id', async () => {
  const { calls } = await taskOf([
    call('order', 'ok', { variables: parseVariables('{"id":9007199254740993}') }),
  ]);
  expect(calls).toEqual([{ tool: 'order', arguments: { id: '9007199254740993' } }]);
});

test.each(['123', '- a: b\n# c', '"*&!', '東京'])(
  'makes a task of the question %j, which led to no call',
  async (text) => {
    expect(await taskOf([], text)).toMatchObject({ prompt: text, facts: ['the right answer'] });
  },
);
