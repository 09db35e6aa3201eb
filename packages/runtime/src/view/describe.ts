import type { EnumType, InputField, InputTypes } from '../catalog/input-types.ts';
import { ToolError } from '../base/errors.ts';
import { nearest } from '../base/nearest.ts';
import { enumValues, toViewField, type ViewField } from './fields.ts';
import { detailedView, rootField, type ViewedTool } from './input-schema.ts';
import { gist, joinSentences } from './wording.ts';

function fieldAtPath(tool: ViewedTool, types: InputTypes, path: string): ViewField {
  let field = rootField(tool, types);
  const steps = path.split(/[^\w$-]+/).filter((step) => step !== '' && !/^\d+$/.test(step));
  for (const [index, step] of steps.entries()) {
    const fields = field.type.kind === 'object' ? field.type.fields : {};
    const input: InputField | undefined = Object.hasOwn(fields, step) ? fields[step] : undefined;
    if (input) field = toViewField(step, input, types);
    else if (index > 0 || step !== tool.flat) {
      const closest = nearest(step, Object.keys(fields));
      throw new ToolError(
        `${tool.name} has no input "${steps.slice(0, index + 1).join('.')}".${closest.length > 0 ? ` Closest: ${closest.join(', ')}.` : ''}`,
      );
    }
  }
  return field;
}

function valuesWithMeanings(type: EnumType): string[] {
  const meanings = new Map(Object.entries(type.meanings ?? {}));
  return enumValues(type).all.map((value) => {
    const meaning = meanings.get(value);
    return meaning ? `${value} (${gist(meaning)})` : value;
  });
}

/** Explains the input at a dotted path, or all of a tool's inputs, however little its view shows of them. */
export function describeInput(tool: ViewedTool, types: InputTypes, path = ''): string {
  const field = fieldAtPath(tool, types, path);
  const { name, input, type } = field;
  const heading =
    name === ''
      ? [tool.description]
      : [`${name}: ${input.type}`, !input.authored && input.description, type.description];
  const shape =
    type.kind === 'enum'
      ? joinSentences(field.facts, `Values: ${valuesWithMeanings(type).join(', ')}`)
      : JSON.stringify(detailedView(field, tool, types).inputSchema);
  return [...heading, shape].filter(Boolean).join('\n');
}
