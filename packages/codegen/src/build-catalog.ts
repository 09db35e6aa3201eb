import { hash } from 'node:crypto';
import { ConfigError, type Catalog, type CatalogTool, type JsonSchema } from '@movie-agent/runtime';
import {
  buildView,
  didYouMean,
  findRowFilters,
  isRequired,
  joinSentences,
  needsApproval,
  resolveType,
  type FieldCall,
  type InputFields,
  type InputTypes,
} from '@movie-agent/runtime/internal';
import type { DocumentNode, GraphQLSchema } from 'graphql';
import type { AllowList } from './allow-list.ts';
import { listCandidates } from './candidates.ts';
import { chooseListed, chooseUnlisted, type SkippedField } from './choose-tools.ts';
import { createDataSchemas } from './data/data-schema.ts';
import type { ResponseField } from './data/response-tree.ts';
import { createInputCollector } from './inputs/input-collector.ts';
import { draftAuthored } from './operations/authored.ts';
import { cardOf } from './operations/card.ts';
import type { DraftContext } from './operations/draft.ts';
import { fieldCallsOf } from './operations/field-calls.ts';
import { createOperationGenerator } from './operations/generated.ts';
import { checkOperations, collectOperations } from './operations/library.ts';
import { withoutPaths } from './operations/private-fields.ts';
import { aliasesOf, resultFactsOf } from './operations/result-facts.ts';
import { resultUnitsOf } from './operations/result-units.ts';
import { checkOptions, type CatalogOptions } from './options.ts';
import { problemAt, throwProblems } from './problems.ts';
import { linkTools } from './references/link-tools.ts';
import { readFieldRules } from './schema/field-rules.ts';
import { sortByName, sortKeys } from './text.ts';

export interface CatalogSources extends CatalogOptions {
  schema: GraphQLSchema;
  /** Hand-written operations and fragments. */
  documents?: readonly DocumentNode[];
  /** With a list, only what it names is a tool. */
  allow?: AllowList;
}

export interface Generation {
  catalog: Catalog;
  schema: GraphQLSchema;
  /** Gives the JSON Schema of each tool's data, by the tool's name. */
  dataSchemas: ReadonlyMap<string, () => JsonSchema>;
  /** The names of the tools whose operations were generated. */
  generated: string[];
  /** The root fields and operations that did not become tools, and why. */
  skipped: SkippedField[];
  warnings: string[];
}

interface EarlierChecks {
  /** graphql-codegen has validated the documents. */
  prevalidated?: boolean;
  /** Files that could not be read, to report with the rest. */
  problems?: string[];
}

const DEFAULT_PAGE_SIZE = 20;

/** Throws a ConfigError that lists every bad operation and allow-list line. */
export function buildCatalog(
  sources: CatalogSources,
  { prevalidated = false, problems = [] }: EarlierChecks = {},
): Generation {
  checkOptions(sources);
  const { schema, documents = [], allow, all = false, scalars } = sources;
  if (allow && all)
    throw new ConfigError('"all" takes the place of an allow-list. Give one of them, not both.');

  const { operations, unnamed } = collectOperations(documents, schema);
  for (const node of allow ? [] : unnamed)
    problems.push(problemAt(node, 'This operation needs a name, which becomes the name of its tool.'));
  if (!allow && !all && operations.length === 0 && problems.length === 0) {
    throw new ConfigError(
      'There is nothing to make tools of. Give operations, an allow-list, or "all" for every root field.',
    );
  }
  const warnings = new Set<string>();
  const rules = readFieldRules(sources, schema, problems, warnings);
  const skipped: SkippedField[] = [];
  const candidates = listCandidates(schema, operations);
  const choices = allow
    ? chooseListed(candidates, allow, rules, problems)
    : chooseUnlisted(candidates, all, rules, schema, skipped);
  const chosen = choices.flatMap(({ candidate }) => ('operation' in candidate ? candidate.operation : []));
  problems.push(...checkOperations(chosen, schema, prevalidated));

  const inputs = createInputCollector(schema, scalars, warnings);
  const context: DraftContext = {
    schema,
    rules,
    scalars,
    pageSize: sources.pageSize ?? DEFAULT_PAGE_SIZE,
    inputs,
    dataSchemas: createDataSchemas(schema, scalars),
    problems,
    warnings,
  };
  const generateOperation = createOperationGenerator(context, allow !== undefined);
  const calls: FieldCall[][] = [];
  const results: ResponseField[][] = [];
  const { cards = {} } = sources;
  const drafts = choices.map(({ candidate, roles }, index) => {
    const kind = candidate.kind === 'mutation' ? 'mutation' : 'query';
    const name = candidate.toolName;
    const { tree, ...draft } =
      'root' in candidate
        ? generateOperation(candidate.root.field, kind, name, candidate.list)
        : draftAuthored(candidate.operation, kind, context);
    calls[index] = fieldCallsOf(candidate, draft.variables);
    if (kind === 'mutation' && sources.clearable) draft.clearable = true;
    if (kind === 'mutation' && sources.allRows?.includes(name)) draft.allRows = true;
    if (kind === 'mutation' && !draft.allRows) {
      const filters = findRowFilters(calls[index], draft.variables, inputs.types);
      if (filters.length > 0) draft.filters = filters;
    }
    results[index] = tree.roots;
    if (Object.hasOwn(cards, name)) draft.card = { wording: cards[name] };
    const flat = flatVariable(draft.variables, inputs.types);
    draft.description = joinSentences(draft.description, resultUnitsOf(tree, scalars));
    return {
      name,
      ...draft,
      ...aliasesOf(tree),
      ...resultFactsOf(name, draft, tree, context, sources),
      ...(needsApproval(draft) && cardOf({ ...draft, name, flat }, calls[index], inputs.types, problems)),
      ...(roles && { roles }),
      ...(flat !== undefined && { flat }),
    };
  });
  linkTools(drafts, { ...sources, types: inputs.types, calls, results, problems });
  const writes = drafts.filter(({ kind }) => kind === 'mutation').map(({ name }) => name);
  const { allRows = [], rejected = {} } = sources;
  for (const [option, names] of Object.entries({
    allRows,
    rejected: Object.keys(rejected),
    cards: Object.keys(cards),
  })) {
    for (const name of names.filter((each) => !writes.includes(each)))
      problems.push(`"${option}" names "${name}", which is no mutation tool.${didYouMean(name, writes)}`);
  }
  throwProblems(problems);

  const types = sortKeys(inputs.types);

  const tools = sortByName(drafts).map(({ dataSchema, ...tool }): CatalogTool => ({
    ...tool,
    hash: hash('sha256', tool.document),
    ...buildView(tool, types, { maxTokens: sources.maxTokensPerTool }),
    ...(sources.outputSchemas && { outputSchema: withoutPaths(dataSchema(), tool.privatePaths) }),
  }));
  return {
    catalog: { formatVersion: 2, tools, types },
    schema,
    dataSchemas: new Map(drafts.map(({ name, dataSchema }) => [name, dataSchema])),
    generated: choices.flatMap(({ candidate }) => ('root' in candidate ? candidate.toolName : [])).sort(),
    skipped,
    warnings: [...warnings],
  };
}

/**
 * A sole required input object is shown flat, unless it is @oneOf or has a field named like its variable.
 * Nor is one with no field to show, since a flat write with no arguments is refused.
 */
function flatVariable(variables: InputFields, types: InputTypes): string | undefined {
  const [sole, ...others] = Object.entries(variables);
  if (!sole || others.length > 0 || !isRequired(sole[1])) return undefined;
  const [name, variable] = sole;
  const resolved = resolveType(variable.type, types);
  if (resolved.list || resolved.type.kind !== 'object') return undefined;
  const { oneOf, fields } = resolved.type;
  const showsFields = Object.values(fields).some((field) => !field.hidden || isRequired(field));
  return oneOf || Object.hasOwn(fields, name) || !showsFields ? undefined : name;
}
