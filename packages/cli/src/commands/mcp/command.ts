import { Console } from 'node:console';
import type { Command } from 'commander';
import { lazyAction } from '../../action.ts';
import { parsePort, parseText } from '../../settings/flags.ts';

export interface McpFlags {
  port?: number;
  host?: string;
}

export function addMcp(program: Command): void {
  program
    .command('mcp')
    .description('serve the tools to an MCP client, over stdio or HTTP')
    .option('--port <n>', 'serve Streamable HTTP on this port (default: stdio)', parsePort)
    .option(
      '--host <address>',
      "listen here; any but a loopback address needs the config's mcp.oauth or mcp.caller",
      parseText,
    )
    // Stdout carries the protocol, and the config or a function tool may log.
    .hook('preAction', () => void (globalThis.console = new Console(process.stderr)))
    .action(lazyAction<McpFlags>(() => import('./run.ts')));
}
