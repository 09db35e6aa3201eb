import type { FunctionTool, ToolContext } from '@movie-agent/runtime';
import { buildView, type InputFields } from '@movie-agent/runtime/internal';

/** What `defineTool` makes, from GraphQL types in place of a schema library that would slow every start. */
export function readOnlyTool<Name extends string, Args, Data>(options: {
  name: Name;
  description: string;
  variables: InputFields;
  roles?: string[];
  execute(args: Args, context: ToolContext): Data | Promise<Data>;
}): FunctionTool<Name, Args, Data> {
  const tool = { ...options, kind: 'query', types: {} } as const;
  return { ...tool, ...buildView(tool, tool.types) };
}
