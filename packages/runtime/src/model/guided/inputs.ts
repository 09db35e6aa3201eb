import { memoize } from '../../base/memoize.ts';
import { namesDate, recordWords, SAYS_DATE, splitWords } from '../../base/words.ts';
import type { InputField, InputFields, NamedType } from '../../catalog/input-types.ts';
import type { Reference } from '../../catalog/references.ts';
import { isRequired, namedType, resolveType } from '../../catalog/resolve-type.ts';
import { leadingOperator } from '../../catalog/usefulness.ts';
import type { Tool } from '../../tools/tool.ts';
import { withoutAmountKey } from './field-paths.ts';

const MAX_DEPTH = 3;
const LOGIC = /^_?(?:and|or|not)$/i;
/** These inputs do something else with a value than to set it. */
const OPERATION = /^(?:_inc|_append|_prepend|_delete_\w+|increment|decrement|multiply|divide|on_conflict)$/;
const WRAPPER =
  /^(?:input|request|command|criteria|params|args|payload|data|where|filters?|options|changes|patch|_?set|object|fields|by|translations)$/;

/** One value that a tool takes, however deep in its input objects. */
export interface Input {
  path: string;
  /** What a model knows it by: its own key, without "id". */
  name: string;
  kind: 'reference' | 'enum' | 'text' | 'number' | 'boolean' | 'date';
  field: InputField;
  type: NamedType;
  typeName: string;
  isRequired: boolean;
  isList: boolean;
  reference: Reference | undefined;
  /** The path of the list of objects that it is in. */
  within?: string;
  /** The field of the record that it takes, where that is not the id. */
  key?: string;
  /** It takes the words by which a list is searched. */
  findsRecord: boolean;
}

/** A tool's inputs, flattened. Those that page, and those that a request could not spell out, are left out. */
export const inputsOf = memoize((tool: Tool): Input[] => {
  const paging = new Set<unknown>(Object.values(tool.paging ?? {}));

  function flatten(fields: InputFields, keys: string[], isNeeded: (key: string) => boolean): Input[] {
    return Object.entries(fields).flatMap(([key, field]): Input[] => {
      const path = [...keys, key].join('.');
      const resolved = resolveType(field.type, tool.types);
      const { name: typeName, type } = namedType(resolved);
      const required = isNeeded(key);
      if (
        (field.hidden && !required) ||
        paging.has(path) ||
        LOGIC.test(key) ||
        (OPERATION.test(key) && !required)
      )
        return [];
      if (type.kind === 'object') {
        const operator = 'set' in type.fields ? 'set' : leadingOperator(type.fields);
        const equality = operator && /eq|^set$/i.test(operator) ? type.fields[operator] : undefined;
        const isOwn =
          WRAPPER.test(key) ||
          required ||
          equality ||
          (tool.kind === 'mutation' && (keys.length < 2 || key === 'connect') && !resolved.list);
        if (!isOwn || keys.length >= MAX_DEPTH) return [];
        const [first] = Object.keys(type.fields);
        const inner = flatten(
          equality && operator ? { [operator]: equality } : type.fields,
          [...keys, key],
          (name) =>
            type.oneOf
              ? required && name === first
              : required && isRequired(type.fields[name] ?? { type: '' }),
        );
        if (type.oneOf) return inner.slice(0, 1);
        if (resolved.list) return inner.map((input) => ({ ...input, within: path }));
        // Of the keys that can pick one record, the id does for all, since it takes a name too.
        const id = /unique/i.test(typeName) && inner.find(({ kind }) => kind === 'reference');
        if (id)
          return [
            { ...id, isRequired: required, name: key === 'connect' ? nameOf(keys.at(-1) ?? '') : id.name },
          ];
        return equality
          ? inner.map((input) => ({ ...input, name: nameOf(key), isRequired: required }))
          : inner;
      }
      const reference = tool.references?.find((each) => each.path === path);
      // Beside a day, a text called `startsAt` is a time of day.
      const isTimeOfDay =
        typeName === 'String' && /^starts?_?at$/i.test(key) && ('day' in fields || 'date' in fields);
      const kind = reference ? 'reference' : isTimeOfDay ? 'text' : kindOf(type, typeName, key, fields);
      const name = nameOf(key) || recordWords(reference?.type ?? key);
      return kind
        ? [
            {
              path,
              name,
              kind,
              field,
              type,
              typeName,
              isRequired: required,
              isList: resolved.list,
              reference,
              findsRecord: (tool.finds ?? []).some(({ searches }) =>
                searches.some((each) => each.path === path),
              ),
            },
          ]
        : [];
    });
  }

  return flatten(tool.variables, [], (key) => isRequired(tool.variables[key] ?? { type: '' }));
});

export function isOrder({ kind, name }: Input): boolean {
  return kind === 'enum' && /\b(?:order|sort)\b(?! (?:status|state|type|stage))/.test(name);
}

export function nameOf(key: string): string {
  return splitWords(key)
    .join(' ')
    .replace(/ ?\bids?$/, '');
}

export function fieldName(path: string): string {
  const name = nameOf(
    withoutAmountKey(path)
      .replace(/\.(?:name|title|label|firstName|fullName)$/, '')
      .replace('*', ' times ')
      .replace('-', ' minus '),
  );
  return name.replace(/\b(\w+) \1\b/, '$1');
}

function kindOf(
  type: NamedType,
  typeName: string,
  key: string,
  fields: InputFields,
): Input['kind'] | undefined {
  if (type.kind === 'enum' && type.values.every((value) => LOGIC.test(value))) return undefined;
  if (type.kind !== 'scalar') return 'enum';
  const { form, constraints } = type;
  if (form === 'object' || form === 'any') return undefined;
  if (form === 'boolean') return 'boolean';
  if (
    /date|timestamp/i.test(`${typeName} ${constraints?.format}`) ||
    (form === 'string' &&
      (namesDate(key, Object.keys(fields)) || SAYS_DATE.test(fields[key]?.description ?? '')))
  )
    return 'date';
  return (form === 'string' && !/money|decimal|amount/i.test(typeName) && !/^(?:price|amount)$/.test(key)) ||
    form === 'id'
    ? 'text'
    : 'number';
}
