import type { ToolDefinition } from '../catalog/catalog.ts';
import type { Cut } from './cut.ts';
import { pathText } from '../base/quote.ts';

const MAX_LISTED = 3;

export function adviceAfterCut(tool: ToolDefinition, cuts: readonly Cut[]): string {
  if (tool.kind === 'mutation') return 'Do not repeat the write to see the rest.';
  const list = cuts.find(({ unit, shown }) => unit === 'items' && shown > 0);
  const { size, after, offset, page, backwardSize, before } = tool.paging ?? {};
  const counts = [size, backwardSize].filter(Boolean).join(' or ');
  const positions = [after, offset, page, before].filter(Boolean).join(' or ');
  if (!list || !(counts || positions)) return 'Ask for less to see the rest.';
  const steps = [
    counts && `call again with ${counts} at most ${list.shown}`,
    positions && `page with ${positions}`,
  ];
  return `For the rest, ${steps.filter(Boolean).join(', then ')}.`;
}

/** Says how much is missing, and how to get it. */
export function cutNote(tool: ToolDefinition, cuts: readonly Cut[]): string {
  const parts = cuts
    .slice(0, MAX_LISTED)
    .map(
      ({ path, unit, shown, total }) =>
        `${pathText(path) || 'the result'} shows ${shown} of ${total} ${unit} (${total - shown} missing)`,
    );
  if (cuts.length > parts.length) parts.push(`${cuts.length - parts.length} more cuts`);
  return `Cut to fit: ${parts.join('; ')}. ${adviceAfterCut(tool, cuts)}`;
}
