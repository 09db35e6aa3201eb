import { isRecord, type Variables } from '../base/json.ts';
import { valueAt } from '../base/paths.ts';
import { ANALYZE_TOOL } from '../catalog/built-in-names.ts';
import type { ToolDefinition } from '../catalog/catalog.ts';
import type { ListFacts, RowFacts } from '../catalog/rows.ts';
import { inputAt, type PagedTool } from './page-inputs.ts';
import { USUAL_CAPS } from './pager.ts';

/** Every such note begins so. */
export const NOT_WHOLE = 'Not the whole list:';
const MAX_NAMED_LISTS = 3;

type NotedTool = PagedTool & Pick<ToolDefinition, 'name' | 'approval' | 'innerLists'>;

/** Says which lists in a result go on, or may. A small model takes the rows that it sees for all there are. */
export function pageNotes(tool: NotedTool, variables: Variables, data: unknown): string[] {
  const facts = tool.rows ?? (tool.paging && guessList(data));
  const main = facts && describeMain(tool, facts, variables, data);
  return [main, tool.innerLists && describeInner(tool, variables, data)].filter((note) => note !== undefined);
}

function describeInner(tool: NotedTool, variables: Variables, data: unknown): string | undefined {
  const inner = (tool.innerLists ?? []).flatMap(({ within, size, ...list }) => {
    const owners = within === '' ? [data] : [valueAt(data, within)].flat();
    const asked = Number(valueAt(variables, size) ?? inputAt(tool, size)?.default ?? list.limit);
    const isCut = owners.some((owner) => extentOf(owner, list, asked).goesOn);
    return isCut ? [within, list.path.split('.')[0]].filter(Boolean).join('.') : [];
  });
  if (inner.length === 0) return undefined;
  const named = `${inner.slice(0, MAX_NAMED_LISTS).join(', ')}${inner.length > MAX_NAMED_LISTS ? ' and others' : ''}`;
  return `${NOT_WHOLE} ${named} may have more rows than are shown. Do not count or total them.`;
}

/** The server's word comes first. Without one, a list that fills its page may go on. */
function extentOf(
  data: unknown,
  facts: ListFacts,
  size: number | undefined,
): { shown: number; total?: number; goesOn: boolean; isSure: boolean } {
  const list = valueAt(data, facts.path);
  const shown = Array.isArray(list) ? list.length : 0;
  const total = Number(valueAt(data, facts.total) ?? Number.NaN);
  const hasMore = valueAt(data, facts.hasMore);
  if (total > shown) return { shown, total, goesOn: true, isSure: true };
  if (typeof hasMore === 'boolean' || total >= 0) return { shown, goesOn: hasMore === true, isSure: true };
  return { shown, goesOn: shown > 0 && shown >= (size ?? Infinity), isSure: false };
}

function describeMain(
  tool: NotedTool,
  facts: ListFacts & Partial<RowFacts>,
  variables: Variables,
  data: unknown,
): string | undefined {
  const { size, backwardSize, after, before, offset, page } = tool.paging ?? {};
  const given = (path: string | undefined): unknown => valueAt(variables, path);
  const asked = given(size) ?? given(backwardSize) ?? inputAt(tool, size)?.default ?? facts.limit;
  const isBackward = given(backwardSize) != null || given(before) != null;
  const list = isBackward ? { ...facts, hasMore: undefined } : facts;
  const { shown, total, goesOn, isSure } = extentOf(data, list, asked == null ? undefined : Number(asked));
  const token = valueAt(data, facts.cursor);
  const isHinted =
    (tool.paging !== undefined && USUAL_CAPS.has(shown)) || (Boolean(token) && !Array.isArray(token));
  const isLater = shown > 0 && (given(after) != null || Number(given(offset)) > 0 || Number(given(page)) > 1);
  if (!goesOn && !isLater && (isSure || !isHinted)) return undefined;

  const rows = facts.parts ? `${facts.parts.owner} records` : 'rows';
  let extent = `this page has ${shown} ${rows}, and there ${isSure ? 'are' : 'may be'} more.`;
  if (total !== undefined) extent = `there are ${total} ${rows} in all, and this page has ${shown}.`;
  else if (!goesOn && isLater) extent = `this page has ${shown} ${rows}, and others come before it.`;
  const position = after ?? offset ?? page;
  if (tool.rows && !tool.approval)
    return `${NOT_WHOLE} ${extent} To count, total or rank all of them, call ${ANALYZE_TOOL}.`;
  return `${NOT_WHOLE} ${extent}${position ? ` For the rest, page with ${position}.` : ''}`;
}

/** Where the catalog names no list, as in format 1, the outermost one is taken for the one that is paged. */
function guessList(data: unknown): ListFacts | undefined {
  const owners: [prefix: string, value: unknown][] = [['', data]];
  for (const [prefix, owner] of owners) {
    const entries = isRecord(owner) ? Object.entries(owner) : [];
    const [key] = entries.find(([, value]) => Array.isArray(value)) ?? [];
    if (key)
      return { path: prefix + key, total: `${prefix}totalCount`, hasMore: `${prefix}pageInfo.hasNextPage` };
    owners.push(...entries.map(([name, value]): [string, unknown] => [`${prefix}${name}.`, value]));
  }
  return undefined;
}
