export const SEARCH_TOOL = 'search_tools';
export const DESCRIBE_TOOL = 'describe_tool';
export const ANALYZE_TOOL = 'analyze_list';

/** No other tool may have one of these names. */
export const BUILT_IN_TOOL_NAMES: readonly string[] = [SEARCH_TOOL, DESCRIBE_TOOL, ANALYZE_TOOL];

/** The budget that a call of this name counts against. */
export function allowanceOf(name: string): 'lookups' | 'toolCalls' {
  return name === SEARCH_TOOL || name === DESCRIBE_TOOL ? 'lookups' : 'toolCalls';
}
