import { memoize, type InputField, type InputFields, type Paging } from '@movie-agent/runtime/internal';
import { isNonNullType, isRequiredArgument, print, type GraphQLArgument } from 'graphql';
import { defaultLiteral } from '../schema/defaults.ts';
import { isOffered } from '../inputs/input-collector.ts';
import { handsOutCredentials, takesCredentials, writesCredentials } from '../schema/credentials.ts';
import type { Field } from '../schema/fields.ts';
import { pagingArguments, returnsPages } from '../schema/paging.ts';
import { groupsOperations } from '../schema/root-fields.ts';
import { indent, selectionSet, TYPENAME } from '../selection/selection.ts';
import type { SelectionSettings } from '../selection/selectable.ts';
import { createSelector } from '../selection/selector.ts';
import { sortByName } from '../text.ts';
import { aliasesIn } from './aliases.ts';
import { describeFromSchema, type DraftContext, type ToolDraft } from './draft.ts';

type Generator = (field: Field, kind: 'query' | 'mutation', operationName: string) => ToolDraft;

/** Writes the operation for a root field: one variable for each argument, and a generated selection. */
export function createOperationGenerator(
  { schema, inputs, dataSchemas, warnings }: DraftContext,
  settings: SelectionSettings,
  listed: boolean,
): Generator {
  const { pageSize } = settings;
  const selector = createSelector(settings);

  return (field, kind, operationName) => {
    const sorted = sortByName(field.args);
    // An author who names such a field in the allow-list means its secrets too.
    const keepsSecrets =
      listed &&
      (takesCredentials(field, kind) ||
        handsOutCredentials(field, kind) ||
        (kind === 'mutation' && writesCredentials(field)));
    const optional = sorted.filter(
      (arg) =>
        !isRequiredArgument(arg) && isOffered(arg, kind === 'mutation' ? field.name : '', keepsSecrets),
    );
    const args = [...sorted.filter(isRequiredArgument), ...optional];
    const variables: InputFields = {};
    const definitions = new Map<string, string>();
    for (const argument of args) {
      inputs.reach(argument.type, keepsSecrets);
      const variable = (variables[argument.name] = inputs.field(argument, field.name));
      definitions.set(argument.name, defineVariable(argument, variable));
    }

    const paging: Paging = kind === 'query' ? pagingArguments(field) : {};
    const size = paging.size === undefined ? undefined : variables[paging.size];
    if (paging.size !== undefined && size && size.default == null && returnsPages(field, paging)) {
      const { minimum = 1, maximum = pageSize } = size.constraints ?? {};
      const rows = Math.max(minimum, Math.min(pageSize, maximum));
      // A required size is sent in both directions anyway, so its default can stand in the document.
      if (size.type.endsWith('!')) definitions.set(paging.size, `${size.type} = ${(size.default = rows)}`);
      else paging.defaultSize = rows;
    }

    const isGroup = groupsOperations(field, kind, schema);
    const selected = isGroup ? [TYPENAME] : selector.below(field, kind);
    if (isGroup || (kind === 'query' && selected.length === 1 && selected[0] === TYPENAME)) {
      warnings.add(`${operationName} selects only __typename. Write an operation for it.`);
    }
    const below = selected.length > 0 ? selectionSet(selected) : undefined;
    const call = field.name + parenthesize(args.map(({ name }) => `${name}: $${name}`));
    const head = `${kind} ${operationName}${parenthesize([...definitions].map(([name, type]) => `$${name}: ${type}`))}`;
    return {
      kind,
      ...describeFromSchema(field.name, [field]),
      document: `${head} {\n  ${call}${below ? indented(below) : ''}\n}`,
      operationName,
      variables,
      dataSchema: () => dataSchemas.ofRootField(field, below?.node),
      ...aliasesIn(below ? [below.node] : []),
      ...(Object.keys(paging).length > 0 && { paging }),
    };
  };
}

/** An absent variable leaves the default to the server, but a non-null one may not be absent. */
function defineVariable(argument: GraphQLArgument, variable: InputField): string {
  if (!isNonNullType(argument.type) || isRequiredArgument(argument)) return variable.type;
  const literal = defaultLiteral(argument);
  if (literal) return `${variable.type} = ${print(literal)}`;
  return (variable.type = String(argument.type.ofType));
}

const indented = memoize(({ text }: { text: string }) => ` ${indent(text)}`);

function parenthesize(items: readonly string[]): string {
  return items.length > 0 ? `(${items.join(', ')})` : '';
}
