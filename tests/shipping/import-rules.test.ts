import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const PACKAGES = join(import.meta.dirname, '../../packages');

/** Each outside package that only some of ours may import. The CLI loads any of them on demand. */
const RESTRICTED: [RegExp, string[]][] = [
  [/^(graphql$|@graphql-)/, ['codegen']],
  [/^ollama$/, ['ollama']],
  [/^(langchain$|@langchain\/)/, ['langchain']],
  [/^(ai$|@ai-sdk\/|ollama-ai-provider)/, ['ai-sdk']],
  [/^@modelcontextprotocol\//, ['mcp']],
  [/^(pg|kysely)$/, ['store']],
];
const ALWAYS_PEERS = /^(graphql|langchain|@langchain\/.*|ai|@ai-sdk\/.*|@movie-agent\/.*)$/;

const sourcesOf = (name: string) =>
  globSync(join(PACKAGES, name, 'src/**/*.ts')).filter((file) => !/\.test(-d)?\.ts$/.test(file));

function importsOf(name: string) {
  return sourcesOf(name).flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/(?:from |import\(|import )'([^']+)'/g)].map(([, specifier]) => {
      const relative = specifier!.startsWith('.');
      const leaves = relative && !join(file, '..', specifier!).startsWith(join(PACKAGES, name, '/'));
      return { file, leaves, target: relative ? '' : /^(@[^/]+\/)?[^/]+/.exec(specifier!)![0] };
    }),
  );
}

test.each(readdirSync(PACKAGES))('%s imports only what its layer may', (name) => {
  const imports = importsOf(name);
  expect(imports.length).toBeGreaterThan(0);
  const allowed = (target: string) =>
    target.startsWith('@movie-agent/')
      ? target === '@movie-agent/runtime' && name !== 'runtime'
      : RESTRICTED.every(([pattern, owners]) => !pattern.test(target) || owners.includes(name));
  expect(imports.filter(({ leaves, target }) => leaves || (name !== 'cli' && !allowed(target)))).toEqual([]);

  const { dependencies = {} } = JSON.parse(readFileSync(join(PACKAGES, name, 'package.json'), 'utf8'));
  expect(Object.keys(dependencies).filter((dependency) => ALWAYS_PEERS.test(dependency))).toEqual([]);
});

test('no package knows about the example', () => {
  const files = readdirSync(PACKAGES).flatMap(sourcesOf);
  const knows = (file: string) => /movie(?![-_ ]?agent)|watch ?list/i.test(readFileSync(file, 'utf8'));
  expect(files.filter(knows)).toEqual([]);
});
