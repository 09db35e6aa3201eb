import { hasCode, messageOf, ToolError } from '../base/errors.ts';
import { fingerprint } from '../base/fingerprint.ts';
import { ANALYZE_TOOL } from '../catalog/built-in-names.ts';
import type { InputFields, InputTypes } from '../catalog/input-types.ts';
import type { Outcome } from '../catalog/result.ts';
import type { RowFacts } from '../catalog/rows.ts';
import {
  DEFAULT_LIMIT,
  fieldsNamedIn,
  MAX_LIMIT,
  startAnalysis,
  type Analysis,
  type AnalysisResult,
  type AnalysisSpec,
} from '../rows/analysis.ts';
import { Calendar } from '../rows/calendar.ts';
import { Columns, operandsOf } from '../rows/columns.ts';
import { OPERATORS } from '../rows/conditions.ts';
import { COMPUTATIONS } from '../rows/figures.ts';
import { watchValues } from '../rows/unheld-values.ts';
import { buildView } from '../view/input-schema.ts';
import type { AllowedTools } from './allowed-tools.ts';
import { joinedFacts, joinsNamed, readJoins } from './joins.ts';
import { needsApproval, type HandlerContext, type Tool } from './tool.ts';

/** Beyond this many lists, their names would cost more than the rest of the tool. */
const MAX_NAMED_LISTS = 12;
const MAX_UNHELD_NOTES = 3;

export interface AnalyzeArguments extends AnalysisSpec {
  /** The tool that gives the list. */
  tool: string;
  /** That tool's own filters. Its paging inputs are ignored. */
  arguments?: Record<string, unknown>;
}

const VARIABLES: InputFields = {
  tool: { type: 'ListTool!', description: 'The tool that gives the list.' },
  arguments: { type: 'Arguments', description: "That tool's own arguments, if it needs any." },
  where: { type: '[Condition!]', description: 'Keeps the rows that fit all of these.' },
  compute: { type: 'Computation', description: 'Leave out to list rows.' },
  of: { type: 'String', description: 'The field to compute, such as price or price*quantity.' },
  groupBy: { type: '[String!]', description: 'Such as owner, or createdAt.month.' },
  sortBy: { type: 'String' },
  order: { type: 'Order', default: 'desc' },
  limit: { type: 'Int', default: DEFAULT_LIMIT, constraints: { minimum: 1, maximum: MAX_LIMIT } },
  fields: { type: '[String!]', description: 'The fields to show.' },
};

const TYPES: InputTypes = {
  Arguments: { kind: 'scalar', form: 'object' },
  Computation: { kind: 'enum', values: [...COMPUTATIONS] },
  Order: { kind: 'enum', values: ['asc', 'desc'] },
  Operator: { kind: 'enum', values: [...OPERATORS] },
  Value: { kind: 'scalar', form: 'any', shownAs: 'string' },
  Condition: {
    kind: 'object',
    fields: { field: { type: 'String!' }, op: { type: 'Operator!' }, value: { type: 'Value' } },
  },
};

/** The built-in tool that does the arithmetic over every page of a list. Undefined when `tools` has no list. */
export function analyzeTool(tools: AllowedTools): Tool | undefined {
  const lists = tools.list.filter((tool) => tool.rows && !needsApproval(tool)).map(({ name }) => name);
  if (lists.length === 0) return undefined;
  const types: InputTypes = {
    ...TYPES,
    ListTool:
      lists.length <= MAX_NAMED_LISTS ? { kind: 'enum', values: lists } : { kind: 'scalar', form: 'string' },
  };
  const description =
    'Counts, totals, averages, filters, groups or ranks ALL rows of a list, over every page.';
  // Validation is cached by the identity of the variables, and each set of tools has lists of its own.
  const variables = { ...VARIABLES };
  const definition = { name: ANALYZE_TOOL, description, kind: 'query', variables, types } as const;
  return {
    ...definition,
    ...buildView(definition, types),
    hash: fingerprint(ANALYZE_TOOL, VARIABLES),
    handler: {
      preview: () => description,
      execute: (input, context) =>
        analyze(tools, withoutNulls(input as AnalyzeArguments), context).catch((cause: unknown) => ({
          status: 'failed',
          problem: hasCode(cause, 'TOOL') ? messageOf(cause) : 'The tool ran into an internal error.',
          cause,
        })),
    },
  };
}

function withoutNulls(given: AnalyzeArguments): AnalyzeArguments {
  const entries = Object.entries(given).filter(([, value]) => value !== null && value !== '');
  return { ...Object.fromEntries(entries), tool: given.tool };
}

async function analyze(
  tools: AllowedTools,
  given: AnalyzeArguments,
  context: HandlerContext,
): Promise<Outcome> {
  const tool = tools.get(given.tool);
  if (!tool) throw new ToolError(tools.unknownToolText(given.tool));
  if (!tool.rows) throw new ToolError(`${tool.name} gives no list of rows. Call it by itself.`);
  const joins = joinsNamed(tools, tool.rows, fieldsNamedIn(given));
  const facts = joinedFacts(tool.rows, joins);
  const analysis = startAnalysis(given, facts, context.timeZone);
  const calendar = new Calendar(context.timeZone);
  const named = watchValues(given.where ?? [], new Columns(facts, calendar), calendar);
  const join = await readJoins(joins, (by, onRows) => context.innerCalls().scan(by.tool.name, {}, onRows));
  let read = 0;
  let failure: unknown;
  const { total, stopped } = await context.innerCalls().scan(tool.name, given.arguments, (rows, known) => {
    if (analysis.onlyCounts && known !== undefined) return false;
    read += rows.length;
    try {
      const joined = joins.length > 0 ? rows.map(join) : rows;
      analysis.add(joined);
      for (const row of joined) named.add(row);
    } catch (error) {
      failure = error;
    }
    return failure === undefined;
  });
  if (failure !== undefined) throw failure;
  if (analysis.onlyCounts && total !== undefined) return { status: 'ok', data: { count: total } };
  if (stopped && stopped.reason !== 'partial') {
    const { text, cause } = stopped;
    const progress = `Only ${read} rows${total === undefined ? '' : ` of ${total}`} could be read, so there is no figure.`;
    const advice = `Filter with the "arguments" of ${tool.name}, or tell the user.`;
    return { status: 'failed', problem: read > 0 ? `${progress} ${text} ${advice}` : text, cause };
  }
  const data = analysis.finish();
  const notes = [
    ...describeResult(data, read),
    ...(read > 0
      ? named
          .unheld()
          .slice(0, MAX_UNHELD_NOTES)
          .map(({ note }) => note)
      : []),
    ...(data.count > 0 ? unitsOf(analysis, facts) : []),
  ];
  return stopped ? { status: 'partial', data, notes, errors: stopped.errors } : { status: 'ok', data, notes };
}

function describeResult({ count, groups, rows }: AnalysisResult, read: number): string[] {
  const all = groups ?? count;
  const cut =
    rows && rows.length < all
      ? ` Only ${rows.length} of the ${all} ${groups ? 'groups' : 'rows'} are shown.`
      : '';
  return [`${count} of all ${read} rows fit.${cut}`];
}

function unitsOf({ columns }: Analysis, { units = {} }: RowFacts): string[] {
  const paths = [...new Set(columns.flatMap(({ name }) => operandsOf(name)))].filter((path) =>
    Object.hasOwn(units, path),
  );
  return Array.from(
    Map.groupBy(paths, (path) => units[path]),
    ([unit, same]) => `${same.join(', ')}: ${unit}`,
  );
}
