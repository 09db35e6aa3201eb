import { ToolError } from '../base/errors.ts';
import { valueAt, withValueAt } from '../base/paths.ts';
import { sameJson } from '../base/same-json.ts';
import type { Column } from './columns.ts';
import type { Figure } from './figures.ts';

const MAX_GROUPS = 200_000;
const VARIES = '(varies)';

export interface Group {
  /** Its first row, which has the values that it is grouped by. */
  row: unknown;
  labels: unknown[];
  count: number;
  figure: Figure | undefined;
}

/** A level for each column, so that no key has to be built for a row. */
interface Branch {
  next?: Map<unknown, Branch>;
  group?: Group;
}

export class Groups {
  readonly list: Group[] = [];
  readonly #root: Branch = {};
  readonly #keys: readonly Column[];
  readonly #labels: readonly Column[];
  readonly #startFigure: () => Figure | undefined;

  constructor(keys: readonly Column[], labels: readonly Column[], startFigure: () => Figure | undefined) {
    this.#keys = keys;
    this.#labels = labels;
    this.#startFigure = startFigure;
  }

  /** Counts the row in its group. */
  add(row: unknown): Group {
    let branch = this.#root;
    for (const { read } of this.#keys) {
      const key = read(row) ?? null;
      let next = (branch.next ??= new Map()).get(key);
      if (!next) branch.next.set(key, (next = {}));
      branch = next;
    }
    const group = (branch.group ??= this.#start(row));
    group.count++;
    for (let at = 0; at < this.#labels.length; at++) {
      if (!sameJson(this.#labels[at]?.read(row) ?? null, group.labels[at])) group.labels[at] = VARIES;
    }
    return group;
  }

  #start(row: unknown): Group {
    if (this.list.length === MAX_GROUPS) throw new ToolError(`There are more than ${MAX_GROUPS} groups.`);
    const labels = this.#labels.map(({ read }) => read(row) ?? null);
    const group = { row, labels, count: 0, figure: this.#startFigure() };
    this.list.push(group);
    return group;
  }
}

/** One copy of the row for each item of the lists that `columns` lie in, as a join gives: an order for each line. */
export function unnest(row: unknown, columns: readonly Column[]): unknown[] {
  const nested = columns.find(({ read }) => Array.isArray(read(row)));
  if (!nested) return [row];
  const keys = nested.path.split('.');
  const paths = keys.map((_key, at) => keys.slice(0, at + 1).join('.'));
  const path = paths.find((each) => Array.isArray(valueAt(row, each))) ?? nested.path;
  return (valueAt(row, path) as unknown[]).flatMap((item) =>
    unnest(withValueAt(row, path, item ?? null), columns),
  );
}
