import type { CatalogTool } from '../catalog/catalog.ts';
import { messageOf } from '../base/errors.ts';
import type { Variables } from '../base/json.ts';
import type { Outcome } from '../catalog/result.ts';
import { ConversationSessions } from './conversation-sessions.ts';
import { Credentials, type SharedCredentials } from './credentials.ts';
import { Deadline } from './deadline.ts';
import { createFetchWire } from './fetch-wire.ts';
import { Login } from './login.ts';
import type { HeadersSource, TransportOptions } from './options.ts';
import { secretsIn } from './secrets.ts';
import { send } from './send.ts';
import { resolveSettings, type Settings } from './settings.ts';
import { toOutcome, type Verdict } from './verdict.ts';
import type { Wire } from './wire.ts';

/** One run's use of the transport. */
export interface Session {
  /** Never rejects. Calls of one `conversation` share the session that the server opens, across runs. */
  send(
    tool: CatalogTool,
    variables: Variables,
    signal?: AbortSignal,
    conversation?: string,
  ): Promise<Outcome>;
}

export interface Transport {
  session(headers?: HeadersSource): Session;
  /** Lets the calls in flight end, then closes the connections. */
  close(): Promise<void>;
}

export function createTransport(options: TransportOptions): Transport {
  const settings = resolveSettings(options);
  const { baseHeaders, timeoutMs, url } = settings;
  const shared: SharedCredentials = {
    baseHeaders,
    endpointSecrets: secretsIn({
      ...Object.fromEntries(url.searchParams),
      authorization: baseHeaders.authorization ?? '',
    }),
    login: new Login(options.headers ?? {}),
    conversations: new ConversationSessions(),
  };
  const noLogin = new Login({});
  let wire: Wire | undefined;
  let opening: Promise<Wire> | undefined;
  let inFlight = 0;
  let isClosed = false;
  const drained = Promise.withResolvers<void>();

  return {
    session(headers) {
      const credentials = new Credentials(shared, headers ? new Login(headers) : noLogin);
      return {
        async send(tool, variables, signal, conversation) {
          if (isClosed) return { status: 'failed', problem: 'The executor is closed.' };
          inFlight++;
          let deadline: Deadline | undefined;
          let verdict: Verdict;
          try {
            wire ??= await (opening ??= openWire(settings));
            deadline = new Deadline(timeoutMs, signal);
            verdict = await send({ tool, variables, credentials, conversation, deadline }, wire, settings);
          } catch (cause) {
            verdict = wire
              ? { mayHaveRun: true, problem: 'The response could not be processed.', cause }
              : { mayHaveRun: false, problem: `The HTTP client could not start. ${messageOf(cause)}`, cause };
          }
          deadline?.release();
          if (--inFlight === 0 && isClosed) drained.resolve();
          if (verdict.problem) verdict.problem = credentials.redactor().text(verdict.problem);
          if (verdict.cause !== undefined) verdict.cause = credentials.redactor().error(verdict.cause);
          return toOutcome(verdict, tool.kind === 'mutation');
        },
      };
    },
    async close() {
      isClosed = true;
      if (inFlight > 0) await drained.promise;
      await wire?.close();
    },
  };
}

async function openWire(settings: Settings): Promise<Wire> {
  if (settings.fetch) return createFetchWire(settings.fetch, settings.maxResponseBytes);
  const { createDefaultWire } = await import('#default-wire');
  return createDefaultWire(settings);
}
