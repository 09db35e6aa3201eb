import type { ApprovalRequest, CallResult, Repair, Variables } from '@movie-agent/runtime';
import {
  escapeLine,
  escapeText,
  mapContent,
  maskSecrets,
  repairValues,
  type StoredEvent,
} from '@movie-agent/runtime/internal';
import { countTokens } from '../../count-tokens.ts';
import type { EventView, RepairView, ResultView, WriteView } from './protocol.ts';

function variablesText(variables: Variables): string {
  return JSON.stringify(variables, undefined, 2).split('\n').map(escapeLine).join('\n');
}

export function writeView(
  { tool, document, variables }: Pick<ApprovalRequest, 'tool' | 'document' | 'variables'>,
  card: string,
): WriteView {
  return {
    tool,
    card: card.split('\n').map((line) => line.trim()),
    document: escapeText(document),
    variables: variablesText(maskSecrets(variables)),
  };
}

function repairView(repair: Repair): RepairView {
  const values = Object.entries(repairValues.get(repair) ?? {});
  return {
    ...repair,
    ...Object.fromEntries(values.map(([name, value]) => [name, escapeLine(JSON.stringify(value))])),
  };
}

export function resultView({ status, text, repairs, approvalId }: CallResult): ResultView {
  return {
    status,
    text: escapeText(text),
    repairs: repairs.map(repairView),
    approvalId,
    tokens: countTokens(text),
  };
}

export function eventView(event: StoredEvent): EventView {
  if ('content' in event) return mapContent(event, escapeText);
  const { variables, askedVariables } = event as Partial<Record<'variables' | 'askedVariables', Variables>>;
  return {
    ...event,
    variablesText: variables && variablesText(variables),
    askedText: askedVariables && variablesText(askedVariables),
  };
}
