import { isRecord, readJson, type Variables } from '../../base/json.ts';
import { valueAt } from '../../base/paths.ts';
import { ANALYZE_TOOL } from '../../catalog/built-in-names.ts';
import type { Condition } from '../../rows/conditions.ts';
import { withoutPaging } from '../../rows/page-inputs.ts';
import type { AllowedTools } from '../../tools/allowed-tools.ts';
import type { AnalyzeArguments } from '../../tools/analyze-tool.ts';
import { findersIn, recordWordsIn } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Message, ToolCall } from '../messages.ts';
import { inputsOf, isOrder } from './inputs.ts';
import { listOfType } from './relations.ts';
import { stemsOf } from './sentence.ts';

/** The rows that the talk is about. */
export interface EarlierRows {
  list: Tool;
  arguments: Variables;
  /** Undefined where no condition tells the rows, as for a top three. */
  where: Condition[] | undefined;
  /** It is one record, and was just written. */
  isWritten?: true;
  /** The call was for an earlier part of the same message. */
  isOfTurn?: boolean;
}

/** The last list or write that was called, in this turn or the one before it. */
export function lastCallsIn(
  history: readonly Message[],
  tools: AllowedTools,
): { tool: Tool; calls: ToolCall[] } | undefined {
  const turns = history.flatMap(({ role }, at) => (role === 'user' ? at : []));
  return history
    .slice(turns.at(-2) ?? 0)
    .flatMap((message) => {
      const calls = (message.role === 'assistant' && message.toolCalls) || [];
      const { name = '', arguments: given } = calls[0] ?? {};
      const tool = tools.get(name === ANALYZE_TOOL ? String(valueAt(given, 'tool')) : name);
      return tool && (tool.rows || tool.kind === 'mutation') ? { tool, calls } : [];
    })
    .at(-1);
}

export function earlierRowsIn(history: readonly Message[], tools: AllowedTools): EarlierRows | undefined {
  const { tool, calls: [call, ...more] = [] } = lastCallsIn(history, tools) ?? {};
  const result = history.findLast((message) => message.role === 'tool' && message.callId === call?.id);
  if (!tool || !isRecord(call?.arguments) || result?.role !== 'tool' || result.status !== 'ok')
    return undefined;
  if (tool.kind === 'mutation') {
    const row = more.length === 0 ? writtenRow(tools, tool, result.content) : undefined;
    return (
      row && {
        ...row,
        isOfTurn: history.indexOf(result) > history.findLastIndex(({ role }) => role === 'user'),
      }
    );
  }

  const spec = (
    call.name === ANALYZE_TOOL ? call.arguments : { arguments: call.arguments }
  ) as Partial<AnalyzeArguments>;
  const args = withoutPaging(tool, spec.arguments ?? {});
  const isRanked =
    (spec.sortBy ?? spec.groupBy) !== undefined ||
    inputsOf(tool).some((input) => isOrder(input) && valueAt(args, input.path) !== undefined);
  return { list: tool, arguments: args, where: isRanked || more.length > 0 ? undefined : (spec.where ?? []) };
}

/** The record that a write such as `createInvoice` is named for, by the id in its result. */
function writtenRow(tools: AllowedTools, tool: Tool, content: string): EarlierRows | undefined {
  const changed = findersIn(tools).get(tool.references?.find(({ subject }) => subject)?.type ?? '');
  const by = changed ?? listOfType(tools, tool);
  const field = by?.tool.rows?.id;
  if (!by || !field) return undefined;
  const nouns = stemsOf(recordWordsIn(tools, by.finder.type));
  // `addTicketComment` gives a comment, and `addProduct` may give the cart that it went to.
  const isOfOther =
    (!changed && stemsOf(tool.name).length > nouns.length + 1) ||
    tool.references?.some(({ type, subject }) => type === by.finder.type && !subject);
  // The data follows any notes, on a line of its own.
  const [root] = Object.values(readJson(content.slice(content.lastIndexOf('\n') + 1)) ?? {});
  const [, inPayload] =
    Object.entries(isRecord(root) ? root : {}).find(([key]) => stemsOf(key).at(-1) === nouns.at(-1)) ?? [];
  const value = valueAt(root, field) ?? valueAt(inPayload, field);
  return isOfOther || (typeof value !== 'string' && typeof value !== 'number')
    ? undefined
    : { list: by.tool, arguments: {}, where: [{ field, op: 'eq', value }], isWritten: true };
}
