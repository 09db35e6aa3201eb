import type { CallResult, Variables } from '@movie-agent/runtime';
import { cautionsOf, escapeLine, escapeText } from '@movie-agent/runtime/internal';
import { countTokens } from '../../count-tokens.ts';
import type { ResultView, WriteView } from './protocol.ts';

export function variablesText(variables: Variables): string {
  return JSON.stringify(variables, undefined, 2).split('\n').map(escapeLine).join('\n');
}

export function writeView(write: Parameters<typeof cautionsOf>[0]): WriteView {
  const { tool, document, variables, user, role } = write;
  return {
    tool,
    document: escapeText(document),
    variables: variablesText(variables),
    cautions: cautionsOf(write).map(escapeLine),
    user: user && escapeLine(user),
    role,
  };
}

export function resultView({ status, text, repairs, approvalId }: CallResult): ResultView {
  return { status, text: escapeText(text), repairs, approvalId, tokens: countTokens(text) };
}
