import type { CatalogOptions } from '@movie-agent/codegen';
import type { HttpOptions } from '@movie-agent/mcp';
import type { Approver, ExecutorOptions, HeaderValues, Variables } from '@movie-agent/runtime';
import type { DriverOptions, OllamaSettings } from '@movie-agent/runtime/adapter';
import type { EvalConfig } from './eval-config.ts';

export const APPROVE_MODES = ['ask', 'all', 'none', 'later'] as const;
export const ADAPTERS = ['ollama', 'langchain', 'ai-sdk'] as const;
export const PROVIDERS = ['ollama', 'openai', 'anthropic'] as const;
export const DIALECTS = ['default', 'openai-strict'] as const;

export type ApproveMode = (typeof APPROVE_MODES)[number];
export type Adapter = (typeof ADAPTERS)[number];
export type Provider = (typeof PROVIDERS)[number];

interface Identity {
  user: string | undefined;
  role: string | undefined;
}

export interface LoginContext extends Identity {
  endpoint: string;
  /** The server refused the last headers. */
  refresh: boolean;
}

export interface GenerateConfig extends CatalogOptions {
  /** SDL or introspection files, globs, or a URL. */
  schema?: string | string[];
  operations?: string | string[];
  allow?: string;
  /** The files to write. Each one's extension picks its form. */
  out?: string | string[];
}

type McpConfig = Pick<
  HttpOptions,
  | 'name'
  | 'oauth'
  | 'caller'
  | 'allowedHosts'
  | 'allowedOrigins'
  | 'windowMs'
  | 'approvalUrl'
  | 'approvalTimeoutMs'
  | 'maxListedTokens'
>;

export interface ModelChoice extends DriverOptions {
  /** @defaultValue 'ollama', or 'ai-sdk' for a hosted provider */
  adapter?: Adapter;
  /** @defaultValue 'ollama' */
  provider?: Provider;
  /** @defaultValue 'qwen3:4b-instruct' on Ollama */
  model?: string;
  /** @defaultValue OLLAMA_HOST, OPENAI_BASE_URL or ANTHROPIC_BASE_URL, else the provider's usual address */
  baseUrl?: string;
  /** Ollama's model options, such as `num_ctx` and `temperature`. */
  options?: OllamaSettings['options'];
}

/** The settings that go to the executor as they are. */
type ExecutorConfig = Omit<ExecutorOptions, 'catalog' | 'store' | 'headers' | 'fetch'>;

/** What `movie-agent.config.ts` exports. Paths are relative to that file. */
export interface Config extends ModelChoice, ExecutorConfig {
  /** @defaultValue the first catalog in `generate.out` */
  catalog?: string;
  /** Sent to this file's `endpoint`, and to no other. */
  headers?: Partial<HeaderValues>;
  /** Gives more headers, before the first request and when they expire. It is used for this file's `endpoint` only. */
  login?: (context: LoginContext) => HeaderValues | Promise<HeaderValues>;
  user?: string;
  role?: string;
  /** Values for the catalog's bound variables. */
  bind?: Variables | ((identity: Identity) => Variables);
  /**
   * A mode, or rules that are asked first. A mode at the end of their list takes what they pass on.
   * @defaultValue 'ask', which denies where there is no terminal
   */
  approve?: ApproveMode | Approver | readonly Approver[] | readonly [...Approver[], ApproveMode];
  maxToolCalls?: number;
  maxModelCalls?: number;
  /** A SQLite file or a PostgreSQL URL. */
  store?: string;
  /** Deletes what the store has held for longer than this. */
  retentionDays?: number;
  /** The system message of `ask`. */
  system?: string;
  generate?: GenerateConfig;
  mcp?: McpConfig;
  eval?: EvalConfig;
}

/**
 * Types a config file.
 * @example export default defineConfig({ catalog: 'generated/tools.ts', endpoint: 'http://localhost:4000/graphql' });
 */
export function defineConfig(config: Config): Config {
  return config;
}
