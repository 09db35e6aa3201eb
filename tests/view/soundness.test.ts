import { readFileSync } from 'node:fs';
import { catalogFromSdl } from '@movie-agent/codegen';
import type { Catalog, CatalogTool, JsonSchema } from '@movie-agent/runtime';
import { isRecord } from '@movie-agent/runtime/internal';
import * as fc from 'fast-check';
import {
  buildSchema,
  getVariableValues,
  type GraphQLSchema,
  type OperationDefinitionNode,
  parse,
} from 'graphql';
import { describe, expect, it } from 'vitest';
import { randomSdl } from './random-schema.ts';
import { styles } from './styles.ts';
import { parts, toolTokens, unmentioned, valuesOf } from './views.ts';

const PORTABLE_KEYWORDS =
  'type description properties required items enum anyOf default format minimum maximum minLength maxLength minItems maxItems pattern maxProperties'.split(
    ' ',
  );

/** graphql-js would otherwise find a value for a field named `constructor` in every object. */
const withoutPrototype = (_: string, value: unknown) =>
  isRecord(value) ? Object.setPrototypeOf(value, null) : value;

async function expectSound(tool: CatalogTool, view: JsonSchema, schema: GraphQLSchema, samples: number) {
  const { variableDefinitions = [] } = parse(tool.document).definitions[0] as OperationDefinitionNode;
  for (const value of await fc.sample(valuesOf(view), { numRuns: samples, seed: 7 })) {
    const variables = JSON.parse(
      JSON.stringify(tool.flat ? { [tool.flat]: value } : value),
      withoutPrototype,
    );
    expect(getVariableValues(schema, variableDefinitions, variables).errors?.[0]?.message).toBeUndefined();
  }
}

async function expectGoodView(tool: CatalogTool, catalog: Catalog, schema: GraphQLSchema, samples: number) {
  await expectSound(tool, tool.inputSchema, schema, samples);
  expect(unmentioned(tool, catalog)).toEqual([]);
  const keywords = parts(JSON.parse(JSON.stringify(tool.inputSchema))).flatMap(Object.keys);
  expect(keywords.filter((keyword) => !PORTABLE_KEYWORDS.includes(keyword))).toEqual([]);
}

describe('on random schemas', () => {
  it('graphql-js accepts whatever a view describes, and the rest is named', async () => {
    await fc.assert(
      fc.property(randomSdl, fc.constantFrom(150, 400, 1000), async (sdl, maxTokensPerTool) => {
        const catalog = catalogFromSdl(sdl, { maxTokensPerTool });
        const required = catalogFromSdl(sdl, { maxTokensPerTool: 1 });
        const schema = buildSchema(sdl);
        for (const [index, tool] of catalog.tools.entries()) {
          await expectGoodView(tool, catalog, schema, 6);
          const least = toolTokens(required.tools[index]);
          expect(toolTokens(tool)).toBeLessThanOrEqual(Math.max(maxTokensPerTool, least));
        }
      }),
      { seed: 11, numRuns: 60, endOnFailure: true },
    );
  });

  it('so does it where null is offered', async () => {
    await fc.assert(
      fc.property(randomSdl, async (sdl) => {
        const schema = buildSchema(sdl);
        for (const tool of catalogFromSdl(sdl, { clearable: true }).tools)
          await expectSound(tool, tool.inputSchema, schema, 6);
      }),
      { seed: 12, numRuns: 20, endOnFailure: true },
    );
  });
});

describe.each(Object.entries(styles))('in the style of %s', (_, sdl) => {
  const catalog = catalogFromSdl(sdl);

  it('every tool is sound, complete and within 1,000 tokens', async () => {
    const schema = buildSchema(sdl);
    expect(catalog.tools).toHaveLength(12);
    for (const tool of catalog.tools) {
      await expectGoodView(tool, catalog, schema, 3);
      expect(toolTokens(tool)).toBeLessThanOrEqual(1000);
    }
  });
});

it.each(['postgraphile', 'strapi', 'prisma'] as const)(
  'a %s filter shows its most useful fields with their comparators',
  (style) => {
    const { filter, filters, where } = catalogFromSdl(styles[style]).tools.find(
      ({ kind }) => kind === 'query',
    )!.inputSchema.properties!;
    const shown = (filter ?? filters ?? where).properties!;
    const operators = (name: string) => Object.keys(shown[name].properties!).join(' ');
    expect(operators('id')).toMatch(/\beq/);
    expect(operators('name')).toMatch(/contains|includes/);
    expect(operators('createdAt')).toMatch(/gte|greaterThanOrEqualTo/);
  },
);

it("GitHub's tools are sound, and take at most 40,000 tokens", async () => {
  const sdl = readFileSync(new URL('schema.graphql', import.meta.resolve('@octokit/graphql-schema')), 'utf8');
  const schema = buildSchema(sdl, { assumeValid: true });
  const catalog = catalogFromSdl(sdl);
  for (const tool of catalog.tools) await expectGoodView(tool, catalog, schema, 2);
  const tokens = catalog.tools.map((tool) => toolTokens(tool));
  expect(tokens.length).toBeGreaterThan(250);
  expect(Math.max(...tokens)).toBeLessThanOrEqual(1000);
  expect(tokens.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(40_000);
});
