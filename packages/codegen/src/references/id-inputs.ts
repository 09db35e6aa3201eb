import {
  memoize,
  namedType,
  resolveType,
  type InputFields,
  type InputTypes,
  type Reference,
} from '@movie-agent/runtime/internal';
import type { GraphQLSchema } from 'graphql';
import type { Field, TypeWithFields } from '../schema/fields.ts';
import { nounsOf } from '../schema/nouns.ts';
import { withoutTypeSuffix } from '../text.ts';
import { recordsIn, recordTypesOf, relationsOf } from './record-types.ts';

/** Deep enough for `filter.owner.id.eq`. */
const MAX_DEPTH = 4;
/** These keys say nothing of whose id is below them. */
const WRAPPERS =
  /^(?:input|request|command|criteria|param|arg|payload|data|where|filter|option|by|key|change|patch|set|object|pk column|condition|connect|is)$/;
const OPERATORS = /^(?:eq|equal|equal to|in)$/;
const LOGIC = /^(?:and|or|not|every|none|on conflict|order by|sort|create)$/;
/** Ids that another system, or the caller, made up. */
const FOREIGN =
  /\b(?:external|client mutation|idempotency|request|correlation|transaction|cursor|after|before)\b/;
const FILTER_TYPE = /filter|where|bool_exp/i;
const ADDS = /\b(?:add|remove|new|copy|clone|duplicate|reply|forward)\b/;
const ASSIGNS = /\b(?:(?:re)?assign|allocate|appoint)\b/;
const CREATES = /\b(?:create|insert|upsert)\b/;

interface IdInput {
  path: string[];
  /** What its name says that it is the id of: `owner`, for `ownerId` and `owner.id`. Empty for a bare `id`. */
  noun: string;
  /** The input type that holds it, if that is no mere wrapper of a relation. */
  holder?: string;
  /** Its type is GraphQL's `ID`, and not only a string or a number with such a name. */
  isId: boolean;
}

/** Lists the id inputs of tools, each with the type of record that it refers to. */
export function createReferenceReader(
  schema: GraphQLSchema,
  types: InputTypes,
): (root: Field, variables: InputFields, argumentNames: ReadonlyMap<string, string>) => Reference[] {
  const below = Array.from({ length: MAX_DEPTH }, (_, depth) =>
    memoize((fields: InputFields): IdInput[] => idInputsIn(fields, depth)),
  );

  function idInputsIn(fields: InputFields, depth: number, names?: ReadonlyMap<string, string>): IdInput[] {
    return Object.entries(fields).flatMap(([key, field]): IdInput[] => {
      const { name: typeName, type } = namedType(resolveType(field.type, types));
      const nouns = nounsOf(key).join(' ');
      const said = nouns.endsWith(' id') ? nouns : nounsOf(names?.get(key) ?? key).join(' ');
      // Where requests are records, as of leave or repairs, a `requestId` of type ID is one of theirs.
      const isOwn =
        type.kind === 'scalar' &&
        type.form === 'id' &&
        typesEndingIn(said.split(' ').at(-2) ?? '', schema).length > 0;
      if (
        field.hidden ||
        field.secret ||
        type.kind === 'enum' ||
        LOGIC.test(said) ||
        (FOREIGN.test(said) && !isOwn && !(said === 'request' && type.kind === 'object'))
      )
        return [];
      const isNamedId = /(?:^| )(?:id|uuid)$/.test(said);
      const noun = said.replace(/ ?\b(?:id|uuid)$/, '');
      if (type.kind === 'scalar') {
        const isId = type.form === 'id' || /uuid/i.test(typeName);
        const takesId = isId ? !OPERATORS.test(said) : isNamedId && /string|int/.test(type.form);
        return takesId ? [{ path: [key], noun, isId }] : [];
      }
      if (isNamedId) {
        const operators = Object.keys(type.fields).filter((name) => OPERATORS.test(nounsOf(name).join(' ')));
        return operators.map((operator) => ({ path: [key, operator], noun, isId: true }));
      }
      const isRelation = !WRAPPERS.test(said);
      // Of a related record's inputs, only its own id is looked for, or a filter would reach every id there is.
      const isFilter = FILTER_TYPE.test(typeName);
      const inner = (below[depth + 1]?.(type.fields) ?? []).filter(
        (input) => input.path.length < MAX_DEPTH - depth && !(isRelation && isFilter && input.noun),
      );
      return inner.map((input) => ({
        ...input,
        path: [key, ...input.path],
        noun: input.noun || (isRelation ? said : ''),
        holder: input.holder ?? typeName,
      }));
    });
  }

  return (root, variables, argumentNames) => {
    const inputs = idInputsIn(variables, 0, argumentNames);
    if (inputs.length === 0) return [];
    const { byNouns, byField } = recordTypesOf(schema);
    const returned = recordsIn(root.type);
    const named = typesNamedIn(root.name, byNouns);
    const around = [...new Set([...named.filter((type) => returned.includes(type)), ...returned, ...named])];

    const byNoun = ({ noun, holder, isId }: IdInput): TypeWithFields | undefined => {
      const owners = [...typesNamedIn(holder ?? '', byNouns), ...around];
      const related = owners.map((owner) => relationsOf(owner).get(noun)).find(Boolean);
      const prefixed = owners
        .map(({ name }) => byNouns.get(`${nounsOf(name).join(' ')} ${noun}`))
        .find(Boolean);
      // `defaultZoneId` is a zone's, while a string such as `slackTeamId` may be another system's.
      const endings =
        isId && !noun.startsWith('by ')
          ? noun.split(' ').map((_, at, words) => words.slice(at).join(' '))
          : [noun];
      return (
        related ??
        byNouns.get(noun) ??
        prefixed ??
        endings.map((ending) => byNouns.get(ending) ?? byField.get(ending)).find(Boolean) ??
        (isId ? listedAs(noun, schema) : undefined) ??
        typesEndingIn(noun, schema).find((type) => (isId ? around : named).includes(type))
      );
    };
    const ofOthers = new Set(inputs.filter(({ noun }) => noun).map(byNoun));
    const isCreation = CREATES.test(nounsOf(root.name).join(' '));
    const ofBareId = ({ holder }: IdInput): TypeWithFields | undefined => {
      const held = typesNamedIn(holder ?? '', byNouns).filter((type) => isObjectOf(holder ?? '', type));
      // A filter's own id is that of the rows which it filters, whatever record they are listed under.
      if (held[0] && FILTER_TYPE.test(holder ?? '')) return held[0];
      const candidates = [
        ...around.filter(
          (type) => named.includes(type) && (returned.includes(type) || isObjectOf(root.name, type)),
        ),
        ...held,
      ];
      return (
        candidates.find((type) => !ofOthers.has(type)) ??
        candidates[0] ??
        (returned.length === 1 ? returned[0] : undefined)
      );
    };

    return inputs.flatMap((input) => {
      // The caller chooses the id of a record that is yet to be made.
      if (isCreation && !input.noun) return [];
      const type = input.noun ? byNoun(input) : ofBareId(input);
      // In `deleteReview(id)` and `cancelOrder(orderId)`, but not in `addToCart(cartId, productId)`.
      const isOnlyId = inputs.filter(({ path }) => path.length <= input.path.length).length === 1;
      // An employee's `managerId` is an employee too, but not the one that changes.
      const isNamedFor = ({ noun }: IdInput): boolean =>
        (byNouns.get(noun) ?? typesEndingIn(noun, schema).find((each) => each === type)) === type;
      // `checkIn(visitId)` and `moveCar(carId, siteId)` give back the record that they change.
      const isReturned =
        returned.length === 1 &&
        returned[0] === type &&
        isNamedFor(input) &&
        inputs.filter(isNamedFor).length === 1;
      const isSubject =
        input.path.length <= 2 &&
        !isCreation &&
        (!input.noun ||
          (isOnlyId && named[0] === type) ||
          (isReturned &&
            (isOnlyId || named[0] === type || ASSIGNS.test(nounsOf(root.name).join(' '))) &&
            !ADDS.test(nounsOf(root.name).join(' '))));
      return [
        {
          path: input.path.join('.'),
          ...(type && { type: type.name }),
          ...(type && isSubject && { subject: true as const }),
        },
      ];
    });
  };
}

const byLastNoun = memoize((schema: GraphQLSchema) =>
  Map.groupBy(new Set(recordTypesOf(schema).byNouns.values()), ({ name }) => nounsOf(name).at(-1)),
);

/** The record types that one word may be short for, as `job` is for `RepairJob`. */
function typesEndingIn(noun: string, schema: GraphQLSchema): TypeWithFields[] {
  return byLastNoun(schema).get(noun) ?? [];
}

/** The type that a list of this name gives, as `staff` gives `StaffMember`s. */
function listedAs(noun: string, schema: GraphQLSchema): TypeWithFields | undefined {
  const query = schema.getQueryType();
  return query ? relationsOf(query).get(noun) : undefined;
}

/** The record types whose names stand in this one, the longest first: `ProductVariant` in `productVariantUpdate`. */
function typesNamedIn(name: string, byNouns: ReadonlyMap<string, TypeWithFields>): TypeWithFields[] {
  const nouns = nounsOf(name);
  const found: TypeWithFields[] = [];
  for (let length = nouns.length; length > 0; length--) {
    for (let start = 0; start + length <= nouns.length; start++) {
      const type = byNouns.get(nouns.slice(start, start + length).join(' '));
      if (type) found.push(type);
    }
  }
  return found;
}

/** Whether a name is about this type, as `deleteOrder` and `orderDelete` are, and `deleteOrderNote` is not. */
function isObjectOf(name: string, type: TypeWithFields): boolean {
  const said = ` ${nounsOf(name)
    .join(' ')
    .replaceAll(/ (?:bulk|batch|many|one|input|unique|where|filter|parameter|bool exp)\b/g, '')} `;
  const own = withoutTypeSuffix(nounsOf(type.name).join(' '));
  const [before = '', after = ''] = said.split(` ${own} `);
  return before === ''
    ? after.trim().split(' ').length < 2
    : /^(?:$|(?:to|from|by|for|in|as|with|on) )/.test(after);
}
