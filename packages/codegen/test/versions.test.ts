import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { OPERATIONS, SHOP } from '../../../tests/shop/schema.ts';
import { GITHUB } from './support.ts';

async function under(name) {
  const graphql = await import(name);
  vi.resetModules();
  vi.doMock('graphql', () => graphql);
  const { buildCatalog, checkDocuments, renderOutput } = await import('../src/index.ts');
  // An operation's description parses only from 16.12 on. A comment must give the same tool.
  const [ofQuery, ofId] = name === 'graphql' ? ['"Described."', '"Too."'] : ['# Described.', '# Too.'];
  const documents = [
    graphql.parse(`${OPERATIONS}\n\n${ofQuery}\nquery a(\n${ofId}\n$id: ID!) { order(id: $id) { id } }`),
  ];
  const shop = graphql.buildSchema(SHOP);
  const introspected = graphql.buildClientSchema(graphql.introspectionFromSchema(shop));
  const github = buildCatalog({
    schema: graphql.buildSchema(readFileSync(GITHUB, 'utf8'), { assumeValidSDL: true }),
    all: true,
  });
  return {
    version: graphql.versionInfo.major,
    modules: await Promise.all(
      [shop, introspected].map((schema) =>
        renderOutput(buildCatalog({ schema, documents, all: true }), 'module'),
      ),
    ),
    github: github.catalog,
    broken: checkDocuments(github.catalog, github.schema),
  };
}

test("graphql 16.9 and 17 give the same catalogs, and valid operations for GitHub's schema", async () => {
  const current = await under('graphql');
  const oldest = await under('graphql-16');
  expect([oldest.version, current.version]).toEqual([16, 17]);
  expect(new Set([...oldest.modules, ...current.modules]).size).toBe(1);
  expect([...oldest.broken, ...current.broken]).toEqual([]);
  expect(current.github.tools.length).toBeGreaterThan(280);
  expect(oldest.github).toEqual(current.github);
});
