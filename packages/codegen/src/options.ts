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
  maxTokensPerTool?: number;
  /** Gives each tool an `outputSchema`, the JSON Schema of its data. @defaultValue false */
  outputSchemas?: boolean;
}

/** Config files are not type-checked, and `all: 'false'` must not open every field. */
export function checkOptions(options: CatalogOptions): void {
  if ('maxToolTokens' in options) {
    throw new ConfigError(
      '"maxToolTokens" is the executor\'s budget for all tools together. For one tool\'s, set "maxTokensPerTool".',
    );
  }
  const check = (names: (keyof CatalogOptions)[], must: string, fits: (value: unknown) => boolean): void => {
    const name = names.find((each) => options[each] !== undefined && !fits(options[each]));
    if (name) throw new ConfigError(`"${name}" must ${must}, not ${JSON.stringify(options[name])}.`);
  };
  const isList = (value: unknown): boolean =>
    Array.isArray(value) && value.every((each) => typeof each === 'string');
  const isMapTo = (fits: (each: unknown) => unknown) => (value: unknown) =>
    isRecord(value) && Object.values(value).every(fits);
  const isMap = isMapTo((each) => each === false || typeof each === 'string');
  const isMapToTexts = isMapTo((each) => typeof each === 'string' && each.trim());
  const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) > 0;
  check(['all', 'clearable', 'outputSchemas'], 'be true or false', (value) => typeof value === 'boolean');
  check(['allRows'], 'be a list of tool names', isList);
  check(['exclude', 'include'], 'be a list of names such as "Customer.phone"', isList);
  check(['references'], 'map names to a name or to false', (value) => value === false || isMap(value));
  check(['finders'], 'map names to a name or to false', isMap);
  check(['cards'], 'map names of tools to texts', isMapToTexts);
  check(['pageSize', 'maxTokensPerTool'], 'be a whole number above zero', isCount);
}
