import { isAbsolute, relative } from 'node:path';
import { ConfigError } from '@movie-agent/runtime';
import type { ASTNode, GraphQLError, Source, SourceLocation } from 'graphql';

export function displayPath(path: string): string {
  const local = relative(process.cwd(), path);
  return isAbsolute(path) && !local.startsWith('..') ? local : path;
}

/** `file:line:column`. In a `gql` tag, the line is that of the source file. */
function placeIn({ name, locationOffset }: Source, { line, column }: SourceLocation): string {
  const shift = line === 1 ? locationOffset.column - 1 : 0;
  return `${displayPath(name)}:${line + locationOffset.line - 1}:${column + shift}`;
}

export function placeOf({ loc }: ASTNode): string {
  return loc ? placeIn(loc.source, loc.startToken) : '(unknown place)';
}

export function problemAt(node: ASTNode, message: string): string {
  return `${placeOf(node)}: ${message}`;
}

export function locate({ source, locations, message }: GraphQLError): string {
  return source && locations?.[0] ? `${placeIn(source, locations[0])}: ${message}` : message;
}

/** Reports everything that is wrong at once. */
export function throwProblems(problems: readonly string[]): void {
  const distinct = [...new Set(problems)];
  if (distinct.length === 0) return;
  if (distinct.length === 1) throw new ConfigError(distinct[0]);
  throw new ConfigError([`Found ${distinct.length} problems:`, ...distinct].join('\n  '));
}
