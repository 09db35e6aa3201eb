import { memoize, type InputField, type InputFields } from '@movie-agent/runtime/internal';
import {
  isInputType,
  print,
  typeFromAST,
  type FragmentDefinitionNode,
  type VariableDefinitionNode,
} from 'graphql';
import { responseTree } from '../data/response-tree.ts';
import { jsonOf } from '../schema/defaults.ts';
import { problemAt } from '../problems.ts';
import { offerNull } from './clearable.ts';
import { authoredText } from './comments.ts';
import { readAnnotations } from './directives.ts';
import { describeFromSchema, type DraftContext, type ToolDraft } from './draft.ts';
import type { AuthoredOperation } from './library.ts';
import { excludedPathsOf } from './private-fields.ts';
import { rootFieldsOf, type Usage } from './usage.ts';

export function draftAuthored(
  { name: operationName, node: operation, sent, usage, privatePaths }: AuthoredOperation,
  kind: 'query' | 'mutation',
  context: DraftContext,
): ToolDraft {
  const { schema, rules, inputs, dataSchemas, problems } = context;
  const variables: InputFields = {};
  const bind: Record<string, string> = {};
  for (const definition of operation.variableDefinitions ?? []) {
    const name = definition.variable.name.value;
    const annotations = readAnnotations(definition, problems);
    const bound = annotations.get('bind');
    if (bound) {
      bind[name] = bound.values[0] ?? name;
      continue;
    }
    let variable = describeVariable(definition, usage, context);
    const clearable = annotations.get('clearable');
    if (clearable) {
      for (const path of clearable.values.length > 0
        ? clearable.values.map((text) => text.split('.'))
        : [[]]) {
        const offered = offerNull(variable, path, operationName, inputs.types);
        if (typeof offered === 'string') problems.push(problemAt(clearable.node, offered));
        else variable = offered;
      }
    }
    variables[name] = variable;
  }

  const annotations = readAnnotations(operation, problems);
  const description = authoredText(operation);
  const card = annotations.get('card');
  if (card && !card.node.arguments?.length) problems.push(problemAt(card.node, '@card needs its "text".'));
  if (card && kind === 'query' && !annotations.has('approval'))
    problems.push(problemAt(card.node, '@card words a request for approval, and this query needs none.'));

  const fragments = new Map(usage.fragments.map((fragment) => [fragment.name.value, fragment]));
  const tree = responseTree(sent, fragments, schema);
  const hidden = [...privatePaths, ...excludedPathsOf(tree, rules)];
  return {
    kind,
    ...(description ? { description } : describeFromSchema(operationName, rootFieldsOf(usage))),
    document: [print(sent), ...usage.fragments.map(printFragment)].join('\n\n'),
    operationName,
    variables,
    tree,
    dataSchema: () => dataSchemas(sent, fragments),
    ...(hidden.length > 0 && { privatePaths: hidden }),
    ...(Object.keys(bind).length > 0 && { bind }),
    ...(card && { card: { wording: card.values.join(' ') } }),
    ...(kind === 'query' && annotations.has('approval') && { approval: true }),
    ...(kind === 'mutation' && annotations.has('allRows') && { allRows: true }),
    ...(kind === 'mutation' && annotations.has('clearable') && { clearable: true }),
  };
}

/** A variable has its own type and default, and inherits the rest from the arguments that it fills. */
function describeVariable(
  definition: VariableDefinitionNode,
  usage: Usage,
  { schema, inputs }: DraftContext,
): InputField {
  const type = typeFromAST(schema, definition.type);
  // Validation has reported it.
  if (!isInputType(type)) return { type: 'String' };
  inputs.reach(type, true);
  const name = definition.variable.name.value;
  const inherited = (usage.inputs.get(name) ?? []).map((use) => inputs.field(...use));
  const authored = authoredText(definition);
  const effects = [...new Set(usage.switches.get(name))].join('; ');
  const description = authored ?? inherited.find((field) => field.description)?.description ?? effects;
  const reference = String(type);
  const [sole] = inherited.length === 1 ? inherited : [];
  const inheritsDefault = !reference.endsWith('!') && sole?.type.replace(/!$/, '') === reference;
  const fallback = definition.defaultValue
    ? jsonOf(definition.defaultValue, type)
    : inheritsDefault
      ? sole?.default
      : undefined;
  const bounds = inherited.flatMap(({ constraints }) => Object.entries(constraints ?? {}));
  return {
    type: reference,
    ...(description && { description }),
    ...(authored && { authored: true }),
    ...(inherited.some(({ secret }) => secret) && { secret: true }),
    ...(fallback !== undefined && { default: fallback }),
    ...(bounds.length > 0 && { constraints: Object.fromEntries(bounds) }),
  };
}

const printFragment = memoize((fragment: FragmentDefinitionNode) =>
  print({ ...fragment, description: undefined }),
);
