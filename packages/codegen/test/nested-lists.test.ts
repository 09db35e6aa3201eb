import { buildSchema, parse, validate } from 'graphql';
import { expect, test } from 'vitest';
import { renderOperationFile } from '../src/index.ts';
import { build, squash, toolsOf } from './support.ts';

const API = `type Issue { id: ID! title: String project: Project } type Tag { id: ID! name: String }
  type Info { hasNextPage: Boolean endCursor: String } type IssueConnection { nodes: [Issue] pageInfo: Info }
  type Project { id: ID! name: String tags(first: Int): [Tag] keys(search: String): [Tag] @deprecated
    issues(state: String, first: Int, after: String, last: Int, before: String): IssueConnection }
  type Page { pageInfo: Info tags(search: String): [Tag] }
  type Query { project(id: ID!, preview: Boolean): Project Page(page: Int, perPage: Int): Page }`;

test('a list with filters becomes a tool that takes its parent, its filters and its page', () => {
  const tools = toolsOf(API);
  expect(Object.keys(tools)).toEqual(['Page', 'Page_tags', 'project', 'project_issues']);
  const { document, variables, paging } = tools.project_issues;
  expect(Object.keys(variables)).toEqual(['projectId', 'after', 'first', 'state']);
  expect(paging).toMatchObject({ size: 'first', after: 'after', defaultSize: 20 });
  expect(squash(document)).toContain(
    'state: $state) { nodes { id title } pageInfo { endCursor hasNextPage } }',
  );
  expect(validate(buildSchema(API), parse(document))).toEqual([]);
});

test('a namespace pages for its list', () => {
  const { document, paging } = toolsOf(API).Page_tags;
  expect(paging).toMatchObject({ size: 'perPage', page: 'page' });
  expect(squash(document)).toContain(
    '{ pageInfo { endCursor hasNextPage } tags(search: $search) { id name } }',
  );
});

test('it is no tool when a root list does its job, or when an operation guards its parent', () => {
  expect(
    toolsOf(`${API} extend type Query { issues(projectId: ID): [Issue] }`).project_issues,
  ).toBeUndefined();
  const operations = 'query mine($id: ID! @bind) { project(id: $id) { name } }';
  expect(toolsOf(API, { operations, all: true }).project_issues).toBeUndefined();
});

test('of many lists, those far behind the best are reported and not made tools', () => {
  const kinds = Array.from({ length: 9 }, (_, index) => `Kind${index}`);
  const { catalog, skipped } = build(`${API} type Mutation { open: Issue close: Issue move: Issue }
    ${kinds.map((kind) => `type ${kind} { id: ID! } extend type Project { all${kind}(search: String): [${kind}] }`).join(' ')}`);
  expect(catalog.tools.map(({ name }) => name).filter((name) => name.startsWith('project_'))).toEqual([
    'project_issues',
  ]);
  expect(skipped.map(({ name }) => name)).toEqual(kinds.map((kind) => `project.all${kind}`));
});

test("an id's description is shown only when it says more than the name", () => {
  const { move } = toolsOf(`${API} type Mutation { move(
    "The ID of the issue to move." issueId: ID! "The ID of the project to be left." projectId: ID!): Issue }`);
  expect(Object.values(move.inputSchema.properties).map(({ description }) => description)).toEqual([
    undefined,
    'The ID of the project to be left.',
  ]);
});

test('an allow-list or `include` names any list', () => {
  expect(toolsOf(API, { allow: 'project.tags: admin' }).project_tags.roles).toEqual(['admin']);
  expect(toolsOf(API, { include: ['Project.tags'] })).toHaveProperty('project_tags');
});

test('the catalog records a plain list that a document cuts', () => {
  expect(toolsOf(API).project.innerLists).toContainEqual({ within: 'project', path: 'tags', limit: 20 });
  const operations = 'query few { project(id: 1) { some: tags(first: 3) { id } } }';
  expect(toolsOf(API, { operations }).few.rows).toMatchObject({ path: 'project.some', limit: 3 });
});

test.each([{ all: true }, { allow: 'project\nproject.issues\nMutation.project' }])(
  'operations that are written out take the place of the generated ones, with %j',
  (options) => {
    const sdl = `${API} type Mutation { project(name: String): Project }`;
    const { tools } = build(sdl, options).catalog;
    const after = build(sdl, { ...options, operations: tools.map(renderOperationFile).join('\n') });
    expect(after.generated).toEqual([]);
    expect(after.catalog.tools.map(({ name }) => name)).toEqual(tools.map(({ name }) => name));
    expect(after.catalog.tools.find(({ name }) => name === 'project_issues').variables.first.default).toBe(
      20,
    );
  },
);
