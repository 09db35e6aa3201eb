import { didYouMean, isRecord } from '@movie-agent/runtime/internal';
import * as z from 'zod/mini';
import { ADAPTERS, APPROVE_MODES, DIALECTS, PROVIDERS, type Config } from './config.ts';

// Each schema's error is what the value "must be".
const text = z.string('text that is not empty').check(z.regex(/\S/, 'text that is not empty'));
const flag = z.boolean('true or false');
const count = z.int('a whole number, 0 or more').check(z.nonnegative('a whole number, 0 or more'));
const url = z.url({ protocol: /^https?$/, error: 'a URL that starts with http:// or https://' });
const paths = z.union([text, z.array(text)], 'a path or a list of paths');
const hosts = z.array(text, 'a list of host names');
const codes = z.array(text, 'a list of error codes');
const fieldRules = z.array(text, 'a list such as ["Customer.phone"]');
const object = z.custom(isRecord, 'an object');
const callback = z.custom((value) => typeof value === 'function', 'a function');
const oneOf = (choices: readonly string[]): z.ZodMiniType => z.enum(choices, `one of ${choices.join(', ')}`);

function isApproveSetting(value: unknown): boolean {
  const list: unknown[] = [value].flat();
  const endsInMode = APPROVE_MODES.some((mode) => mode === list.at(-1));
  return (endsInMode ? list.slice(0, -1) : list).every((rule) => typeof rule === 'function');
}

/** A schema for each key of `Settings`, so that a key that is added to the type must be added here. */
type Shape<Settings> = Record<keyof NonNullable<Settings>, z.ZodMiniType>;
const section = <Settings>(shape: Shape<Settings>): z.ZodMiniObject =>
  z.partial(z.strictObject(shape as Record<string, z.ZodMiniType>, 'an object'));

const OAUTH = section<NonNullable<Config['mcp']>['oauth']>({
  issuer: url,
  resource: url,
  audience: text,
  roles: z.record(z.string(), z.nullable(text), 'an object that gives a role, or null, for each scope'),
});

const SECTIONS: Record<string, z.ZodMiniObject> = {
  generate: section<Config['generate']>({
    schema: paths,
    operations: paths,
    allow: text,
    out: paths,
    all: flag,
    exclude: fieldRules,
    include: fieldRules,
    scalars: object,
    clearable: flag,
    allRows: z.array(text, 'a list of tool names'),
    references: z.union([object, z.literal(false)], 'an object, or false'),
    finders: object,
    rejected: object,
    cards: object,
    pageSize: count,
    maxTokensPerTool: count,
    outputSchemas: flag,
  }),
  mcp: section<Config['mcp']>({
    name: text,
    oauth: OAUTH,
    caller: callback,
    allowedHosts: hosts,
    allowedOrigins: hosts,
    windowMs: count,
    approvalUrl: callback,
    approvalTimeoutMs: count,
    maxListedTokens: count,
  }),
  errorCodes: section<Config['errorCodes']>({ expired: codes, forbidden: codes, throttled: codes }),
  eval: section<Config['eval']>({ tasks: text, sandbox: callback, baseline: callback }),
};

const configSchema = section<Omit<Config, 'generate' | 'mcp' | 'errorCodes' | 'eval'>>({
  catalog: text,
  endpoint: url,
  headers: z.record(
    z.string(),
    z.nullish(z.string('text. A function goes in "login"')),
    'an object whose values are text. A function goes in "login"',
  ),
  login: callback,
  user: text,
  role: text,
  bind: z.union([object, callback], 'an object or a function'),
  approve: z.custom(
    isApproveSetting,
    `one of ${APPROVE_MODES.join(', ')}, or a list of functions that may end with one of those`,
  ),
  maxToolCalls: count,
  maxModelCalls: count,
  store: text,
  transcripts: flag,
  retentionDays: z.number('a number above 0').check(z.positive('a number above 0')),
  adapter: oneOf(ADAPTERS),
  provider: oneOf(PROVIDERS),
  model: text,
  baseUrl: url,
  options: object,
  guided: z.boolean('true or false'),
  system: text,
  tools: z.array(
    z.custom((tool) => isRecord(tool) && isRecord(tool['inputSchema']), 'a tool made by defineTool'),
    'a list of tools made by defineTool',
  ),
  timeoutMs: count,
  maxResponseBytes: count,
  ca: text,
  persisted: oneOf(['apq', 'documentId']),
  sessionHeaders: z.record(z.string(), callback, 'an object of functions'),
  dialect: oneOf(DIALECTS),
  embedder: object,
  maxToolTokens: count,
  maxResultChars: count,
  resultFormat: text,
  approvalTtlMs: count,
  selfApproval: z.union([flag, callback], 'true, false or a function'),
  onEvent: callback,
  ...SECTIONS,
});

/** Every mistake in a config. No value is quoted, since it may be a credential. */
export function configProblems(config: object): string[] {
  return (configSchema.safeParse(config).error?.issues ?? []).flatMap((issue) => {
    const { path, message } = issue;
    if (issue.code !== 'unrecognized_keys') return `"${path.join('.')}" must be ${message}.`;
    const known = Object.keys(
      (path[1] === 'oauth' ? OAUTH : (SECTIONS[String(path[0])] ?? configSchema)).shape,
    );
    return issue.keys.map(
      (key) => `"${[...path, key].join('.')}" is not a setting. ${suggestKey(key, known)}`,
    );
  });
}

function suggestKey(key: string, known: string[]): string {
  const parent = known.find((name) => Object.hasOwn(SECTIONS[name]?.shape ?? {}, key));
  if (parent) return `It belongs inside "${parent}".`;
  return didYouMean(key, known).trim() || `Use ${known.join(', ')}.`;
}
