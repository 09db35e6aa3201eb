import type { CallToolRequest, ClientCapabilities, ServerContext } from '@modelcontextprotocol/server';
import type { Caller } from './options.ts';

/** One `tools/call` request. */
export interface Exchange {
  params: CallToolRequest['params'];
  context: ServerContext;
  caller: Caller;
  capabilities: ClientCapabilities | undefined;
}

/** These abort when the client leaves. On the 2025 protocol, a dropped HTTP request does not cancel its call. */
export function signalsOf({ context: { mcpReq, http } }: Exchange): AbortSignal[] {
  return http?.req ? [mcpReq.signal, http.req.signal] : [mcpReq.signal];
}

export function hasLeft(exchange: Exchange): boolean {
  return signalsOf(exchange).some(({ aborted }) => aborted);
}
