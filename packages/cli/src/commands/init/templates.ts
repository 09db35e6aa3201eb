import { inspect } from 'node:util';
import type { RootField } from '@movie-agent/codegen';
import { namesSecret } from '@movie-agent/runtime/internal';
import { isUrl } from '../../settings/flags.ts';

export const FILES = {
  config: 'movie-agent.config.ts',
  allow: 'tools.allow',
  catalog: 'generated/tools.ts',
};

/** Every root field, with those that are not tools yet commented out. */
export function allowListText(fields: readonly RootField[], lists: string[], writes: boolean): string {
  const usable = (kind: string): string[] =>
    fields.filter((field) => field.kind === kind && !field.skipped).map(({ name }) => name);
  const skipped = fields.flatMap(({ name, skipped }) =>
    skipped ? `# ${name}  # ${skipped.replace(/\s+/g, ' ')}` : [],
  );
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', `# ${title}`, ...lines] : [];
  return [
    '# One tool a line: `name` for everyone, or `name: role, role`. A name is an operation or a root field.',
    ...section('Reads', usable('query')),
    ...section('Lists under a parent, with their filters', lists),
    ...section(
      'Writes. Each call needs approval.',
      usable('mutation').map((name) => (writes ? name : `# ${name}`)),
    ),
    ...section('Left out', skipped),
    '',
  ].join('\n');
}

/** The environment variable that stands in for a header's value, which may be a credential. */
export function variableOf(header: string): string {
  return `GRAPHQL_${header.toUpperCase().replace(/\W/g, '_')}`;
}

const isCode = (part: string): boolean => part.length >= 16 && /\d|[A-Z].*[A-Z].*[A-Z]/.test(part);

/** A key may be in a URL's user, in its query under any name, or in its path as a long code. */
function mayHoldCredential(pointer: string): boolean {
  if (!isUrl(pointer)) return false;
  const { href, origin, pathname } = new URL(pointer);
  return href !== origin + pathname || pathname.split('/').some(isCode);
}

/** Nothing when more than credentials would be lost, since the rest might then name another API. */
function withoutCredentials(url: string): string | undefined {
  const { origin, pathname, searchParams } = new URL(url);
  const isSame =
    searchParams.keys().every((name) => name === 'key' || namesSecret(name)) &&
    !pathname.split('/').some(isCode);
  return isSame ? origin + pathname : undefined;
}

/** The URLs that must not be saved, each with the environment variable that stands in for it. */
export function urlVariables(schema: string[], endpoint: string | undefined): Map<string, string> {
  const others = schema.filter((pointer) => pointer !== endpoint && mayHoldCredential(pointer));
  const variables = new Map(
    others.map((url, at) => [url, `GRAPHQL_SCHEMA_URL${at > 0 ? `_${at + 1}` : ''}`]),
  );
  if (endpoint !== undefined && mayHoldCredential(endpoint)) variables.set(endpoint, 'GRAPHQL_ENDPOINT');
  return variables;
}

export function configText(schema: string[], endpoint: string | undefined, headers: string[]): string {
  const variables = urlVariables(schema, endpoint);
  const literal = (value: string): string => {
    if (!variables.has(value)) return inspect(value);
    const fallback = withoutCredentials(value);
    return `process.env.${variables.get(value)}${fallback ? ` ?? ${inspect(fallback)}` : ''}`;
  };
  const pointers = schema.map(literal).join(', ');
  // An unset variable must not stop the commands that need no schema.
  const list = schema.some((pointer) => variables.has(pointer))
    ? `[${pointers}].flatMap((each) => each ?? [])`
    : `[${pointers}]`;
  const headerValues = headers.map((name) => `${literal(name)}: process.env.${variableOf(name)}`);
  return `import type { Config } from '@movie-agent/cli';

export default {
  ${endpoint === undefined ? "// endpoint: 'http://localhost:4000/graphql'" : `endpoint: ${literal(endpoint)}`},
  ${headers.length === 0 ? `// headers: { authorization: process.env.${variableOf('authorization')} }` : `headers: { ${headerValues.join(', ')} }`},
  generate: {
    schema: ${schema.length === 1 ? pointers : list},
    // operations: 'operations/**/*.graphql',
    allow: '${FILES.allow}',
    out: '${FILES.catalog}',
  },
} satisfies Config;
`;
}
