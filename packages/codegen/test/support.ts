import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { executeCodegen } from '@graphql-codegen/cli';
import { buildSchema, parse, Source } from 'graphql';
import { onTestFinished } from 'vitest';
import * as codegen from '../src/index.ts';

const { buildCatalog, parseAllowList } = codegen;

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const GITHUB = join(ROOT, 'node_modules/@octokit/graphql-schema/schema.graphql');

export function build(sdl, { operations = '', allow, ...options } = {}) {
  return buildCatalog({
    schema: buildSchema(sdl, { assumeValidSDL: true }),
    documents: operations ? [parse(new Source(operations, 'ops.graphql'))] : [],
    allow: allow === undefined ? undefined : parseAllowList(allow, 'allow.txt'),
    all: !operations && allow === undefined,
    ...options,
  });
}

export function toolsOf(sdl, options) {
  return Object.fromEntries(build(sdl, options).catalog.tools.map((tool) => [tool.name, tool]));
}

export const squash = (text) => text.replaceAll(/\s+/g, ' ').trim();

/** A temporary project that sees the repository's dependencies. */
export function project(files) {
  const folder = mkdtempSync(join(tmpdir(), 'codegen-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  for (const [path, text] of Object.entries({ 'package.json': '{"type":"module"}', ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** The two ways to build a project's files, each giving its catalog. */
export const ROUTES = {
  async generate(cwd, { schema = 'schema.graphql', operations, allow }) {
    return (await codegen.generate({ cwd, schema, operations, allow, all: !operations && !allow })).catalog;
  },
  async plugin(cwd, { schema = 'schema.graphql', operations, allow }) {
    const config = {
      allow: allow && join(cwd, allow),
      all: !operations && !allow,
      skipDocumentsValidation: true,
    };
    const { result, error } = await executeCodegen({
      schema: join(cwd, schema),
      documents: operations && join(cwd, operations),
      generates: { 'catalog.json': { plugins: ['@movie-agent/codegen'], config } },
      silent: true,
      pluginLoader: () => codegen,
    });
    if (error) throw error;
    return JSON.parse(result[0].content);
  },
};
