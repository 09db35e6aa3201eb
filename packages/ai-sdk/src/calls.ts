import type { ToolCall } from '@movie-agent/runtime';
import { isRecord } from '@movie-agent/runtime/internal';

/**
 * The SDK itself answers a call whose name is unknown or whose input it cannot parse, outside the budget
 * and with a list of every tool. Such a call travels as a call of this tool, which no model is shown.
 */
export const RELAY_TOOL = 'relayed_call';

/** The signal of the SDK's request that made each call, by the call's id. `toolApproval` is not given it. */
export type CallSignals = Map<string, AbortSignal | undefined>;

export interface SdkCall {
  toolCallId: string;
  toolName: string;
  input: unknown;
}

/** The SDK's parser throws on these keys, at any depth. */
const PROTOTYPE_KEY = /"__proto__":|"constructor":.*"prototype":/;

export function toSdkCall(
  { id, name, arguments: given }: ToolCall,
  isKnown: boolean,
): SdkCall & { input: string } {
  const json = JSON.stringify(given);
  return isKnown && isRecord(given) && !PROTOTYPE_KEY.test(json)
    ? { toolCallId: id, toolName: name, input: json }
    : { toolCallId: id, toolName: RELAY_TOOL, input: JSON.stringify({ name, json }) };
}

export function fromSdkCall({ toolCallId: id, toolName: name, input }: SdkCall): ToolCall {
  return name === RELAY_TOOL && isRecord(input) && typeof input.json === 'string'
    ? { id, name: String(input.name), arguments: JSON.parse(input.json) }
    : { id, name, arguments: input };
}
