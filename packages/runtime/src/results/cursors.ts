import { isRecord } from '../base/json.ts';
import type { IsNamed } from './aliases.ts';

const NEXT_PAGE =
  /cursor|^(?:(?:search_?)?after|next_?(?:page|token|offset|url|link|key|id)?|has_?(?:next|more).*|is_?last_?page|.*(?:page|continuation|scroll)_?(?:token|id))$/i;
const ABOUT_PAGES = /^(?:meta|pag(?:e_?info|ing|ination))/i;

const isRows = (value: unknown): boolean => Array.isArray(value) && isRecord(value[0]);

/**
 * What stands beside a list that was cut, without whatever points past the list's real end: a model
 * that followed it would skip the missing rows. A neighbour with rows of its own keeps its cursors.
 */
export function withoutCursors(entries: [string, unknown][], isNamed: IsNamed): [string, unknown][] {
  return entries.flatMap(([key, value]): [string, unknown][] => {
    if (!isRecord(value)) return isNamed(key, NEXT_PAGE) && !isRows(value) ? [] : [[key, value]];
    if (!isNamed(key, ABOUT_PAGES) && Object.values(value).some(isRows)) return [[key, value]];
    if (isNamed(key, NEXT_PAGE)) return [];
    const all = Object.entries(value);
    // A cursor in a connection's page info may have any name, so only the counts stay.
    const isPageInfo = isNamed(key, /^page_?info$/i) || 'hasNextPage' in value;
    const kept = withoutCursors(
      isPageInfo ? all.filter(([, item]) => typeof item === 'number') : all,
      isNamed,
    );
    return kept.length === 0 && all.length > 0 ? [] : [[key, Object.fromEntries(kept)]];
  });
}
