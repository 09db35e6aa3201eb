import type { OllamaSettings } from '@movie-agent/runtime/adapter';

/** Each loads its framework when asked, so that a child process pays for one alone. */
export const DRIVERS = {
  ollama: async (settings: OllamaSettings) => (await import('@movie-agent/ollama')).ollamaDriver(settings),
  async langchain(settings: OllamaSettings) {
    const { langchainDriver } = await import('@movie-agent/langchain');
    return langchainDriver((await import('@movie-agent/langchain/ollama')).chatOllama(settings));
  },
  async 'ai-sdk'(settings: OllamaSettings) {
    const { aiSdkDriver } = await import('@movie-agent/ai-sdk');
    return aiSdkDriver((await import('@movie-agent/ai-sdk/ollama')).ollamaModel(settings));
  },
};

export type Adapter = keyof typeof DRIVERS;
export const ADAPTERS = Object.keys(DRIVERS) as Adapter[];
