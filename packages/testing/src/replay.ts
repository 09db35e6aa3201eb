import { isDeepStrictEqual } from 'node:util';
import { ANALYZE_TOOL, NOT_WHOLE, withoutToday } from '@movie-agent/runtime/internal';
import { loadRecording, recordRequest, type RecordedRequest, type Recording } from './recording.ts';
import { startScriptedModel, type ModelServer } from './scripted-model.ts';

/** The lines above a result's data that format 1 lacks, or worded otherwise: a list that goes on, a declined write. */
const NOTES = new RegExp(`^(?:${NOT_WHOLE}.*\\n|The write did not succeed.*\\n(?:- .*\\n)*)`, 'gm');

export interface ReplayOptions {
  /** Refuses a request that was not recorded. Otherwise the turns are served in order. @defaultValue true */
  strict?: boolean;
}

/** Serves a recording, or the file that holds one, in place of the model. */
export async function startReplay(
  source: Recording | string | URL,
  { strict = true }: ReplayOptions = {},
): Promise<ModelServer> {
  const { turns, formatVersion, modelInfo = {} } = await loadRecording(source);
  const options = { describe: async () => modelInfo };
  if (!strict)
    return startScriptedModel(
      turns.map(({ reply }) => reply),
      options,
    );

  const unused = turns.map((turn) => ({ ...turn, request: comparable(turn.request, formatVersion) }));
  return startScriptedModel((body) => {
    const request = comparable(recordRequest(body), formatVersion);
    // Agents that run in parallel may ask in another order than they did when recorded.
    const index = unused.findIndex((turn) => isDeepStrictEqual(turn.request, request));
    const [turn] = index < 0 ? [] : unused.splice(index, 1);
    if (turn) return turn.reply;
    const error = `This request is not in the recording; record it again. ${difference(request, unused[0]?.request)}`;
    return { status: 409, error };
  }, options);
}

/** Leaves out what the runtime adds by itself, so that a recording outlives a release. */
function comparable({ messages, tools }: RecordedRequest, formatVersion: number): RecordedRequest {
  const kept = messages.flatMap((message) => {
    if (message.role === 'tool' && formatVersion === 1)
      return { ...message, content: withoutPadding(message.content.replace(NOTES, '')) };
    if (message.role !== 'system') return message;
    // Format 1 is from before the agents' default system message was reworded.
    const content = formatVersion === 1 ? '' : withoutToday(message.content);
    return content === '' ? [] : { ...message, content };
  });
  return { messages: kept, tools: tools.filter((name) => name !== ANALYZE_TOOL) };
}

/** Format 1 wrote a table's row as `| a | b |`, which is now `a|b`. */
function withoutPadding(result: string): string {
  return result.replaceAll(/^\| | \|$/gm, '').replaceAll(' | ', '|');
}

function difference(sent: RecordedRequest, recorded: RecordedRequest | undefined): string {
  if (!recorded) return 'Every recorded turn has been used.';
  const index = sent.messages.findIndex((message, at) => !isDeepStrictEqual(message, recorded.messages[at]));
  if (index >= 0) return contrast(`Message ${index + 1}`, sent.messages[index], recorded.messages[index]);
  if (sent.messages.length < recorded.messages.length) return 'It has fewer messages than the next turn.';
  return contrast('The list of tools', sent.tools, recorded.tools);
}

/** Shows both from just before they part. */
function contrast(subject: string, sent: unknown, recorded: unknown): string {
  const [now, then] = [JSON.stringify(sent), JSON.stringify(recorded ?? null)];
  const start = Math.max(0, now.split('').findIndex((character, at) => character !== then[at]) - 40);
  return `${subject} has ${now.slice(start, start + 140)} where the next turn has ${then.slice(start, start + 140)}`;
}
