import { ToolError } from '../../base/errors.ts';
import { DESCRIBE_TOOL, SEARCH_TOOL } from '../../catalog/built-in-names.ts';
import type { AllowedTools } from '../../tools/allowed-tools.ts';
import { functionTool } from '../../tools/function-tool.ts';
import type { Tool } from '../../tools/tool.ts';
import { describeInput } from '../../view/describe.ts';
import { firstSentence } from '../../view/wording.ts';

/** Its data is the names and descriptions of the tools that it found, best first. */
export function searchTool(search: (query: string) => Promise<Tool[]>): Tool {
  return functionTool({
    name: SEARCH_TOOL,
    description: 'Finds more tools. Use it when none of yours fits the task.',
    variables: {
      query: { type: 'String!', description: 'The action and its object, in a few English words.' },
    },
    execute: async ({ query }: { query: string }) =>
      (await search(query)).map(({ name, description }) => ({ name, description })),
    show: (found) =>
      found.map(({ name, description }) => `${name}: ${firstSentence(description)}`).join('\n') ||
      'No tool matches. Try other words.',
  });
}

export function describeTool(tools: AllowedTools): Tool {
  return functionTool({
    name: DESCRIBE_TOOL,
    description: "Shows the shape or the values of a tool's input.",
    variables: {
      tool: { type: 'String!' },
      path: { type: 'String', description: 'Such as filter.owner, or none for all inputs.' },
    },
    execute({ tool: name, path }: { tool: string; path?: string | null }) {
      const tool = tools.get(name);
      if (!tool) throw new ToolError(tools.unknownToolText(name));
      return describeInput(tool, tool.types, path ?? '');
    },
  });
}
