import type { JsonSchema } from '@movie-agent/runtime';
import { memoize } from '@movie-agent/runtime/internal';
import { objectType, typeMap, unionOfNames } from './source.ts';

export interface DataTypes {
  /** The TypeScript type of a data schema. */
  typeOf(schema: JsonSchema): string;
  /** The declaration that the types given so far refer to. */
  declare(): string;
}

const MAX_INLINE_LENGTH = 80;

/** Tools return the same selections again and again. Declaring each once keeps the module quick to load. */
export function createDataTypes(): DataTypes {
  const names = new Map<string, string>();
  const counts = new Map<string, number>();

  function share(title: unknown, type: string): string {
    if (typeof title !== 'string' || type.length <= MAX_INLINE_LENGTH) return type;
    let name = names.get(type);
    if (name === undefined) {
      const count = (counts.get(title) ?? 0) + 1;
      counts.set(title, count);
      // No GraphQL name has a dollar sign.
      names.set(type, (name = count === 1 ? title : `${title}$${count}`));
    }
    return `Outputs['${name}']`;
  }

  const typeOf = memoize((schema: JsonSchema): string => {
    const { anyOf, title, type, items, properties, required } = schema;
    if (anyOf) return anyOf.map(typeOf).join(' | ');
    if (schema.enum) return share(title, unionOfNames(schema.enum));
    if (items) return `Array<${typeOf(items)}>`;
    if (properties) {
      const members = Object.entries(properties).map(
        ([key, value]) => `${key}${required?.includes(key) ? '' : '?'}: ${typeOf(value)}`,
      );
      return share(title, objectType(members));
    }
    if (type === 'object') return 'Record<string, unknown>';
    return type === 'integer' ? 'number' : (type ?? 'unknown');
  });

  return {
    typeOf,
    declare: () =>
      typeMap(
        'Outputs',
        [...names].map(([type, name]) => [name, type]),
      ),
  };
}
