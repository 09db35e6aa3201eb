import { isRecord, nearest } from '@movie-agent/runtime/internal';
import type { EvalConfig } from './eval-config.ts';
import {
  ADAPTERS,
  APPROVE_MODES,
  DIALECTS,
  PROVIDERS,
  type Config,
  type GenerateConfig,
  type McpConfig,
} from './config.ts';
import { callback, count, flag, oneOf, paths, text, url, type Rule } from './rules.ts';

const object: Rule = { expected: 'an object', fits: isRecord };

const GENERATE_RULES: Record<keyof GenerateConfig, Rule> = {
  schema: paths,
  operations: paths,
  allow: text,
  out: paths,
  all: flag,
  scalars: object,
  clearable: flag,
  pageSize: count,
  maxToolTokens: count,
  outputSchemas: flag,
};

const names: Rule = {
  expected: 'a list of host names',
  fits: (value) => Array.isArray(value) && value.every(text.fits),
};

const MCP_RULES: Record<keyof McpConfig, Rule> = {
  name: text,
  caller: callback,
  allowedHosts: names,
  allowedOrigins: names,
  windowMs: count,
  approvalTimeoutMs: count,
  maxListedTokens: count,
};

const EVAL_RULES: Record<keyof EvalConfig, Rule> = {
  tasks: text,
  sandbox: callback,
  baseline: callback,
};

const RULES: Record<keyof Config, Rule> = {
  catalog: text,
  endpoint: url,
  headers: {
    expected: 'an object whose values are text. A function goes in "login"',
    fits: (value) =>
      isRecord(value) && Object.values(value).every((item) => typeof (item ?? '') === 'string'),
  },
  login: callback,
  user: text,
  role: text,
  bind: { expected: 'an object or a function', fits: (value) => isRecord(value) || callback.fits(value) },
  approve: oneOf(APPROVE_MODES),
  maxToolCalls: count,
  maxModelCalls: count,
  store: text,
  adapter: oneOf(ADAPTERS),
  provider: oneOf(PROVIDERS),
  model: text,
  baseUrl: url,
  options: object,
  system: text,
  tools: {
    expected: 'a list of tools made by defineTool',
    fits: (value) =>
      Array.isArray(value) && value.every((tool) => isRecord(tool) && isRecord(tool['inputSchema'])),
  },
  timeoutMs: count,
  maxResponseBytes: count,
  ca: text,
  persisted: oneOf(['apq', 'documentId']),
  dialect: oneOf(DIALECTS),
  embedder: object,
  maxToolTokens: count,
  maxResultChars: count,
  resultFormat: text,
  approvalTtlMs: count,
  onEvent: callback,
  generate: { ...object, keys: GENERATE_RULES },
  mcp: { ...object, keys: MCP_RULES },
  eval: { ...object, keys: EVAL_RULES },
};

/** Every mistake in a config. No value is quoted, since it may be a credential. */
export function configProblems(config: object, rules: Record<string, Rule> = RULES, prefix = ''): string[] {
  return Object.entries(config).flatMap(([key, value]) => {
    const rule = Object.hasOwn(rules, key) ? rules[key] : undefined;
    if (!rule) return `"${prefix}${key}" is not a setting. ${suggestKey(key, rules)}`;
    if (value === undefined) return [];
    if (!rule.fits(value)) return `"${prefix}${key}" must be ${rule.expected}.`;
    return rule.keys ? configProblems(value, rule.keys, `${prefix}${key}.`) : [];
  });
}

function suggestKey(key: string, rules: Record<string, Rule>): string {
  const parent = Object.keys(rules).find((name) => Object.hasOwn(rules[name]?.keys ?? {}, key));
  if (parent) return `It belongs inside "${parent}".`;
  const [closest] = nearest(key, Object.keys(rules));
  return closest ? `Did you mean "${closest}"?` : `Use ${Object.keys(rules).join(', ')}.`;
}
