import { PassThrough, pipeline } from 'node:stream';
import { parseJSONRPCMessage, STDIO_DEFAULT_MAX_BUFFER_SIZE } from '@modelcontextprotocol/server';
import { serveStdio as serve, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { parseVariables, type Executor } from '@movie-agent/runtime';
import split from 'split2';
import type { McpOptions, SoleCaller } from './options.ts';
import { createService } from './service.ts';

export interface StdioOptions extends McpOptions, SoleCaller {}

/**
 * Serves the executor's tools on stdin and stdout. Resolves when the client has left.
 *
 * @example
 * await serveStdio(executor, { role: 'reader' });
 * await executor.close();
 */
export async function serveStdio(executor: Executor, options: StdioOptions = {}): Promise<void> {
  const service = createService(executor, options, 'one');
  const caller = service.checked(options);
  // The transport only writes. Its reader would round integers past 2^53.
  const transport = new StdioServerTransport(new PassThrough());
  serve(() => service.createServer(() => caller), { transport, onerror: options.onError });
  const lines = split({ maxLength: STDIO_DEFAULT_MAX_BUFFER_SIZE }).on('data', (line: string) => {
    try {
      if (line.trim() !== '') transport.onmessage?.(parseJSONRPCMessage(parseVariables(line)));
    } catch (error) {
      options.onError?.(error as Error);
    }
  });
  const failure = await new Promise<Error | null>((resolve) => pipeline(process.stdin, lines, resolve));
  if (failure) {
    options.onError?.(new Error(`Cannot read stdin (${failure.message}). A message is at most 10 MB.`));
  }
  await service.finishWrites();
  await transport.close();
}
