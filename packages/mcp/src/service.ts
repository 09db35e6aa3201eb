import {
  CLIENT_CAPABILITIES_META_KEY,
  Server,
  type ClientCapabilities,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { Executor } from '@movie-agent/runtime';
import manifest from '../package.json' with { type: 'json' };
import { createToolCaller, type Clients } from './call-tool.ts';
import { checkInvokerNames } from './invokers.ts';
import { createListings } from './listing.ts';
import { checkedDuration, type Caller, type McpOptions } from './options.ts';
import { toMcpResult } from './to-result.ts';

/** What all connections to one executor share. */
export interface Service {
  executor: Executor;
  /** Serves one connection, or one HTTP request. */
  createServer(callerOf: (context: ServerContext) => Caller): Server;
  /** Throws for a role or headers that no run would accept. */
  checked(caller: Caller): Caller;
  /** Resolves once the writes that are on their way have been answered. */
  finishWrites(): Promise<void>;
}

export function createService(executor: Executor, options: McpOptions, clients: Clients): Service {
  const { name = 'movie-agent', approvalTimeoutMs = 600_000 } = options;
  checkedDuration('approvalTimeoutMs', approvalTimeoutMs);
  checkInvokerNames(executor.tools);
  const listingOf = createListings(executor, options.maxListedTokens);
  const { callTool, finishWrites } = createToolCaller(executor, { ...options, approvalTimeoutMs }, clients);

  return {
    executor,
    createServer(callerOf) {
      // The low-level server, since it leaves arguments as they came, for the executor to repair.
      const server = new Server(
        { name, version: manifest.version },
        { capabilities: { tools: {} }, inputRequired: { roundTimeoutMs: approvalTimeoutMs } },
      );
      server.setRequestHandler('tools/list', async (_, context) => ({
        tools: await listingOf(callerOf(context).role),
      }));
      server.setRequestHandler('tools/call', async ({ params }, context) => {
        const envelope: { [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities } =
          context.mcpReq.envelope ?? {};
        const capabilities = envelope[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities();
        const answer = await callTool({ params, context, caller: callerOf(context), capabilities });
        return 'resultType' in answer ? answer : toMcpResult(answer);
      });
      return server;
    },
    finishWrites,
    checked({ user, role, bind, headers }) {
      executor.startRun({ user, role, headers });
      return { user, role, bind, headers };
    },
  };
}
