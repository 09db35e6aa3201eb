import { ConfigError } from '@movie-agent/runtime';
import type { Constraints, ScalarForm } from '@movie-agent/runtime/internal';

/** The JSON that a custom scalar takes, alone or with a description and bounds. */
export type ScalarConfig = ScalarForm | ({ type: ScalarForm; description?: string } & Constraints);

export interface CatalogOptions {
  /** Makes a tool of every usable root field, in place of an allow-list. @defaultValue false */
  all?: boolean;
  /** Custom scalars by name. The usual ones are known. */
  scalars?: Record<string, ScalarConfig>;
  /** Offers null in every mutation, wherever the schema allows it. @defaultValue false */
  clearable?: boolean;
  /** The mutation tools that may be called with no filter, or with one that matches every row. */
  allRows?: readonly string[];
  /** Rows that a generated operation asks for when the model gives no size. @defaultValue 20 */
  pageSize?: number;
  /** The most tokens that one tool's view may take. @defaultValue 1000 */
  maxToolTokens?: number;
  /** Gives each tool an `outputSchema`, the JSON Schema of its data. @defaultValue false */
  outputSchemas?: boolean;
}

/** Config files are not type-checked, and `all: 'false'` must not open every field. */
export function checkOptions(options: CatalogOptions): void {
  for (const name of ['all', 'clearable', 'outputSchemas'] as const) {
    if (options[name] !== undefined && typeof options[name] !== 'boolean') {
      throw new ConfigError(`"${name}" must be true or false, not ${JSON.stringify(options[name])}.`);
    }
  }
  const { allRows = [] } = options;
  if (!Array.isArray(allRows) || allRows.some((name) => typeof name !== 'string')) {
    throw new ConfigError(`"allRows" must be a list of tool names, not ${JSON.stringify(allRows)}.`);
  }
  for (const name of ['pageSize', 'maxToolTokens'] as const) {
    const value = options[name];
    if (value !== undefined && !(Number.isSafeInteger(value) && value > 0)) {
      throw new ConfigError(`"${name}" must be a whole number above zero, not ${JSON.stringify(value)}.`);
    }
  }
}
