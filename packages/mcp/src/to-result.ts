import type { CallToolResult } from '@modelcontextprotocol/server';
import type { CallResult } from '@movie-agent/runtime';

/**
 * Some clients give the model only the structured content, so it says just what the text says. It holds `data`
 * only where the text is that data and nothing else: uncut, unmasked and with no notice.
 */
export function toMcpResult({ status, text, data, repairs, approvalId }: CallResult): CallToolResult {
  const shown = status === 'ok' && isWrittenAs(data, text) ? { data } : { text };
  return {
    content: [{ type: 'text', text }],
    structuredContent: { status, ...shown, repairs: repairs.length > 0 ? repairs : undefined, approvalId },
    isError: status !== 'ok' && status !== 'partial',
  };
}

function isWrittenAs(data: unknown, text: string): boolean {
  try {
    return data === text || JSON.stringify(data) === text;
  } catch {
    // A function tool may return what JSON cannot hold.
    return false;
  }
}
