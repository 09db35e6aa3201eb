import { memoize, wordsOf } from '@movie-agent/runtime/internal';
import { getNamedType, isScalarType, isSpecifiedScalarType, type GraphQLSchema } from 'graphql';
import { describeScalar } from '../inputs/scalars.ts';
import type { CatalogOptions } from '../options.ts';
import { defaultLiteral } from '../schema/defaults.ts';
import type { FieldRules } from '../schema/field-rules.ts';
import {
  hasFields,
  hasId,
  isDeprecated,
  isInaccessible,
  isLeaf,
  isList,
  isRootType,
  type Field,
  type TypeWithFields,
} from '../schema/fields.ts';
import { labelPaths } from '../schema/labels.ts';
import { needsArguments, rowTypeOf } from '../schema/lists.ts';
import { isAggregate } from '../schema/paging.ts';
import { holdsJson, isSensitive } from '../schema/secrets.ts';
import { rankFields, type RankedField } from './rank.ts';

export interface SelectionSettings {
  schema: GraphQLSchema;
  rules: FieldRules;
  scalars: CatalogOptions['scalars'];
  pageSize: number;
}

/** The fields of a type that a generated selection may hold, the most telling first. */
export interface Selectable {
  leaves: RankedField[];
  objects: RankedField[];
  /** Objects that say why a write failed. */
  errors: Field[];
  /** The names of the fields through which a row is labelled. */
  labels: Set<string>;
  /** Whether a label is the row's own, and not that of a record which it joins. */
  isNamed: boolean;
  /** Those that the author includes by name. */
  included: Field[];
}

/** `orderOrError` holds the order too. */
const ERROR_FIELD = /(?<!Or|_or)(?:^e|_e|E)rrors?$/;
/** Apps keep their own keys in it, and servers refuse it to most callers. */
const PRIVATE_DATA = /^private_?(?:meta|data)/i;
const KEY_ARGUMENT = /\b(?:id|iid|uuid|key|name|slug|handle|number|code|sku|sha|login|username|email|path)$/;
const PRESENTATION_ARGUMENT = /^(?:lang|locale|currency|country|channel|format|size|time_?zone)/i;

const selectableUnder = memoize(
  (settings: SelectionSettings) => (field: Field, parent: TypeWithFields) =>
    isSelectable(field, parent, settings),
);

export function selectableFields(type: TypeWithFields, settings: SelectionSettings): Selectable {
  const fields = Object.values(type.getFields()).filter((field) => isSelectable(field, type, settings));
  const paths = labelPaths(type, selectableUnder(settings));
  const labels = new Set(paths.map(([name = '']) => name));
  const selectable: Selectable = {
    leaves: [],
    objects: [],
    errors: [],
    labels,
    isNamed: fields.some(({ name, type: wrapped }) => {
      const inner = getNamedType(wrapped);
      return labels.has(name) && !(hasFields(inner) && hasId(inner));
    }),
    included: [],
  };
  for (const ranked of rankFields(fields, type)) {
    const { field } = ranked;
    if (settings.rules.includes(field, type)) selectable.included.push(field);
    if (isLeaf(field)) selectable.leaves.push(ranked);
    else if (ERROR_FIELD.test(field.name)) selectable.errors.push(field);
    else selectable.objects.push(ranked);
  }
  return selectable;
}

function isSelectable(
  field: Field,
  parent: TypeWithFields,
  { schema, rules, scalars }: SelectionSettings,
): boolean {
  const type = getNamedType(field.type);
  if (
    isInaccessible(field) ||
    needsArguments(field) ||
    isRootType(type, schema) ||
    type.name.endsWith('Mutations')
  )
    return false;
  if (rules.includes(field, parent)) return true;
  return (
    !rules.excludes(field, parent) &&
    field.name !== 'clientMutationId' &&
    !isDeprecated(field) &&
    !isSensitive(field, parent) &&
    !PRIVATE_DATA.test(field.name) &&
    !isOpaque(field, scalars) &&
    !isLookUp(field) &&
    // An aggregate's rows would be the whole table.
    !(field.name === 'nodes' && isAggregate(parent))
  );
}

/** JSON, by its name or by what is known of its scalar. */
function isOpaque(field: Field, scalars: CatalogOptions['scalars']): boolean {
  const type = getNamedType(field.type);
  if (!isScalarType(type)) return false;
  if (holdsJson(field)) return true;
  const form = isSpecifiedScalarType(type) ? undefined : describeScalar(type, scalars)?.form;
  return form === 'object' || form === 'any';
}

/** Without its key, `issue(number: Int)` gives an error, null, or a record that nobody asked for. */
function isLookUp(field: Field): boolean {
  if (field.args.length === 0 || isList(field.type) || rowTypeOf(field)) return false;
  const type = getNamedType(field.type);
  const givesRecord = hasFields(type) && hasId(type);
  return field.args.some((argument) => {
    if (isList(argument.type) || defaultLiteral(argument) || PRESENTATION_ARGUMENT.test(argument.name))
      return false;
    const takesText = /^(?:String|ID)$/.test(getNamedType(argument.type).name);
    return (givesRecord && takesText) || KEY_ARGUMENT.test(wordsOf(argument.name));
  });
}
