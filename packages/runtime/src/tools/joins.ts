// A row names its related records and says little else of them. Their own lists have the rest.
import { ToolError } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import { valueAt, withValueAt } from '../base/paths.ts';
import type { RowFacts } from '../catalog/rows.ts';
import { operandsOf } from '../rows/columns.ts';
import type { Reading } from '../rows/reading.ts';
import type { AllowedTools } from './allowed-tools.ts';
import { canList, findersIn, type FoundBy } from './finders.ts';

/** What one finder can add to the rows of a list. */
export interface Join {
  /** Where the related record is in a row, such as `order.customer`. */
  path: string;
  idPath: string;
  by: FoundBy;
  /** The fields that a row lacks, by their paths in the finder's rows. */
  fields: string[];
}

type JoinRow = (row: unknown) => unknown;

const firstKeyOf = (path: string): string => path.split('.')[0] ?? '';

export function joinsOf(tools: AllowedTools, rows: RowFacts): Join[] {
  const paths = Object.keys(rows.fields);
  return Object.entries(rows.related ?? {}).flatMap(([idPath, type]) => {
    const by = findersIn(tools).get(type);
    if (!by?.tool.rows || !canList(by) || by.finder.only) return [];
    const path = idPath.slice(0, idPath.lastIndexOf('.'));
    const held = paths.flatMap((own) => (own.startsWith(`${path}.`) ? own.slice(path.length + 1) : []));
    // The van of a van's driver is that van.
    const waysBack = Object.entries(by.tool.rows.related ?? {}).flatMap(([id, other]) =>
      other === rows.type && type !== rows.type ? id : [],
    );
    const skipped = new Set([...held, ...waysBack].map(firstKeyOf));
    const fields = Object.keys(by.tool.rows.fields).filter((field) => !skipped.has(firstKeyOf(field)));
    return fields.length > 0 ? { path, idPath, by, fields } : [];
  });
}

/** The joins, cut down to the fields that these names mean. A name that the rows have means none. */
export function joinsNamed(
  tools: AllowedTools,
  rows: RowFacts,
  names: readonly (string | undefined)[],
): Join[] {
  const meets = (name: string, path: string): boolean =>
    `${path}.`.startsWith(`${name}.`) || name.startsWith(`${path}.`);
  const lacking = names
    .flatMap((name) => (name === undefined ? [] : operandsOf(name)))
    .filter((name) => !Object.keys(rows.fields).some((path) => meets(name, path)));
  return (lacking.length > 0 ? joinsOf(tools, rows) : []).flatMap((join) => {
    const fields = join.fields.filter((field) =>
      lacking.some((name) => meets(name, `${join.path}.${field}`)),
    );
    return fields.length > 0 ? { ...join, fields } : [];
  });
}

export function joinedFacts(rows: RowFacts, joins: readonly Join[]): RowFacts {
  const added = <Value>(
    factOf: (related: RowFacts) => Record<string, Value> | undefined,
  ): Record<string, Value> =>
    Object.fromEntries(
      joins.flatMap(({ path, by, fields }) =>
        Object.entries((by.tool.rows && factOf(by.tool.rows)) ?? {}).flatMap(([field, fact]) =>
          fields.includes(field) ? [[`${path}.${field}`, fact]] : [],
        ),
      ),
    );
  return {
    ...rows,
    fields: { ...rows.fields, ...added(({ fields }) => fields) },
    related: { ...rows.related, ...added(({ related }) => related) },
    units: { ...rows.units, ...added(({ units }) => units) },
  };
}

/** Gives a row its related record's fields, out of some rows of the finder. */
export class Joiner {
  readonly #join: Join;
  readonly #keys: string[];
  readonly #byId = new Map<unknown, object>();

  constructor(join: Join) {
    this.#join = join;
    this.#keys = [...new Set(join.fields.map(firstKeyOf))];
  }

  add(records: readonly unknown[]): this {
    for (const record of records.filter(isRecord)) {
      const fields = Object.fromEntries(this.#keys.map((key) => [key, record[key]]));
      this.#byId.set(valueAt(record, this.#join.by.tool.rows?.id ?? 'id'), fields);
    }
    return this;
  }

  /** Whether the row refers to a record that was not added. */
  lacks(row: unknown): boolean {
    const id = valueAt(row, this.#join.idPath);
    return id != null && !this.#byId.has(id);
  }

  join(row: unknown): unknown {
    const { path, idPath } = this.#join;
    const fields = this.#byId.get(valueAt(row, idPath));
    return fields ? withValueAt(row, path, { ...fields, ...(valueAt(row, path) as object) }) : row;
  }
}

/**
 * Reads each related list to its end. A record that is missing would pass for one with empty fields, so that
 * throws a `ToolError`: here for a list that was cut short, and later for a row.
 */
export async function readJoins(
  joins: readonly Join[],
  read: (by: FoundBy, onRows: (rows: readonly unknown[]) => void) => Promise<Reading>,
): Promise<JoinRow> {
  const steps = await Promise.all(
    joins.map(async (join): Promise<JoinRow> => {
      const joiner = new Joiner(join);
      const { name } = join.by.tool;
      const { stopped } = await read(join.by, (rows) => void joiner.add(rows));
      if (stopped)
        throw new ToolError(`${name} has the fields of ${join.path}, and could not be read. ${stopped.text}`);
      return (row) => {
        if (joiner.lacks(row)) throw new ToolError(`${name} does not list the ${join.path} of every row.`);
        return joiner.join(row);
      };
    }),
  );
  return (row) => steps.reduce((joined, step) => step(joined), row);
}
