import {
  Kind,
  print,
  type DocumentNode,
  type FragmentDefinitionNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { responseTree } from '../data/response-tree.ts';
import { locate, placeOf, problemAt } from '../problems.ts';
import { sortByName } from '../text.ts';
import { forServer } from './client-syntax.ts';
import { withoutAnnotations } from './directives.ts';
import { privatePathsOf, withoutPrivateMarks } from './private-fields.ts';
import { rootFieldsOf, usageOf, type Usage } from './usage.ts';
import { validateDocument } from './validate.ts';

export interface AuthoredOperation {
  name: string;
  /** With the author's directives and descriptions, but nothing that is meant for a GraphQL client. */
  node: OperationDefinitionNode;
  /** As it is sent. */
  sent: OperationDefinitionNode;
  usage: Usage;
  /** Where the fields that it marks `@private` stand in its data. */
  privatePaths: string[][];
  /** It asks only for a client's own state. */
  isLocal: boolean;
  /** Its name, or that of a fragment which it uses, has two different definitions. */
  conflicts: string[];
}

/** The hand-written operations of every file. None is checked yet, since one that is no tool may be wrong. */
export function collectOperations(
  documents: readonly DocumentNode[],
  schema: GraphQLSchema,
): { operations: AuthoredOperation[]; unnamed: OperationDefinitionNode[] } {
  const definitions = documents.flatMap((document) => document.definitions);
  const nodes = definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  const named = byName(nodes);
  const fragments = byName(definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION));
  const operations = [...named.first].map(([name, written]): AuthoredOperation => {
    const asWritten = usageOf(written, fragments.first, schema);
    const conflicts = [
      ...(named.conflicts.get(name) ?? []),
      ...asWritten.fragments.flatMap((fragment) => fragments.conflicts.get(fragment.name.value) ?? []),
    ];
    const operation = asWritten.hasExtras
      ? withoutClientSyntax(written, asWritten.fragments, schema)
      : { node: written, usage: asWritten, isLocal: false, privatePaths: [] };
    return { ...operation, name, sent: withoutAnnotations(operation.node), conflicts };
  });
  return { operations: sortByName(operations), unnamed: nodes.filter(({ name }) => !name) };
}

function withoutClientSyntax(
  written: OperationDefinitionNode,
  spread: FragmentDefinitionNode[],
  schema: GraphQLSchema,
): Pick<AuthoredOperation, 'node' | 'usage' | 'isLocal' | 'privatePaths'> {
  const server = forServer(written, spread);
  const privatePaths = privatePathsOf(responseTree(server.operation, server.fragments, schema));
  const node = withoutPrivateMarks(server.operation);
  const unmarked = new Map(
    [...server.fragments].map(([name, fragment]) => [name, withoutPrivateMarks(fragment)]),
  );
  const usage = usageOf(node, unmarked, schema);
  const isLocal = server.hadLocalFields && rootFieldsOf(usage).length === 0;
  return { node, usage, isLocal, privatePaths };
}

/** The same definition in two files is one definition. */
function byName<Node extends OperationDefinitionNode | FragmentDefinitionNode>(
  nodes: readonly Node[],
): { first: Map<string, Node>; conflicts: Map<string, string[]> } {
  const first = new Map<string, Node>();
  const conflicts = new Map<string, string[]>();
  for (const node of nodes) {
    if (!node.name) continue;
    const name = node.name.value;
    const earlier = first.get(name);
    if (!earlier) first.set(name, node);
    else if (print(earlier) !== print(node)) {
      const conflict = problemAt(
        node,
        `"${name}" is also defined at ${placeOf(earlier)}. Rename one of them.`,
      );
      conflicts.set(name, [...(conflicts.get(name) ?? []), conflict]);
    }
  }
  return { first, conflicts };
}

/** What is wrong with the operations that are to be tools. `prevalidated`: graphql-codegen has checked them. */
export function checkOperations(
  operations: readonly AuthoredOperation[],
  schema: GraphQLSchema,
  prevalidated: boolean,
): string[] {
  const problems = operations.flatMap(({ conflicts }) => conflicts);
  const doubtful: AuthoredOperation[] = [];
  for (const operation of operations) {
    const { name, node, isLocal } = operation;
    if (!schema.getRootType(node.operation))
      problems.push(problemAt(node, `The schema has no ${node.operation} type.`));
    else if (isLocal)
      problems.push(
        problemAt(node, `"${name}" asks only for a client's own state, so it has nothing to send.`),
      );
    else if (!prevalidated || mayHaveSlippedThrough(operation)) doubtful.push(operation);
  }
  if (doubtful.length === 0) return problems;
  const fragments = new Map(
    doubtful.flatMap(({ usage }) => usage.fragments).map((node) => [node.name.value, node]),
  );
  const definitions = [...doubtful.map(({ sent }) => sent), ...fragments.values()];
  return [...problems, ...validateDocument(schema, { kind: Kind.DOCUMENT, definitions }).map(locate)];
}

/** graphql-codegen lets unknown directives and unused variables pass, and a server would not. */
function mayHaveSlippedThrough({ sent, usage }: AuthoredOperation): boolean {
  const variables = sent.variableDefinitions ?? [];
  return usage.hasExtras || variables.some(({ variable }) => !usage.inputs.has(variable.name.value));
}
