import { isDeepStrictEqual } from 'node:util';
import type { CallResult, Message, ToolMessage } from '@movie-agent/runtime';
import type { WriteLog } from '@movie-agent/runtime/internal';
import type { Context, Frame } from '../steps/definition.ts';

const MAY_HAVE_RUN: readonly ToolMessage['status'][] = ['ok', 'partial', 'uncertain'];

/** What a write's result is taken to be from just before it is sent until the real one is written down. */
const UNKNOWN: CallResult = {
  status: 'uncertain',
  text: 'This write may or may not have happened: its process stopped. Check before you repeat it.',
  repairs: [],
};

export type Progress = NonNullable<Frame['agent']>;

export interface Journal {
  /** Takes the invocation's messages so far, and saves a checkpoint when its writes have changed. */
  record(messages: Message[]): Promise<void>;
  writeLog: WriteLog;
}

/** Writes one attempt of an agent down, so that no write is forgotten, or sent again by a later attempt. */
export function openJournal(
  context: Context,
  progress: Progress,
  isWrite: (tool: string) => boolean,
): Journal {
  const { turn, previousStop } = context;
  if (previousStop !== 'pending')
    progress.sentEarlier = { ...progress.sentEarlier, ...progress.sending, ...progress.sent };

  async function keep(messages: Message[]): Promise<void> {
    progress.messages = messages;
    if (context.leads) turn.messages = messages;
    const writes = writesIn(progress, isWrite);
    if (isDeepStrictEqual(writes, turn.writes[progress.id] ?? [])) return;
    turn.writes[progress.id] = writes;
    await context.checkpoint();
  }

  return {
    record(messages) {
      progress.sending = undefined;
      return keep(messages);
    },
    writeLog: {
      recall: (fingerprint) => progress.sentEarlier?.[fingerprint] ?? turn.abandoned?.[fingerprint],
      announce(fingerprint, call) {
        progress.sending = { ...progress.sending, [fingerprint]: UNKNOWN };
        const callId = `call_${progress.id}_${progress.messages.length}`;
        return keep([
          ...progress.messages,
          { role: 'assistant', content: '', toolCalls: [{ ...call, id: callId }] },
          { role: 'tool', callId, name: call.name, content: UNKNOWN.text, status: UNKNOWN.status },
        ]);
      },
      record(fingerprint, { status, text, repairs }) {
        const result = { status, text, repairs, data: undefined };
        progress.sent[fingerprint] = result;
        context.onSent?.(fingerprint, result);
      },
    },
  };
}

/** Each write that ran as a call and its result, under ids that no other invocation has. */
function writesIn({ id, messages }: Progress, isWrite: (tool: string) => boolean): Message[] {
  const calls = messages.flatMap((message) => (message.role === 'assistant' && message.toolCalls) || []);
  return messages.flatMap((result, index): Message[] => {
    if (result.role !== 'tool' || !MAY_HAVE_RUN.includes(result.status) || !isWrite(result.name)) return [];
    const callId = `call_${id}_${index}`;
    const call = { name: result.name, arguments: {}, ...calls.find((each) => each.id === result.callId) };
    return [
      { role: 'assistant', content: '', toolCalls: [{ ...call, id: callId }] },
      { ...result, callId },
    ];
  });
}
