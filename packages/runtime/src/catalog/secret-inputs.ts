import { isRawNumber, isRecord, type Variables } from '../base/json.ts';
import { MASK, maskSecrets, maskText, textsIn } from '../base/secrets.ts';
import type { ToolDefinition } from './catalog.ts';
import type { InputFields, InputTypes } from './input-types.ts';
import { namedType, resolveType } from './resolve-type.ts';

/** A shorter secret may equal an id or an amount by chance. */
const MIN_QUOTED_LENGTH = 4;

/** A call's variables with their secrets masked, and those secrets as text. */
export function maskVariables(
  variables: Variables,
  tool: Pick<ToolDefinition, 'variables' | 'bind' | 'references'> & { types: InputTypes },
): { masked: Variables; secrets: string[] } {
  const secrets = markedSecretsOf(variables, tool.variables, tool.types);
  // The `sessionId` of a class is a record's id like any other.
  const ids = tool.references?.flatMap(({ path, findable }) =>
    findable ? path.slice(path.lastIndexOf('.') + 1) : [],
  );
  const masked = maskSecrets(variables, tool.bind, secrets, ids);
  // Another input may quote a secret, as a note does.
  const quotable = secrets.filter((secret) => secret.length >= MIN_QUOTED_LENGTH);
  return { masked: quotable.length > 0 ? (maskEchoes(masked, quotable) as Variables) : masked, secrets };
}

function maskEchoes(value: unknown, secrets: readonly string[]): unknown {
  if (typeof value === 'string') return value === MASK ? value : maskText(value, secrets);
  if (Array.isArray(value)) return value.map((item) => maskEchoes(item, secrets));
  if (!isRecord(value) || isRawNumber(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, maskEchoes(item, secrets)]));
}

/** The values, as text, of the inputs that the catalog marks `secret`, at any depth of a call's variables. */
export function markedSecretsOf(variables: Variables, fields: InputFields, types: InputTypes): string[] {
  const found: string[] = [];
  const search = (value: unknown, inputs: InputFields): void => {
    if (Array.isArray(value)) for (const item of value) search(item, inputs);
    if (!isRecord(value)) return;
    for (const name of Object.keys(value)) {
      const inner = value[name];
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
