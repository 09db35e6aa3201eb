import {
  inputAt,
  recordWords,
  wordsOf,
  type InputField,
  type InputFields,
  type Paging,
} from '@movie-agent/runtime/internal';
import {
  isNonNullType,
  isRequiredArgument,
  Kind,
  print,
  type ArgumentNode,
  type GraphQLArgument,
  type OperationTypeNode,
} from 'graphql';
import { NO_FRAGMENTS } from '../data/collect-fields.ts';
import { responseTree } from '../data/response-tree.ts';
import { defaultLiteral } from '../schema/defaults.ts';
import { isOffered } from '../inputs/input-collector.ts';
import { handsOutCredentials, takesCredentials, writesCredentials } from '../schema/credentials.ts';
import { hasId, type Field } from '../schema/fields.ts';
import { nestedToolName, type NestedList } from '../schema/nested-lists.ts';
import { pagingArguments, pagingPaths, returnsPages } from '../schema/paging.ts';
import { groupsOperations, returnsWithheld } from '../schema/root-fields.ts';
import {
  passVariable,
  printSet,
  selectionSet,
  selectLeaf,
  selectObject,
  TYPENAME,
} from '../selection/selection.ts';
import { createSelector } from '../selection/selector.ts';
import { capitalize, freeName, sortByName } from '../text.ts';
import { describeFromSchema, type DraftContext, type ToolDraft } from './draft.ts';

type Generator = (
  root: Field,
  kind: 'query' | 'mutation',
  operationName: string,
  list?: NestedList,
) => ToolDraft;

/** Writes the operation for a root field, or for a list under one: one variable for each argument, and a generated selection. */
export function createOperationGenerator(context: DraftContext, listed: boolean): Generator {
  const { schema, rules, pageSize, inputs, dataSchemas, warnings } = context;
  const selector = createSelector(context);

  return (root, kind, operationName, nested) => {
    const [list, parts] = nested?.isOfEveryRow ? [undefined, nested] : [nested];
    const field = list?.field ?? root;
    // An author who names such a field in the allow-list means its secrets too.
    const keepsSecrets =
      listed &&
      (takesCredentials(root, kind) ||
        handsOutCredentials(root, kind) ||
        (kind === 'mutation' && writesCredentials(root)));
    const variables: InputFields = {};
    const definitions = new Map<string, string>();
    /** Defines a variable for each argument, and passes it. */
    const pass = (
      to: Field,
      args: readonly GraphQLArgument[],
      nameOf = (name: string): string => name,
    ): ArgumentNode[] => {
      const optional = args.filter(
        (arg) => !isRequiredArgument(arg) && isOffered(arg, kind === 'mutation' ? to.name : '', keepsSecrets),
      );
      return [...sortByName(args.filter(isRequiredArgument)), ...sortByName(optional)].map((argument) => {
        const name = nameOf(argument.name);
        inputs.reach(argument.type, keepsSecrets);
        const variable = (variables[name] = inputs.field(argument, to.name));
        definitions.set(name, defineVariable(argument, variable));
        return passVariable(argument.name, name);
      });
    };
    const rootArguments = list
      ? pass(root, keysOf(list), (name) => parentVariable(name, list))
      : pass(root, parts ? pagingOnly(root) : root.args);
    const listArguments = list ? pass(field, forwardsOnly(field)) : undefined;

    // A namespace may take the page for whichever of its lists is asked for.
    const paged = list && !hasId(list.owner) && Object.keys(pagingPaths(field)).length === 0 ? root : field;
    const paging: Paging = kind === 'query' ? pagingPaths(paged) : {};
    const size = inputAt({ variables, types: inputs.types }, paging.size);
    let defaultSize: number | undefined;
    if (paging.size !== undefined && size && size.default == null && returnsPages(paged, paging)) {
      const { minimum = 1, maximum = pageSize } = size.constraints ?? {};
      const rows = Math.max(minimum, Math.min(pageSize, maximum));
      // A required size is sent in both directions anyway, so its default can stand in the document.
      if (size.type.endsWith('!') && definitions.has(paging.size))
        definitions.set(paging.size, `${size.type} = ${(size.default = rows)}`);
      else defaultSize = rows;
    }

    const isGroup = groupsOperations(root, kind, schema);
    const own = isGroup
      ? [TYPENAME]
      : parts
        ? selector.across(parts)
        : selector.below(field, kind, list?.owner);
    if (isGroup || (kind === 'query' && own.length === 1 && own[0] === TYPENAME)) {
      warnings.add(`${operationName} selects only __typename. Write an operation for it.`);
    }
    const selected = list
      ? [...selector.beside(list.owner), selectObject(selectLeaf(field), own, listArguments)]
      : own;
    const set = selectionSet([selectObject(selectLeaf(root), selected, rootArguments)]);
    const declared = [...definitions].map(([name, type]) => `$${name}: ${type}`).join(', ');
    // A write's result has to be selected, so one that no read would select is kept from the model.
    const isPrivate =
      kind === 'mutation' &&
      !keepsSecrets &&
      returnsWithheld(root) &&
      !rules.includes(root, schema.getMutationType()!);
    const operation = {
      kind: Kind.OPERATION_DEFINITION,
      operation: kind as OperationTypeNode,
      selectionSet: set,
    } as const;
    return {
      kind,
      ...(parts
        ? describeParts(parts)
        : describeFromSchema(list ? nestedToolName(list) : field.name, [field])),
      document: `${kind} ${operationName}${declared && `(${declared})`} ${printSet(set)}`,
      operationName,
      variables,
      tree: responseTree(operation, NO_FRAGMENTS, schema),
      dataSchema: () => dataSchemas(operation, NO_FRAGMENTS),
      ...(isPrivate && { privatePaths: [[root.name]] }),
      ...(defaultSize !== undefined && { paging: { defaultSize } }),
    };
  };
}

/** The parent's arguments that say which record is meant. A namespace keeps them all. */
function keysOf({ parent, owner }: NestedList): readonly GraphQLArgument[] {
  const required = parent.args.filter(isRequiredArgument);
  return hasId(owner) && required.length > 0 ? required : parent.args;
}

/** A list under a parent is one tool more than the schema asks for, so it does without paging backwards. */
function forwardsOnly(field: Field): GraphQLArgument[] {
  const { size, backwardSize, before } = pagingArguments(field);
  const isBackward = ({ name }: GraphQLArgument): boolean => name === backwardSize || name === before;
  return field.args.filter(
    (argument) => size === undefined || isRequiredArgument(argument) || !isBackward(argument),
  );
}

function describeParts({ field, owner }: NestedList): Pick<ToolDraft, 'description'> {
  return {
    description: `The ${wordsOf(field.name)} of every ${recordWords(owner.name).replace(/(?<=[^su])s$/, '')}.`,
  };
}

/** A filter of the owners would be taken for one of their parts. */
function pagingOnly(root: Field): GraphQLArgument[] {
  const names = Object.values(pagingPaths(root)).map((path) => path.split('.')[0]);
  return forwardsOnly(root).filter(
    (argument) => isRequiredArgument(argument) || names.includes(argument.name),
  );
}

/** Beside a list's own filters, a bare `id` would be taken for a row's. */
function parentVariable(name: string, { parent, field }: NestedList): string {
  const isTaken = (candidate: string): boolean => field.args.some((argument) => argument.name === candidate);
  return name === 'id' || isTaken(name) ? freeName(parent.name + capitalize(name), isTaken) : name;
}

/** An absent variable leaves the default to the server, but a non-null one may not be absent. */
function defineVariable(argument: GraphQLArgument, variable: InputField): string {
  if (!isNonNullType(argument.type) || isRequiredArgument(argument)) return variable.type;
  const literal = defaultLiteral(argument);
  if (literal) return `${variable.type} = ${print(literal)}`;
  return (variable.type = String(argument.type.ofType));
}
