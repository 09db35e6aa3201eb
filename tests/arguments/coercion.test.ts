import * as fc from 'fast-check';
import {
  getVariableValues,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isRequiredArgument,
  parse,
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLInputType,
  type OperationDefinitionNode,
} from 'graphql';
import { expect, it } from 'vitest';
import { prepareArguments } from '../../packages/runtime/src/arguments/prepare.ts';
import { catalog, schema } from './library.ts';

const SCALARS: Record<string, fc.Arbitrary<unknown>> = {
  Int: fc.integer(),
  Float: fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
  Boolean: fc.boolean(),
  ID: fc.stringMatching(/^[a-f\d]{1,8}$/),
  Long: fc.bigInt().map(String),
  Decimal: fc.integer().map((value) => `${value}.50`),
  DateTime: fc.constant('2020-01-01T00:00:00Z'),
  JSON: fc.dictionary(fc.string(), fc.oneof(fc.string(), fc.integer(), fc.constant(null)), {
    noNullPrototype: true,
  }),
};
const text = fc.oneof(fc.string(), fc.constantFrom('', 'null', '5', 'true', '[1]', '{"a":1}'));

/** Values that fit, made from graphql-js's own types and not from the catalog. */
function fitting(type: GraphQLInputType, nulls: boolean, depth: number): fc.Arbitrary<unknown> {
  const inner = isNonNullType(type) ? type.ofType : type;
  let value: fc.Arbitrary<unknown>;
  if (isListType(inner)) {
    value = depth > 4 ? fc.constant([]) : fc.array(fitting(inner.ofType, nulls, depth + 1), { maxLength: 2 });
  } else if (isEnumType(inner)) {
    value = fc.constantFrom(...inner.getValues().map(({ name }) => name));
  } else if (isInputObjectType(inner)) {
    const fields = Object.values(inner.getFields());
    value = inner.isOneOf
      ? fc.oneof(
          ...fields.map((field) => fitting(field.type, false, depth).map((one) => ({ [field.name]: one }))),
        )
      : fittingFields(fields, nulls, depth + 1);
  } else {
    value = SCALARS[inner.name] ?? text;
  }
  return nulls && inner === type ? fc.option(value) : value;
}

function fittingFields(
  fields: readonly (GraphQLArgument | GraphQLInputField)[],
  nulls: boolean,
  depth: number,
) {
  return fc.record(Object.fromEntries(fields.map(({ name, type }) => [name, fitting(type, nulls, depth)])), {
    requiredKeys: fields
      .filter((field) => isRequiredArgument(field as GraphQLArgument))
      .map(({ name }) => name),
    noNullPrototype: true,
  });
}

/** Makes a model's mistakes, and some that no model makes, wherever the dice say. */
function spoil(value: unknown, roll: () => number): unknown {
  let spoilt = value;
  if (Array.isArray(value)) spoilt = value.map((item) => spoil(item, roll));
  else if (value && typeof value === 'object') {
    const entries = Object.entries(value).flatMap(([key, item]): [string, unknown][] => {
      const inner = spoil(item, roll);
      const children = inner && typeof inner === 'object' ? Object.entries(inner) : [];
      const mistakes: [string, unknown][][] = [
        [],
        children,
        children.map(([child, each]) => [`${key}.${child}`, each]),
        [[key.toUpperCase(), inner]],
        [
          [key, inner],
          [`_${key}`, spoil(item, roll)],
        ],
      ];
      return mistakes[roll()] ?? [[key, inner]];
    });
    spoilt = Object.fromEntries(entries);
  }
  const json = JSON.stringify(spoilt);
  const mistakes = [
    json,
    json?.toLowerCase(),
    [spoilt],
    Object.values(spoilt ?? {})[0],
    null,
    '',
    2 ** 31,
    1.5,
  ];
  const choice = roll();
  return choice < mistakes.length ? mistakes[choice] : spoilt;
}

// Random filters often match every row, which has a test of its own.
const tools = catalog.tools
  .filter(({ name }) => name !== 'review' && name !== 'ping')
  .map((tool) => ({ ...tool, filters: undefined }));
const argumentsOf = ({ name, kind }: (typeof tools)[number]) => {
  const root = kind === 'query' ? schema.getQueryType() : schema.getMutationType();
  return fittingFields(root?.getFields()[name]?.args ?? [], kind === 'query', 0);
};

it.each(tools)('$name sends what fits unchanged, as an object or as text', async (tool) => {
  await fc.assert(
    fc.property(argumentsOf(tool), (variables) => {
      for (const raw of [variables, JSON.stringify(variables)]) {
        expect(prepareArguments(tool, catalog.types, raw)).toEqual({ ok: true, variables, repairs: [] });
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

it.each(tools)("$name sends only what passes graphql-js's coercion", async (tool) => {
  const { variableDefinitions = [] } = parse(tool.document).definitions[0] as OperationDefinitionNode;
  let repaired = 0;
  await fc.assert(
    fc.property(
      argumentsOf(tool),
      fc.array(fc.nat(40), { minLength: 60, maxLength: 60 }),
      (variables, dice) => {
        let next = 0;
        const prepared = prepareArguments(
          tool,
          catalog.types,
          spoil(variables, () => dice[next++] ?? 40),
        );
        if (!prepared.ok) return;
        if (prepared.repairs.length > 0) repaired++;
        expect(getVariableValues(schema, variableDefinitions, prepared.variables).errors).toBeUndefined();
        // What was repaired needs no more repair.
        expect(prepareArguments(tool, catalog.types, prepared.variables)).toEqual({
          ok: true,
          variables: prepared.variables,
          repairs: [],
        });
      },
    ),
    { seed: 2, numRuns: 500 },
  );
  expect(repaired).toBeGreaterThan(10);
});

it('takes a forced null as "not given", at any depth, under a strict dialect', () => {
  const loans = tools.find(({ name }) => name === 'loans');
  const raw = { state: 'OPEN', reader: { cardId: '1', email: null } };
  expect(loans && prepareArguments(loans, catalog.types, raw, { nullMeansAbsent: true })).toEqual({
    ok: true,
    variables: { state: 'OPEN', reader: { cardId: '1' } },
    repairs: [],
  });
});
