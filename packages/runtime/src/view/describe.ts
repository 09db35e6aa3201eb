import type { InputField, InputTypes } from '../catalog/input-types.ts';
import { ToolError } from '../base/errors.ts';
import { nearest } from '../base/nearest.ts';
import { MAX_TOOL_TOKENS, rootSlot, viewOf, type ViewedTool } from './input-schema.ts';
import { enumValues } from './shape.ts';
import { type Slot, toSlot } from './slots.ts';
import { joinSentences } from './wording.ts';

function follow(tool: ViewedTool, types: InputTypes, path: string): Slot {
  let slot = rootSlot(tool, types);
  const steps = path.split(/[^\w$-]+/).filter((step) => step !== '' && !/^\d+$/.test(step));
  for (const [index, step] of steps.entries()) {
    const fields = slot.type.kind === 'object' ? slot.type.fields : {};
    const field: InputField | undefined = Object.hasOwn(fields, step) ? fields[step] : undefined;
    if (field) slot = toSlot(step, field, types);
    else if (index > 0 || step !== tool.flat) {
      const closest = nearest(step, Object.keys(fields));
      throw new ToolError(
        `${tool.name} has no input "${steps.slice(0, index + 1).join('.')}".${closest.length > 0 ? ` Closest: ${closest.join(', ')}.` : ''}`,
      );
    }
  }
  return slot;
}

/** Explains the input at a dotted path, or all of a tool's inputs, however little its view shows of them. */
export function describeInput(tool: ViewedTool, types: InputTypes, path = ''): string {
  const slot = follow(tool, types, path);
  const { name, field, type } = slot;
  const heading =
    name === ''
      ? [tool.description]
      : [`${name}: ${field.type}`, !field.authored && field.description, type.description];
  const shape =
    type.kind === 'enum'
      ? joinSentences(slot.facts, `Values: ${enumValues(type).all.join(', ')}`)
      : JSON.stringify(viewOf(slot, tool, types, { maxTokens: MAX_TOOL_TOKENS, asked: true }).inputSchema);
  return [...heading, shape].filter(Boolean).join('\n');
}
