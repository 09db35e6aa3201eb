import { DESCRIBE_TOOL } from '../catalog/built-in-names.ts';
import type { JsonSchema, ToolDefinition } from '../catalog/catalog.ts';
import { enumValues, sampleOf, type Shape } from './fields.ts';
import { isComparator, isOneOf, type Outline, walk } from './outline.ts';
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
  const names = shape.ranked.filter((field) => !node.children.has(field)).map(({ name }) => name);
  if (names.length === 0) return undefined;
  omissions.any = true;
  if (isComparator(node)) {
    for (const name of names) omissions.operators.add(name);
    return undefined;
  }
  // A sort order repeats its filter's names, so the little room there is goes to the others.
  const mentioned = (name: string): number => Number(omissions.mentioned.has(name));
  const said = node.listsAll ? names : sampleOf(names.sort((a, b) => mentioned(a) - mentioned(b)));
  return `Also takes: ${said.join(', ')}${said === names ? '' : ` and ${names.length - said.length} more`}`;
}

function renderObject(node: Outline, shape: Shape, omissions: Omissions): Rendered {
  const shown = shape.fields.flatMap((field) => node.children.get(field) ?? []);
  const entries = shown.map((child): [string, JsonSchema] => [
    child.field.name,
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
  if (shape.hasRequired)
    schema.required = shown.filter(({ field }) => field.required).map(({ field }) => field.name);
  return [schema, note];
}

function renderValue(node: Outline, omissions: Omissions): Rendered {
  const { type, bounds } = node.field;
  if (node.shape) return renderObject(node, node.shape, omissions);
  if (type.kind === 'scalar') return [scalarSchema(type.shownAs ?? type.form, bounds)];
  if (type.kind === 'object') {
    omissions.any = true;
    return [{ type: 'object' }, 'Also takes items shaped like the object above'];
  }
  const { all, sample } = enumValues(type);
  if (node.listsAll || sample === all) return [{ type: 'string', enum: all }];
  omissions.any = true;
  return [{ type: 'string', enum: sample }, `Also takes ${all.length - sample.length} more values`];
}

function renderField(node: Outline, omissions: Omissions): JsonSchema {
  const { field } = node;
  const [value, note] = renderValue(node, omissions);
  const listed = inLists(value, field.resolved, field.bounds);
  if (field.type.kind === 'object' && !node.shape)
    Object.assign(listed, { minItems: undefined, maxItems: 0 });
  const schema: JsonSchema = node.nullable
    ? { anyOf: [...(listed.anyOf ?? [listed]), { type: 'null' }] }
    : listed;
  const description = joinSentences(
    node.showsProse ? field.prose : undefined,
    field.facts,
    node.nullable ? 'null clears it' : undefined,
    note,
  );
  if (description) schema.description = description;
  // A list or an object is said in words alone: as a keyword too, it would be paid for twice.
  if (field.input.default !== undefined && typeof field.input.default !== 'object')
    schema.default = field.input.default;
  return schema;
}

export function render(root: Outline): View {
  const mentioned = new Set(
    walk(root).flatMap(({ listsAll, shape }) =>
      listsAll && shape ? shape.fields.map(({ name }) => name) : [],
    ),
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
