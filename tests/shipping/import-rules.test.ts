import { globSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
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
      const isRelative = specifier!.startsWith('.');
      const leaves = isRelative && !join(file, '..', specifier!).startsWith(join(PACKAGES, name, '/'));
      if (specifier === '@movie-agent/ollama/wire') return { file, leaves, target: '' }; // The build takes in a copy.
      return { file, leaves, target: isRelative ? '' : /^(@[^/]+\/)?[^/]+/.exec(specifier!)![0] };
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

/** For each import between two folders of a package, the two sibling folders that it joins. */
function folderImports(name: string) {
  const root = join(PACKAGES, name);
  const foldersOf = (file: string) => relative(root, dirname(file)).split(sep);
  const files = globSync(join(root, '{src,page/src}/**/*.{ts,tsx}')).filter(
    (file) => !file.includes('.test'),
  );
  return files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)].flatMap(([, specifier]) => {
      const [from, to] = [foldersOf(file), foldersOf(join(file, '..', specifier!))];
      const depth = from.findIndex((folder, at) => folder !== to[at]) + 1;
      if (depth === 0 || to.length < depth) return [];
      return { from: from.slice(0, depth).join('/'), to: to.slice(0, depth).join('/'), file };
    }),
  );
}

test.each(readdirSync(PACKAGES))('no folders of %s import each other, even through others', (name) => {
  let imports = folderImports(name);
  // What is left when folders that nothing imports are taken away, again and again, is a cycle.
  for (let before = Infinity; imports.length < before;) {
    before = imports.length;
    imports = imports.filter(({ from }) => imports.some(({ to }) => to === from));
  }
  expect([...new Set(imports.map(({ from, to }) => `${from} → ${to}`))]).toEqual([]);
});

test("each of the runtime's folders imports only from the layers below its own", () => {
  const layers = [
    'base',
    'catalog',
    'arguments references view results rows transport',
    'tools',
    'writes',
    'call',
    'model store',
  ];
  const layerOf = (folder: string) => layers.findIndex((names) => names.split(' ').includes(folder.slice(4)));
  const between = folderImports('runtime').filter(({ from }) => from.split('/').length === 2);
  expect(between.filter(({ from, to }) => layerOf(to) < 0 || layerOf(from) <= layerOf(to))).toEqual([]);
});

test("the runtime's main entry has at most 20 values", async () => {
  expect(Object.keys(await import('@movie-agent/runtime')).length).toBeLessThanOrEqual(20);
});

test("only the runtime's pool imports Node's modules, so that the rest builds for an edge runtime", () => {
  const files = importsOf('runtime').flatMap(({ file, target }) =>
    target.startsWith('node:') ? basename(file) : [],
  );
  expect([...new Set(files)]).toEqual(['pool-wire.ts']);
});

test('no package knows about the example', () => {
  const files = readdirSync(PACKAGES).flatMap(sourcesOf);
  const knows = (file: string) => /movie(?![-_ ]?agent)|watch ?list/i.test(readFileSync(file, 'utf8'));
  expect(files.filter(knows)).toEqual([]);
});
