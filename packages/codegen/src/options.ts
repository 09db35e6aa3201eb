import { ConfigError } from '@movie-agent/runtime';
import {
  isRecord,
  type Constraints,
  type RefusalSigns,
  type ScalarForm,
} from '@movie-agent/runtime/internal';

/** The JSON that a custom scalar takes, alone or with a description and bounds. */
export type ScalarConfig = ScalarForm | ({ type: ScalarForm; description?: string } & Constraints);

export interface CatalogOptions {
  /** Makes a tool of every usable root field, in place of an allow-list. @defaultValue false */
  all?: boolean;
  /** What no model may read: `Type`, `Type.field` or `*.field`. A `*` stands for any part of a name. */
  exclude?: readonly string[];
  /** Fields that generated operations select wherever they select the type, even secret and JSON ones. */
  include?: readonly string[];
  /** Custom scalars by name. The usual ones are known. */
  scalars?: Record<string, ScalarConfig>;
  /** Offers null in every mutation, wherever the schema allows it. @defaultValue false */
  clearable?: boolean;
  /** The mutation tools that may be called with no filter, or with one that matches every row. */
  allRows?: readonly string[];
  /** Corrects the type that an id input refers to, by `tool.path`. `false` takes ids alone, there or everywhere. */
  references?: Record<string, string | false> | false;
  /** The tool that finds each type's records by name, or `false` for none. @defaultValue inferred */
  finders?: Record<string, string | false>;
  /** By tool: the values in its data that mean that a write was declined, in place of the inferred ones. `false`: none. */
  rejected?: Record<string, RefusalSigns | false>;
  /** By mutation tool: the first line of its card, such as `Refund {amount}`. Each `{path}` stands for that input. */
  cards?: Record<string, string>;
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
  for (const name of ['allRows', 'exclude', 'include'] as const) {
    const value: unknown = options[name] ?? [];
    if (!Array.isArray(value) || value.some((rule) => typeof rule !== 'string')) {
      throw new ConfigError(
        `"${name}" must be a list of ${name === 'allRows' ? 'tool names' : 'names such as "Customer.phone"'}, not ${JSON.stringify(value)}.`,
      );
    }
  }
  for (const name of ['references', 'finders'] as const) {
    const value: unknown = options[name] ?? {};
    const isMap =
      isRecord(value) && Object.values(value).every((each) => each === false || typeof each === 'string');
    if (!isMap && !(name === 'references' && value === false)) {
      throw new ConfigError(`"${name}" must map names to a name or to false, not ${JSON.stringify(value)}.`);
    }
  }
  const cards: unknown = options.cards ?? {};
  if (!isRecord(cards) || Object.values(cards).some((text) => typeof text !== 'string' || !text.trim())) {
    throw new ConfigError(`"cards" must map names of tools to texts, not ${JSON.stringify(cards)}.`);
  }
  for (const name of ['pageSize', 'maxToolTokens'] as const) {
    const value = options[name];
    if (value !== undefined && !(Number.isSafeInteger(value) && value > 0)) {
      throw new ConfigError(`"${name}" must be a whole number above zero, not ${JSON.stringify(value)}.`);
    }
  }
}
