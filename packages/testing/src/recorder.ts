import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ollamaUrl } from '@movie-agent/ollama/wire';
import type { ScriptedModelInfo } from './ollama-rules.ts';
import type { ChatRequest, ChatResponse, ScriptedReply } from './protocol.ts';
import { FORMAT_VERSION, recordRequest, type Recording } from './recording.ts';
import { startScriptedModel, type ModelServer } from './scripted-model.ts';

export interface RecorderOptions {
  /** The base URL of the real Ollama. */
  upstream: string;
  /** Sent upstream, and never recorded. */
  headers?: Record<string, string>;
}

export interface Recorder extends ModelServer {
  recording(): Recording;
  save(path: string): Promise<void>;
}

/** Stands in front of a real Ollama and writes down each turn. */
export async function startRecorder({ upstream, headers }: RecorderOptions): Promise<Recorder> {
  const url = `${ollamaUrl(upstream)}/api/chat`;
  const recording: Recording = { formatVersion: FORMAT_VERSION, model: '', turns: [] };

  async function forward(request: ChatRequest): Promise<ScriptedReply> {
    const body = JSON.stringify({ ...request, stream: false });
    const response = await fetch(url, { method: 'POST', headers, body }).catch(() => {
      throw new Error(`The recorder cannot reach Ollama at ${url}. Start it with "ollama serve".`);
    });
    const answer = (await response.json()) as ChatResponse & { error: string };
    return response.ok ? replyOf(answer) : { error: answer.error, status: response.status };
  }

  async function describe(model: string): Promise<ScriptedModelInfo> {
    const response = await fetch(`${ollamaUrl(upstream)}/api/show`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ model }),
    });
    const shown = (await response.json()) as { capabilities?: string[]; model_info?: Record<string, number> };
    recording.modelInfo = {
      capabilities: shown.capabilities,
      parameters: shown.model_info?.['general.parameter_count'],
    };
    return recording.modelInfo;
  }

  const server = await startScriptedModel(
    async (request) => {
      const reply = await forward(request);
      recording.model = request.model;
      recording.turns.push({ request: recordRequest(request), reply });
      return reply;
    },
    { describe },
  );
  return {
    ...server,
    recording: () => structuredClone(recording),
    async save(path) {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, `${JSON.stringify(recording, null, 2)}\n`);
    },
  };
}

function replyOf({
  message,
  done_reason,
  prompt_eval_count = 0,
  eval_count = 0,
}: ChatResponse): ScriptedReply {
  const calls = message.tool_calls?.map(({ function: call }) => ({
    name: call.name,
    arguments: call.arguments,
  }));
  return {
    text: message.content,
    ...(calls && { calls }),
    usage: { inputTokens: prompt_eval_count, outputTokens: eval_count },
    doneReason: done_reason,
  };
}
