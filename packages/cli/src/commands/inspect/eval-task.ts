import type { Tool, Variables } from '@movie-agent/runtime';
import { isRecord, MASK, needsApproval, splitWords, type StoredEvent } from '@movie-agent/runtime/internal';
import { Document, isSeq } from 'yaml';

const ID_WORDS = 6;
const GRADED_STATUSES = ['ok', 'partial', 'rejected', 'denied'];
const ADVICE =
  ' These checks repeat what the run did. Correct them where it went wrong, and add "facts" for the answer.';
const NO_CALL_ADVICE = ' The run called no tool. Put a phrase of the right answer in "facts".';

type Call = StoredEvent & { type: 'tool-end' };

/** A task file with one task: the run's first question, checked by the calls that it led to. */
export function evalTask(
  events: readonly StoredEvent[],
  toolsOf: (role?: string) => readonly Tool[],
): string {
  const [asked, next] = events.filter((event) => event.type === 'question');
  if (!asked?.content.text.trim()) throw new Error('This run kept no question, so it cannot become a task.');
  const { runId, role, user, content } = asked;
  const tools = new Map(toolsOf(role).map((tool) => [tool.name, tool]));
  const made = events.filter(
    (event): event is Call =>
      event.type === 'tool-end' && tools.has(event.tool) && event.at <= (next?.at ?? Infinity),
  );
  const writes = [...tools.values()].filter(
    (tool) => needsApproval(tool) && made.some((call) => call.tool === tool.name),
  );
  const decided = made.filter(({ decision }) => decision);
  const isDenied = decided.length > 0 && decided.every(({ status }) => status === 'denied');
  const calls = checksOf(made, tools, isDenied);

  const file = new Document(
    [
      {
        id: [...splitWords(content.text).slice(0, ID_WORDS), runId.slice(0, 8)].join('-'),
        prompt: content.text,
        role,
        user: user || undefined,
        ...(writes.length > 0 && { writes: writes.map(({ name }) => name) }),
        ...(isDenied && { approve: false }),
        ...(calls.length > 0 ? { calls } : { facts: ['the right answer'] }),
      },
    ],
    { aliasDuplicateObjects: false },
  );
  if (isSeq(file.contents)) file.contents.commentBefore = calls.length > 0 ? ADVICE : NO_CALL_ADVICE;
  return file.toString();
}

/** A call that was parked is expected to succeed. One that only went wrong is expected with any arguments. */
function checksOf(made: readonly Call[], tools: ReadonlyMap<string, Tool>, isDenied: boolean): object[] {
  const isSound = ({ status, rows }: Call): boolean =>
    rows === undefined &&
    (status === 'pending' || (GRADED_STATUSES.includes(status) && (isDenied || status !== 'denied')));
  const checks = made.flatMap((call) => {
    const { tool, status, variables } = call;
    if (!isSound(call)) return made.some((other) => other.tool === tool && isSound(other)) ? [] : { tool };
    if (
      status === 'pending' &&
      made.some((other) => other.approvalId === call.approvalId && other.status !== 'pending')
    )
      return [];
    const args = checkable(variables, tools.get(tool));
    return { tool, arguments: args, status: status === 'ok' || status === 'pending' ? undefined : status };
  });
  return [...new Map(checks.map((check) => [JSON.stringify(check), check])).values()];
}

/** The arguments that the model chose: not bound ones, a page size or a secret. */
function checkable(variables: Variables = {}, tool?: Tool): unknown {
  const chosen = Object.entries(variables).filter(
    ([name]) => Object.hasOwn(tool?.variables ?? {}, name) && name !== tool?.paging?.size,
  );
  return chosen.length > 0 ? withoutMasks(Object.fromEntries(chosen)) : undefined;
}

function withoutMasks(value: unknown): unknown {
  if (typeof value === 'string') return value.includes(MASK) ? undefined : value;
  if (Array.isArray(value)) {
    const items = value.map(withoutMasks);
    return items.includes(undefined) ? undefined : items;
  }
  if (!isRecord(value)) return value;
  // A number that was kept as it was written.
  if ('rawJSON' in value) return value.rawJSON;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutMasks(item)]));
}
