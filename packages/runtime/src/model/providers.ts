import type { OfferedTool } from '../catalog/catalog.ts';
import type { ModelReply } from './hooks.ts';

/** How each of the three adapters is pointed at Ollama. */
export interface OllamaSettings {
  model: string;
  /** @defaultValue 'http://127.0.0.1:11434' */
  baseUrl?: string;
  /** Ollama's model options, such as `num_ctx`, `temperature` and `seed`. */
  options?: Record<string, unknown>;
  think?: boolean;
  /** How long the model stays loaded, such as `'10m'`. */
  keepAlive?: string | number;
  headers?: Record<string, string>;
}

interface ToolSpec {
  type: 'function';
  function: { name: string; description: string; parameters: object; strict?: true };
}

/** A tool in the form that Ollama and every LangChain chat model take. */
export function toolSpec({ name, description, inputSchema, strict }: OfferedTool): ToolSpec {
  return {
    type: 'function',
    function: { name, description, parameters: inputSchema, ...(strict && { strict }) },
  };
}

const PROVIDER_NAMES = [
  [/ollama/, 'ollama'],
  [/bedrock/, 'aws.bedrock'],
  [/vertex/, 'gcp.vertex_ai'],
  [/^google/, 'gcp.gemini'],
  [/^azure/, 'azure.ai.openai'],
  [/^mistral/, 'mistral_ai'],
  [/^xai/, 'x_ai'],
] as const;

/** OpenTelemetry's name for a provider, from a framework's: `openai.chat` is `openai`. */
export function providerName(given: string): string {
  const name = given.toLowerCase();
  return PROVIDER_NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? name.replace(/\..*/, '');
}

const CUT_OFF = /^(length|max_(output_)?tokens|model_context_window_exceeded)$/i;
const REFUSED =
  /^(content.filter(ed)?|refusal|guardrail_intervened|(image_)?safety|recitation|blocklist|prohibited_content|spii)$/i;

/** How a reply ended, from the reasons that its provider or client gave. */
export function readFinishReasons(reasons: readonly unknown[]): Pick<ModelReply, 'cutOff' | 'refused'> {
  const given = reasons.filter((reason) => typeof reason === 'string');
  return {
    cutOff: given.some((reason) => CUT_OFF.test(reason)),
    refused: given.some((reason) => REFUSED.test(reason)),
  };
}
