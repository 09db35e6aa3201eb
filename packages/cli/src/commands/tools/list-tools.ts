import { escapeLine, shorten } from '@movie-agent/runtime/internal';
import { requireTools, withExecutor } from '../../open-executor.ts';
import type { Settings } from '../../settings/settings.ts';
import { counted, table } from '../../terminal/output.ts';
import { reportTools, type ToolsReport } from './report.ts';

const MAX_DESCRIPTION_CHARS = 60;

/** The tools of the settings' role or, with no role, of every role. */
export function listTools(settings: Settings): Promise<ToolsReport> {
  requireTools(settings);
  const { role, dialect } = settings;
  return withExecutor({ ...settings, store: undefined, approve: undefined }, (executor) => {
    const { tools } = role === undefined ? executor : executor.startRun({ role });
    return reportTools(tools, dialect);
  });
}

export function describeTools({ tools, totalTokens }: ToolsReport, role: string | undefined): string {
  const rows = tools.map(({ name, kind, tokens, roles, description }) => {
    const summary = shorten(description.replace(/\s+/g, ' '), MAX_DESCRIPTION_CHARS);
    return [name, kind, String(tokens), roles?.join(', ') ?? 'everyone', summary].map(escapeLine);
  });
  const whose = role === undefined ? '' : ` for the role ${role}`;
  const total = `${counted(tools.length, 'tool')}${whose}, ${counted(totalTokens, 'token')} (o200k)`;
  return `${table([['TOOL', 'KIND', 'TOKENS', 'ROLES', 'DESCRIPTION'], ...rows])}\n${total}`;
}
