import {
  getNamedType,
  isObjectType,
  isRequiredArgument,
  type GraphQLObjectType,
  type GraphQLSchema,
} from 'graphql';
import { capitalize, oneLine, sortByName } from '../text.ts';
import { handsOutCredentials, takesCredentials } from './credentials.ts';
import { hasId, isDeprecated, isInaccessible, isRootType, type Field } from './fields.ts';
import { canHoldText, holdsJson, isSensitiveValue } from './secrets.ts';

export type OperationKind = 'query' | 'mutation' | 'subscription';

export interface RootField {
  /** How an allow-list names it: bare, or as `Mutation.name` when a query has the same name. */
  name: string;
  field: Field;
  /** The root type that has the field. */
  type: GraphQLObjectType;
  kind: OperationKind;
  description: string | undefined;
  /** Why `all` leaves it out. */
  readonly skipped: string | undefined;
}

/** The one reason to skip a field that `include` lifts. */
export const WITHHELD = 'returns sensitive data or opaque JSON';

/** Queries, then mutations, then subscriptions, each by name. */
export function listRootFields(schema: GraphQLSchema): RootField[] {
  const roots = [
    ['query', schema.getQueryType()],
    ['mutation', schema.getMutationType()],
    ['subscription', schema.getSubscriptionType()],
  ] as const;
  const seen = new Set<string>();
  return roots.flatMap(([kind, type]) => {
    if (!type) return [];
    return sortByName(Object.values(type.getFields())).map((field) => {
      const name = seen.has(field.name) ? qualifiedName(kind, field.name) : field.name;
      seen.add(field.name);
      return {
        name,
        field,
        type,
        kind,
        description: oneLine(field.description),
        get skipped() {
          return reasonToSkip(field, kind, schema);
        },
      };
    });
  });
}

export function qualifiedName(kind: OperationKind, fieldName: string): string {
  return `${capitalize(kind)}.${fieldName}`;
}

function reasonToSkip(field: Field, kind: OperationKind, schema: GraphQLSchema): string | undefined {
  if (kind === 'subscription') return 'subscription';
  if (isDeprecated(field)) return 'deprecated';
  if (
    field.name === '_service' ||
    field.name === '_entities' ||
    isInaccessible(field) ||
    field.args.some((argument) => isRequiredArgument(argument) && isInaccessible(argument))
  )
    return 'federation plumbing';
  if (groupsOperations(field, kind, schema)) return 'only groups other operations';
  if (takesCredentials(field, kind)) return 'takes credentials';
  if (handsOutCredentials(field, kind)) return 'hands out credentials';
  if (kind === 'query' && returnsWithheld(field)) return WITHHELD;
  return undefined;
}

export function returnsWithheld(field: Field): boolean {
  return holdsJson(field) || (canHoldText(field.type) && isSensitiveValue(field));
}

/** Selecting the fields of `mutation { admin { … } }` would run each of them. */
export function groupsOperations(field: Field, kind: OperationKind, schema: GraphQLSchema): boolean {
  const type = getNamedType(field.type);
  if (!isObjectType(type)) return false;
  if (isRootType(type, schema)) return kind === 'query';
  if (kind === 'query' || hasId(type)) return false;
  if (/(?:Mutations|Ops|Operations|Actions|Namespace)$/.test(type.name)) return true;
  // Graphene names a payload `CreateUserMutation`, so the singular needs more evidence.
  const takesArguments = Object.values(type.getFields()).some((inner) => inner.args.length > 0);
  return field.args.length === 0 && (takesArguments || type.name.endsWith('Mutation'));
}
