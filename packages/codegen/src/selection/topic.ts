import { memoize, memoizeByName, wordsOf } from '@movie-agent/runtime/internal';
import { getNamedType, isInputObjectType, type GraphQLNamedType, type GraphQLSchema } from 'graphql';
import type { SchemaInput } from '../schema/defaults.ts';
import { hasFields, hasId, type Field, type TypeWithFields } from '../schema/fields.ts';
import { resultsOf, rowTypeOf } from '../schema/lists.ts';

/** What a root field is about, going by its name and its inputs. Its result should show those things. */
export interface Topic {
  kind: 'query' | 'mutation';
  name: string;
  inputs: ReadonlySet<string>;
}

/** Deep enough for `input.patch.dueDate`. */
const INPUT_DEPTH = 2;
const ADDS = /\b(?:add|create|assign|attach|link)\b/;

/** `labelIds`, `labels` and `label` have one stem, as do `pin`, `unpin`, `isPinned` and `pinnedAt`. */
const stemOf = memoizeByName((name) =>
  wordsOf(name)
    .replaceAll(/^(?:is|has|add|added|remove|removed|new) |^un(?=[a-z]{3})| (?:ids?|at)$/g, '')
    .replaceAll(/(?<=\w\w)(?:ies|y|ed|es|e|s)\b/g, '')
    .replaceAll(/(\w)\1\b/g, '$1'),
);

export function topicOf(field: Field, kind: Topic['kind']): Topic {
  const inputs = new Set<string>();
  const add = (input: SchemaInput, depth: number): void => {
    if (/^_?(?:and|or|not)$/i.test(input.name)) return;
    inputs.add(stemOf(input.name));
    const type = getNamedType(input.type);
    if (depth === 0 || !isInputObjectType(type) || /^(?:where|filter|on_conflict)/.test(input.name)) return;
    for (const inner of Object.values(type.getFields())) add(inner, depth - 1);
  };
  // A query's filter names every field, and so says nothing.
  for (const argument of field.args) add(argument, kind === 'mutation' ? INPUT_DEPTH : 0);
  return { kind, name: stemOf(field.name), inputs };
}

/** Whether the topic names the field or, for a list, its rows: `addItemToCart(productId:)` names `items` and `product`. */
export function isAbout({ name, inputs }: Topic, field: Field, parent: TypeWithFields): boolean {
  const { stem, rowStem, isOwnName } = stemsIn(parent)(field);
  if (!isOwnName && inputs.has(stem)) return true;
  return mentions(name, stem, parent) || (rowStem !== undefined && mentions(name, rowStem, parent));
}

/** Each tool asks about every field of its result, and many tools share a result. */
const stemsIn = memoize((parent: TypeWithFields) =>
  memoize((field: Field) => {
    const stem = stemOf(field.name);
    const rows = rowTypeOf(field);
    const rowStem = rows && stemOf(rows.name).replace(`${stemOf(parent.name)} `, '');
    return { stem, rowStem, isOwnName: stem === stemOf(parent.name) };
  }),
);

/** Whether a name has these words, apart from those of the type itself. */
function mentions(name: string, stem: string, parent: TypeWithFields): boolean {
  return name.includes(stem) && ` ${name} `.replace(` ${stemOf(parent.name)} `, ' ').includes(` ${stem} `);
}

const rootsOf = memoize((schema: GraphQLSchema) => {
  const queries = Object.values(schema.getQueryType()?.getFields() ?? {});
  const mutations = Object.values(schema.getMutationType()?.getFields() ?? {});
  const results = (fields: Field[]): Set<GraphQLNamedType> => new Set(fields.flatMap(resultsOf));
  return {
    additions: mutations.filter(({ name }) => ADDS.test(wordsOf(name))),
    read: results(queries),
    written: results(mutations),
  };
});

/** Whether a mutation such as `addLabelToIssue` adds to this list of a record. */
export function isAddedTo(list: Field, parent: TypeWithFields, schema: GraphQLSchema): boolean {
  return rootsOf(schema).additions.some((mutation) => {
    const name = stemOf(mutation.name);
    return (
      mentions(name, stemOf(list.name), parent) &&
      (getNamedType(mutation.type) === parent || ` ${name} `.includes(` ${stemOf(parent.name)} `))
    );
  });
}

/** Whether a mutation gives this list's rows and no query does, as with a payment's refunds. */
export function isOnlyWayToReadBack(list: Field, schema: GraphQLSchema): boolean {
  const rows = rowTypeOf(list);
  return hasFields(rows) && hasId(rows) && rootsOf(schema).written.has(rows) && !hasOwnQuery(rows, schema);
}

/** Whether a model that knows a record's id can ask for the rest of it. */
export function hasOwnQuery(type: GraphQLNamedType, schema: GraphQLSchema): boolean {
  return rootsOf(schema).read.has(type);
}
