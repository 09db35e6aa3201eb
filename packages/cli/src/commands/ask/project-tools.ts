import { defineTool, ToolError, type FunctionTool } from '@movie-agent/runtime';
import { messageOf } from '@movie-agent/runtime/internal';
import { z } from 'zod';
import type { NewTool, ToolPlan } from '../../project/add-tool.ts';
import { sourcesOf } from '../../project/sources.ts';
import type { Settings } from '../../settings/settings.ts';

export const PROJECT_SYSTEM_MESSAGE =
  'You help a developer with their GraphQL project. Answer every request by calling a tool, then sum its result up in a sentence or two. Never guess, and accept a denial.';

type Facts = typeof import('../../project/schema-facts.ts');
type Schema = Parameters<Facts['listTypes']>[0];

// Each is one word, so neither can add a line or a comment to the allow-list.
const fieldName = z.string().regex(/^\w+(\.\w+)?$/, 'Give the name of one query or mutation');
const roleName = z.string().regex(/^[^\s,:#]+$/, 'Give one word for each role');

/** The toolkit's own commands as function tools. Each loads its code only when it is called. */
export function projectTools(settings: Settings, onResult: (text: string) => void): FunctionTool[] {
  // Read at each call, since the person may edit or repair the schema during the conversation.
  const loadSchema = async (): Promise<Schema> => {
    const sources = await sourcesOf(settings);
    return (await import('@movie-agent/codegen')).loadProjectSchema(sources.schema, sources);
  };
  const answer = async (work: () => Promise<string>): Promise<string> => {
    const text = await withVisibleErrors(work);
    onResult(text);
    return text;
  };
  const fromSchema = (read: (facts: Facts, schema: Schema) => string): Promise<string> =>
    answer(async () => read(await import('../../project/schema-facts.ts'), await loadSchema()));
  const plan = async (wanted: NewTool): Promise<ToolPlan> =>
    (await import('../../project/add-tool.ts')).planTool(await sourcesOf(settings), settings.root, wanted);

  return [
    defineTool({
      name: 'list_types',
      description: "Lists the names of the schema's types.",
      input: z.object({ containing: z.string().optional().describe('Part of a name') }),
      execute: ({ containing }) => fromSchema((facts, schema) => facts.listTypes(schema, containing)),
    }),
    defineTool({
      name: 'describe_type',
      description: 'Shows the structure of one type, and the types that refer to it.',
      input: z.object({ type: z.string() }),
      execute: ({ type }) => fromSchema((facts, schema) => facts.describeType(schema, type)),
    }),
    defineTool({
      name: 'find_fields',
      description: 'Finds which types have a field of this name.',
      input: z.object({ field: z.string() }),
      execute: ({ field }) => fromSchema((facts, schema) => facts.findFields(schema, field)),
    }),
    defineTool({
      name: 'list_tools',
      description: "Lists the project's tools, with their roles and token cost.",
      input: z.object({ role: z.string().optional() }),
      execute: ({ role }) =>
        answer(async () => {
          const { describeTools, listTools } = await import('../tools/list-tools.ts');
          return describeTools(await listTools({ ...settings, role }), role);
        }),
    }),
    defineTool({
      name: 'add_tool',
      description: 'Makes a new tool for a query or mutation.',
      input: z.object({
        name: fieldName,
        roles: z.array(roleName).optional().describe('Only if the user names some'),
      }),
      writes: true,
      preview: (wanted) =>
        withVisibleErrors(async () =>
          (await import('../../project/add-tool.ts')).describePlan(await plan(wanted)),
        ),
      execute: (wanted) =>
        answer(async () => (await import('../../project/add-tool.ts')).applyPlan(await plan(wanted))),
    }),
    defineTool({
      name: 'check',
      description: 'Compares the generated files with the schema, to tell whether they are stale.',
      input: z.object({}),
      execute: () =>
        answer(async () => {
          const { checkProject } = await import('../check/check-project.ts');
          const { describeCheck } = await import('../check/describe-check.ts');
          return describeCheck(await checkProject(await sourcesOf(settings)));
        }),
    }),
    defineTool({
      name: 'doctor',
      description: 'Finds out why the user cannot connect or log in, or why something does not work.',
      input: z.object({}),
      execute: () =>
        answer(async () => {
          const { diagnose } = await import('../doctor/diagnose.ts');
          return (await import('../doctor/finding.ts')).describeFindings(await diagnose(settings));
        }),
    }),
  ];
}

/** The developer is the user here, so the model may read what the command would have printed. */
function withVisibleErrors(work: () => Promise<string>): Promise<string> {
  return work().catch((cause: unknown) => {
    throw new ToolError(messageOf(cause), { cause });
  });
}
