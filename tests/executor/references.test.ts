import { catalogFromSdl } from '@movie-agent/codegen';
import { memoryStore, type ApprovalRequest, type RunOptions } from '@movie-agent/runtime';
import { describe, expect, it, vi } from 'vitest';
import { serve } from './served.ts';

const SDL = `
  scalar Date
  enum State { OPEN DONE }
  type Person { id: ID! firstName: String! lastName: String! }
  type Job { id: Int! name: String! state: State! dueOn: Date! owner: Person! }
  type JobPage { items: [Job!]! totalCount: Int! }
  input JobFilter { nameContains: String ownerId: ID }
  input JobChanges { ownerId: ID state: State }
  type Query { people: [Person!]! jobs(filter: JobFilter, limit: Int, offset: Int): JobPage! job(id: Int!): Job }
  type Mutation { updateJob(id: Int!, changes: JobChanges!): Job! deleteJobs(ids: [Int!]!): Int! deleteJobNote(id: ID!): Int }
`;
const people = [
  { id: 'p1', firstName: 'Zoë', lastName: 'Lund' },
  { id: 'p2', firstName: 'Kofi', lastName: 'Addo' },
  { id: 'p3', firstName: 'Kofi', lastName: 'Berg' },
];
const job = (id, name, owner = 0, dueOn = '2030-01-01') => ({
  id,
  name,
  state: 'OPEN',
  dueOn,
  owner: people[owner],
});

async function setUp(options: RunOptions = {}, sources = {}) {
  const jobs = [
    job(1, 'Paint the shed'),
    job(2, 'Paint'),
    job(3, 'Audit', 1, '2027-01-01'),
    job(4, '3'),
    ...Array.from({ length: 300 }, (_, at) => job(100 + at, `Chore ${at}`)),
    job(900, 'Audit', 1, '2027-01-09'),
    job(901, 'Audit', 1, '2027-02-01'),
    job(902, 'Far away'),
  ];
  const updateJob = vi.fn(({ id, changes }) =>
    Object.assign(
      jobs.find((each) => each.id === id)!,
      changes,
    ),
  );
  const root = {
    people,
    updateJob,
    job: ({ id }) => jobs.find((each) => each.id === id),
    deleteJobs: ({ ids }) => ids.length,
    jobs({ filter = {} as Record<string, string>, limit = 20, offset = 0 }) {
      const fits = jobs.filter(
        ({ name, owner }) =>
          name.includes(filter.nameContains ?? '') && owner!.id === (filter.ownerId ?? owner!.id),
      );
      return { items: fits.slice(offset, offset + limit), totalCount: fits.length };
    },
  };
  const { executor, sent } = await serve(SDL, root, sources, { store: memoryStore() });
  const asked: string[] = [];
  const approve = async ({ summary }: ApprovalRequest) => asked.push(await summary()) > 0;
  const start = () =>
    executor.startRun({ user: 'u', now: '2027-01-02', timeZone: 'UTC', approve, ...options });
  const run = start();
  const call = (name: string, args: unknown) => run.call(name, args, { fromModel: true });
  const finish = (id: unknown) => call('updateJob', { id, changes: { state: 'DONE' } });
  const updated = () => updateJob.mock.calls.map(([{ id }]) => id);
  return { executor, start, run, call, finish, asked, sent, updated, updateJob };
}

describe('the catalog', () => {
  const referencesOf = (options = {}) =>
    catalogFromSdl(SDL, options).tools.flatMap(({ name, references = [] }) =>
      references.map(({ path, type, findable }) => `${name}.${path} ${type} ${findable}`),
    );

  it('says what each id refers to, and guesses at none', () => {
    expect(referencesOf()).toEqual([
      'deleteJobNote.id undefined undefined',
      'deleteJobs.ids Job true',
      'job.id Job true',
      'jobs.filter.ownerId Person true',
      'updateJob.changes.ownerId Person true',
      'updateJob.id Job true',
    ]);
  });

  it("takes a filter's own id for that of the rows, in a list under a parent", () => {
    const { tools } = catalogFromSdl(`
      input OrderFilter { id: ID parentOrderId: ID }
      type Order { id: ID! name: String! }
      type OrderList { items: [Order!]! totalItems: Int! }
      type Client { id: ID! name: String! orders(filter: OrderFilter, take: Int, skip: Int): OrderList! }
      type Query { client(id: ID!): Client }`);
    const { references } = tools.find(({ name }) => name === 'client_orders')!;
    expect(references).toContainEqual({ path: 'filter.id', type: 'Order' });
  });

  it("takes an author's corrections", () => {
    const corrected = referencesOf({
      references: { 'deleteJobNote.id': 'Job', 'job.id': false },
      finders: { Person: false },
    });
    expect(corrected).toContain('deleteJobNote.id Job true');
    expect(corrected).toContain('jobs.filter.ownerId Person undefined');
    expect(corrected.join()).not.toContain('job.id');
    expect(referencesOf({ references: false })).toEqual([]);
    expect(() => referencesOf({ references: { 'job.di': 'Job' } })).toThrow('"job.id"');
    expect(() => referencesOf({ finders: { Job: 'people' } })).toThrow('"people" cannot find a Job');
  });
});

describe('a name where an id is wanted', () => {
  it('is found on any page, sent as the id, and shown to the approver and the model', async () => {
    const { call, asked, updateJob, run } = await setUp();
    const { text } = await call('updateJob', { id: 'far away', changes: { ownerId: 'zoe' } });
    expect(updateJob.mock.calls[0]?.[0]).toEqual({ id: 902, changes: { ownerId: 'p1' } });
    expect(text.split('\n')[0]).toBe('Found by name: "Zoë Lund" is "p1", "Far away" is 902.');
    expect(asked[0]).toContain('Job "Far away" (id 902)');
    expect((await run.writes())[0]?.records.map(({ label }) => label)).toEqual(['Zoë Lund', 'Far away']);
    expect(run.usage.toolCalls).toBe(1);
  });

  it('prefers a whole name, and takes a part only when one row has it', async () => {
    const { finish, updated } = await setUp();
    for (const name of ['Paint', 'shed', 'the Far away job', 'Chore']) await finish(name);
    expect(updated()).toEqual([2, 1, 902]);
  });

  it('is refused with the candidates, or with the nearest, before anyone is asked', async () => {
    const { call, finish, asked } = await setUp();
    expect(await finish('Audit')).toMatchObject({
      status: 'invalid',
      text: expect.stringMatching(/id 3, dueOn "2027-01-01".*id 900.*id 901/),
    });
    expect((await call('jobs', { filter: { ownerId: 'Kofi' } })).text).toBe(
      'That did not run. Several match the Person "Kofi": "Kofi Addo" (id "p2"); "Kofi Berg" (id "p3"). Which one is meant?',
    );
    expect((await finish('Far awya')).text).toContain('The nearest: "Far away"');
    expect(asked).toEqual([]);
  });

  it("is ambiguous when it is also another row's id", async () => {
    const { finish, updated } = await setUp();
    expect((await finish(3)).text).toContain("may be a Job's id");
    await finish('id:3');
    await finish(2);
    expect(updated()).toEqual([3, 2]);
  });

  it("is not looked up in an application's call, nor outside the role", async () => {
    const { run, sent } = await setUp();
    await run.call('jobs', { filter: { ownerId: 'Kofi' } });
    await run.narrow({ only: ['jobs'] }).call('jobs', { filter: { ownerId: 'Kofi' } }, { fromModel: true });
    expect(sent()).toMatchObject([{ filter: { ownerId: 'Kofi' } }, { filter: { ownerId: 'Kofi' } }]);
    expect((await run.call('job', { id: 'Paint' })).status).toBe('invalid');
  });

  it('finds its write again by its key, although the name has gone', async () => {
    const { start, updateJob } = await setUp();
    updateJob.mockImplementation(({ id }) => job(id, 'Renamed'));
    const replay = () =>
      start().call('updateJob', { id: 'Paint', changes: { state: 'DONE' } }, { fromModel: true, key: 'k' });
    expect((await replay()).text).toBe((await replay()).text);
    expect(updateJob).toHaveBeenCalledOnce();
  });
});

it('a loop refuses a write whose id is in no message and no result', async () => {
  const { run, finish, updated, asked } = await setUp();
  const toolCalls = [{ id: 'c', name: 'jobs', arguments: { limit: 1 } }];
  await run.beforeModel([
    { role: 'user', content: 'Finish job 2, and the one of 1.5 hours.' },
    { role: 'assistant', content: '', toolCalls },
    {
      role: 'tool',
      callId: 'c',
      name: 'jobs',
      status: 'ok',
      content: '{"items":[{"id":100}],"totalCount":1}',
    },
  ]);
  expect((await finish(1)).text).toContain('in no message and no result');
  await finish(2);
  await finish(100);
  expect([updated(), asked.length]).toEqual([[2, 100], 2]);
});

describe('described rows', () => {
  const audits = {
    arguments: { filter: { ownerId: 'Kofi Addo' } },
    where: [{ field: 'name', op: 'eq', value: 'audit' }],
  };

  it.each([
    ['first', [3]],
    ['next', [900]],
    ['last', [3]],
    ['one', []],
    ['all', [3, 900, 901]],
  ])('are picked as %s, under one approval', async (pick, ids) => {
    const { finish, updated, asked, run } = await setUp();
    await finish({ ...audits, pick });
    expect([updated(), asked.length]).toEqual([ids, Math.sign(ids.length)]);
    for (const id of ids) expect(asked[0]).toContain(`Job "Audit" (id ${id})`);
    expect((await run.writes()).map(({ variables }) => variables.id)).toEqual(ids);
  });

  it('go in one call where the input is a list', async () => {
    const { call, sent } = await setUp();
    await call('deleteJobs', { ids: [{ ...audits, pick: 'all' }] });
    expect(sent().at(-1)).toEqual({ ids: [3, 900, 901] });
  });

  it('are put one by one to a rule, which reads no summary', async () => {
    const { finish, updated } = await setUp({ approve: ({ variables }) => variables.id !== 900 });
    const { status, text } = await finish({ ...audits, pick: 'all' });
    expect([status, updated()]).toEqual(['partial', [3, 901]]);
    expect(text).toMatch(/Done for 2 of 3:\n.*id 3\): done\n.*id 900\): denied/);
  });

  it('are parked as one approval, and each sent once', async () => {
    const { executor, start, finish, updated } = await setUp({ approve: () => 'later' });
    const { approvalId = '' } = await finish({ ...audits, pick: 'all' });
    expect(await executor.approvals.list()).toMatchObject([{ variables: { id: [3, 900, 901] } }]);
    await executor.approvals.decide(approvalId, true);
    const results = await Promise.all([1, 2, 3].map(() => start().resume(approvalId)));
    expect([results.map(({ status }) => status), updated()]).toEqual([
      ['ok', 'ok', 'ok'],
      [3, 900, 901],
    ]);
  });

  it.each([
    [{ pick: 'all' }, 'describes every Job'],
    [{ where: [{ field: 'name', op: 'contains', value: 'Chore' }], pick: 'all' }, 'at most 100'],
    [{ where: [{ field: 'colour', op: 'eq', value: 'red' }], pick: 'all' }, 'no field "colour"'],
    [{ ...audits, owner: 'Zoë', pick: 'all' }, 'Describe the rows as'],
    [{ where: [{ field: 'state', op: 'eq', value: 'DONE' }], pick: 'all' }, 'No Job fits'],
  ])('are refused as %j', async (description, reason) => {
    const { finish, asked } = await setUp();
    expect([(await finish(description)).text, asked]).toEqual([expect.stringContaining(reason), []]);
  });
});

it.each([
  ['checkIn(visitId: ID!): Visit', { type: 'Visit', subject: true }],
  ['sendNote(recipientId: ID!): Sent', { type: 'User' }],
  ['addAddress(customerId: ID!): Boolean', { type: 'User' }],
])('reads what the id of %s refers to', async (field, reference) => {
  const sdl = `
    type User { id: ID! } type CustomerType { id: ID! } type Visit { id: ID! customer: User } type Sent { recipient: User }
    type Query { visit: Visit kind: CustomerType } type Mutation { ${field} }`;
  const { catalog } = await serve(sdl, {});
  const { references } = catalog.tools.find(({ kind }) => kind === 'mutation');
  expect(references).toEqual([{ path: expect.any(String), ...reference }]);
});
