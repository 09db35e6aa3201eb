import { once } from 'node:events';
import type { HttpOptions } from '@movie-agent/mcp';
import { describeError, UsageError } from '../../errors.ts';
import {
  APPROVERS,
  requireEndpoint,
  requireTools,
  rulesOf,
  runOptions,
  withExecutor,
} from '../../open-executor.ts';
import type { Settings } from '../../settings/settings.ts';
import { note } from '../../terminal/output.ts';
import type { McpFlags } from './command.ts';

export async function run(settings: Settings & McpFlags): Promise<boolean> {
  const { port, host, mcp, approve = 'ask' } = settings;
  requireTools(settings);
  requireEndpoint(settings);
  if (host !== undefined && port === undefined) throw new UsageError('--host needs --port.');
  const { serveHttp, serveStdio } = await import('@movie-agent/mcp');
  const identifies = port !== undefined && (mcp?.oauth ?? mcp?.caller) !== undefined;
  // A caller that a token or the hook names must never fall back on the operator's own login.
  const { user, role, bind, headers } = identifies ? {} : runOptions(settings);
  const options: Omit<HttpOptions, 'port'> = {
    ...mcp,
    user,
    role,
    bind,
    approve: [...rulesOf(settings), ...(approve === 'ask' ? [] : [APPROVERS[approve]])],
    budget: { toolCalls: settings.maxToolCalls },
    onError: (error) => note(`error: ${describeError(error)}`),
  };

  await withExecutor(
    settings,
    async (executor) => {
      if (port === undefined) return serveStdio(executor, options);
      const server = await serveHttp(executor, { ...options, port, host });
      note(`Serving MCP at ${server.url}`);
      if (identifies)
        note("Each caller's user, role and credentials come from mcp.oauth and mcp.caller alone.");
      await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
      await server.close();
    },
    { headers },
  );
  return true;
}
