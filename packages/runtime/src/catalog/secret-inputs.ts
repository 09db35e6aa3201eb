import { isRecord, type Variables } from '../base/json.ts';
import { maskSecrets, textsIn } from '../base/secrets.ts';
import type { ToolDefinition } from './catalog.ts';
import type { InputFields, InputTypes } from './input-types.ts';
import { namedType, resolveType } from './resolve-type.ts';

/** A call's variables with their secrets masked, and those secrets as text. */
export function maskVariables(
  variables: Variables,
  tool: Pick<ToolDefinition, 'variables' | 'bind'> & { types: InputTypes },
): { masked: Variables; secrets: string[] } {
  const secrets = markedSecretsOf(variables, tool.variables, tool.types);
  return { masked: maskSecrets(variables, tool.bind, secrets), secrets };
}

/** The values, as text, of the inputs that the catalog marks `secret`, at any depth of a call's variables. */
export function markedSecretsOf(variables: Variables, fields: InputFields, types: InputTypes): string[] {
  const found: string[] = [];
  const search = (value: unknown, inputs: InputFields): void => {
    if (Array.isArray(value)) for (const item of value) search(item, inputs);
    if (!isRecord(value)) return;
    for (const [name, inner] of Object.entries(value)) {
      const input = Object.hasOwn(inputs, name) ? inputs[name] : undefined;
      if (input?.secret) found.push(...textsIn(inner));
      else if (input && typeof inner === 'object') {
        const { type } = namedType(resolveType(input.type, types));
        if (type.kind === 'object') search(inner, type.fields);
      }
    }
  };
  search(variables, fields);
  return found;
}
