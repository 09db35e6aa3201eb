// "Them" stands for the rows that the last call listed, and "it" for the record that it wrote.
import { isRecord, readJson, type Variables } from '../../base/json.ts';
import { leavesOf, valueAt, withValueAt } from '../../base/paths.ts';
import { ANALYZE_TOOL } from '../../catalog/built-in-names.ts';
import type { Condition } from '../../rows/conditions.ts';
import { withoutPaging } from '../../rows/page-inputs.ts';
import type { AllowedTools } from '../../tools/allowed-tools.ts';
import type { AnalyzeArguments } from '../../tools/analyze-tool.ts';
import { recordWordsIn } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Message, ToolCall } from '../messages.ts';
import type { Clue, Draft } from './clues.ts';
import type { Evidence } from './evidence.ts';
import { RANKS } from './figure-words.ts';
import { inputsOf, isOrder } from './inputs.ts';
import type { Reading } from './reading.ts';
import { listOfType } from './relations.ts';
import { covers, stemsOf, type Span } from './sentence.ts';

const MANY = /\b(?:them|those|these|they|their|(?<=\b(?:the|any) (?:[\w-]+ ){1,2})ones)\b/gi;
const ONE = /\b(?:it|that(?= (?:one|should|to|is|was)\b|['’]s|\W*$))\b/gi;

/** The rows that the talk is about. */
export interface EarlierRows {
  list: Tool;
  arguments: Variables;
  /** Undefined where no condition tells the rows, as for a top three. */
  where: Condition[] | undefined;
  /** It is one record, and was just written. */
  isWritten?: true;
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
  if (tool.kind === 'mutation')
    return more.length === 0 ? writtenRow(tools, tool, result.content) : undefined;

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
  const by = listOfType(tools, tool);
  const field = by?.tool.rows?.id;
  if (!by || !field) return undefined;
  const nouns = stemsOf(recordWordsIn(tools, by.finder.type));
  // `addTicketComment` gives a comment, and `addMovie` may give the list that it went to.
  const isOfOther =
    stemsOf(tool.name).length > nouns.length + 1 ||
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

/** The word that points back. In "which customers paid their bills", it has its meaning within the request. */
export function pointerIn(evidence: Evidence, clues: readonly Span[], isOne = false): Span | undefined {
  const { sentence } = evidence;
  const [pointer] = sentence
    .matches(isOne ? ONE : MANY)
    .filter(({ start }) => !covers(sentence.quotes, start));
  if (!pointer) return undefined;
  const isNamed = (at: number): boolean =>
    (covers(evidence.allNouns, at) &&
      !/^(?:what|which|many)$/.test(sentence.before({ start: at, end: at }, 1))) ||
    (covers(clues, at) &&
      /^\p{Lu}|\d/u.test(sentence.textOf({ start: at, end: at + 1 })) &&
      !sentence.isOrder(at));
  // "Which customers paid their bills" asks of any customer, though "what tickets do they have" does not.
  const isPossessed =
    pointer.match[0].toLowerCase() === 'their' && evidence.allNouns.some(({ end }) => end <= pointer.start);
  return isPossessed || sentence.words.slice(0, pointer.start).some((_, at) => isNamed(at))
    ? undefined
    : { start: pointer.start, end: pointer.end };
}

/** Narrows a reading to the earlier rows, or to those that belong to them. Gives the clue for that, if it can. */
export function narrowToEarlier(reading: Reading, earlier: EarlierRows, pointer: Span): Clue | undefined {
  const { list, draft, subject, evidence } = reading;
  const type = earlier.list.rows?.type;
  const relations = Object.entries(list?.rows?.related ?? {}).flatMap(([path, related]) =>
    related === type ? (/^\w+\.(?=\w+$)/.exec(path)?.[0] ?? []) : [],
  );
  const isSameType = list?.rows?.type === type;
  // A search that only speeds up a condition can be left out.
  const searched = leavesOf(earlier.where ?? []);
  const needsArguments = leavesOf(earlier.arguments).some((value) => !searched.includes(value));
  const fits = isSameType
    ? list === earlier.list || !needsArguments
    : !subject && !earlier.isWritten && relations.length === 1 && !needsArguments;
  if (!list || !earlier.where || !fits) return undefined;

  // "And the closed ones?" gives another state in place of the earlier one.
  const replaces = evidence.sentence.textOf(pointer) === 'ones' && !evidence.has(RANKS, []);
  if (needsArguments && !addArguments(draft, earlier, subject !== undefined, replaces)) return undefined;
  const where = earlier.where
    .map((condition) => ({ ...condition, field: (isSameType ? '' : relations.join()) + condition.field }))
    .filter(({ field }) => !(replaces && draft.where.some((own) => own.field === field)));
  draft.where.push(...where);
  return { ...pointer, label: evidence.sentence.textOf(pointer), uses: [], isSure: true };
}

/** Gives whether each of the earlier filters could be kept. */
function addArguments(draft: Draft, earlier: EarlierRows, isSubject: boolean, replaces: boolean): boolean {
  return inputsOf(earlier.list).every(({ path }) => {
    const value = valueAt(earlier.arguments, path);
    const isTaken = isSubject ? valueAt(draft.listArguments, path) !== undefined : draft.values.has(path);
    if (value === undefined || isTaken) return value === undefined || replaces;
    if (isSubject) draft.listArguments = withValueAt(draft.listArguments, path, value);
    else draft.values.set(path, [value].flat());
    return true;
  });
}
