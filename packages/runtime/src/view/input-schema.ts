import type { ToolInput } from '../catalog/catalog.ts';
import type { Paging } from '../catalog/rows.ts';
import type { InputFields, InputTypes } from '../catalog/input-types.ts';
import { toViewField, type ViewField } from './fields.ts';
import { Outliner } from './outline.ts';
import { render, type View } from './render.ts';
import { estimateTokens } from './tokens.ts';
import { joinSentences } from './wording.ts';

export const MAX_TOOL_TOKENS = 1000;

/** A tool that cannot be shown in full gets its essentials, then detail up to this share of its limit. */
const DETAIL_SHARE = 0.65;
/** The names of a tool's inputs come before their shapes, but must leave room for some. */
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
export function rootField(tool: ViewedTool, types: InputTypes): ViewField {
  const flat = tool.variables[tool.flat ?? ''];
  if (flat) return toViewField('', flat, types);
  return toViewField(
    '',
    { type: 'Arguments!' },
    { Arguments: { kind: 'object', fields: withPageSize(tool) } },
  );
}

function essentials(
  field: ViewField,
  tool: ViewedTool,
  types: InputTypes,
  limit: number,
  namesLimit: number,
): Outliner {
  const overhead =
    WRAPPER_TOKENS +
    estimateTokens(tool.name) +
    estimateTokens(JSON.stringify(joinSentences(tool.description, namesNote(tool))));
  const outliner = new Outliner(field, tool, types, overhead);
  outliner.turnOn(outliner.root, 'listsAll', namesLimit);
  outliner.addEssentials(limit);
  return outliner;
}

/** The view of one input that the model asked about. It names every field and uses all the room. */
export function detailedView(field: ViewField, tool: ViewedTool, types: InputTypes): View {
  const outliner = essentials(field, tool, types, MAX_TOOL_TOKENS, Infinity);
  outliner.addDetail(MAX_TOOL_TOKENS, false);
  return render(outliner.root);
}

/**
 * The JSON Schema that a model is shown of a tool's input. GraphQL accepts whatever it describes.
 * Optional parts that do not fit are named in their parent's description, and stay callable.
 */
export function buildView(tool: ViewedTool, types: InputTypes, options: ViewOptions = {}): View {
  const limit = options.maxTokens ?? MAX_TOOL_TOKENS;
  const root = rootField(tool, types);
  const full = essentials(root, tool, types, limit, limit * NAMES_SHARE);
  full.addDetail(limit, true);
  if (!full.overflowed) return withNamesNote(render(full.root), tool);
  const partial = essentials(root, tool, types, limit, limit * NAMES_SHARE);
  partial.addDetail(limit * DETAIL_SHARE, false);
  return withNamesNote(render(partial.root), tool);
}

function withNamesNote(view: View, tool: ViewedTool): View {
  const description = joinSentences(namesNote(tool), view.inputSchema.description);
  return description ? { ...view, inputSchema: { ...view.inputSchema, description } } : view;
}

/** Says which ids may be given as names. A filter's many ids are not listed one by one. */
function namesNote({ references = [] }: ViewedTool): string | undefined {
  const findable = references.filter((reference) => reference.findable);
  if (findable.length === 0) return undefined;
  const keyOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1);
  const keys =
    findable.length === references.length ? [] : [...new Set(findable.map(({ path }) => keyOf(path)))];
  const names = keys.length > 0 && keys.length <= 3 ? `${keys.join(', ')}: id or name` : 'Ids may be names';
  const subject = findable.find((reference) => reference.subject);
  return joinSentences(
    names,
    subject && `${keyOf(subject.path)} may be {where:[{field,op,value}],pick:all|first|last|next}`,
  );
}
