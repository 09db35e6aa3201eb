import type { Dialect, OfferedTool } from '../../catalog/catalog.ts';
import { memoize } from '../../base/memoize.ts';
import type { Tool } from '../../tools/tool.ts';
import { inDialect } from '../../view/dialect.ts';
import { buildView } from '../../view/input-schema.ts';
import { estimateTokens } from '../../view/tokens.ts';

/** The most that a provider puts around one tool, as in `{"type":"function","function":…}`. */
const WRAPPER_TOKENS = 14;
const COMPACT_TOKENS = 300;

/** A tool as it is offered, and its price. */
export interface Offer {
  view: OfferedTool;
  tokens: number;
}

/** Each tool in two sizes, so that a few large matches do not crowd out the rest. */
export interface SizedViews {
  full: (tool: Tool) => Offer;
  compact: (tool: Tool) => Offer;
}

export function createSizedViews(dialect: Dialect | undefined): SizedViews {
  const full = memoize((tool: Tool): Offer => {
    const view = inDialect(tool, dialect);
    return { view, tokens: estimateTokens(JSON.stringify(view)) + WRAPPER_TOKENS };
  });
  const compact = memoize((tool: Tool): Offer => {
    const whole = full(tool);
    // The executor reads a call's nulls by the full view, so a strict tool has no other.
    if (whole.tokens <= COMPACT_TOKENS || whole.view.strict) return whole;
    const { inputSchema } = buildView(tool, tool.types, { maxTokens: COMPACT_TOKENS });
    const view = inDialect({ ...tool, inputSchema });
    const tokens = estimateTokens(JSON.stringify(view)) + WRAPPER_TOKENS;
    return tokens < whole.tokens ? { view, tokens } : whole;
  });
  return { full, compact };
}
