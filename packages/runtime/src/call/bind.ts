import type { ToolDefinition } from '../catalog/catalog.ts';
import { ConfigError } from '../base/errors.ts';
import { parseVariables, type Variables } from '../base/json.ts';
import { textsIn } from '../base/secrets.ts';

/** The application's values for a tool's bound variables. One that JSON would lose throws: it could widen a filter. */
export function boundVariables(tool: ToolDefinition, values: Variables): Variables {
  const bound: Variables = {};
  for (const [variable, key] of Object.entries(tool.bind ?? {})) {
    const value = (Object.hasOwn(values, key) ? values[key] : undefined) ?? undefined;
    const keepWhole = (_key: string, item: unknown): unknown => {
      if (
        item === undefined ||
        typeof item === 'function' ||
        (typeof item === 'number' && !Number.isFinite(item))
      ) {
        throw new ConfigError(`${tool.name} needs the application to set bind.${key} for this run.`);
      }
      return typeof item === 'bigint' ? String(item) : item;
    };
    bound[variable] = typeof value === 'string' ? value : parseVariables(JSON.stringify(value, keepWhole));
  }
  return bound;
}

/** The bound values that the model does not know from its own arguments. */
export function boundTexts(bound: Variables, variables: Variables): string[] {
  const known = new Set(
    Object.keys(variables).flatMap((name) => (name in bound ? [] : textsIn(variables[name]))),
  );
  return textsIn(bound).filter((text) => !known.has(text));
}
