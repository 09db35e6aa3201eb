import type { CatalogTool } from '@movie-agent/runtime';
import { Kind, parse, type SelectionSetNode } from 'graphql';

/** Each scalar's path, with the types whose fragments select it. The empty name stands for no fragment. */
type VisibleFields = Map<string, Set<string>>;

/** The scalars of a tool's data that a model reads. A path has the schema's names, so no alias can hide a field. */
export function visibleFields({ document, privatePaths = [] }: CatalogTool): VisibleFields {
  const { definitions } = parse(document, { noLocation: true });
  const fragments = new Map(
    definitions.flatMap((node) => (node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node]] : [])),
  );
  const hidden = new Set(privatePaths.map((path) => `.${path.join('.')}`));
  const fields: VisibleFields = new Map();
  const walk = ({ selections }: SelectionSetNode, names: string[], keys: string, condition: string): void => {
    for (const node of selections) {
      if (node.kind !== Kind.FIELD) {
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
        if (fragment)
          walk(fragment.selectionSet, names, keys, fragment.typeCondition?.name.value ?? condition);
        continue;
      }
      const ownKeys = `${keys}.${(node.alias ?? node.name).value}`;
      if (hidden.has(ownKeys)) continue;
      const ownNames = [...names, node.name.value];
      const path = ownNames.join('.');
      if (node.selectionSet) walk(node.selectionSet, ownNames, ownKeys, condition);
      else fields.set(path, (fields.get(path) ?? new Set<string>()).add(condition));
    }
  };
  for (const node of definitions)
    if (node.kind === Kind.OPERATION_DEFINITION) walk(node.selectionSet, [], '', '');
  return fields;
}

/** Those of `fields` that `others` lacks, altogether or for one member of a union. */
export function fieldsMissingFrom(others: VisibleFields, fields: VisibleFields): string[] {
  return [...fields].flatMap(([path, conditions]) => {
    const known = others.get(path);
    if (!known) return path;
    return known.has('') || conditions.has('')
      ? []
      : [...conditions.difference(known)].map((type) => `${path} (on ${type})`);
  });
}
