import { isRecord } from '../base/json.ts';
import { memoize } from '../base/memoize.ts';
import { wordsOf } from '../base/words.ts';
import type { ToolDefinition } from '../catalog/catalog.ts';
import type { InputField, InputFields, InputTypes, NamedType, ScalarForm } from '../catalog/input-types.ts';
import { namedType, resolveType } from '../catalog/resolve-type.ts';

type Typed = ToolDefinition & { types: InputTypes };

/** A copy in which each value at a dotted path is replaced, in any lists on the way too. A list takes several for one. */
export function replaceAt(
  root: unknown,
  keys: readonly string[],
  replace: (value: unknown) => unknown,
): unknown {
  if (Array.isArray(root)) return root.flatMap((item) => replaceAt(item, keys, replace));
  const [key, ...rest] = keys;
  if (key === undefined) return root == null ? root : replace(root);
  return isRecord(root) && Object.hasOwn(root, key)
    ? { ...root, [key]: replaceAt(root[key], rest, replace) }
    : root;
}

/** The scalar that the input at a dotted path takes. */
export function formAt({ variables, types }: Typed, path: string): ScalarForm | undefined {
  let type: NamedType | undefined = { kind: 'object', fields: variables };
  for (const key of path.split('.')) {
    const field: InputField | undefined = type?.kind === 'object' ? type.fields[key] : undefined;
    type = field && namedType(resolveType(field.type, types)).type;
  }
  return type?.kind === 'scalar' ? type.form : undefined;
}

/** A tool's input as a model may fill it: where a finder takes names, any text fits, even if the id is a number. */
export const takingNames = memoize((tool: Typed): Typed => {
  const paths = (tool.references ?? []).flatMap(({ path, findable }) => (findable ? [path.split('.')] : []));
  const types = { ...tool.types };
  const loosen = (fields: InputFields, wanted: string[][], prefix: string): InputFields => {
    const loosened = { ...fields };
    for (const [key, below] of Map.groupBy(wanted, ([first = '']) => first)) {
      const field = fields[key];
      if (!field) continue;
      const { name, type } = namedType(resolveType(field.type, tool.types));
      // Other inputs may share the type, so this one gets a copy.
      const copy = type.kind === 'object' ? `${prefix}${key}_${name}` : 'ID';
      if (type.kind === 'object') {
        types[copy] = {
          ...type,
          fields: loosen(
            type.fields,
            below.map((keys) => keys.slice(1)),
            `${prefix}${key}_`,
          ),
        };
      }
      loosened[key] = { ...field, type: field.type.replace(name, copy), constraints: undefined };
    }
    return loosened;
  };
  const takesText = (keys: string[]): boolean => formAt(tool, keys.join('.')) === 'id';
  return paths.every(takesText) ? tool : { ...tool, variables: loosen(tool.variables, paths, '_'), types };
});

/** A description of rows stands where an id would, so it passes the repair as JSON text. */
export function withDescriptionAsText({ references = [], flat }: Typed, args: unknown): unknown {
  const asText = (value: unknown): unknown =>
    isRecord(value) && ('where' in value || 'pick' in value || 'arguments' in value)
      ? JSON.stringify(value)
      : value;
  const keys = references.find(({ subject, findable }) => subject && findable)?.path.split('.');
  if (!keys) return args;
  return replaceAt(keys[0] === flat ? replaceAt(args, keys.slice(1), asText) : args, keys, asText);
}

/** Whether a key, or the last key of a path, is named for an id or a list of them. */
export function namesId(key: string): boolean {
  return /(?:^| )(?:id|[ug]uid|gid)s?$/.test(wordsOf(key));
}

/** An id has a digit or the look of Base64, and no space. */
export function looksLikeId(text: string): boolean {
  return !/\s/.test(text) && /\d|=|[a-z][A-Z]{2}|[a-z][A-Z].*[a-z][A-Z]/.test(text);
}

/** No record has such a name, so no look-up is needed. */
export function isSurelyId(text: string): boolean {
  return /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{24}|gid:\/\/\S+)$/i.test(text);
}
