import { DESCRIBE_TOOL } from '../catalog/built-in-names.ts';
import type { JsonSchema, ToolDefinition } from '../catalog/catalog.ts';
import { isComparator } from './cost.ts';
import { isOneOf, type Outline, walk } from './outline.ts';
import { enumValues, sampleOf, type Shape } from './shape.ts';
import { inLists, scalarSchema } from './value-schema.ts';
import { joinSentences } from './wording.ts';

const PARTIAL_NOTE = `${DESCRIBE_TOOL} explains inputs not shown.`;

export type View = Pick<ToolDefinition, 'inputSchema' | 'partial'>;

/** What the whole view leaves out, gathered while it is rendered. */
interface Omissions {
  any: boolean;
  operators: Set<string>;
  /** The names that some object shows or lists in full. */
  mentioned: Set<string>;
}

type Rendered = [schema: JsonSchema, note?: string];

function leftOutNote(node: Outline, shape: Shape, omissions: Omissions): string | undefined {
  const names = shape.ranked.filter((slot) => !node.children.has(slot)).map(({ name }) => name);
  if (names.length === 0) return undefined;
  omissions.any = true;
  if (isComparator(node)) {
    for (const name of names) omissions.operators.add(name);
    return undefined;
  }
  // A sort order repeats its filter's names, so the little room there is goes to the others.
  const mentioned = (name: string): number => Number(omissions.mentioned.has(name));
  const said = node.whole ? names : sampleOf(names.sort((a, b) => mentioned(a) - mentioned(b)));
  return `Also takes: ${said.join(', ')}${said === names ? '' : ` and ${names.length - said.length} more`}`;
}

function renderObject(node: Outline, shape: Shape, omissions: Omissions): Rendered {
  const shown = shape.slots.flatMap((slot) => node.children.get(slot) ?? []);
  const entries = shown.map((child): [string, JsonSchema] => [
    child.slot.name,
    renderField(child, omissions),
  ]);
  const note = joinSentences(shape.comparator?.hint, leftOutNote(node, shape, omissions));
  if (isOneOf(node) && entries.length > 0) {
    // Ollama and OpenAI have no `oneOf`, and Gemini has no `additionalProperties`.
    const anyOf = entries.map(([name, schema]): JsonSchema => ({
      type: 'object',
      properties: { [name]: schema },
      required: [name],
      maxProperties: 1,
    }));
    return [{ anyOf }, joinSentences('Give exactly one field', note)];
  }
  const schema: JsonSchema = { type: 'object', properties: Object.fromEntries(entries) };
  if (shape.required)
    schema.required = shown.filter(({ slot }) => slot.required).map(({ slot }) => slot.name);
  return [schema, note];
}

function renderValue(node: Outline, omissions: Omissions): Rendered {
  const { type, bounds } = node.slot;
  if (node.shape) return renderObject(node, node.shape, omissions);
  if (type.kind === 'scalar') return [scalarSchema(type.shownAs ?? type.form, bounds)];
  if (type.kind === 'object') {
    omissions.any = true;
    return [{ type: 'object' }, 'Also takes items shaped like the object above'];
  }
  const { all, sample } = enumValues(type);
  if (node.whole || sample === all) return [{ type: 'string', enum: all }];
  omissions.any = true;
  return [{ type: 'string', enum: sample }, `Also takes ${all.length - sample.length} more values`];
}

function renderField(node: Outline, omissions: Omissions): JsonSchema {
  const { slot } = node;
  const [value, note] = renderValue(node, omissions);
  const listed = inLists(value, slot.resolved, slot.bounds);
  if (slot.type.kind === 'object' && !node.shape) Object.assign(listed, { minItems: undefined, maxItems: 0 });
  const schema: JsonSchema = node.nullable
    ? { anyOf: [...(listed.anyOf ?? [listed]), { type: 'null' }] }
    : listed;
  const description = joinSentences(
    node.prose ? slot.prose : undefined,
    slot.facts,
    node.nullable ? 'null clears it' : undefined,
    note,
  );
  if (description) schema.description = description;
  // A list or an object is said in words alone: as a keyword too, it would be paid for twice.
  if (slot.field.default !== undefined && typeof slot.field.default !== 'object')
    schema.default = slot.field.default;
  return schema;
}

export function render(root: Outline): View {
  const mentioned = new Set(
    walk(root).flatMap(({ whole, shape }) => (whole && shape ? shape.slots.map(({ name }) => name) : [])),
  );
  const omissions: Omissions = { any: false, operators: new Set(), mentioned };
  const schema = renderField(root, omissions);
  if (!omissions.any) return { inputSchema: schema };
  const operators =
    omissions.operators.size > 0
      ? `Other operators, by type: ${[...omissions.operators].join(', ')}`
      : undefined;
  const description = joinSentences(schema.description, operators, PARTIAL_NOTE);
  return { inputSchema: { ...schema, description }, partial: true };
}
