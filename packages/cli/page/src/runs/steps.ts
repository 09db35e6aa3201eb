import type { EventView, RepairView } from '../api.ts';
import { counted } from '../format.ts';
import { stopName } from './summary.tsx';

/** One part of a timeline. */
export interface Step {
  id: string;
  kind: 'question' | 'answer' | 'agent' | 'model' | 'choice' | 'tool' | 'look-up' | 'decision';
  name: string;
  status?: string;
  note?: string;
  /** What was said, as it shows before the step is opened. */
  gist?: string;
  /** What shows once it is opened, by title. */
  texts?: Record<string, string | undefined>;
  repairs?: RepairView[];
  approvalId?: string;
  startedAt: number;
  durationMs?: number;
  depth: number;
}

type Described = Omit<Step, 'id' | 'startedAt' | 'durationMs' | 'depth'>;
type Of<Type> = Extract<EventView, { type: Type }>;

/** Transcript events are saved later than the rest, so within one millisecond their order must be restored. */
const RANKS: Record<string, number> = { question: -2, 'look-up': -1, answer: 1 };

function describeModelCall(end: Of<'model-end'>, said: Of<'model-text'> | undefined): Described {
  const { system, prompt, reply, calls = [] } = said?.content ?? {};
  return {
    kind: said?.isChoice ? 'choice' : 'model',
    name: end.model ?? 'model',
    status: end.error && 'failed',
    note: `${end.inputTokens.toLocaleString('en-US')} in · ${end.outputTokens} out`,
    gist: end.error ?? [reply, ...calls].filter(Boolean).join(' '),
    texts: {
      'System message': system,
      'Tools offered': said?.offered?.join(', '),
      Prompt: prompt,
      Reply: reply,
      Calls: calls.join('\n'),
      Problem: end.error,
    },
  };
}

function describeToolCall(end: Of<'tool-end'>, said: Of<'tool-text'> | undefined): Described {
  const { arguments: given, result, before, after } = said?.content ?? {};
  const { tool: name, status, repairs, approvalId, variablesText, problem } = end;
  const wasSent = !['invalid', 'denied', 'pending'].includes(status);
  return {
    kind: 'tool',
    name,
    status,
    approvalId,
    note: repairs.length > 0 ? counted(repairs.length, 'repair') : undefined,
    gist: [given || variablesText, result || problem].filter(Boolean).join(' → '),
    texts: {
      'Arguments, as written': given,
      [wasSent ? 'Variables, as sent' : 'Variables, not sent']: variablesText,
      ...(result ? { 'What the model reads': result } : { Problem: problem }),
    },
    repairs: repairs.map((repair, index) => ({ ...repair, before: before?.[index], after: after?.[index] })),
  };
}

/** `others` are the events of the same span. */
function describe(event: EventView, others: readonly EventView[]): Described | undefined {
  switch (event.type) {
    case 'question':
      return { kind: 'question', name: event.user ?? 'The user', gist: event.content.text };
    case 'answer':
      return { kind: 'answer', name: 'Answer', status: stopName(event.stopReason), gist: event.content.text };
    case 'agent-start': {
      const stopReason = others.find((other) => other.type === 'agent-end')?.stopReason;
      return { kind: 'agent', name: event.name, status: stopReason && stopName(stopReason) };
    }
    case 'model-end':
      return describeModelCall(
        event,
        others.find((other) => other.type === 'model-text'),
      );
    case 'tool-end':
      return describeToolCall(
        event,
        others.find((other) => other.type === 'tool-text'),
      );
    case 'look-up': {
      const { tool, rows, content } = event;
      const more = rows > content.firstRows.length && content.firstRows.length > 0 ? '…' : undefined;
      const lines = [counted(rows, 'row'), ...content.firstRows, more, content.problem];
      return {
        kind: 'look-up',
        name: tool,
        texts: { [`${tool} ${content.variables}`]: lines.filter(Boolean).join('\n') },
      };
    }
    case 'approval-decided': {
      const { tool: name, decision: status, decidedBy, approvalId, variablesText, askedText } = event;
      return {
        kind: 'decision',
        name,
        status,
        approvalId,
        note: decidedBy && `by ${decidedBy}`,
        texts: { Variables: variablesText, 'Before the approver changed them': askedText },
      };
    }
    default:
      return undefined;
  }
}

/** A guided model makes many look-ups in a row, which would bury its choices. */
function joinLookUps(steps: readonly Step[]): Step[] {
  const joined: Step[] = [];
  for (const step of steps) {
    const last = joined.at(-1);
    if (step.kind !== 'look-up' || last?.kind !== 'look-up' || last.depth !== step.depth) {
      joined.push(step);
      continue;
    }
    const name = [...new Set([...last.name.split(', '), step.name])].join(', ');
    const texts = { ...last.texts, ...step.texts };
    const startedAt = Math.min(last.startedAt, step.startedAt);
    const durationMs = step.startedAt + (step.durationMs ?? 0) - startedAt;
    joined.splice(-1, 1, { ...last, name, texts, startedAt, durationMs });
  }
  return joined;
}

/** The run's steps in order, each agent followed by its own. */
export function stepsOf(stored: readonly EventView[]): Step[] {
  const events = stored.toSorted((a, b) => a.at - b.at || (RANKS[a.type] ?? 0) - (RANKS[b.type] ?? 0));
  const spanOf = (event: EventView): string => ('spanId' in event ? event.spanId : '');
  const bySpan = Map.groupBy(events, spanOf);
  const agents = new Set(events.flatMap((event) => (event.type === 'agent-start' ? event.spanId : [])));
  const byParent = Map.groupBy(events, ({ parentSpanId = '' }) =>
    agents.has(parentSpanId) ? parentSpanId : '',
  );

  const under = (parent: string, depth: number): Step[] =>
    (byParent.get(parent) ?? []).flatMap((event, index) => {
      const others = bySpan.get(spanOf(event)) ?? [];
      const described = describe(event, others);
      if (!described) return [];
      const step = { ...described, id: spanOf(event) || `${parent} ${index}`, depth };
      if (event.type === 'agent-start') {
        const durationMs = others.find((other) => other.type === 'agent-end')?.durationMs;
        return [{ ...step, startedAt: event.at, durationMs }, ...under(event.spanId, depth + 1)];
      }
      const durationMs = 'durationMs' in event ? event.durationMs : undefined;
      return { ...step, startedAt: event.at - (durationMs ?? 0), durationMs };
    });
  const steps = joinLookUps(under('', 0));
  // Between a question and its answer, an agent that works alone adds nothing.
  const names = new Set(steps.flatMap(({ kind, name }) => (kind === 'agent' ? name : [])));
  if (names.size > 1 || !steps.some(({ kind }) => kind === 'answer')) return steps;
  return steps.flatMap((step) => (step.kind === 'agent' ? [] : { ...step, depth: 0 }));
}
