import { inDialect, type Dialect, type OfferedTool, type Tool } from '@movie-agent/runtime';
import { countTokens } from '../../count-tokens.ts';
import { warningsOf } from './warnings.ts';

export interface ToolReport extends OfferedTool, Pick<Tool, 'kind' | 'roles' | 'references' | 'finds'> {
  /** Of the minified JSON of its name, description and input schema. */
  tokens: number;
  warnings: string[];
}

export interface ToolsReport {
  dialect: Dialect;
  totalTokens: number;
  tools: ToolReport[];
}

/** What a model is shown of each tool, what that costs, and what may mislead it. */
export function reportTools(tools: readonly Tool[], dialect: Dialect = 'default'): ToolsReport {
  const warnings = warningsOf(tools);
  const reports = tools.map((tool) => {
    const offered = inDialect(tool, dialect);
    const { name, description, inputSchema } = offered;
    const tokens = countTokens(JSON.stringify({ name, description, inputSchema }));
    const { kind, roles, references, finds } = tool;
    return { ...offered, kind, roles, references, finds, tokens, warnings: warnings.get(name) ?? [] };
  });
  return { dialect, totalTokens: reports.reduce((sum, { tokens }) => sum + tokens, 0), tools: reports };
}
