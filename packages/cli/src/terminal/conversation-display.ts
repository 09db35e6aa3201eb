import type { AgentStopReason } from '@movie-agent/agents';
import type { Driver, Run, RunEvent, Write } from '@movie-agent/runtime';
import { escapeLine, escapeText, shorten } from '@movie-agent/runtime/internal';
import { counted, note } from './output.ts';

const MAX_DETAIL_CHARS = 300;

const STOPS: Partial<Record<AgentStopReason, string>> = {
  pending: 'A write is parked. The next message after its decision tells how it ended.',
  'max-tool-calls': 'The budget of tool calls ran out. Raise it with --max-tool-calls.',
  'max-model-calls': 'The budget of model calls ran out. Raise it with --max-model-calls.',
  'max-tokens': 'The budget of tokens ran out. Ask for less at a time.',
  'empty-reply': 'The model gave an empty reply. Reword the request, or try another --model.',
  refused: "The model declined, or its provider's filter ended the reply.",
  'cut-off': "The reply was cut off at the model's limit on its length.",
  'repeated-calls': 'The model kept making the same call. Reword the request, or try another --model.',
  'unknown-tool': 'The model called a tool that does not exist.',
  'context-overflow': "The conversation does not fit the model's context. Run `movie-agent doctor`.",
};

export interface ConversationDisplay {
  /** Names the framework, model, role, tool count and user. */
  heading: (driver: Pick<Driver, 'framework' | 'model'>, run: Pick<Run, 'role' | 'user' | 'tools'>) => void;
  /** Streams the answer to stdout. */
  onText: (delta: string) => void;
  /** Shows each tool call on stderr. */
  onEvent: (event: RunEvent) => void;
  /** Shows a tool's own output, under the line of its call. */
  afterCall: (output: string) => void;
  /** Ends a line of streamed text, so that what follows starts its own. */
  endLine: () => void;
  /** Ends a turn: why it stopped, if early, what it changed, and the budget line. */
  endTurn: (
    stopReason: AgentStopReason,
    turn: Pick<Run, 'usage' | 'budget'> & { writes: readonly Write[] },
  ) => void;
}

export function conversationDisplay(): ConversationDisplay {
  let midLine = false;
  const outputs: string[] = [];
  return {
    endLine,
    afterCall: (output) => void outputs.push(output),
    heading({ framework, model }, { role, user, tools }) {
      const parts = [framework, model, `role: ${role ?? 'none'}`, counted(tools.length, 'tool')];
      note([...parts, `user: ${user ?? 'none'}`].join(' · '), 'dim');
    },
    onText(delta) {
      if (delta === '') return;
      process.stdout.write(escapeText(delta));
      midLine = !delta.endsWith('\n');
    },
    onEvent(event) {
      endLine();
      if (event.type !== 'tool-end') return;
      note(describeCall(event), event.problem ? 'yellow' : 'cyan');
      const output = event.status === 'ok' ? outputs.shift() : undefined;
      if (output) note(output.replace(/^/gm, '  '));
    },
    endTurn(stopReason, { usage, budget, writes }) {
      endLine();
      if (stopReason !== 'done') note(STOPS[stopReason] ?? `Stopped: ${stopReason}.`, 'yellow');
      note(writes.map(describeWrite).join('\n') || 'Nothing was changed.', 'dim');
      const spent = (name: 'toolCalls' | 'modelCalls' | 'tokens'): string =>
        `${usage[name].toLocaleString('en-US')}/${budget[name].toLocaleString('en-US')}`;
      note(
        `Budget: ${spent('toolCalls')} tool calls, ${spent('modelCalls')} model calls, ${spent('tokens')} tokens`,
        'dim',
      );
    },
  };

  function endLine(): void {
    if (midLine) process.stdout.write('\n');
    midLine = false;
  }
}

const brief = (text: string): string => escapeLine(shorten(text, MAX_DETAIL_CHARS));

function describeWrite({ tool, variables, records, status }: Write): string {
  const named = records.map(({ type, label }) => `${type} ${JSON.stringify(label)}`).join(', ');
  const what = `${tool} ${JSON.stringify(variables)}${named && ` (${named})`}`;
  return `${status === 'ok' ? 'Changed' : 'May have changed'}: ${brief(what)}`;
}

function describeCall({
  tool,
  variables,
  status,
  repairs,
  problem,
}: RunEvent & { type: 'tool-end' }): string {
  const call = `→ ${brief(tool)}${variables ? ` ${brief(JSON.stringify(variables))}` : ''}`;
  const repaired = repairs.length > 0 ? `, ${counted(repairs.length, 'repair')}` : '';
  return `${call} (${status}${repaired})${problem ? `\n  ${brief(problem.replaceAll('\n', ' '))}` : ''}`;
}
