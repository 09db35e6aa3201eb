import { DEFAULT_MODEL, note } from '@movie-agent/cli/kit';
import { ollamaUrl } from '@movie-agent/ollama/wire';
import type { ModelServer } from '@movie-agent/testing';

const PROBE_TIMEOUT_MS = 3000;

export interface ChosenModel extends AsyncDisposable {
  model: string;
  baseUrl: string;
  /** False when the stand-in serves the turns. */
  live: boolean;
}

/**
 * The model asked for, else a local Ollama's tool-calling model, else the stand-in's server.
 * Ollama is looked for at `baseUrl`, then OLLAMA_HOST, then its usual address.
 */
export async function chooseModel(
  wanted: { model?: string; baseUrl?: string },
  startStandIn: () => Promise<ModelServer>,
): Promise<ChosenModel> {
  const baseUrl = ollamaUrl(wanted.baseUrl ?? (process.env['OLLAMA_HOST'] || undefined));
  const model = wanted.model ?? (await findToolModel(baseUrl));
  if (model !== undefined) return { model, baseUrl, live: true, [Symbol.asyncDispose]: async () => {} };

  note(`No model that can call tools answers at ${baseUrl}.`, 'yellow');
  note('To get one, install Ollama from https://ollama.com and run: npm run model', 'yellow');
  const server = await startStandIn();
  return {
    model: 'scripted',
    baseUrl: server.baseUrl,
    live: false,
    [Symbol.asyncDispose]: () => server.close(),
  };
}

async function findToolModel(baseUrl: string): Promise<string | undefined> {
  const listed = await ask<{ models?: { name: string; remote_host?: string }[] }>(`${baseUrl}/api/tags`);
  // Ollama lists its cloud models too, and nobody asked for one of those.
  const names = (listed?.models ?? []).filter((each) => !each.remote_host).map(({ name }) => name);
  for (const model of names.includes(DEFAULT_MODEL) ? [DEFAULT_MODEL] : names) {
    const shown = await ask<{ capabilities?: string[] }>(`${baseUrl}/api/show`, { model });
    if (shown?.capabilities?.includes('tools')) return model;
  }
  return undefined;
}

function ask<Reply>(url: string, body?: object): Promise<Reply | undefined> {
  const post = body && { method: 'POST', body: JSON.stringify(body) };
  return fetch(url, { ...post, signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) })
    .then((response) => response.json() as Promise<Reply>)
    .catch(() => undefined);
}
