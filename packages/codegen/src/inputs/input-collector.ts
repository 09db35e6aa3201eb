import type { InputField, InputTypes, NamedType } from '@movie-agent/runtime/internal';
import {
  getNamedType,
  isEnumType,
  isScalarType,
  isSpecifiedScalarType,
  getNullableType,
  isObjectType,
  type GraphQLEnumValue,
  type GraphQLInputField,
  type GraphQLInputType,
  type GraphQLNamedInputType,
  type GraphQLSchema,
} from 'graphql';
import type { ScalarConfig } from '../options.ts';
import { isDeprecated, isInaccessible } from '../schema/fields.ts';
import { demandsSecret, isRequiredInput, isSensitiveValue, sessionsAreEvents } from '../schema/secrets.ts';
import { oneLine, sortByName } from '../text.ts';
import { readConstraints } from './constraints.ts';
import { defaultLiteral, jsonOf, type SchemaInput } from '../schema/defaults.ts';
import { describeScalar, unitOf } from './scalars.ts';

const FILTER_SUFFIX = /(?:Filters?|Where|_bool_exp)\w*$/;

/** Turns the schema's inputs into the catalog's, and gathers every type that they reach. */
export interface InputCollector {
  readonly types: InputTypes;
  /** `parentName` is that of the input's type or field, which may show it to be a secret. */
  field(input: SchemaInput, parentName?: string): InputField;
  /** Adds the type, and all that it reaches, to `types`. Optional secrets stay only if some tool keeps them. */
  reach(type: GraphQLInputType, keepsSecrets: boolean): void;
}

export function isOffered(input: SchemaInput, parentName: string, keepsSecrets: boolean): boolean {
  return (
    isRequiredInput(input) || (!isInaccessible(input) && (keepsSecrets || !demandsSecret(input, parentName)))
  );
}

/** graphql-codegen sorts a schema, but each value still knows where it was written. */
function inDeclaredOrder(values: GraphQLEnumValue[]): GraphQLEnumValue[] {
  const fileOf = ({ astNode }: GraphQLEnumValue): string => astNode?.loc?.source.name ?? '';
  const startOf = ({ astNode }: GraphQLEnumValue): number => astNode?.loc?.start ?? 0;
  return values.toSorted((a, b) =>
    fileOf(a) === fileOf(b) ? startOf(a) - startOf(b) : fileOf(a) < fileOf(b) ? -1 : 1,
  );
}

export function createInputCollector(
  schema: GraphQLSchema,
  scalars: Record<string, ScalarConfig> | undefined,
  warnings: Set<string>,
): InputCollector {
  const types: InputTypes = {};
  const reachedWithSecrets = new Map<GraphQLNamedInputType, boolean>();

  function field(input: SchemaInput, parentName?: string): InputField {
    const description = oneLine(input.description);
    const isOfEvent =
      /session_?ids?$/i.test(input.name) &&
      /^(?:ID|Int)$/.test(getNamedType(input.type).name) &&
      sessionsAreEvents(schema);
    const literal = defaultLiteral(input);
    const constraints = readConstraints(input.astNode?.directives, input.type, warnings);
    return {
      type: String(input.type),
      ...(description && { description }),
      ...(literal && { default: jsonOf(literal, input.type) }),
      ...(constraints && { constraints }),
      ...((isDeprecated(input) || input.name === 'clientMutationId') && { hidden: true }),
      ...(isSensitiveValue(input, parentName) && !isOfEvent && { secret: true }),
    };
  }

  /** `OrderFilter.total` may compare plain numbers, which are still in the unit of `Order.total`. */
  function withUnit(input: GraphQLInputField, parentName: string): InputField {
    const converted = field(input, parentName);
    const record = schema.getType(parentName.replace(FILTER_SUFFIX, ''));
    const compared = isObjectType(record) ? getNullableType(record.getFields()[input.name]?.type) : undefined;
    const unit = compared !== getNamedType(input.type) && unitOf(compared, scalars);
    return unit ? { ...converted, unit } : converted;
  }

  function convert(
    type: GraphQLNamedInputType,
    keepsSecrets: boolean,
    pending: GraphQLInputType[],
  ): NamedType {
    const description = oneLine(type.description);
    if (isEnumType(type)) {
      const values = inDeclaredOrder(type.getValues().filter((value) => !isInaccessible(value)));
      const meanings = values.flatMap((value) => {
        const meaning = oneLine(value.description);
        return meaning ? [[value.name, meaning] as const] : [];
      });
      const hiddenValues = values.every(isDeprecated) ? [] : values.filter(isDeprecated);
      return {
        kind: 'enum',
        values: values.filter((value) => !hiddenValues.includes(value)).map(({ name }) => name),
        ...(hiddenValues.length > 0 && { hiddenValues: hiddenValues.map(({ name }) => name) }),
        ...(meanings.length > 0 && { meanings: Object.fromEntries(meanings) }),
        ...(description && { description }),
      };
    }
    if (isScalarType(type)) {
      const scalar = describeScalar(type, scalars);
      if (!scalar)
        warnings.add(`The scalar ${type.name} is taken to be a string. If it is not, set it in "scalars".`);
      return { kind: 'scalar', ...(scalar ?? { form: 'string', ...(description && { description }) }) };
    }
    const fields = sortByName(Object.values(type.getFields())).filter((inner) =>
      isOffered(inner, type.name, keepsSecrets),
    );
    for (const inner of fields) pending.push(inner.type);
    return {
      kind: 'object',
      fields: Object.fromEntries(fields.map((inner) => [inner.name, withUnit(inner, type.name)])),
      ...(type.isOneOf && { oneOf: true }),
      ...(description && { description }),
    };
  }

  // A work list, since a chain of input types may be longer than the stack is deep.
  function reach(start: GraphQLInputType, keepsSecrets: boolean): void {
    const pending = [start];
    for (const wrapped of pending) {
      const type = getNamedType(wrapped);
      const earlier = reachedWithSecrets.get(type);
      if (earlier === true || earlier === keepsSecrets || isSpecifiedScalarType(type)) continue;
      reachedWithSecrets.set(type, keepsSecrets);
      types[type.name] = convert(type, keepsSecrets, pending);
    }
  }

  return { types, field, reach };
}
