import { namedType, resolveType, type InputFields, type InputTypes } from '@movie-agent/runtime/internal';

/** The names of the types that these variables can hold, at any depth. */
export function reachedTypes(variables: readonly InputFields[], types: InputTypes): Set<string> {
  const reached = new Set<string>();
  const pending = new Set(variables);
  for (const fields of pending) {
    for (const field of Object.values(fields)) {
      const { name, type } = namedType(resolveType(field.type, types));
      reached.add(name);
      if (type.kind === 'object') pending.add(type.fields);
    }
  }
  return reached;
}
