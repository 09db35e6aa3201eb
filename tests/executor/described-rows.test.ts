import { defineAgent } from '@movie-agent/agents';
import { memoryStore, type Approver, type Approvers } from '@movie-agent/runtime';
import { describe, expect, it } from 'vitest';
import { ADAPTERS } from '../agents/drivers.ts';
import { setUp as setUpModel } from '../agents/setting.ts';
import { serve } from './served.ts';

const SDL = `
  enum Size { SMALL LARGE }
  type Box { id: ID! name: String! state: String! size: Size! }
  type Locked { errorCode: String! message: String! }
  union CloseResult = Box | Locked
  input BoxFilter { size: Size }
  type Query { boxes(filter: BoxFilter, sortBy: String, limit: Int, offset: Int): [Box!]! }
  type Mutation { closeBox(id: ID!): CloseResult! }
`;
const boxes = ['Settled', 'Open', 'Open', 'Held', 'Held'].map((state, at) => ({
  id: `b${at}`,
  name: `Box ${at}`,
  state,
  size: 'SMALL',
}));

async function setUp(sources = {}, approve: Approvers = async ({ summary }) => Boolean(await summary())) {
  const closed: string[] = [];
  const root = {
    boxes: ({ limit = 20, offset = 0 }) => boxes.slice(offset, offset + limit),
    closeBox({ id }) {
      const box = boxes.find((each) => each.id === id)!;
      if (box.state === 'Held') return { __typename: 'Locked', errorCode: 'LOCKED', message: 'It is held.' };
      closed.push(id);
      return { __typename: 'Box', ...box };
    },
  };
  const { executor, catalog } = await serve(SDL, root, sources, { store: memoryStore() });
  const run = executor.startRun({ user: 'u', approve });
  const close = (description: object) =>
    run.call('closeBox', { id: { pick: 'all', ...description } }, { fromModel: true });
  return { executor, run, catalog, close, closed };
}
const where = (op: string, value: unknown, field = 'state') => ({ where: [{ field, op, value }] });

describe('a write to described rows', () => {
  it.each([
    [where('eq', 'unpaid'), 'No row has state "unpaid". The values of state are "Settled", "Open", "Held".'],
    [where('ne', 'paid'), 'So that condition spares none'],
    [where('ne', ['Box 0', 'Bxo 1'], 'name'), 'No row has name "Bxo 1"'],
    [where('ne', 'HUGE', 'size'), 'No row has size "HUGE"'],
    [{ arguments: { limit: 2 } }, 'A page size or position does not choose rows'],
    [{ arguments: { filter: {} } }, 'describes every Box'],
    [{ arguments: { sortBy: 'name' } }, 'describes every Box'],
    [{ pick: 'first', by: 'name' }, 'takes a date or a number'],
  ])('is refused as %j', async (description, reason) => {
    const { close, closed } = await setUp();
    expect([(await close(description)).text, closed]).toEqual([expect.stringContaining(reason), []]);
  });

  it("may spare an enum's value that no row has", async () => {
    const { close, closed } = await setUp();
    const { status } = await close(where('ne', 'LARGE', 'size'));
    expect([status, closed]).toEqual(['partial', ['b0', 'b1', 'b2']]);
  });

  it('is rejected when the server declines every row, and gives one reason once', async () => {
    const { close } = await setUp();
    const { status, text } = await close(where('eq', 'Held'));
    expect(status).toBe('rejected');
    expect(text).toMatch(/Done for 0 of 2:\n.*"b3"\): rejected.*It is held.*\n.*"b4"\): rejected, as above$/);
  });

  it('asks a person once about the rows that a rule passes on', async () => {
    const asked: string[] = [];
    const rule: Approver = ({ variables }) => variables.id === 'b0' || 'ask';
    const { close, closed } = await setUp({}, [rule, async ({ summary }) => asked.push(await summary()) > 0]);
    await close(where('ne', 'Held'));
    expect([closed, asked.map((card) => card.match(/Box \d/g))]).toEqual([
      ['b0', 'b1', 'b2'],
      [['Box 1', 'Box 2']],
    ]);
  });

  it.each(ADAPTERS)(
    'is told row by row in the answer of an agent on %s, also after a wait',
    async (adapter) => {
      const { executor } = await setUp();
      const id = { pick: 'all', ...where('ne', 'Settled') };
      const { driver } = await setUpModel(adapter, [
        { calls: [{ name: 'closeBox', arguments: { id } }] },
        'All closed.',
      ]);
      const agent = defineAgent({ driver, executor });
      const options = { user: 'u', memoryId: 'm', approve: () => 'later' as const };
      const { approvalIds } = await agent.chat('Close the rest.', options);
      await executor.approvals.decide(approvalIds[0]!, true);
      await executor.sendApproved({ credentials: () => ({}) });
      expect((await agent.resume(options)).text.split('\n')).toEqual([
        'All closed.',
        'Note: a call of closeBox for "Box 1" (id "b1"), "Box 2" (id "b2") was done.',
        'Note: a call of closeBox for "Box 3" (id "b3"), "Box 4" (id "b4") was declined by the server, and did not make its change.',
      ]);
    },
  );

  it('sends a changed row at once, and leaves a parked one to the worker', async () => {
    const { executor, close, closed } = await setUp({}, async ({ writes }) =>
      (await writes()).map(
        ({ variables }) =>
          variables.id !== 'b0' && (variables.id === 'b1' ? 'later' : { variables: { id: 'b0' } }),
      ),
    );
    const { rowOutcomes = [] } = await close(where('ne', 'Held'));
    expect([rowOutcomes.map(({ status }) => status), closed]).toEqual([['denied', 'pending', 'ok'], ['b0']]);
    const [parked] = await executor.approvals.list({ states: ['pending'] });
    await executor.approvals.decide(parked!.id, { variables: { id: 'b2' } });
    await Promise.all([1, 2].map(() => executor.sendApproved({ credentials: () => ({}) })));
    expect(closed).toEqual(['b0', 'b2']);
  });

  it('can be answered row by row', async () => {
    const { close, closed } = await setUp({}, async ({ writes }) =>
      (await writes()).map((row) => row.variables.id === 'b1'),
    );
    expect([(await close(where('ne', 'Held'))).status, closed]).toEqual(['partial', ['b1']]);
  });

  it('waits without the rows that a rule denies, and a manager can leave out more', async () => {
    const rule: Approver = ({ variables }) => variables.id !== 'b1' && 'ask';
    const { executor, run, close, closed } = await setUp({}, [rule, () => 'later']);
    const { approvalId, text } = await close(where('ne', 'Held'));
    expect(text).toContain('left out: ["b1"]');
    expect((await executor.approvals.get(approvalId!))?.variables).toEqual({ id: ['b0', 'b2'] });
    await executor.approvals.decide(approvalId!, { variables: { id: ['b2'] } });
    expect([(await run.resume(approvalId!)).status, closed]).toEqual(['ok', ['b2']]);
  });

  it.each(['Box.id', 'Box.name'])('has no finder when %s is private', async (field) => {
    const operations = 'query boxes { boxes { id name state } }';
    const finds = async (exclude: string[]) =>
      (await setUp({ operations, all: true, exclude })).catalog.tools.flatMap((tool) => tool.finds ?? []);
    expect([(await finds([])).length, await finds([field])]).toEqual([1, []]);
  });
});

it('a figure says when a condition names a value that no row has', async () => {
  const { run } = await setUp();
  const { text } = await run.call('analyze_list', {
    tool: 'boxes',
    compute: 'count',
    ...where('ne', 'paid'),
  });
  expect(text).toContain('No row has state "paid". The values of state are "Settled", "Open", "Held".');
});
