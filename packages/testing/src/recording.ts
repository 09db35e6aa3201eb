import { readFile } from 'node:fs/promises';
import { ConfigError } from '@movie-agent/runtime';
import { isRecord, messageOf } from '@movie-agent/runtime/internal';
import type { ScriptedModelInfo } from './ollama-rules.ts';
import type { ChatRequest, ScriptedReply } from './protocol.ts';

export const FORMAT_VERSION = 2;

/** What the model was shown, without call ids and settings, so that it reads the same under every adapter. */
export interface RecordedRequest {
  messages: { role: string; content: string; calls?: { name: string; arguments: unknown }[] }[];
  tools: string[];
}

export interface Recording {
  formatVersion: 1 | typeof FORMAT_VERSION;
  /** The model that gave the replies. */
  model: string;
  /** What Ollama said of it, which decides whether its turns are guided. */
  modelInfo?: ScriptedModelInfo;
  turns: { request: RecordedRequest; reply: ScriptedReply }[];
}

export function recordRequest({ messages, tools = [] }: ChatRequest): RecordedRequest {
  return {
    messages: messages.map(({ role, content, tool_calls: calls }) => ({
      role,
      content,
      ...(calls?.length && {
        calls: calls.map((call) => ({ name: call.function.name, arguments: call.function.arguments })),
      }),
    })),
    tools: tools.map((tool) => tool.function.name),
  };
}

export async function loadRecording(source: Recording | string | URL): Promise<Recording> {
  const isPath = typeof source === 'string' || source instanceof URL;
  const name = isPath ? `The recording ${String(source)}` : 'The recording';
  let recording: unknown = source;
  try {
    if (isPath) recording = JSON.parse(new TextDecoder().decode(await readFile(source)));
  } catch (cause) {
    throw new ConfigError(`${name} cannot be read (${messageOf(cause)}). Make it with startRecorder.`, {
      cause,
    });
  }
  const version = isRecord(recording) && Array.isArray(recording.turns) ? recording.formatVersion : undefined;
  if (version !== 1 && version !== FORMAT_VERSION) {
    throw new ConfigError(`${name} is not in format version ${FORMAT_VERSION}. Record it again.`);
  }
  return recording as unknown as Recording;
}
