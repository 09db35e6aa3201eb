import { escapeLine, shorten } from '@movie-agent/runtime/internal';
import { requireTools, withExecutor } from '../../open-executor.ts';
import type { Settings } from '../../settings/settings.ts';
import { counted, table } from '../../terminal/output.ts';
import { reportTools, type ToolsReport } from './report.ts';

const MAX_DESCRIPTION_CHARS = 60;
const MAX_LISTED_IDS = 30;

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
  return `${table([['TOOL', 'KIND', 'TOKENS', 'ROLES', 'DESCRIPTION'], ...rows])}\n${[total, ...describeFinders(tools)].join('\n')}`;
}

/** Which tool finds each type by name, and the ids that a model must know. */
function describeFinders(tools: ToolsReport['tools']): string[] {
  const finders = tools.flatMap(({ name, finds = [] }) => finds.map((finder) => ({ name, ...finder })));
  const best = new Map(finders.sort((a, b) => b.rank - a.rank).map((finder) => [finder.type, finder]));
  const unfound = tools.flatMap(({ name, references = [] }) =>
    references.flatMap(({ path, type = '', findable }) =>
      findable && best.has(type) ? [] : `${name}.${path}`,
    ),
  );
  const found = [...best.values()].map(
    ({ type, name, labels }) => `  ${type}: ${name}, by ${labels.join(', ')}`,
  );
  const more =
    unfound.length > MAX_LISTED_IDS ? `, and ${unfound.length - MAX_LISTED_IDS} more (see --json)` : '';
  return [
    ...(found.length > 0 ? ['', 'Found by name:', ...found.sort()] : []),
    ...(unfound.length > 0
      ? ['', `Ids with no finder: ${unfound.slice(0, MAX_LISTED_IDS).join(', ')}${more}`]
      : []),
  ].map(escapeLine);
}
