import { catalogFromSdl } from '@movie-agent/codegen';
import { createExecutor, defineTool, type RunEvent } from '@movie-agent/runtime';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { serve } from './served.ts';

const SDL = `
  interface Error { message: String! }
  type Payment { id: ID! amount: Int }
  type CardDeclined implements Error { message: String! }
  type InsufficientFunds { amount: Int }
  type Redirect { url: String! }
  union PayResult = Payment | CardDeclined | InsufficientFunds | Redirect
  type UserError { message: String }
  type EditPayload { payment: Payment userErrors: [UserError!]! }
  enum Deletion { DELETED NOT_DELETED }
  type DeletionResponse { result: Deletion! message: String }
  type ImportResult { success: Boolean! importedCount: Int code: Int }
  type BatchPayload { results: [DeletionResponse!]! }
  enum Verdict { APPROVED REJECTED }
  type VerdictPayload { status: Verdict! }
  type Incident { id: ID! errorMessage: String success: Boolean state: Deletion }
  type SetResult { key: String! result: Boolean! error: String }
  type RefundIncompleteError { message: String! }
  type OverLimitError { message: String! payment: Payment! }
  type AlreadyRefundedError { message: String! payment: Payment! }
  union RefundResult = Payment | RefundIncompleteError | OverLimitError | AlreadyRefundedError
  type Check { success: Boolean }
  type Flags { deleted: Boolean created: Boolean }
  type Query { a: Int }
  type Mutation {
    pay: PayResult  edit: EditPayload  remove: DeletionResponse  removeAll: [DeletionResponse!]!  batch: BatchPayload
    import: ImportResult  rejectClaim: VerdictPayload  submitClaim: VerdictPayload  report: Incident
    deleteTag: Flags  createTag: Flags  restoreTag: Flags
    recordCheck(success: Boolean): Check  store(key: String): SetResult  refund: RefundResult  archive: Boolean  toggleStar: Boolean
  }`;

const [GONE, KEPT] = [{ result: 'DELETED' }, { result: 'NOT_DELETED', message: 'In use' }];
const LOCKED = [{ message: 'Locked' }];

async function write(name: string, reply: unknown, sources = {}) {
  const events: RunEvent[] = [];
  const { executor } = await serve(SDL, { [name]: () => reply }, sources, {
    onEvent: (event) => events.push(event),
  });
  const run = executor.startRun({ approve: () => true });
  return { ...(await run.call(name)), writes: await run.writes(), events };
}

it.each([
  ['pay', { __typename: 'Payment', id: 1 }, 'ok'],
  ['pay', { __typename: 'Redirect', url: '/bank' }, 'ok'],
  ['pay', { __typename: 'CardDeclined', message: 'No' }, 'rejected'],
  ['pay', { __typename: 'InsufficientFunds', amount: 5 }, 'rejected'],
  ['edit', { payment: { id: 1 }, userErrors: [] }, 'ok'],
  ['edit', { userErrors: LOCKED }, 'rejected'],
  ['edit', { payment: { id: 1 }, userErrors: LOCKED }, 'partial'],
  ['remove', KEPT, 'rejected'],
  ['removeAll', [], 'ok'],
  ['removeAll', [KEPT, KEPT], 'rejected'],
  ['removeAll', [GONE, KEPT], 'partial'],
  ['batch', { results: [KEPT] }, 'rejected'],
  ['batch', { results: [KEPT, GONE] }, 'partial'],
  ['import', { success: false, importedCount: 0, code: 400 }, 'rejected'],
  ['import', { success: false, importedCount: 3 }, 'partial'],
  ['rejectClaim', { status: 'REJECTED' }, 'ok'],
  ['submitClaim', { status: 'REJECTED' }, 'rejected'],
  ['report', { id: 1, errorMessage: 'ENOSPC', success: false, state: 'NOT_DELETED' }, 'ok'],
  ['recordCheck', { success: false }, 'ok'],
  ['store', { key: 'k', result: false, error: 'Read-only' }, 'rejected'],
  ['refund', { __typename: 'RefundIncompleteError', message: 'Half' }, 'partial'],
  ['refund', { __typename: 'OverLimitError', message: 'Only 4', payment: { id: 1 } }, 'partial'],
  ['refund', { __typename: 'AlreadyRefundedError', message: 'No', payment: { id: 1 } }, 'rejected'],
  ['deleteTag', { deleted: false }, 'rejected'],
  ['createTag', { created: false }, 'ok'],
  ['restoreTag', { deleted: false }, 'ok'],
  ['archive', false, 'rejected'],
  ['toggleStar', false, 'ok'],
])('%s, answered with %j, is %s', async (name, reply, status) => {
  const result = await write(name, reply);
  expect([result.status, result.writes.length]).toEqual([status, status === 'rejected' ? 0 : 1]);
  expect(result.text.startsWith('The write did not succeed')).toBe(status !== 'ok');
});

it('keeps the data whole, and gives the events its message alone', async () => {
  const { data, text, events } = await write('remove', KEPT);
  expect(data).toEqual({ remove: KEPT });
  expect(text.split('\n').slice(0, 2)).toEqual([
    'The write did not succeed: the server declined it. Its reply says:',
    '- remove.result: "NOT_DELETED", message: "In use"',
  ]);
  expect(events.at(-1)).toMatchObject({ problem: 'In use' });
  expect(JSON.stringify(events)).not.toContain('NOT_DELETED');
});

describe('in a written operation', () => {
  it.each([
    ['... on Payment { id } ... on Error { message }', 'CardDeclined'],
    ['... on Payment { id } ... on Redirect { url }', 'InsufficientFunds'],
    ['kind: __typename', 'CardDeclined'],
  ])('knows an error member from { %s }', async (selection, __typename) => {
    const sources = { operations: `mutation pay { paid: pay { ${selection} } }` };
    expect((await write('pay', { __typename, message: 'No' }, sources)).status).toBe('rejected');
    expect((await write('pay', { __typename: 'Payment', id: 1 }, sources)).status).toBe('ok');
  });

  it('does not repeat private errors', async () => {
    const operations = 'mutation edit { edit { payment { id } userErrors @private { message } } }';
    const { status, text } = await write('edit', { userErrors: LOCKED }, { operations });
    expect([status, text.includes('Locked')]).toEqual(['rejected', false]);
  });
});

describe("an author's correction", () => {
  it('takes the place of what was inferred', async () => {
    const rejected = { pay: { 'pay.__typename': ['Redirect'] }, archive: false };
    expect((await write('pay', { __typename: 'Redirect', url: '/' }, { rejected })).status).toBe('rejected');
    expect((await write('archive', false, { rejected })).status).toBe('ok');
  });

  it('must name a tool, and a field that it selects', () => {
    expect(() => catalogFromSdl(SDL, { rejected: { pya: false } })).toThrow(
      '"rejected" names "pya", which is no mutation tool.',
    );
    expect(() => catalogFromSdl(SDL, { rejected: { remove: { 'remove.reslt': true } } })).toThrow(
      'rejected.remove names "remove.reslt", which the tool does not select.',
    );
  });
});

it.each([
  [{ success: false, message: 'Full' }, 'rejected'],
  [{ error: 'Full' }, 'rejected'],
  [{ saved: 2, errors: ['Row 3'] }, 'partial'],
  [{ id: 1, success: false, errorMessage: 'ENOSPC' }, 'ok'],
  [false, 'ok'],
])("a function's result %j is %s", async (data, status) => {
  const tools = [
    defineTool({
      name: 'save',
      description: 'Saves.',
      input: z.object({}),
      writes: true,
      execute: () => data,
    }),
  ];
  expect(
    (
      await createExecutor({ tools })
        .startRun({ approve: () => true })
        .call('save')
    ).status,
  ).toBe(status);
});

describe('a write whose whole result is JSON', () => {
  const sdl = 'scalar JSON type Query { a: Int } type Mutation { sync(works: Boolean!): JSON }';
  const root = { sync: ({ works }) => ({ success: works, settings: { channel: 'ch-7731' } }) };
  const sync = async (works: boolean, sources = {}) =>
    (await serve(sdl, root, sources)).executor.startRun({ approve: () => true }).call('sync', { works });

  it.each([
    [true, 'ok'],
    [false, 'rejected'],
  ])('is judged by its names, and kept from the model', async (works, status) => {
    const result = await sync(works);
    expect(result).toMatchObject({ status, data: { sync: { settings: { channel: 'ch-7731' } } } });
    expect(result.text).not.toContain('ch-7731');
    expect(result.text).toContain('is private');
  });

  it('is shown when `include` names it', async () => {
    expect((await sync(true, { include: ['Mutation.sync'] })).text).toContain('ch-7731');
  });
});
