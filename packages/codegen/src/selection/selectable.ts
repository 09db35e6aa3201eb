import { getNamedType, isLeafType, isRequiredArgument, type GraphQLSchema } from 'graphql';
import {
  idsOf,
  isDeprecated,
  isInaccessible,
  isRootType,
  type Field,
  type TypeWithFields,
} from '../schema/fields.ts';
import { isAggregate } from '../schema/paging.ts';
import { isSensitive } from '../schema/secrets.ts';
import { rankFields, type RankedField } from './rank.ts';

/** The fields of a type that a generated selection may hold, the most telling first. */
export interface Selectable {
  leaves: RankedField[];
  objects: Field[];
  /** Objects that say why a write failed. */
  errors: Field[];
}

const ERROR_FIELD = /(?:^e|_e|E)rrors?$/;
/** Apps keep their own keys in it, and servers refuse it to most callers. */
const PRIVATE_DATA = /^private_?(?:meta|data)/i;

export function selectableFields(type: TypeWithFields, schema: GraphQLSchema): Selectable {
  const isSelectable = (field: Field): boolean => {
    const named = getNamedType(field.type);
    return (
      field.name !== 'clientMutationId' &&
      !isDeprecated(field) &&
      !isInaccessible(field) &&
      !field.args.some(isRequiredArgument) &&
      !isRootType(named, schema) &&
      !named.name.endsWith('Mutations') &&
      !isSensitive(field, type.name) &&
      !PRIVATE_DATA.test(field.name) &&
      // An aggregate's rows would be the whole table.
      !(field.name === 'nodes' && isAggregate(type))
    );
  };
  const selectable: Selectable = { leaves: [], objects: [], errors: [] };
  for (const ranked of rankFields(Object.values(type.getFields()).filter(isSelectable), idsOf(type))) {
    const { field } = ranked;
    if (isLeafType(getNamedType(field.type))) selectable.leaves.push(ranked);
    else selectable[ERROR_FIELD.test(field.name) ? 'errors' : 'objects'].push(field);
  }
  return selectable;
}
