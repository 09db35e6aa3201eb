import type { OfferedTool } from '@movie-agent/runtime';
import { ollamaIdentity, ollamaUrl } from '@movie-agent/ollama/wire';
import { toolSpec, type OllamaSettings } from '@movie-agent/runtime/adapter';
import { needsGuiding } from '@movie-agent/runtime/internal';
import { createDriver, ollamaSettings } from '../../create-driver.ts';
import { describeError } from '../../errors.ts';
import type { Settings } from '../../settings/settings.ts';
import { checkContext, checkTemplate } from './check-prompt.ts';
import { failure, finding, PROBE_TIMEOUT_MS, skipped, type Finding } from './finding.ts';

export const SAMPLE_QUESTION = 'What can you do for me?';

// Rendering loads the model.
const RENDER_TIMEOUT_MS = 120_000;
const OLLAMA_DEFAULT_CONTEXT = 4096;

interface ShownModel {
  capabilities?: string[];
  /** The Modelfile's parameters, one a line. */
  parameters?: string;
}

export async function checkModel(settings: Settings, tools: readonly OfferedTool[]): Promise<Finding[]> {
  const { provider = 'ollama' } = settings;
  try {
    const { framework, model } = await createDriver(settings);
    if (provider === 'ollama') return await checkOllama(ollamaSettings(settings), settings, tools);
    return [
      finding('provider', 'ok', `${framework} is set up for ${model} on ${provider}. No request was sent.`),
    ];
  } catch (error) {
    return [failure('provider', error)];
  }
}

async function checkOllama(
  settings: OllamaSettings,
  { system, guided }: Settings,
  tools: readonly OfferedTool[],
): Promise<Finding[]> {
  const { model } = settings;
  const url = ollamaUrl(settings.baseUrl);
  const server = await request<{ version?: string }>(`${url}/api/version`).catch(() => undefined);
  if (!server?.version) {
    const remedy = 'Start it with `ollama serve`, or pass --base-url.';
    const rest = skipped('It needs Ollama.', 'model', 'context', 'template');
    return [finding('ollama', 'fail', `Ollama does not answer at ${url}. ${remedy}`), ...rest];
  }
  const running = finding('ollama', 'ok', `Version ${server.version} at ${url}.`);
  const shown = await request<ShownModel>(`${url}/api/show`, { model }).catch(() => undefined);
  if (shown && (guided ?? needsGuiding(await ollamaIdentity(settings).describe?.()))) {
    const rest = skipped('Guided turns send short prompts, and no tool schemas.', 'context', 'template');
    return [running, finding('model', 'ok', `${model} is there, and takes guided turns.`), ...rest];
  }
  if (!shown?.capabilities?.includes('tools')) {
    const problem = shown
      ? `${model} cannot call tools. Pass --guided, or choose a --model that can.`
      : `${model} is not there. Run: ollama pull ${model}`;
    return [
      running,
      finding('model', 'fail', problem),
      ...skipped('It needs the model.', 'context', 'template'),
    ];
  }
  const found = [running, finding('model', 'ok', `${model} can call tools.`)];
  if (tools.length === 0) return [...found, ...skipped('There are no tools.', 'context', 'template')];

  const content = system ?? (await import('@movie-agent/agents')).DEFAULT_SYSTEM_MESSAGE;
  const messages = [
    { role: 'system', content },
    { role: 'user', content: SAMPLE_QUESTION },
  ];
  const chat = { model, messages, tools: tools.map(toolSpec), options: settings.options };
  let prompt = JSON.stringify(chat);
  let template: Finding;
  try {
    prompt = await render(url, chat);
    template = checkTemplate(prompt, tools);
  } catch (error) {
    template = finding('template', 'warn', `Ollama did not render the prompt: ${describeError(error)}`);
  }
  return [...found, checkContext(prompt, await contextTokens(url, settings, shown)), template];
}

async function render(url: string, chat: object): Promise<string> {
  const body = { ...chat, stream: false, truncate: false, _debug_render_only: true };
  type Rendered = { _debug_info?: { rendered_template: string } };
  const { _debug_info: rendered } = await request<Rendered>(`${url}/api/chat`, body, RENDER_TIMEOUT_MS);
  if (!rendered) throw new Error('this version cannot.');
  return rendered.rendered_template;
}

/** Only a loaded model shows the context that the server really gave it. */
async function contextTokens(
  url: string,
  { model, options }: OllamaSettings,
  shown: ShownModel,
): Promise<number> {
  type Loaded = { models: { name: string; context_length?: number }[] };
  const { models } = await request<Loaded>(`${url}/api/ps`).catch((): Loaded => ({ models: [] }));
  const loaded = models.find(({ name }) => name === model || name === `${model}:latest`);
  const declared = options?.['num_ctx'] ?? /^num_ctx\s+(\d+)/m.exec(shown.parameters ?? '')?.[1];
  return loaded?.context_length ?? Number(declared ?? OLLAMA_DEFAULT_CONTEXT);
}

async function request<Reply>(url: string, body?: object, timeoutMs = PROBE_TIMEOUT_MS): Promise<Reply> {
  const post = body && { method: 'POST', body: JSON.stringify(body) };
  const response = await fetch(url, { ...post, signal: AbortSignal.timeout(timeoutMs) });
  if (!response.ok) throw new Error(`HTTP ${response.status} ${await response.text()}`);
  return (await response.json()) as Reply;
}
