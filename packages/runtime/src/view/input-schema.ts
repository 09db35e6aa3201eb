import type { Paging, ToolInput } from '../catalog/catalog.ts';
import type { InputField, InputFields, InputTypes } from '../catalog/input-types.ts';
import { Draft } from './draft.ts';
import { addDetail, addEssentials } from './grow.ts';
import { openRoot, type Opening } from './outline.ts';
import { render, type View } from './render.ts';
import { toSlot, type Slot } from './slots.ts';
import { estimateTokens } from './tokens.ts';

export const MAX_TOOL_TOKENS = 1000;

/** A tool that cannot be shown in full gets its essentials, then detail up to this share of its limit. */
const DETAIL_SHARE = 0.65;
const NAMES_SHARE = 0.8;

/** The keys around a tool's name, description and view, and the note that ends a partial one. */
const WRAPPER_TOKENS = 22;

export type ViewedTool = ToolInput & { name: string; description: string; paging?: Paging };

export interface ViewOptions {
  /**
   * The most tokens for the tool's name, description and view together. Only required fields and
   * an author's own words can exceed it.
   * @defaultValue 1000
   */
  maxTokens?: number;
}

/** The default page size is applied by the executor, but to the model it is a default like any other. */
function withPageSize({ variables, paging }: ViewedTool): InputFields {
  const size = variables[paging?.size ?? ''];
  if (!size || paging?.size === undefined || paging.defaultSize === undefined) return variables;
  return { ...variables, [paging.size]: { ...size, default: paging.defaultSize } };
}

/** The tool's arguments as one field, which has no name. */
export function rootSlot(tool: ViewedTool, types: InputTypes): Slot {
  const flat = tool.variables[tool.flat ?? ''];
  if (flat) return toSlot('', flat, types);
  const field: InputField = { type: 'Arguments!' };
  return toSlot('', field, { Arguments: { kind: 'object', fields: withPageSize(tool) } });
}

/** The view of one input. When the model has `asked` for it, it names every field and uses all the room. */
export function viewOf(
  slot: Slot,
  tool: ViewedTool,
  types: InputTypes,
  { maxTokens, asked }: { maxTokens: number; asked: boolean },
): View {
  const opening: Opening = {
    types,
    clearable: tool.clearable === true && tool.kind === 'mutation',
    whole: false,
  };
  const overhead =
    WRAPPER_TOKENS + estimateTokens(tool.name) + estimateTokens(JSON.stringify(tool.description));
  const start = (): Draft => {
    const draft = new Draft(openRoot(slot, opening), opening, overhead);
    // Names come before shapes, but must leave room for some.
    draft.turnOn(draft.root, 'whole', asked ? Infinity : maxTokens * NAMES_SHARE);
    addEssentials(draft, tool, maxTokens);
    return draft;
  };
  let draft = start();
  addDetail(draft, maxTokens, !asked);
  if (draft.refused && !asked) addDetail((draft = start()), maxTokens * DETAIL_SHARE, false);
  return render(draft.root);
}

/**
 * The JSON Schema that a model is shown of a tool's input. GraphQL accepts whatever it describes.
 * Optional parts that do not fit are named in their parent's description, and stay callable.
 */
export function buildView(tool: ViewedTool, types: InputTypes, options: ViewOptions = {}): View {
  return viewOf(rootSlot(tool, types), tool, types, {
    maxTokens: options.maxTokens ?? MAX_TOOL_TOKENS,
    asked: false,
  });
}
