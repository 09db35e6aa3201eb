import type { OfferedTool } from '../catalog/catalog.ts';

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
