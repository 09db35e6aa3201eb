import type { Variables } from '../base/json.ts';
import { readerOf, valueAt } from '../base/paths.ts';
import { sameJson } from '../base/same-json.ts';
import type { Paging, RowFacts } from '../catalog/rows.ts';
import { inputAt, withInput, type PagedTool } from './page-inputs.ts';

/** Nearly every server allows a page of this size. */
const PAGE_SIZE = 100;
const SMALL_PAGE_SIZE = 20;
/** A list that only takes a size is asked for again, this many times as long. */
const GROWTH = 10;
/** A reply of such a length, with no way to ask for the rest, may be the server's cap. */
export const USUAL_CAPS = new Set([20, 25, 50, 100, 200, 250, 500, 1000, 2000, 5000, 10_000]);

/** How the reading of a list ended. */
export type ListEnd = 'end' | 'no-list' | 'no-paging' | 'stuck' | 'rows-missing';

export interface Page {
  /** Those that no earlier page held. */
  rows: unknown[];
  /** Absent while there is another page to ask for. */
  end?: ListEnd | undefined;
}

/** Works out each request for a list from the replies so far, and whether the list was read whole. Sends nothing. */
export class Pager {
  readonly #tool: PagedTool;
  readonly #facts: RowFacts;
  readonly #paging: Paging;
  readonly #style: 'after' | 'offset' | 'page' | 'size';
  readonly #given: Variables;
  readonly #isFromStart: boolean;
  readonly #ids = new Set<unknown>();
  readonly #cursors = new Set<unknown>();
  #total: number | undefined;
  #size: number;
  #position: unknown;
  /** Nothing says whether pages count from 0 or from 1, so page 1 may repeat the first reply. */
  #isProbing = false;
  #pages = 0;
  #received = 0;
  #longest = 0;
  #overlapped = false;
  #previous: unknown[] = [];

  constructor(tool: PagedTool, facts: RowFacts, variables: Variables) {
    const paging = tool.paging ?? {};
    const given = (path: string | undefined): unknown => valueAt(variables, path) ?? undefined;
    const styles = (['after', 'offset', 'page'] as const).filter(
      (style) => paging[style] !== undefined && (style !== 'after' || facts.cursor !== undefined),
    );
    const style = styles.find((each) => given(paging[each]) !== undefined) ?? styles[0] ?? 'size';
    const asked = given(paging.size) ?? given(paging.backwardSize);
    const { maximum = Infinity } = inputAt(tool, paging.size)?.constraints ?? {};
    this.#tool = tool;
    this.#facts = facts.parts ? { ...facts, id: facts.parts.ownerId } : facts;
    this.#paging = { ...paging, size: paging.size ?? paging.backwardSize };
    // The size belongs to the offset, on a server that takes both styles.
    if (style === 'page' && paging.offset !== undefined) delete this.#paging.size;
    this.#style = style;
    this.#given = withInput(tool, variables, paging.backwardSize, undefined);
    this.#size = Number(asked) > 0 ? Number(asked) : Math.min(PAGE_SIZE, maximum);
    this.#isFromStart = ![paging.after, paging.before, paging.offset, paging.page].some(given);
    if (style === 'size') return;
    const input = inputAt(tool, paging[style]);
    this.#position = given(paging[style]) ?? input?.default ?? undefined;
    this.#isProbing = style === 'page' && this.#position === undefined;
    if (style !== 'after' && input?.type.endsWith('!')) this.#position ??= 0;
  }

  /** The server's count on the first page. Unknown for a reading that starts further on, and for parts. */
  get total(): number | undefined {
    return this.#facts.parts ? undefined : this.#total;
  }

  /** The variables of the next request. */
  get variables(): Variables {
    const sized = withInput(this.#tool, this.#given, this.#paging.size, this.#size);
    if (this.#style === 'size') return sized;
    return withInput(this.#tool, sized, this.#paging[this.#style], this.#position);
  }

  /** After the server refused the first request: whether a more modest one is left to try. */
  retreat(): boolean {
    if (this.#pages > 0) return false;
    const size = this.#paging.defaultSize ?? SMALL_PAGE_SIZE;
    if (this.#isProbing && this.#position === 0) {
      this.#position = 1;
      this.#isProbing = false;
    } else if (this.#paging.size !== undefined && this.#size > size) this.#size = size;
    else return false;
    return true;
  }

  read(data: unknown): Page {
    const { path, total: totalPath, hasMore: hasMorePath } = this.#facts;
    const list = valueAt(data, path);
    if (list === undefined) return { rows: [], end: 'no-list' };
    const items: unknown[] = Array.isArray(list) ? list : [];
    const total = Number(valueAt(data, totalPath) ?? Number.NaN);
    if (this.#pages++ === 0 && this.#isFromStart && total >= items.length) this.#total = total;

    const isRepeat = items.length > 0 && sameJson(items, this.#previous);
    const fresh = isRepeat ? [] : this.#style === 'size' ? items.slice(this.#received) : this.#unseen(items);
    this.#previous = items;
    this.#received += fresh.length;
    const hasMore = valueAt(data, hasMorePath);
    const isDone = typeof hasMore === 'boolean' ? !hasMore : this.#style !== 'after' && this.#hasAll();
    const end =
      isDone && !isRepeat ? 'end' : this.#advance(data, items.length, fresh.length, hasMore === true);
    this.#longest = Math.max(this.#longest, items.length);
    // A row that the user may not see comes as null.
    const { parts } = this.#facts;
    const seen = fresh.filter((row) => row != null);
    const rows = parts ? seen.flatMap((item) => partsOf(item, parts)) : seen;
    return { rows, end: end === 'end' && this.#missesRows() ? 'rows-missing' : end };
  }

  #hasAll(): boolean {
    return this.#received === this.#total;
  }

  /** Pages that overlap have shifted, or have no fixed order, and then other rows may have been skipped. */
  #missesRows(): boolean {
    return this.#total === undefined ? this.#overlapped : this.#received < this.#total;
  }

  /** Rows of one page may share an id. A row that comes again on a later page is a repeat. */
  #unseen(items: unknown[]): unknown[] {
    if (this.#facts.id === undefined) return items;
    const readId = readerOf(this.#facts.id);
    const added: unknown[] = [];
    const fresh = items.filter((row) => {
      const own = readId(row) as string | number | null | undefined;
      if (own == null) return true;
      const { __typename: typename } = row as { __typename?: string };
      const id = typename ? `${typename} ${own}` : own;
      // The set is large, so it is probed once: it grows only by an id that is new.
      const { size } = this.#ids;
      if (this.#ids.add(id).size === size) return added.includes(id);
      added.push(id);
      return true;
    });
    if (fresh.length < items.length && this.#style !== 'after') this.#overlapped = true;
    return fresh;
  }

  #advance(data: unknown, length: number, fresh: number, hasMore: boolean): ListEnd | undefined {
    if (this.#style === 'size') return this.#grow(length, hasMore);
    if (this.#style === 'after') return this.#followCursor(data, length, fresh, hasMore);
    const isProbe = this.#isProbing && (this.#position === 0 || (this.#position === 1 && length > 0));
    if (fresh === 0 && !isProbe) {
      // Some servers answer a page past the end with the last one, which shows by being short.
      return hasMore || (length > 0 && length >= this.#longest) ? 'stuck' : 'end';
    }
    // A short page may be the server's cap, so only an empty one ends the list.
    if (this.#style === 'page' && this.#pages === 1 && length > 0 && this.#isFromStart) {
      this.#size = Math.min(this.#size, length);
    }
    this.#position = Number(this.#position ?? 0) + (this.#style === 'page' ? 1 : length);
    return undefined;
  }

  #followCursor(data: unknown, length: number, fresh: number, hasMore: boolean): ListEnd | undefined {
    const cursor: unknown = [valueAt(data, this.#facts.cursor)].flat().at(-1);
    if (cursor == null || cursor === '') return hasMore || (length > 0 && fresh === 0) ? 'stuck' : 'end';
    const isRepeated = this.#cursors.has(cursor);
    // A cursor that names the last row may bring that row again.
    if (isRepeated && fresh === 0) return hasMore || length > 1 || this.#size === 1 ? 'stuck' : 'end';
    // A server may keep one cursor for a whole scroll, but only ids show that its rows are new.
    if (isRepeated ? this.#facts.id === undefined : length > 0 && fresh === 0 && this.#facts.id)
      return 'stuck';
    this.#cursors.add(cursor);
    this.#position = cursor;
    return undefined;
  }

  #grow(length: number, hasMore: boolean): ListEnd | undefined {
    const takesSize = this.#paging.size !== undefined;
    if (takesSize && length === this.#size) {
      this.#size *= GROWTH;
      return undefined;
    }
    const mayBeCut = takesSize ? USUAL_CAPS.has(length) : length >= (this.#facts.limit ?? Infinity);
    return hasMore || mayBeCut || this.#missesRows() ? 'no-paging' : 'end';
  }
}

function partsOf(item: object, { key, owner }: NonNullable<RowFacts['parts']>): object[] {
  const { [key]: parts, ...rest } = item as Record<string, (object | null)[] | null>;
  return (parts ?? []).flatMap((part): object | [] =>
    part ? { ...part, [owner]: { ...rest, ...(part as Record<string, object>)[owner] } } : [],
  );
}
