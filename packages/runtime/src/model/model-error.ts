import { messageOf } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import type { Message } from './messages.ts';

export type ModelErrorCode = 'MODEL_UNREACHABLE' | 'MODEL_NOT_FOUND' | 'MODEL_NO_TOOLS' | 'MODEL_FAILED';

/** The model could not be reached, or refused. The message names the cause and the next step. */
export class ModelError extends Error {
  override readonly name = 'ModelError';
  readonly code: ModelErrorCode;
  /** The conversation so far. Keep it: it may hold writes that have finished. */
  messages: Message[] = [];

  constructor(code: ModelErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export interface ModelIdentity {
  name: string;
  /** As OpenTelemetry names it, such as `openai` or `aws.bedrock`. */
  provider?: string;
  /** Set when Ollama serves the model. */
  ollamaUrl?: string;
  /** What the server says of the model. It gives nothing when the server cannot say. */
  describe?(): Promise<ModelDescription | undefined>;
}

export interface ModelDescription {
  parameters?: number;
  callsTools?: boolean;
}

/** What went wrong, in the same terms whichever client threw. */
export interface Failure {
  kind: 'overflow' | 'unreadable-call' | 'busy' | 'fatal';
  error: ModelError;
}

const OVERFLOW =
  /exceeds? (the )?(\w+ ){0,2}context|context.length.exceeded|maximum context length|(prompt|input) is too long|input token count.*exceeds/i;
const UNREADABLE_CALL =
  /pars(e|ing)\b.*(tool|json)|tool.*pars(e|ing)|invalid (character|JSON response)|end of JSON|XML syntax/i;
const UNREACHABLE = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|Connect Timeout|bad port/i;
const BUSY_STATUSES = new Set([429, 502, 503, 529]);

export function diagnose(cause: unknown, { name, ollamaUrl }: ModelIdentity): Failure {
  const chain = causeChain(cause);
  const said = chain
    .flatMap((link) => [link.message, link.code, link.responseBody])
    .filter((part) => typeof part === 'string')
    .join('\n');
  const status = chain
    .map((link) => link.status ?? link.statusCode ?? link.status_code)
    .find((value) => typeof value === 'number');
  const detail = messageOf(chain.at(-1) ?? cause).slice(0, 500) || messageOf(cause);
  const failure = (code: ModelErrorCode, message: string, kind: Failure['kind'] = 'fatal'): Failure => ({
    kind,
    error: new ModelError(code, message, { cause }),
  });

  if (UNREACHABLE.test(said)) {
    return failure(
      'MODEL_UNREACHABLE',
      ollamaUrl
        ? `Cannot reach Ollama at ${ollamaUrl}. Start it with "ollama serve", or correct the base URL.`
        : `Cannot reach the server of the model "${name}" (${detail}). Check the base URL and the network.`,
    );
  }
  if (status === 404 && /model/i.test(said)) {
    return failure(
      'MODEL_NOT_FOUND',
      ollamaUrl
        ? `Ollama has no model "${name}". Get it with "ollama pull ${name}".`
        : `The provider has no model "${name}". Check its name.`,
    );
  }
  if (/does not support tools/i.test(said)) {
    const where = ollamaUrl ? ': "ollama show MODEL" lists "tools" among its capabilities' : '';
    return failure('MODEL_NO_TOOLS', `The model "${name}" cannot call tools. Choose one that can${where}.`);
  }
  const message = `The model "${name}" failed${status ? ` with HTTP ${status}` : ''}: ${detail}`;
  if (status === 401 || status === 403) return failure('MODEL_FAILED', `${message}\nCheck the API key.`);
  if (status === 404) return failure('MODEL_FAILED', `${message}\nCheck the base URL.`);
  if (/(HEADERS|BODY)_TIMEOUT/.test(said)) {
    return failure('MODEL_FAILED', `${message}\nIt was silent for too long. Try a smaller model or prompt.`);
  }
  if (OVERFLOW.test(said)) return failure('MODEL_FAILED', message, 'overflow');
  if (UNREADABLE_CALL.test(said)) return failure('MODEL_FAILED', message, 'unreadable-call');
  return failure('MODEL_FAILED', message, status && BUSY_STATUSES.has(status) ? 'busy' : 'fatal');
}

export function causeChain(error: unknown): Record<string, unknown>[] {
  const chain: Record<string, unknown>[] = [];
  for (let link = error; isRecord(link) && !chain.includes(link); link = link.cause) chain.push(link);
  return chain;
}

/** Runs a request that is not a turn of a loop, such as an embedding, with the same clear errors. */
export async function explainFailure<T>(model: ModelIdentity, request: () => PromiseLike<T>): Promise<T> {
  try {
    return await request();
  } catch (cause) {
    throw diagnose(cause, model).error;
  }
}
