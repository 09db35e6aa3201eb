import { join } from 'node:path';
import * as fc from 'fast-check';
import {
  execute,
  getNullableType,
  getVariableValues,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isScalarType,
  parse,
  typeFromAST,
} from 'graphql';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { renderOutput, writeOutputs } from '../src/index.ts';
import { OPERATIONS, SHOP } from '../../../tests/shop/schema.ts';
import { build, project } from './support.ts';

const SCALARS = {
  Int: fc.integer(),
  Float: fc.double({ noNaN: true, noDefaultInfinity: true }),
  Boolean: fc.boolean(),
  Long: fc.bigInt().map(String),
  DateTime: fc.constantFrom('2024-01-31T09:30:00Z', '2024-01-31T09:30:00.5+02:00'),
};
const JUNK = fc.constantFrom(null, 2 ** 31, 1.5, 'x', true, {}, { stray: 1 }, [null], {
  id: '1',
  email: 'a',
});

const unspoilt = (values) => values;

/** Values of a type. `spoil` may swap any part for another value. */
function valuesOf(wrapped, spoil, depth = 0) {
  const type = getNullableType(wrapped);
  if (isListType(type))
    return spoil(
      depth > 3 ? fc.constant([]) : fc.array(valuesOf(type.ofType, spoil, depth + 1), { maxLength: 2 }),
    );
  if (isEnumType(type)) return spoil(fc.constantFrom(...type.getValues().map(({ name }) => name)));
  if (!isInputObjectType(type)) return spoil(SCALARS[type.name] ?? fc.string());
  const fields = Object.values(type.getFields());
  if (!type.isOneOf) return spoil(objectsOf(fields, spoil, depth + 1));
  return spoil(
    fc.oneof(
      ...fields.map(({ name, type: inner }) => fc.record({ [name]: valuesOf(inner, spoil, depth + 1) })),
    ),
  );
}

function objectsOf(fields, spoil, depth) {
  const requiredKeys = fields.filter(({ type }) => isNonNullType(type)).map(({ name }) => name);
  return fc.record(Object.fromEntries(fields.map(({ name, type }) => [name, valuesOf(type, spoil, depth)])), {
    requiredKeys,
  });
}

async function zodCases() {
  const generation = build(SHOP);
  const path = join(project({}), 'tools.zod.ts');
  await writeOutputs(generation, [{ path }]);
  const { schemas } = await import(path);
  return generation.catalog.tools.map((tool) => {
    const definitions = parse(tool.document).definitions[0].variableDefinitions ?? [];
    const variables = definitions.map((node) => ({
      name: node.variable.name.value,
      type: typeFromAST(generation.schema, node.type),
    }));
    return {
      tool,
      zod: schemas[tool.name],
      argumentsWith: (spoil) =>
        objectsOf(
          tool.flat ? Object.values(getNullableType(variables[0].type).getFields()) : variables,
          spoil,
          0,
        ),
      errorsOf: (args) =>
        getVariableValues(generation.schema, definitions, tool.flat ? { [tool.flat]: args } : args).errors,
    };
  });
}

test('what a Zod schema accepts, GraphQL accepts', async () => {
  const spoil = (values) => fc.oneof({ arbitrary: values, weight: 9 }, { arbitrary: JUNK, weight: 1 });
  const seen = { true: 0, false: 0 };
  for (const { zod, argumentsWith, errorsOf } of await zodCases()) {
    const isSound = (args) => {
      const { success } = zod.safeParse(args);
      seen[success]++;
      if (success) expect(errorsOf(args)).toBeUndefined();
    };
    await fc.assert(fc.property(argumentsWith(spoil), isSound), {
      seed: 3,
      endOnFailure: true,
      numRuns: 300,
    });
  }
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(500);
});

test('a Zod schema takes every well-formed input, and adds nothing', async () => {
  for (const { tool, zod, argumentsWith } of await zodCases()) {
    const inputs = argumentsWith(unspoilt).filter((args) => !tool.flat || Object.keys(args).length > 0);
    await fc.assert(
      fc.property(inputs, (args) => {
        expect(zod.parse(args)).toEqual(args);
      }),
      { seed: 3, endOnFailure: true, numRuns: 60 },
    );
  }
});

test('Zod schemas hold bounds and the rules on null, and never fall back to any', async () => {
  const generation = build(
    `${SHOP} extend type Query { rate(stars: [Int!] @constraint(min: 1, maxItems: 1), word: String @Pattern(regexp: "\\\\p{L}+")): Int }`,
  );
  const path = join(project({}), 'tools.zod.ts');
  await writeOutputs(generation, [{ path }]);
  const { rate, editOrder, deleteOrders } = (await import(path)).schemas;
  const accepts = (schema, ...inputs) => inputs.map((args) => schema.safeParse(args).success);
  expect(accepts(rate, { stars: [1] }, { stars: null }, { stars: [0] }, { stars: [1, 1] })).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(accepts(rate, { word: 'é' }, { word: 'p{L}' })).toEqual([true, false]);
  expect(accepts(editOrder, { id: '1', patch: { note: null } })).toEqual([false]);
  expect(accepts(deleteOrders, {})).toEqual([false]);
  expect(await renderOutput(generation, 'zod')).not.toMatch(/z\.(any|unknown)\(/);
});

test('whatever a server returns fits the output schema', async () => {
  const { catalog, schema } = build(SHOP, { operations: OPERATIONS, all: true, outputSchemas: true });
  const leavesOf = (name) => valuesOf(schema.getType(name), unspoilt);
  const outputs = catalog.tools.map((tool) => [parse(tool.document), z.fromJSONSchema(tool.outputSchema)]);
  await fc.assert(
    fc.property(fc.gen(), (draw) => {
      const valueOf = (wrapped) => {
        const type = getNullableType(wrapped);
        if (type === wrapped && draw(fc.nat, 3) === 0) return null;
        if (isListType(type)) return [valueOf(type.ofType), valueOf(type.ofType)];
        if (isScalarType(type) || isEnumType(type)) return draw(leavesOf, type.name);
        return {
          __typename: isAbstractType(type) ? draw(fc.constantFrom, 'Customer', 'Order') : type.name,
        };
      };
      for (const [document, output] of outputs) {
        const variableValues = {
          id: '1',
          text: 'a',
          tenant: '1',
          where: {},
          patch: {},
          input: { who: { id: '1' } },
          withLines: draw(fc.boolean),
        };
        const { data, errors } = execute({
          schema,
          document,
          variableValues,
          fieldResolver: (_, __, ___, info) => valueOf(info.returnType),
        });
        expect(errors?.map(String)).toBeUndefined();
        expect(output.safeParse(data).error).toBeUndefined();
      }
    }),
    { seed: 3, endOnFailure: true, numRuns: 25 },
  );
  expect(outputs.every(([, output]) => !output.safeParse({}).success)).toBe(true);
});
