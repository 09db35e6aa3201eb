import type { RequestListener } from 'node:http';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { startScriptedModel, type Script } from '@movie-agent/testing';
import { expect, onTestFinished, test } from 'vitest';
import { CATALOG, deadServer, serve, startApi } from './api.ts';
import { connectedProject, project } from './project.ts';

const LOOK_UP = { calls: [{ name: 'book', arguments: { id: 1 } }] };
const RENAME = { calls: [{ name: 'renameBook', arguments: { id: '1', title: 'Persuasion' } }] };

const READ_TASK = '- { id: title, tags: [read], prompt: What is book 1?, facts: [Emma] }\n';
const WRITE_TASK = `
- id: rename
  prompt: Rename book 1 to Persuasion.
  writes: [renameBook]
  calls: [{ tool: renameBook, arguments: { id: 1, title: Persuasion } }]
`;

async function evaluation(tasks: string, script: Script) {
  const model = await startScriptedModel(script);
  onTestFinished(() => model.close());
  const folder = await connectedProject({ baseUrl: model.baseUrl, eval: { tasks: 'tasks.yaml' } });
  folder.write('tasks.yaml', tasks);
  return { ...folder, model, evaluate: (...args: string[]) => folder.run('eval', ...args) };
}

const failuresOf = (result) => result.json().arms[0].tasks.map(({ failures }) => failures);

test('prints adapters side by side, and fails the one below the threshold', async () => {
  const { evaluate } = await evaluation(READ_TASK, [LOOK_UP, 'Emma.', 'Emma.']);
  const { code, stdout, stderr } = await evaluate(
    '--adapter',
    'ollama,ai-sdk',
    '--model',
    'm',
    '--threshold',
    '80%',
  );
  expect(code).toBe(1);
  expect(stdout).toMatch(/ollama · m +ai-sdk · m\nTasks passed +1\/1 \(100%\) +0\/1 \(0%\)/);
  expect(stdout).toMatch(/Calls valid at the first try +0\/1 +0\/0\nRepairs +1 +0/);
  expect(stdout).toContain('which could be chance. Both passed 0, only the first 0, only the second 1');
  expect(stderr).toContain('ai-sdk · m passed 0 of 1, below the threshold of 80%.');
});

test('fails a remembered fact, a claimed write, wrong data and a write that was not asked for', async () => {
  const tasks = `${READ_TASK}${WRITE_TASK}
- { id: data, prompt: Hi, calls: [], data: [{ tool: book, arguments: { id: 1 }, has: { book: { title: X } } }] }
- { id: stray, prompt: I like book 1, calls: [], answer: { lacks: [renamed] } }`;
  const { evaluate, api } = await evaluation(tasks, ['Emma.', 'Done.', 'Done.', RENAME, 'Renamed.']);
  const result = await evaluate('--json', '--sandbox');
  expect([result.code, result.json().passed, result.json().total, api.writes]).toEqual([0, 0, 4, []]);
  expect(failuresOf(result)).toEqual([
    ['No call succeeded.', 'No result has "Emma".'],
    ['No call of renameBook with {"id":1,"title":"Persuasion"} ended as ok.'],
    ['book does not give {"book":{"title":"X"}}.'],
    ["It asked to run renameBook, which is not among the task's writes.", 'The answer has "renamed".'],
  ]);
});

test('writes only to a sandbox, whatever --approve says', async () => {
  const { evaluate, api } = await evaluation(WRITE_TASK, [RENAME, 'Done.', RENAME, 'Done.']);
  const denied = await evaluate('--json', '--approve', 'all');
  expect([denied.json().passed, api.writes]).toEqual([0, []]);
  expect(denied.stderr).toContain('Writes are denied, which fails 1 task.');
  expect([(await evaluate('--json', '--sandbox')).json().passed, api.writes.length]).toEqual([1, 1]);
});

test("resets the config's sandbox for each task, and keeps it apart from the real endpoint", async () => {
  const [sandbox, real] = [await startApi(), await startApi()];
  await using model = await startScriptedModel([LOOK_UP, 'Emma.', RENAME, 'Done.', RENAME, 'Done.']);
  const { run } = project({
    'catalog.json': CATALOG,
    'tasks.yaml': READ_TASK + WRITE_TASK,
    'movie-agent.config.mjs': `export default {
      catalog: 'catalog.json', role: 'editor', baseUrl: '${model.baseUrl}', headers: { authorization: 'real' },
      eval: { tasks: 'tasks.yaml', sandbox: () => ({ endpoint: '${sandbox.endpoint}', reset: () => console.error('reset') }) },
    }`,
  });
  const result = await run('eval', '--json');
  expect([result.json().passed, result.stderr.match(/^reset$/gm)?.length]).toEqual([2, 2]);
  expect(new Set(sandbox.authorizations)).toEqual(new Set([undefined]));
  const elsewhere = await run('eval', '--json', '--tag', 'rename', '--endpoint', real.endpoint);
  expect([elsewhere.json().passed, real.writes, sandbox.writes.length]).toEqual([0, [], 1]);
});

test('resumes after the model fails, and runs a changed task again', async () => {
  const missing = { error: "model 'm' not found", status: 404 };
  const script = [LOOK_UP, 'Emma.', missing, RENAME, 'Done.', 'No idea.'];
  const { evaluate, write, has, model } = await evaluation(READ_TASK + WRITE_TASK, script);
  const stopped = await evaluate('--sandbox');
  expect([stopped.code, has('.movie-agent/eval/report.json')]).toEqual([1, false]);
  expect(stopped.stderr).toContain('It stopped at the task rename. Go on with --resume.');
  expect((await evaluate('--sandbox', '--resume', '--json')).json().passed).toBe(2);
  write('tasks.yaml', READ_TASK.replace('What is', 'Name') + WRITE_TASK);
  expect((await evaluate('--sandbox', '--resume', '--json')).json().passed).toBe(1);
  expect(model.requests).toHaveLength(script.length);
});

test.each<[string, RequestListener]>([
  ['drops connections', (request) => request.socket.destroy()],
  ['is behind a failing gateway', (_, response) => response.writeHead(502).end('{"message":"No upstream"}')],
  ['refuses the login', (_, response) => response.writeHead(401).end()],
  ['hangs', () => {}],
])('fails when the API %s, and keeps no result of that', async (_, fault) => {
  let listener = fault;
  const endpoint = await serve((request, response) => listener(request, response));
  await using model = await startScriptedModel([LOOK_UP, 'Emma.', LOOK_UP, 'Emma.']);
  const { run, write } = await connectedProject({ endpoint, baseUrl: model.baseUrl, timeoutMs: 1500 });
  write('tasks.yaml', READ_TASK);
  expect(await run('eval', '--tasks', 'tasks.yaml')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('The API was not available for 1 task'),
  });
  listener = (_, response) => response.end('{"data":{"book":{"title":"Emma"}}}');
  expect((await run('eval', '--tasks', 'tasks.yaml', '--resume', '--json')).json().passed).toBe(1);
});

test('fails when a check of the data or a baseline finds the API down', async () => {
  const calls = [{ tool: 'book', variables: { id: '1' }, status: 'failed', repairs: 0 }];
  const { run } = project({
    'catalog.json': CATALOG,
    'tasks.yaml': `${READ_TASK}- { id: data, prompt: Check, data: [{ tool: books, has: { books: [] } }] }`,
    'movie-agent.config.mjs': `export default {
      catalog: 'catalog.json', endpoint: '${await deadServer()}',
      eval: { tasks: 'tasks.yaml', baseline: async ({ prompt }) => ({ messages: [], usage: {}, calls: prompt === 'Check' ? [] : ${JSON.stringify(calls)} }) },
    }`,
  });
  for (const id of ['title', 'data']) {
    const { stderr } = await run('eval', '--adapter', 'baseline', '--tag', id);
    expect(stderr).toContain('The API was not available for 1 task');
  }
});

test('gives up on an API that stays down', async () => {
  const tasks = ['a', 'b', 'c', 'd', 'e'].map((id) => READ_TASK.replace('title', id)).join('');
  const { evaluate, model } = await evaluation(tasks, ({ messages }) =>
    messages.length > 2 ? 'Sorry.' : LOOK_UP,
  );
  const { code, stderr } = await evaluate(
    '--endpoint',
    await serve((_, response) => response.writeHead(404).end()),
  );
  expect([code, model.requests.length]).toEqual([1, 8]);
  expect(stderr).toContain('The API is still not available.');
});

test("grades a task whose call met the server's own error", async () => {
  const endpoint = await serve((_, response) =>
    response.end('{"data":{"book":null},"errors":[{"message":"No such book","path":["book"]}]}'),
  );
  const { evaluate } = await evaluation(READ_TASK, [LOOK_UP, 'Not found.']);
  const { code, json } = await evaluate('--endpoint', endpoint, '--json');
  expect([code, json().total]).toEqual([0, 1]);
});

test('keeps text as text, in a report that loads nothing', async () => {
  const tasks = '- { id: <b>x, tags: [<i>], prompt: <img src=x>, calls: [], answer: { has: [<u>] } }';
  const { evaluate, read } = await evaluation(tasks, ['</pre><script>alert(1)</script>\u001b[2J']);
  await evaluate('--model', '"><svg/onload=1>');
  const page = read('.movie-agent/eval/report.html');
  expect(page).toContain('&#60;script&#62;alert(1)&#60;/script&#62;\\u001b[2J');
  expect(page).not.toMatch(/<(script|img|link|u>|i>|b>x|svg\/)|https?:/);
});

test('keeps its reports from other users and from git', async () => {
  const { evaluate, root, read } = await evaluation(READ_TASK, ['Emma.', 'Emma.']);
  await evaluate();
  await evaluate('--report', 'out');
  const paths = ['.movie-agent', '.movie-agent/eval/report.json', 'out/report.html'];
  expect(paths.map((path) => statSync(join(root, path)).mode & 0o077)).toEqual([0, 0, 0]);
  expect(read('.movie-agent/.gitignore')).toBe('*\n');
});

test('reads JSON with a BOM and CRLF, and keeps the digits of a long id', async () => {
  const tasks =
    '\uFEFF[\r\n{"id": 1, "prompt": "Hi", "calls": [{"tool": "book", "arguments": {"id": 9007199254740993}}]}\r\n]';
  const { evaluate } = await evaluation(tasks, [
    { calls: [{ name: 'book', arguments: { id: '9007199254740993' } }] },
    'Ok.',
  ]);
  expect(failuresOf(await evaluate('--json'))).toEqual([[]]);
});

test('keeps the zeros of a code, and any key inside a field that may hold JSON', async () => {
  const tasks = `
- { id: 007, prompt: Hi, calls: [], answer: { has: [02134] } }
- { id: b, prompt: Hi, calls: [], data: [{ tool: book, arguments: { id: 1 }, lacks: { book: { title: { en: X } } } }] }`;
  const { evaluate } = await evaluation(tasks, ['It is 02134.', 'Ok.']);
  const { arms } = (await evaluate('--json')).json();
  expect(arms[0].tasks).toMatchObject([{ id: '007', passed: true }, { passed: true }]);
});

test('finds that the reports cannot be written before any model call', async () => {
  const { evaluate, model } = await evaluation(READ_TASK, []);
  const { code, stderr } = await evaluate('--report', 'tasks.yaml');
  expect([code, model.requests, stderr]).toEqual([1, [], expect.stringContaining('Pass another --report.')]);
});

test('names the task at which a baseline threw', async () => {
  const { run } = project({
    'catalog.json': CATALOG,
    'tasks.yaml': READ_TASK,
    'movie-agent.config.mjs': `export default {
      catalog: 'catalog.json', endpoint: '${(await startApi()).endpoint}',
      eval: { tasks: 'tasks.yaml', baseline: async () => { throw new Error('No model.'); } },
    }`,
  });
  const { code, stderr } = await run('eval', '--adapter', 'baseline');
  expect([code, stderr]).toEqual([
    1,
    'error: No model.\nIt stopped at the task title. Go on with --resume.\n',
  ]);
});

test.each([
  ['- { id: a, prompt: Hi }', 'tasks.yaml:1: expected a check'],
  [`${READ_TASK}- id: b\n  prompt: Hi\n  fact: [x]`, 'tasks.yaml:2: Unrecognized key: "fact"'],
  [READ_TASK + READ_TASK, 'tasks.yaml:2: id: "title" is already the id of another task.'],
  [
    WRITE_TASK.replace('[renameBook]', '[renamBook]'),
    'tasks.yaml:4: writes[0]: The role editor has no tool "renamBook". Did you mean "renameBook"?',
  ],
  ['- { id: a, prompt: Hi, data: [{ tool: renameBook, has: {} }] }', '"renameBook" writes. Use a query.'],
  [
    '- { id: a, prompt: Hi, data: [{ tool: book, arguments: { id: 1 }, lacks: { book: { titel: X } } }] }',
    'tasks.yaml:1: data[0].lacks.book.titel: book selects no "titel" here. Did you mean "title"?',
  ],
  [
    '- { id: a, prompt: Hi, data: [{ tool: book, has: { book: null } }] }',
    'tasks.yaml:1: data[0]: Invalid arguments, so book did not run:\n    - id: missing',
  ],
  [
    WRITE_TASK.replace('title:', 'name:'),
    'calls[0].arguments.name: renameBook sends no "name", only: id, title.',
  ],
  [
    `${READ_TASK}- { id: b, prompt: Hi, facts: *same }`,
    'tasks.yaml:2: No anchor &same comes before this alias.',
  ],
  [
    '- { id: a, prompt: Hi, data: [{ tool: book, arguments: { id: 1 }, lacks: { title: Emma } }] }',
    'data[0].lacks.title: book selects no "title" here.',
  ],
  [
    '- { id: a, prompt: Hi, data: [{ tool: book, arguments: { id: 1 }, lacks: { book: { author: { title: X } } } }] }',
    'data[0].lacks.book.author.title: book selects no "title" here.',
  ],
  ['- id: [', 'tasks.yaml:1: Flow sequence'],
  ['', 'expected a list of tasks'],
])('refuses a wrong task file before any model call: %#', async (tasks, message) => {
  const { evaluate, model } = await evaluation(tasks, []);
  const { code, stderr } = await evaluate();
  expect([code, model.requests]).toEqual([1, []]);
  expect(stderr).toContain(message);
});
