import { startScriptedModel } from '@movie-agent/testing';
import { expect, test } from 'vitest';
import { ALLOW, deadServer, SDL } from './api.ts';
import { project } from './project.ts';

const GENERATE = { schema: 'schema.graphql', allow: 'tools.allow', out: 'catalog.json' };

/** Runs `ask` with a scripted model that makes these calls, and gives what the model read back. */
async function ask(folder, calls: [string, object?][], ...flags: string[]) {
  const script = [{ calls: calls.map(([name, args = {}]) => ({ name, arguments: args })) }, 'Done.'];
  await using model = await startScriptedModel(script);
  await folder.run('ask', 'A question', '--base-url', model.baseUrl, ...flags);
  return model.requests[1].messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
}

test('answers questions about a schema that has no catalog yet', async () => {
  const results = await ask(project({ 'schema.graphql': SDL }), [
    ['find_fields', { field: 'created_at' }],
    ['describe_type', { type: 'author' }],
    ['list_types'],
    ['describe_type', { type: 'Bok' }],
  ]);
  expect(results).toEqual([
    'Book.createdAt: String\nAuthor.createdAt: String',
    'type Author {\n  id: ID!\n  name: String\n  createdAt: String\n}\nReferred to by: Book.author',
    'Object: Query, Mutation, Book, Author\nEnum: Shelf',
    expect.stringContaining('Closest: Book'),
  ]);
});

test('adds a tool once its diff and roles are approved, and only in project mode', async () => {
  const config = { generate: GENERATE, endpoint: await deadServer(), user: 'u1' };
  const folder = project({ 'schema.graphql': SDL, 'tools.allow': ALLOW, 'movie-agent.config.json': config });
  const add: [string, object] = ['add_tool', { name: 'deleteBook', roles: ['admin'] }];
  await folder.run('generate');
  expect(await ask(folder, [add], '--approve', 'all')).toEqual([
    expect.stringContaining('No tool named "add_tool"'),
  ]);

  await using model = await startScriptedModel([{ calls: [{ name: add[0], arguments: add[1] }] }]);
  await folder.run('ask', '--project', 'Add it', '--approve', 'later', '--base-url', model.baseUrl);
  const [{ id, document }] = (await folder.run('approvals', 'list', '--json')).json();
  expect(document).toMatch(/\n\+deleteBook: admin\n+Roles: admin\nThe new write sends: mutation/);
  expect(folder.read('tools.allow')).toBe(ALLOW);

  // While it waits, asking again leads to the same parked write.
  await folder.run('approvals', 'deny', id);
  await ask(folder, [add], '--project', '--approve', 'all');
  expect(folder.read('tools.allow')).toBe(`${ALLOW}deleteBook: admin\n`);
  expect(await ask(folder, [['check'], ['list_tools', { role: 'admin' }]], '--project')).toEqual([
    'The generated files are up to date.',
    expect.stringMatching(/\ndeleteBook +mutation +\d+ +admin/),
  ]);
});

test('adds nothing outside the project, and no second line', async () => {
  const config = { generate: { ...GENERATE, allow: '../tools.allow' } };
  const folder = project({ 'app/schema.graphql': SDL, 'tools.allow': ALLOW, 'app/config.json': config });
  const calls: [string, object][] = [
    ['add_tool', { name: 'deleteBook' }],
    ['add_tool', { name: 'books', roles: ['a\ndeleteBook'] }],
  ];
  expect(await ask(folder, calls, '--config', 'app/config.json', '--approve', 'all')).toEqual([
    expect.stringContaining('tools.allow is outside the project'),
    expect.stringContaining('one word for each role'),
  ]);
  expect(folder.read('tools.allow')).toBe(ALLOW);
});

test.each([
  ['a file stands where its folder should be', 'schema.graphql/catalog.json', 'Cannot write'],
  ['its name fits no form', 'catalog.yaml', 'Cannot tell what to write'],
  ['it is the config file', 'movie-agent.config.json', 'would be overwritten'],
])('leaves the allow-list alone when the catalog cannot be written: %s', async (_, out, problem) => {
  const config = { generate: { ...GENERATE, out }, timeoutMs: 1 };
  const folder = project({ 'schema.graphql': SDL, 'tools.allow': ALLOW, 'movie-agent.config.json': config });
  const results = await ask(folder, [['add_tool', { name: 'deleteBook' }]], '--approve', 'all');
  expect([results, folder.read('tools.allow')]).toEqual([[expect.stringContaining(problem)], ALLOW]);
});
