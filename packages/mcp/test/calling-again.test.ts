import { catalogFromSdl } from '@movie-agent/codegen';
import { memoryStore } from '@movie-agent/runtime';
import { expect, it, onTestFinished, vi } from 'vitest';
import { BOOKS, connect, RENAME, start } from './kit.ts';

async function parkedForLater(executorOptions = {}, call: object = RENAME, role: string | null = 'editor') {
  const options = { user: 'ann', role: role ?? undefined, approve: () => 'later' as const };
  const server = await start(options, { store: memoryStore(), ...executorOptions });
  const client = await connect(server.url);
  const again = async (params = call) => (await client.callTool(params)).structuredContent;
  const { approvalId } = await again();
  const sendElsewhere = async () => {
    await server.executor.approvals.decide(approvalId, true, { decidedBy: 'max' });
    await server.executor.startRun(options).resume(approvalId);
  };
  return { ...server, again, approvalId, sendElsewhere };
}

it('waits for the one parked write, sends it once approved, and then starts afresh', async () => {
  const { again, approvalId, executor, write } = await parkedForLater();
  const respelt = { ...RENAME, arguments: { Title: 'Emma', id: 1 } };
  expect(await again(respelt)).toMatchObject({ status: 'pending', approvalId });
  await executor.approvals.decide(approvalId, true);
  expect((await again({ name: 'call_read_tool', arguments: RENAME })).status).toBe('denied');
  expect(write).not.toHaveBeenCalled();
  expect(await again()).toMatchObject({ status: 'ok', approvalId, data: expect.anything() });
  expect((await again()).status).toBe('pending');
  expect([write.mock.calls.length, (await executor.approvals.list()).length]).toEqual([1, 2]);
});

it('gives once the outcome of a write that was sent meanwhile, and says so', async () => {
  const { again, approvalId, sendElsewhere, write } = await parkedForLater();
  await sendElsewhere();
  expect(await again()).toMatchObject({
    status: 'ok',
    approvalId,
    text: expect.stringContaining('not sent again'),
  });
  expect((await again()).status).toBe('pending');
  expect(write).toHaveBeenCalledOnce();
});

it('gives once the reason of a denial', async () => {
  const { again, approvalId, executor } = await parkedForLater();
  await executor.approvals.decide(approvalId, { deny: 'Too short.' }, { decidedBy: 'max' });
  expect(await again()).toMatchObject({ status: 'denied', text: expect.stringMatching(/max.*Too short/) });
  expect((await again()).status).toBe('pending');
});

it('parks afresh a write that has expired', async () => {
  const { again, approvalId } = await parkedForLater({ approvalTtlMs: 1000 });
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 1001 });
  onTestFinished(() => void vi.useRealTimers());
  const next = await again();
  expect([next.status, next.approvalId === approvalId]).toEqual(['pending', false]);
});

it('finds a write by the name of a record that it has removed', async () => {
  const sdl = `type Book { id: ID!, title: String! }
    type Query { books: [Book!]! } type Mutation { deleteBook(bookId: ID!): Boolean }`;
  const books = [{ id: '1', title: 'Emma' }];
  const fetch = async (_: unknown, { body }: { body: string }) =>
    Response.json({ data: body.includes('mutation') ? { deleteBook: Boolean(books.pop()) } : { books } });
  const catalog = catalogFromSdl(sdl, { allow: 'books\ndeleteBook' });
  const call = { name: 'deleteBook', arguments: { bookId: 'Emma' } };
  const { again, approvalId, sendElsewhere } = await parkedForLater({ catalog, fetch }, call, null);
  await sendElsewhere();
  expect(await again()).toMatchObject({ status: 'ok', approvalId });
  expect((await again()).status).toBe('invalid');
});

it('says that two calls which waited together were one write', async () => {
  const { url, write } = await start();
  const client = await connect(url, { elicit: () => 'accept' });
  const send = (params = {}) => client.callTool({ ...RENAME, ...params }, { allowInputRequired: true });
  const inputResponses = { approval: { action: 'accept', content: { approve: true } } };
  const said = [];
  for (const { requestState } of [await send(), await send()]) {
    said.push((await send({ requestState, inputResponses })).content[0].text.includes('not sent again'));
  }
  expect([said, write.mock.calls.length]).toEqual([[false, true], 1]);
});

it('keeps writes in the order of their calls, though the store answers out of order', async () => {
  const store = memoryStore();
  const { url, write } = await start({ approve: () => true }, { store });
  const client = await connect(url);
  await client.callTool(BOOKS);
  const slow = Promise.withResolvers<void>();
  vi.spyOn(store.conversations, 'load').mockImplementationOnce(() => {
    slow.resolve();
    return new Promise((resolve) => setTimeout(resolve, 200));
  });
  const rename = (title: string) => client.callTool({ ...RENAME, arguments: { id: '1', title } });
  await Promise.all([rename('First'), slow.promise.then(() => rename('Second'))]);
  expect(write.mock.calls.map(([{ title }]) => title)).toEqual(['First', 'Second']);
});
