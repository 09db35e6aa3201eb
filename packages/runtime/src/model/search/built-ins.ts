import type { InputFields, InputTypes } from '../../catalog/input-types.ts';
import { ToolError } from '../../base/errors.ts';
import type { FunctionTool } from '../../tools/function-tool.ts';
import { nearest } from '../../base/nearest.ts';
import type { Tool } from '../../call/run.ts';
import { DESCRIBE_TOOL, SEARCH_TOOL } from '../../catalog/built-in-names.ts';
import { describeInput } from '../../view/describe.ts';
import { buildView } from '../../view/input-schema.ts';
import { firstSentence } from '../../view/wording.ts';
import type { Ranker } from './ranker.ts';

const MATCHES = 8;

function builtIn<Input>(
  name: string,
  description: string,
  variables: InputFields,
  execute: (input: Input) => string | Promise<string>,
): FunctionTool {
  const definition = { name, description, kind: 'query', variables, types: {} } as const;
  return {
    ...definition,
    ...buildView(definition, definition.types),
    execute: (input) => execute(input as Input),
  };
}

export function typesOf(tool: Tool, catalogTypes: InputTypes): InputTypes {
  return 'types' in tool ? tool.types : catalogTypes;
}

export function searchTool(search: Ranker): FunctionTool {
  return builtIn(
    SEARCH_TOOL,
    'Finds more tools. Use it when none of yours fits the task.',
    { query: { type: 'String!', description: 'The action and its object, in a few English words.' } },
    async ({ query }: { query: string }) => {
      const found = await search(query, MATCHES);
      if (found.length === 0) return 'No tool matches. Try other words.';
      return found.map(({ name, description }) => `${name}: ${firstSentence(description)}`).join('\n');
    },
  );
}

/** The names of the tools that a result of the search tool lists, best first. */
export function foundToolNames(resultText: string): string[] {
  return resultText.match(/^\w+(?=:)/gm) ?? [];
}

export function describeTool(byName: ReadonlyMap<string, Tool>, types: InputTypes): FunctionTool {
  return builtIn(
    DESCRIBE_TOOL,
    "Shows the shape or the values of a tool's input.",
    {
      tool: { type: 'String!' },
      path: { type: 'String', description: 'Such as filter.owner, or none for all inputs.' },
    },
    ({ tool: name, path }: { tool: string; path?: string | null }) => {
      const tool = byName.get(name);
      if (tool) return describeInput(tool, typesOf(tool, types), path ?? '');
      const closest = nearest(name, byName.keys());
      throw new ToolError(
        `No tool named ${JSON.stringify(name.slice(0, 100))}.${closest.length > 0 ? ` Closest: ${closest.join(', ')}.` : ''}`,
      );
    },
  );
}
