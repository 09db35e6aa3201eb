import { hash } from 'node:crypto';
import { isRecord } from '../base/json.ts';
import { bindingsOf } from '../call/bind.ts';
import type { Call } from '../call/call-state.ts';
import type { Tool } from '../call/run.ts';
import { maskSecrets } from '../base/secrets.ts';

/** Equal for equal JSON, whatever the order of its keys. */
export function fingerprint(...parts: unknown[]): string {
  const sorted = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return hash('sha256', JSON.stringify(parts, sorted));
}

/** Equal for a write and for its stored copy, whose secrets are masked. */
export function likenessOf({ name, tool, variables = {} }: Call): string {
  return fingerprint(name, maskSecrets(variables, bindingsOf(tool)));
}

/** Changes when what the tool would do with the same variables may have changed. */
export function hashOf(tool: Tool): string {
  return 'execute' in tool ? fingerprint(tool.name, tool.kind, tool.variables, tool.types) : tool.hash;
}
