import { defineAgent, supervisor } from '@movie-agent/agents';
import { ADAPTERS, createDriver } from '@movie-agent/cli/kit';
import { memoryStore } from '@movie-agent/runtime';
import { startScriptedModel } from '@movie-agent/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serve } from '../executor/served.ts';

const SDL = `
  scalar Date
  enum Stage { OPEN WAITING DONE }
  type Person { id: ID! name: String! }
  type Job { id: ID! name: String! stage: Stage! price: Float! dueOn: Date! owner: Person! }
  input JobChanges { name: String ownerId: ID stage: Stage dueOn: Date }
  type Query { "Lists the staff." people: [Person!]! "Lists the jobs." jobs(ownerId: ID): [Job!]! }
  type Mutation {
    "Changes a job." updateJob(id: ID!, changes: JobChanges!): Job!
    "Deletes a job." deleteJob(id: ID!): Job!
    "Hires someone." addPerson(name: String!, phone: String): Person!
  }`;
const people = [
  { id: 'p1', name: 'Zoë Lund' },
  { id: 'p2', name: 'Kofi Addo' },
];
const jobs = [
  ['j1', 'Paint the shed', 'OPEN', 10.1, '2027-01-01', 0],
  ['j2', 'Fence', 'DONE', 20.2, '2026-12-01', 1],
  ['j3', 'Gutters', 'OPEN', 300, '2026-12-20', 1],
  ['j4', 'Roof', 'WAITING', 40, '2027-02-01', 1],
].map(([id, name, stage, price, dueOn, owner]) => ({ id, name, stage, price, dueOn, owner: people[owner] }));

const choose = (tool) => ({ tool });

/** The model's replies are scripted. What is tested is what the guide makes of them. */
async function setUp(replies, { adapter = 'ollama', info = { parameters: 2e9 }, sdl = SDL, guided } = {}) {
  const written = [];
  const write = (tool) => (args) =>
    written.push([tool, JSON.parse(JSON.stringify(args))]) &&
    (jobs.find(({ id }) => id === args.id) ?? jobs[0]);
  const root = {
    people,
    jobs: ({ ownerId }) => jobs.filter(({ owner }) => owner.id === (ownerId ?? owner.id)),
    ...Object.fromEntries(['updateJob', 'deleteJob', 'addPerson'].map((tool) => [tool, write(tool)])),
  };
  const { executor } = await serve(sdl, root, {}, { store: memoryStore() });
  const script = replies.map((reply) => (typeof reply === 'string' ? reply : JSON.stringify(reply)));
  // Shown every write, it has no opinion.
  const next = ({ format }) => (format?.properties.action ? '{"action":"none"}' : script.shift());
  const server = await startScriptedModel(next, { models: { small: info } });
  onTestFinished(() => server.close());
  const driver = await createDriver({ adapter, model: 'small', baseUrl: server.baseUrl, guided });
  const agent = defineAgent({ driver, executor });
  const options = {
    user: 'u',
    memoryId: 'm',
    now: '2027-01-02T12:00:00Z',
    timeZone: 'UTC',
    approve: () => true,
  };
  const chat = (text, more = {}) => agent.chat(text, { ...options, ...more });
  const lastPrompt = () => server.requests.at(-1).messages.at(-1).content;
  return { driver, chat, written, server, lastPrompt, executor, resume: () => agent.resume(options) };
}

describe.each(ADAPTERS)('under %s', (adapter) => {
  it('takes a model with no tool template through a write, and says itself what was done', async () => {
    const { chat, written, server } = await setUp([choose('updateJob')], {
      adapter,
      info: { capabilities: ['completion'] },
    });
    let shown = '';
    const { text } = await chat('Give Paint the shed to kofi', { onText: (delta) => (shown += delta) });
    expect(written).toEqual([['updateJob', { id: 'j1', changes: { ownerId: 'p2' } }]]);
    expect([text, shown]).toEqual(
      Array(2).fill('Done: update job (owner "Kofi Addo"; job "Paint the shed").'),
    );
    expect(server.requests).toMatchObject([{ options: { temperature: 0 } }]);
  });

  it('says itself that a write was denied', async () => {
    const { chat } = await setUp([choose('deleteJob')], { adapter });
    let shown = '';
    const { text } = await chat('Delete Fence', {
      approve: () => false,
      onText: (delta) => (shown += delta),
    });
    expect([text, shown]).toEqual(
      Array(2).fill('Note: a call of deleteJob was not approved, so it changed nothing.'),
    );
  });
});

it.each([
  ['is large', { info: { parameters: 8e9 } }],
  ['is of unknown size', { info: {} }],
  ['is small, when told to', { guided: false }],
])('leaves its own calls to a model that %s', async (_name, options) => {
  const { chat, server } = await setUp(['Hello.'], options);
  await chat('Hello');
  expect(server.requests[0].tools.length).toBeGreaterThan(0);
});

describe('a write', () => {
  it.each([
    ["Move all of Kofi's open jobs to waiting", [['j3', { stage: 'WAITING' }]]],
    ['Reassign all overdue jobs from Kofi to Zoe', [['j3', { ownerId: 'p1' }]]],
    ["Mark Kofi's next job as done", [['j4', { stage: 'DONE' }]]],
    ['Gutters is finished, mark it done', [['j3', { stage: 'DONE' }]]],
    ['Move Roof to March 3', [['j4', { dueOn: '2027-03-03' }]]],
    ['Rename j2 to "Fence, north side"', [['j2', { name: 'Fence, north side' }]]],
  ])('%s', async (request, expected) => {
    const { chat, written } = await setUp([choose('updateJob'), 'Done.']);
    await chat(request);
    expect(written).toEqual(expected.map(([id, changes]) => ['updateJob', { id, changes }]));
  });

  it('takes no text but the words of the request', async () => {
    const { chat, written } = await setUp([choose('addPerson'), choose('addPerson')]);
    expect((await chat('Add someone')).text).toBe('I have not run "add person". Can you tell me the name?');
    await chat('Add a person called Ana de Souza, please');
    expect(written).toEqual([['addPerson', { name: 'Ana de Souza' }]]);
  });

  it('is chosen among the tools that have a place for what was named', async () => {
    const { chat, server } = await setUp([choose('none')]);
    await chat('Take Roof away from Kofi and give to Zoe');
    expect(server.requests.at(-1).format.properties.tool.enum).not.toContain('addPerson');
  });

  it.each([
    ['Delete all the urgent jobs', [{ urgent: null }], 'what "urgent" means here'],
    ['Remove Chimney from Roof', [], 'what "Chimney" means here'],
    ["Delete all of Kofi's jobs over 3 metres", [], 'what "3" is to be compared with'],
  ])('is not made when a condition would be lost: %s', async (request, replies, question) => {
    const { chat, written } = await setUp([choose('deleteJob'), ...replies]);
    expect((await chat(request)).text).toContain(question);
    expect(written).toEqual([]);
  });

  it.each(['If Gutters is done, delete it', 'Delete Gutters if it is done'])(
    'waits on its condition: %s',
    async (request) => {
      const { chat, written } = await setUp([choose('jobs'), { answer: 'no' }]);
      expect((await chat(request)).text).toBe('Nothing was changed, as the condition does not hold.');
      expect(written).toEqual([]);
    },
  );

  it('is declined when no tool does it', async () => {
    const { chat } = await setUp([choose('none')]);
    expect((await chat('Order me the big pizza')).text).toBe('I cannot do that with the tools that I have.');
  });
});

describe('a conversation', () => {
  it('goes on from the record that was spoken of', async () => {
    const { chat, written } = await setUp([choose('deleteJob'), 'Gone.']);
    await chat('Mark Roof as done');
    await chat('And now delete it');
    expect(written.at(-1)).toEqual(['deleteJob', { id: 'j4' }]);
  });

  it('takes a short reply as the answer to its question', async () => {
    const { chat, written } = await setUp([choose('deleteJob'), choose('deleteJob'), 'Gone.']);
    expect((await chat('Delete a job')).text).toBe('I have not run "delete job". Can you tell me which job?');
    await chat('Gutters');
    expect(written).toEqual([['deleteJob', { id: 'j3' }]]);
  });

  it.each([
    [
      true,
      ['deleteJob', 'updateJob'],
      'Done: delete job (job "Fence").\nDone: update job (stage "DONE"; job "Roof").',
    ],
    [false, [], expect.stringContaining('This was left: mark Roof as done')],
  ])('does the second of two things only once the first is approved: %s', async (answer, tools, text) => {
    const { chat, resume, written, executor } = await setUp([choose('deleteJob'), choose('updateJob')]);
    const { approvalIds } = await chat('Delete Fence and mark Roof as done', { approve: () => 'later' });
    await executor.approvals.decide(approvalIds[0], answer);
    expect((await resume()).text).toEqual(text);
    expect(written.map(([tool]) => tool)).toEqual(tools);
  });

  it('is put into English first, and answered in its own language', async () => {
    const { chat, written, lastPrompt } = await setUp([
      { english: 'Delete the job Fence' },
      choose('deleteJob'),
      'Gelöscht.',
    ]);
    await chat('Bitte lösche jetzt den Auftrag Fence');
    expect(written).toEqual([['deleteJob', { id: 'j2' }]]);
    expect(lastPrompt()).toContain("the request's language");
  });
});

describe('beside an approver', () => {
  it('reports the values that were sent, where the approver changed them', async () => {
    const { chat, written } = await setUp([choose('updateJob')]);
    const approve = ({ variables }) => ({ variables: { ...variables, changes: { stage: 'WAITING' } } });
    const { text } = await chat('Mark Gutters as done', { approve });
    expect(written).toEqual([['updateJob', { id: 'j3', changes: { stage: 'WAITING' } }]]);
    expect(text).toContain('WAITING');
    expect(text).not.toContain('DONE');
  });

  it('answers a question while a write waits, and sends that write once', async () => {
    const { chat, written, executor, resume } = await setUp([choose('deleteJob')]);
    const parked = await chat('Delete Gutters', { approve: () => 'later' });
    const [{ id }] = await executor.approvals.list();
    expect(parked.text).not.toContain('Done');

    const { text } = await chat('How many jobs are open?');
    expect(text).toContain('Found 2 job records');
    expect(written).toEqual([]);

    await executor.approvals.decide(id, true);
    expect((await resume()).writes).toMatchObject([{ tool: 'deleteJob', status: 'ok' }]);
    expect(written).toEqual([['deleteJob', { id: 'j3' }]]);
  });
});

it('gives one count for rows in either of two states', async () => {
  const { chat } = await setUp([], {
    sdl: SDL.replace('jobs(ownerId: ID)', 'jobs(ownerId: ID, stage: Stage)'),
  });
  expect((await chat('How many jobs are open or waiting?')).text).toBe(
    'Found 3 job records where stage is OPEN, WAITING.',
  );
});

it('gives no count of all the rows when a word was meant to choose some', async () => {
  const { chat } = await setUp([choose('jobs'), { urgent: null }]);
  expect((await chat('How many jobs are urgent?')).text).toBe('Can you tell me what "urgent" means here?');
});

it('says amounts in cents as money itself, with the conditions that it applied', async () => {
  const sdl = SDL.replace('price: Float!', '"In cents." price: Float!');
  const { chat } = await setUp([], { sdl });
  expect((await chat('What is the total price of the open jobs?')).text).toBe(
    'Found 2 job records where stage is OPEN.\nTotal price: 3.10',
  );
});

it('lets no model answer from a read that failed', async () => {
  const { chat } = await setUp([choose('forecast')], { sdl: `${SDL} extend type Query { forecast: Int! }` });
  expect((await chat('What is the forecast?')).text).toMatch(/^The call failed/);
});

it('shows a few tools of a catalog of hundreds', async () => {
  const others = Array.from({ length: 300 }, (_, at) => `"Reads gauge ${at}." gauge${at}: Int`);
  const sdl = `${SDL} extend type Query { ${others.join(' ')} }`;
  const { chat, written, server } = await setUp([choose('deleteJob')], { sdl });
  await chat('Delete the job Fence');
  expect(written).toEqual([['deleteJob', { id: 'j2' }]]);
  expect(JSON.stringify(server.requests[0].messages).length).toBeLessThan(2000);
});

describe.each(ADAPTERS)('a small supervisor under %s', (adapter) => {
  const REQUEST = "Find Zoe's job, and if it is open, delete it";
  const LOOK = [
    { agent: 'reader' },
    'It is Paint the shed.',
    { name: 'Paint the shed' },
    { agent: 'reader' },
    'It is open.',
  ];

  it.each([
    ['yes', [{ agent: 'clerk' }, choose('deleteJob')], [['deleteJob', { id: 'j1' }]], 'Done: delete job'],
    ['no', [], [], 'the condition does not hold'],
  ])(
    "hands out the person's own words, and goes by a condition: %s",
    async (answer, replies, writes, ending) => {
      const { driver, executor, written } = await setUp([...LOOK, { answer }, ...replies], { adapter });
      const agents = [
        defineAgent({ name: 'reader', description: 'Reads jobs.', driver, tools: ['jobs'] }),
        defineAgent({ name: 'clerk', description: 'Changes jobs.', driver, tools: ['jobs', 'deleteJob'] }),
      ];
      const team = supervisor({ driver, executor, agents, response: 'summary' });
      const { text } = await team.chat(REQUEST, { approve: () => true });
      expect(written).toEqual(writes);
      expect(text).toContain(ending);
    },
  );
});

it('lists a page of rows itself, and says how many there are in all', async () => {
  const sdl = `type Row { id: ID! name: String! } type Page { items: [Row!]! total: Int! } type Query { rows(limit: Int, offset: Int): Page! }`;
  const items = ['Ash', 'Elm', 'Oak'].map((name) => ({ id: name, name }));
  const { executor } = await serve(sdl, { rows: { items, total: 3 } });
  const { driver } = await setUp([choose('rows')]);
  expect((await defineAgent({ driver, executor }).chat('Show the rows')).text).toBe(
    'Found 3 row records.\n- name: Ash\n- name: Elm\n- name: Oak',
  );
});

it.each(ADAPTERS)('has a small model answer without sampling under %s', async (adapter) => {
  const { chat, server } = await setUp([choose('people'), 'Two.'], { adapter });
  await chat('Who are the people on the staff?');
  expect(server.requests.at(-1)).toMatchObject({ options: { temperature: 0 } });
  expect(server.requests.at(-1).format).toBeUndefined();
});

it('offers a read no optional input that the request does not speak of, and counts by the list', async () => {
  const sdl = `${SDL} extend type Query { jobsCount(stage: Stage): Int! backlog(stage: Stage, days: Int): Int }`;
  const { chat, server } = await setUp([choose('backlog'), 'None.'], { sdl });
  await chat('How is the backlog?');
  expect(server.requests.map(({ format }) => Object.keys(format?.properties ?? {}))).toEqual([['tool'], []]);
  expect(server.requests[0].format.properties.tool.enum).not.toContain('jobsCount');
});
