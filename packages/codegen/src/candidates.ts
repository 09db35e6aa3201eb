import { BUILT_IN_TOOL_NAMES } from '@movie-agent/runtime/internal';
import type { GraphQLSchema } from 'graphql';
import type { AuthoredOperation } from './operations/library.ts';
import { listsUnder, nestedToolName, type NestedList } from './schema/nested-lists.ts';
import { listsInRows } from './schema/part-lists.ts';
import { listRootFields, type OperationKind, type RootField } from './schema/root-fields.ts';
import { claimName, fitName } from './schema/tool-name.ts';

/** An operation, a root field or a list under one, that could be a tool. */
export type Candidate = {
  /** How an allow-list names it. */
  name: string;
  toolName: string;
  kind: OperationKind;
} & ({ operation: AuthoredOperation } | { root: RootField; list?: NestedList });

/** Names are given over the whole schema, so that a tool keeps its name whatever else is allowed. */
export function listCandidates(schema: GraphQLSchema, operations: readonly AuthoredOperation[]): Candidate[] {
  const roots = listRootFields(schema);
  const candidates: Candidate[] = [
    ...operations.map((operation) => ({
      name: operation.name,
      toolName: operation.name,
      kind: operation.node.operation,
      operation,
    })),
    ...roots.map((root) => ({
      name: root.name,
      toolName: root.field.name,
      kind: root.kind,
      root,
    })),
    ...roots.flatMap((root) =>
      (root.kind === 'query' ? [...listsUnder(root.field, schema), ...listsInRows(root.field)] : []).map(
        (list) => ({
          name: `${root.name}.${list.field.name}`,
          toolName: nestedToolName(list),
          kind: root.kind,
          root,
          list,
        }),
      ),
    ),
  ];
  const taken = new Set<string>(BUILT_IN_TOOL_NAMES);
  const misfits: Candidate[] = [];
  // Names that fit as they are come first: `_user` must not take `user`.
  for (const candidate of candidates) {
    if (taken.has(candidate.toolName) || fitName(candidate.toolName) !== candidate.toolName)
      misfits.push(candidate);
    else taken.add(candidate.toolName);
  }
  for (const candidate of misfits) candidate.toolName = claimName(candidate.toolName, candidate.kind, taken);
  return candidates;
}
