import { ConfigError, type Driver } from '@movie-agent/runtime';
import type { DriverOptions, OllamaSettings } from '@movie-agent/runtime/adapter';
import { UsageError } from './errors.ts';
import type { Adapter, ModelChoice, Provider } from './settings/config.ts';

export const DEFAULT_MODEL = 'qwen3:4b-instruct';

type HostedProvider = Exclude<Provider, 'ollama'>;

interface HostedModel {
  model: string;
  apiKey: string;
  baseURL: string;
}

const OLLAMA_PORT = '11434';

const HOSTED = {
  openai: { variable: 'OPENAI', baseUrl: 'https://api.openai.com/v1' },
  anthropic: { variable: 'ANTHROPIC', baseUrl: 'https://api.anthropic.com' },
};

export function ollamaSettings({ model = DEFAULT_MODEL, baseUrl, options }: ModelChoice): OllamaSettings {
  return { model, baseUrl: baseUrl ?? (process.env['OLLAMA_HOST'] || undefined), options };
}

/** Loads one adapter and one provider's client, and no other. */
export async function createDriver(choice: ModelChoice): Promise<Driver> {
  const { provider = 'ollama', adapter, guided } = choice;
  if (provider === 'ollama') return localDriver(adapter ?? 'ollama', ollamaSettings(choice), { guided });
  if (adapter === 'ollama') {
    throw new UsageError(`The ollama adapter cannot talk to ${provider}. Use --adapter ai-sdk or langchain.`);
  }
  const hosted = hostedModel(provider, choice);
  const url = URL.parse(hosted.baseURL);
  // Ollama's compatible APIs drop the start of a long prompt in silence, so its own is used.
  if (url?.port === OLLAMA_PORT) {
    const headers = { authorization: `Bearer ${hosted.apiKey}` };
    return localDriver('ollama', { ...ollamaSettings(choice), baseUrl: hosted.baseURL, headers }, { guided });
  }
  return adapter === 'langchain'
    ? hostedLangchain(provider, hosted, { guided })
    : hostedAiSdk(provider, hosted, { guided });
}

async function localDriver(
  adapter: Adapter,
  settings: OllamaSettings,
  options: DriverOptions,
): Promise<Driver> {
  if (adapter === 'langchain') {
    const { langchainDriver } = await import('@movie-agent/langchain');
    return langchainDriver((await import('@movie-agent/langchain/ollama')).chatOllama(settings), options);
  }
  if (adapter === 'ai-sdk') {
    const { aiSdkDriver } = await import('@movie-agent/ai-sdk');
    return aiSdkDriver((await import('@movie-agent/ai-sdk/ollama')).ollamaModel(settings), options);
  }
  return (await import('@movie-agent/ollama')).ollamaDriver({ ...settings, ...options });
}

function hostedModel(provider: HostedProvider, { model, baseUrl }: ModelChoice): HostedModel {
  const { variable, baseUrl: usualUrl } = HOSTED[provider];
  if (model === undefined) throw new UsageError(`--provider ${provider} needs --model.`);
  const ownUrl = baseUrl ?? (process.env[`${variable}_BASE_URL`] || undefined);
  // A compatible server of one's own often takes no key, but the clients insist on one.
  const apiKey = process.env[`${variable}_API_KEY`] || (ownUrl && 'none');
  if (!apiKey) throw new ConfigError(`Set ${variable}_API_KEY, or pass --base-url for a server of your own.`);
  const baseURL = (ownUrl ?? usualUrl).replace(/\/+$/, '');
  // Anthropic's two clients disagree on whether /v1 is part of the base URL, so both forms are taken.
  return { model, apiKey, baseURL: provider === 'anthropic' ? baseURL.replace(/\/v1$/, '') : baseURL };
}

/**
 * Compatible servers seldom have the Responses API, but models from GPT-6 on call tools through no other.
 * Unlike Chat Completions it stores conversations, so both clients turn that off.
 */
function usesResponses(model: string, baseURL: string): boolean {
  return baseURL === HOSTED.openai.baseUrl || Number(/^gpt-(\d)\b/.exec(model)?.[1]) >= 6;
}

async function hostedAiSdk(
  provider: HostedProvider,
  { model, apiKey, baseURL }: HostedModel,
  options: DriverOptions,
): Promise<Driver> {
  const { aiSdkDriver } = await import('@movie-agent/ai-sdk');
  if (provider === 'openai') {
    const openai = (await import('@ai-sdk/openai')).createOpenAI({ apiKey, baseURL });
    if (!usesResponses(model, baseURL)) return aiSdkDriver(openai.chat(model), options);
    return aiSdkDriver(openai.responses(model), {
      ...options,
      providerOptions: { openai: { store: false } },
    });
  }
  const { createAnthropic } = await import('@ai-sdk/anthropic');
  return aiSdkDriver(createAnthropic({ apiKey, baseURL: `${baseURL}/v1` })(model), options);
}

async function hostedLangchain(
  provider: HostedProvider,
  { model, apiKey, baseURL }: HostedModel,
  options: DriverOptions,
): Promise<Driver> {
  const { langchainDriver } = await import('@movie-agent/langchain');
  // LangChain's own six retries would keep a person waiting for over a minute.
  const shared = { model, apiKey, maxRetries: 2 };
  if (provider === 'openai') {
    const { ChatOpenAI } = await import('@langchain/openai');
    const api = usesResponses(model, baseURL) && { useResponsesApi: true, zdrEnabled: true };
    return langchainDriver(new ChatOpenAI({ ...shared, ...api, configuration: { baseURL } }), options);
  }
  const { ChatAnthropic } = await import('@langchain/anthropic');
  return langchainDriver(new ChatAnthropic({ ...shared, anthropicApiUrl: baseURL }), options);
}
