import { ConfigError } from '@movie-agent/runtime';
import { didYouMean, messageOf } from '@movie-agent/runtime/internal';
import {
  buildASTSchema,
  concatAST,
  isTypeDefinitionNode,
  isTypeExtensionNode,
  isTypeSystemExtensionNode,
  parse,
  specifiedScalarTypes,
  visit,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import { problemAt, throwProblems } from '../problems.ts';
import { loadEndpoint } from './endpoint.ts';
import { loadFiles, locatedDocumentsOf, type LoadedFile } from './files.ts';

export interface SchemaOptions {
  /** Sent to an endpoint. */
  headers?: Record<string, string>;
  /** What relative paths start from. @defaultValue the working directory */
  cwd?: string;
}

/** Loads SDL files, introspection JSON, `gql` tags in source or an endpoint, as one schema. */
export async function loadProjectSchema(
  pointers: string | readonly string[],
  { headers, cwd }: SchemaOptions = {},
): Promise<GraphQLSchema> {
  const all = [pointers].flat();
  const isUrl = (pointer: string): boolean => /^https?:\/\//i.test(pointer) && URL.canParse(pointer);
  const paths = all.filter((pointer) => !isUrl(pointer));
  const { files: sources, problems, unparsed } = await loadFiles(paths, 'schema', cwd);
  throwProblems([...problems, ...unparsed.map(({ problem }) => problem)]);
  for (const url of all.filter(isUrl)) sources.push(...(await loadEndpoint(url, headers)));
  const schema = await assemble(sources);
  if (schema.getQueryType() ?? schema.getMutationType()) return schema;
  throw new ConfigError(
    `The schema in ${all.map((pointer) => pointer.replace(/\?.*/s, '')).join(', ')} has no Query or Mutation type.`,
  );
}

async function assemble(sources: readonly LoadedFile[]): Promise<GraphQLSchema> {
  const [sole] = sources.length === 1 ? sources : [];
  if (sole?.schema) return sole.schema;
  let document = sole?.document;
  try {
    if (!document || needsMerging(document)) {
      const { mergeTypeDefs } = await import('@graphql-tools/merge');
      document = mergeTypeDefs(
        sources.flatMap((source) => source.schema ?? source.document ?? []),
        { convertExtensions: true },
      );
    }
    return build(document);
  } catch (error) {
    throwProblems(unknownTypes(locatedDocumentsOf(sources)));
    throw new ConfigError(`The schema is not valid: ${messageOf(error)}`, { cause: error });
  }
}

/** AWS AppSync has these built in, so its schemas use them and may not declare them. */
const APPSYNC_SCALARS = 'Date Time DateTime Timestamp Email JSON Phone URL IPAddress'
  .split(' ')
  .map((name) => `AWS${name}`);

function build(document: DocumentNode): GraphQLSchema {
  // Real schemas use directives that they do not declare, and some repeat a field.
  const options = { assumeValid: true };
  try {
    return buildASTSchema(document, options);
  } catch {
    const appSync = parse(APPSYNC_SCALARS.map((name) => `scalar ${name}`).join('\n'));
    return buildASTSchema(concatAST([appSync, document]), options);
  }
}

/** Merging is slow. Without it, a repeated type replaces the earlier one, and an `extend` with no base is lost. */
function needsMerging({ definitions }: DocumentNode): boolean {
  const names = definitions.filter(isTypeDefinitionNode).map(({ name }) => name.value);
  return new Set(names).size < names.length || definitions.some(isTypeSystemExtensionNode);
}

/** graphql-js names only the first unknown type, and not where it is. */
function unknownTypes(documents: readonly DocumentNode[]): string[] {
  const defined = documents.flatMap(({ definitions }) =>
    definitions.filter((node) => isTypeDefinitionNode(node) || isTypeExtensionNode(node)),
  );
  const known = new Set([
    ...specifiedScalarTypes.map(({ name }) => name),
    ...APPSYNC_SCALARS,
    ...defined.map(({ name }) => name.value),
  ]);
  const problems = new Map<string, string>();
  for (const document of documents) {
    visit(document, {
      NamedType(node) {
        const name = node.name.value;
        if (known.has(name) || problems.has(name)) return;
        problems.set(name, problemAt(node, `Unknown type "${name}".${didYouMean(name, known)}`));
      },
    });
  }
  return [...problems.values()];
}
