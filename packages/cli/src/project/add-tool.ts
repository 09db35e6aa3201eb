import { open, readFile } from 'node:fs/promises';
import {
  buildCatalog,
  loadOperations,
  loadProjectSchema,
  parseAllowList,
  writeOutputs,
  type Generation,
} from '@movie-agent/codegen';
import { ToolError, type CatalogTool } from '@movie-agent/runtime';
import { createPatch, FILE_HEADERS_ONLY } from 'diff';
import { isInside } from './paths.ts';
import type { Sources } from './sources.ts';

export interface NewTool {
  name: string;
  roles?: string[];
}

/** One more line in the allow-list, and the catalog that follows from it. */
export interface ToolPlan {
  tool: CatalogTool;
  allow: { path: string; before: string; after: string };
  generation: Generation;
  out: string[];
}

/** Works out the change, and writes nothing. */
export async function planTool(sources: Sources, root: string, wanted: NewTool): Promise<ToolPlan> {
  const { allow: path, out } = sources;
  if (sources.all)
    throw new ToolError('This project has "all" set, so every usable root field is a tool already.');
  if (path === undefined) {
    throw new ToolError(
      'Adding a tool needs an allow-list. Run `movie-agent init`, or set generate.allow in the config.',
    );
  }
  const outside = [path, ...out].find((file) => !isInside(root, file));
  if (outside) throw new ToolError(`${outside} is outside the project, so it is left alone.`);

  const before = await readFile(path, 'utf8');
  const after = withLine(before, wanted);
  const schema = await loadProjectSchema(sources.schema, sources);
  const documents = sources.operations
    ? await loadOperations(sources.operations, { allow: parseAllowList(after, path) })
    : [];
  const build = (list: string): Generation =>
    buildCatalog({ ...sources, schema, documents, allow: parseAllowList(list, path) });
  const earlier = new Set(build(before).catalog.tools.map(({ name }) => name));
  const generation = build(after);
  const tool = generation.catalog.tools.find(({ name }) => !earlier.has(name));
  if (!tool) throw new ToolError(`${wanted.name} is a tool already. To change its roles, edit ${path}.`);
  return { tool, allow: { path, before, after }, generation, out };
}

function withLine(list: string, { name, roles = [] }: NewTool): string {
  const line = roles.length > 0 ? `${name}: ${roles.join(', ')}` : name;
  const lineEnd = list.includes('\r\n') ? '\r\n' : '\n';
  return `${list}${list === '' || list.endsWith('\n') ? '' : lineEnd}${line}${lineEnd}`;
}

function rolesOf({ roles }: CatalogTool): string {
  return roles?.join(', ') ?? 'everyone, even a run with no role';
}

export function describePlan({ tool, allow, out }: ToolPlan): string {
  const options = { context: 2, headerOptions: FILE_HEADERS_ONLY };
  return [
    createPatch(allow.path, allow.before, allow.after, undefined, undefined, options),
    `Roles: ${rolesOf(tool)}`,
    `The new ${tool.kind === 'mutation' ? 'write' : 'read'} sends: ${tool.document}`,
    `Generates again: ${out.join(', ') || 'nothing'}`,
  ].join('\n');
}

export async function applyPlan({ tool, allow, generation, out }: ToolPlan): Promise<string> {
  // Opened first and written last, so that the list and the catalog change together or not at all.
  const list = await open(allow.path, 'a');
  try {
    await writeOutputs(
      generation,
      out.map((path) => ({ path })),
    );
    await list.appendFile(allow.after.slice(allow.before.length));
  } finally {
    await list.close();
  }
  return `Added the tool ${tool.name} for ${rolesOf(tool)}. Wrote ${[allow.path, ...out].join(', ')}.`;
}
