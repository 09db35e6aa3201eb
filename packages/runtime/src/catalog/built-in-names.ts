export const SEARCH_TOOL = 'search_tools';
export const DESCRIBE_TOOL = 'describe_tool';

/** No other tool may have one of these names. */
export const BUILT_IN_TOOL_NAMES: readonly string[] = [SEARCH_TOOL, DESCRIBE_TOOL];
