import {
  CLIENT_CAPABILITIES_META_KEY,
  Server,
  type CallToolRequest,
  type CallToolResult,
  type ClientCapabilities,
  type InputRequiredResult,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { Executor } from '@movie-agent/runtime';
import { fingerprint } from '@movie-agent/runtime/internal';
import manifest from '../package.json' with { type: 'json' };
import { Accounts } from './accounts.ts';
import { checkInvokerNames, unwrap } from './invokers.ts';
import { createListings } from './listing.ts';
import type { Caller, McpOptions } from './options.ts';
import { Questions } from './questions.ts';
import { resolveSettings } from './settings.ts';
import { startCall } from './start-call.ts';
import { toMcpResult } from './to-result.ts';

/** What all connections to one executor share. */
export interface Service {
  /** Serves one connection, or one HTTP request. */
  createServer(callerOf: (context: ServerContext) => Caller): Server;
  /** Throws for a role or headers that no run would accept. */
  checked(caller: Caller): Caller;
  close(): Promise<void>;
}

/** What a session or a question belongs to. */
export function ownerOf({ user, role }: Caller): string {
  return JSON.stringify([user, role]);
}

export function createService(executor: Executor, options: McpOptions): Service {
  const settings = resolveSettings(options);
  executor.startRun({ budget: settings.budget, approve: settings.approve });
  checkInvokerNames(executor.tools);
  const listingOf = createListings(executor, settings.maxListedTokens);
  const accounts = new Accounts(settings.windowMs);
  const questions = new Questions(settings.approvalTimeoutMs);

  async function callTool(
    { params }: CallToolRequest,
    context: ServerContext,
    caller: Caller,
    capabilities: ClientCapabilities | undefined,
  ): Promise<CallToolResult | InputRequiredResult> {
    const { mcpReq, http } = context;
    const ending = await questions.handle({
      context,
      capabilities,
      // On the 2025 protocol, a dropped HTTP request does not cancel its call.
      signal: http?.req ? AbortSignal.any([mcpReq.signal, http.req.signal]) : mcpReq.signal,
      subject: () => fingerprint(ownerOf(caller), params.name, params.arguments),
      start: (ask, signal) =>
        startCall(unwrap(params.name, params.arguments), {
          executor,
          settings,
          caller,
          account: accounts.of(caller.user),
          approve: settings.approve ?? ask,
          signal,
        }),
    });
    return 'resultType' in ending ? ending : toMcpResult(ending);
  }

  return {
    createServer(callerOf) {
      // The low-level server, since it leaves arguments as they came, for the executor to repair.
      const server = new Server(
        { name: settings.name, version: manifest.version },
        { capabilities: { tools: {} }, inputRequired: { roundTimeoutMs: settings.approvalTimeoutMs } },
      );
      server.setRequestHandler('tools/list', async (_, context) => ({
        tools: await listingOf(callerOf(context).role),
      }));
      server.setRequestHandler('tools/call', (request, context) => {
        const envelope: { [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities } =
          context.mcpReq.envelope ?? {};
        const capabilities = envelope[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities();
        return callTool(request, context, callerOf(context), capabilities);
      });
      return server;
    },
    checked({ user, role, bind, headers }) {
      executor.startRun({ user, role, headers });
      return { user, role, bind, headers };
    },
    close: () => questions.close(),
  };
}
