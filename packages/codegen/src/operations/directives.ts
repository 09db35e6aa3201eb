import {
  valueFromASTUntyped,
  type DirectiveNode,
  type OperationDefinitionNode,
  type VariableDefinitionNode,
} from 'graphql';
import { problemAt } from '../problems.ts';

type Annotated = OperationDefinitionNode | VariableDefinitionNode;

/** The author's directives, and the argument that each may take. */
const ON_OPERATION = new Map<string, string | undefined>([
  ['allRows', undefined],
  ['approval', undefined],
  ['card', 'text'],
  ['clearable', undefined],
]);
const ON_VARIABLE = new Map([
  ['bind', 'to'],
  ['clearable', 'fields'],
]);

export interface Annotation {
  node: DirectiveNode;
  /** The value of its one argument, as a list. */
  values: string[];
}

function ownDirectives(node: Annotated): ReadonlyMap<string, string | undefined> {
  return 'variable' in node ? ON_VARIABLE : ON_OPERATION;
}

export function readAnnotations(node: Annotated, problems: string[]): Map<string, Annotation> {
  const annotations = new Map<string, Annotation>();
  const own = ownDirectives(node);
  for (const directive of node.directives ?? []) {
    const name = directive.name.value;
    if (!own.has(name)) continue;
    if (annotations.has(name)) problems.push(problemAt(directive, `@${name} is given twice.`));
    const expected = own.get(name);
    const values: string[] = [];
    for (const argument of directive.arguments ?? []) {
      const given: unknown[] = [valueFromASTUntyped(argument.value)].flat();
      const texts = given.filter((value) => typeof value === 'string').filter(Boolean);
      if (argument.name.value === expected && texts.length === given.length && texts.length > 0)
        values.push(...texts);
      else
        problems.push(
          problemAt(
            argument,
            `@${name} takes ${expected ? `only "${expected}", as text` : 'no argument here'}.`,
          ),
        );
    }
    annotations.set(name, { node: directive, values });
  }
  return annotations;
}

/** Servers know nothing of our directives, and older ones reject descriptions. */
export function withoutAnnotations(operation: OperationDefinitionNode): OperationDefinitionNode {
  return { ...strip(operation), variableDefinitions: operation.variableDefinitions?.map(strip) };
}

function strip<Node extends Annotated>(node: Node): Node {
  const own = ownDirectives(node);
  return {
    ...node,
    description: undefined,
    directives: node.directives?.filter(({ name }) => !own.has(name.value)),
  };
}

/** Whether the operation binds a variable or asks for approval. */
export function isGuarded(operation: OperationDefinitionNode): boolean {
  const nodes = [operation, ...(operation.variableDefinitions ?? [])];
  return nodes.some(({ directives }) =>
    directives?.some(({ name }) => name.value === 'bind' || name.value === 'approval'),
  );
}
