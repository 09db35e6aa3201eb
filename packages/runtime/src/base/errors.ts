/** Something the developer must fix. The message names the cause and the next step. */
export class ConfigError extends Error {
  override readonly name = 'ConfigError';
  readonly code = 'CONFIG';
}

/** A function tool throws this when its message is meant for the model. Other errors stay hidden. */
export class ToolError extends Error {
  override readonly name = 'ToolError';
  readonly code = 'TOOL';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** By its code, which a second copy of this package would share. */
export function hasCode(error: unknown, code: 'CONFIG' | 'TOOL'): boolean {
  return error instanceof Error && 'code' in error && error.code === code;
}
