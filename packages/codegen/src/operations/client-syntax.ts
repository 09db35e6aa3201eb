// Does to an application's operation what its own client, such as Relay or Apollo Client, does before sending it.
import { hash } from 'node:crypto';
import {
  Kind,
  print,
  visit,
  type ArgumentNode,
  type ASTNode,
  type ConstDirectiveNode,
  type DirectiveNode,
  type FragmentDefinitionNode,
  type FragmentSpreadNode,
  type OperationDefinitionNode,
  type ValueNode,
} from 'graphql';
import type { Fragments } from '../data/collect-fields.ts';
import { TYPENAME } from '../selection/selection.ts';

/** The client answers what these mark, so all of it is left out. */
const LOCAL_DIRECTIVES = new Set(['client', 'rest']);

/** These steer a client's cache or compiler, or ask for an answer in parts. So do urql's, which start with `_`. */
const CLIENT_DIRECTIVES = new Set(
  `defer stream live connection nonreactive unmask nonnull optional required catch
  alias appendEdge appendNode argumentDefinitions arguments assignable dangerously_unaliased_fixme deleteEdge
  deleteRecord inline match module no_inline preloadable prependEdge prependNode raw_response_type refetchable
  relay relay_test_operation stream_connection throwOnFieldError uncheckedArguments_DEPRECATED updatable waterfall`.split(
    /\s+/,
  ),
);

/** Relay's key of a record in its store. */
export const RELAY_ID = '__id';

/** The values of a Relay fragment's own variables. One with no value is undefined. */
type Scope = ReadonlyMap<string, ValueNode | undefined>;

export interface ServerOperation {
  operation: OperationDefinitionNode;
  fragments: Fragments;
  hadLocalFields: boolean;
}

function argumentsOf(
  node: FragmentDefinitionNode | FragmentSpreadNode,
  ...directives: string[]
): ArgumentNode[] {
  return (node.directives ?? []).flatMap((each) =>
    directives.includes(each.name.value) ? (each.arguments ?? []) : [],
  );
}

function scopeOf(fragment: FragmentDefinitionNode, given: readonly ArgumentNode[]): Scope {
  const defaults = argumentsOf(fragment, 'argumentDefinitions').map(({ name, value }) => {
    const settings = value.kind === Kind.OBJECT ? value.fields : [];
    return [name.value, settings.find((setting) => setting.name.value === 'defaultValue')?.value] as const;
  });
  return new Map([...defaults, ...given.map(({ name, value }) => [name.value, value] as const)]);
}

function variablesIn(nodes: readonly ASTNode[]): Set<string> {
  const names = new Set<string>();
  for (const node of nodes) {
    visit(node, { VariableDefinition: () => false, Variable: ({ name }) => void names.add(name.value) });
  }
  return names;
}

/** The variables that Apollo Client fills from local fields, with `@export(as: "name")`. */
function exportsIn(local: ASTNode): string[] {
  const names: string[] = [];
  visit(local, {
    Directive({ name, arguments: [as] = [] }) {
      if (name.value === 'export' && as?.value.kind === Kind.STRING) names.push(as.value.value);
    },
  });
  return names;
}

/** `reached` are the fragments that the operation spreads, at any depth. */
export function forServer(
  authored: OperationDefinitionNode,
  reached: readonly FragmentDefinitionNode[],
): ServerOperation {
  const written = new Map(reached.map((fragment) => [fragment.name.value, fragment]));
  const fragments = new Map<string, FragmentDefinitionNode>();
  const open = new Set<string>();
  const locals: ASTNode[] = [];
  const isLocal = (node: { directives?: readonly DirectiveNode[] | undefined } | undefined): boolean =>
    node?.directives?.some(({ name }) => LOCAL_DIRECTIVES.has(name.value)) === true;
  const dropLocal = (node: ASTNode): null => {
    locals.push(node);
    return null;
  };

  /** A fragment that is given arguments becomes a copy with their values written in. */
  function expand(spread: FragmentSpreadNode): FragmentSpreadNode {
    const original = spread.name.value;
    const fragment = written.get(original);
    // Validation reports a fragment that is missing, or that spreads itself.
    if (!fragment || open.has(original)) return spread;
    const given = argumentsOf(spread, 'arguments', 'uncheckedArguments_DEPRECATED');
    const suffix =
      given.length > 0
        ? `_${hash('sha256', given.map((argument) => print(argument)).join()).slice(0, 8)}`
        : '';
    const name = { ...spread.name, value: original + suffix };
    if (!fragments.has(name.value)) {
      open.add(original);
      fragments.set(name.value, { ...rewrite(fragment, scopeOf(fragment, given)), name });
      open.delete(original);
    }
    return { ...spread, name };
  }

  function rewrite<Node extends OperationDefinitionNode | FragmentDefinitionNode>(
    definition: Node,
    scope: Scope,
  ): Node {
    const isUnset = (value: ValueNode): boolean =>
      value.kind === Kind.VARIABLE &&
      scope.has(value.name.value) &&
      scope.get(value.name.value) === undefined;
    const resolved = visit(definition, {
      Field: (node) => (isLocal(node) || node.name.value === RELAY_ID ? dropLocal(node) : undefined),
      InlineFragment: (node) => (isLocal(node) ? dropLocal(node) : undefined),
      FragmentSpread: {
        enter(node) {
          const fragment = written.get(node.name.value);
          return isLocal(node) || isLocal(fragment) ? dropLocal(fragment ?? node) : undefined;
        },
        leave: expand,
      },
      Argument: ({ value }) => (isUnset(value) ? null : undefined),
      ObjectField: ({ value }) => (isUnset(value) ? null : undefined),
      Variable: { leave: (node) => (isUnset(node) ? { kind: Kind.NULL } : scope.get(node.name.value)) },
      SelectionSet: {
        leave: (node) => (node.selections.length > 0 ? node : { ...node, selections: [TYPENAME] }),
      },
    });
    return visit(resolved, {
      Directive: ({ name }) =>
        CLIENT_DIRECTIVES.has(name.value) || name.value.startsWith('_') ? null : undefined,
    });
  }

  const operation = rewrite(authored, new Map());
  const onlyForClient = variablesIn([authored, ...reached]).difference(
    variablesIn([operation, ...fragments.values()]),
  );
  // What the client took from its own state is the application's to give, and not the model's.
  const exported = new Set(locals.flatMap(exportsIn));
  const bind: ConstDirectiveNode = { kind: Kind.DIRECTIVE, name: { kind: Kind.NAME, value: 'bind' } };
  const variableDefinitions = operation.variableDefinitions?.flatMap((definition) => {
    const { variable, directives = [] } = definition;
    if (onlyForClient.has(variable.name.value)) return [];
    const needsBind =
      exported.has(variable.name.value) && !directives.some(({ name }) => name.value === 'bind');
    return needsBind ? { ...definition, directives: [...directives, bind] } : definition;
  });
  return { operation: { ...operation, variableDefinitions }, fragments, hadLocalFields: locals.length > 0 };
}
