import { ToolError } from '../base/errors.ts';
import type { RowFacts } from '../catalog/rows.ts';
import { Calendar } from './calendar.ts';
import { Columns, isNumberKind, type Column } from './columns.ts';
import { rowTest, type Condition } from './conditions.ts';
import type { Numeric } from './decimals.ts';
import { Figure, type Computation } from './figures.ts';
import { Groups, unnest, type Group } from './groups.ts';
import { Top } from './top.ts';

export const DEFAULT_LIMIT = 20;
export const MAX_LIMIT = 200;
const CURRENCY = /^currency_?(?:code)?$/i;

/** What to work out over a list. Fields go by their paths in `RowFacts.fields`. */
export interface AnalysisSpec {
  /** A row must fit all of these. */
  where?: Condition[];
  /** With none, the rows themselves are listed, or the groups are counted. */
  compute?: Computation;
  /** The field to sum, average or take the least or the most of. */
  of?: string;
  /** Fields, objects such as `customer`, or the period of a date: `createdAt.month`. */
  groupBy?: string[];
  /** For groups, it may also be `count`. @defaultValue the list's own order, or the groups' figure */
  sortBy?: string;
  /** @defaultValue 'desc' */
  order?: 'asc' | 'desc';
  /** How many rows or groups to give. @defaultValue 20 */
  limit?: number;
  /** What to give of each row, or beside each group. @defaultValue every field of a row */
  fields?: string[];
}

export function fieldsNamedIn({
  where = [],
  of,
  sortBy,
  groupBy = [],
  fields = [],
}: AnalysisSpec): (string | undefined)[] {
  return [...where.map(({ field }) => field), of, sortBy, ...groupBy, ...fields];
}

/** The figure stands under the name of its computation, here or in each group. */
export interface AnalysisResult extends Partial<Record<Exclude<Computation, 'count'>, unknown>> {
  /** The rows that fit. */
  count: number;
  /** That of the figure, where the rows name one. */
  currency?: unknown;
  /** How many groups there are, of which `rows` has the first. */
  groups?: number;
  rows?: Record<string, unknown>[];
}

/** Takes rows as they come, and keeps only what the result needs. */
export interface Analysis {
  /** The server's count of all rows is the whole answer. */
  onlyCounts: boolean;
  /** The fields that the spec compares, computes or gives. */
  columns: Column[];
  add(rows: readonly unknown[]): void;
  finish(): AnalysisResult;
}

/** What becomes of the rows that fit. */
interface Collector {
  columns: Column[];
  /** Rows are split by the lists that these lie in. */
  splitBy: Column[];
  add(row: unknown): void;
  finish(): Omit<AnalysisResult, 'count'>;
}

/** It throws a `ToolError` for a spec that does not fit the fields, and later for a value that does not fit the spec. */
export function startAnalysis(
  spec: AnalysisSpec,
  facts: Pick<RowFacts, 'fields'>,
  timeZone?: string,
): Analysis {
  const calendar = new Calendar(timeZone);
  const columns = new Columns(facts, calendar);
  const { where = [], groupBy = [], compute } = spec;
  if (spec.of !== undefined && compute === undefined)
    throw new ToolError('"of" needs "compute", such as sum.');
  const tests = where.map((condition) => rowTest(columns.one(condition.field), condition, calendar));
  const fits = (row: unknown): boolean => tests.every((test) => test(row));
  const collector = compute || groupBy.length > 0 ? collectGroups(spec, columns) : collectRows(spec, columns);
  let count = 0;
  return {
    onlyCounts: compute === 'count' && where.length === 0 && groupBy.length === 0,
    columns: [...where.map(({ field }) => columns.one(field)), ...collector.columns],
    add(rows) {
      for (const row of rows) {
        let hasFit = false;
        for (const part of unnest(row, collector.splitBy)) {
          if (!fits(part)) continue;
          hasFit = true;
          collector.add(part);
        }
        if (hasFit) count++;
      }
    },
    finish: () => ({ count, ...collector.finish() }),
  };
}

function pick(row: unknown, columns: readonly Column[]): Record<string, unknown> {
  return Object.fromEntries(columns.map(({ name, read }) => [name, read(row) ?? null]));
}

function collectRows(
  { fields = [], sortBy, order = 'desc', limit = DEFAULT_LIMIT }: AnalysisSpec,
  columns: Columns,
): Collector {
  const sorted = sortBy === undefined ? undefined : columns.one(sortBy);
  const named = fields.flatMap((name) => columns.some(name));
  const shown = named.length > 0 ? [...named, ...(sorted ? [sorted] : [])] : columns.all();
  const top = new Top<unknown>(limit, order, sorted?.rank ?? String);
  return {
    columns: shown,
    splitBy: [],
    add: (row) => top.add(row, sorted?.read(row)),
    finish: () => ({ rows: top.items.map((row) => pick(row, shown)) }),
  };
}

function collectGroups(spec: AnalysisSpec, columns: Columns): Collector {
  const { compute = 'count', groupBy = [], fields = [], order = 'desc', limit = DEFAULT_LIMIT } = spec;
  const measured = compute === 'count' ? undefined : measuredColumn(compute, spec.of, columns);
  const asked = groupBy.flatMap((name) => columns.some(name));
  const currency = measured && currencyOf(measured, columns);
  const keys = currency ? [...asked, currency] : asked;
  const isShown = ({ name }: Column): boolean => [...keys, measured].some((other) => other?.name === name);
  const isFigure = (name: string): boolean => name === 'count' || name === compute;
  const labels = (asked.length > 0 ? fields : [])
    .flatMap((name) => (isFigure(name) ? [] : columns.some(name)))
    .filter((column) => !isShown(column));
  const startFigure = (): Figure | undefined =>
    measured && compute !== 'count' ? new Figure(compute, measured) : undefined;
  const groups = new Groups(keys, labels, startFigure);

  const sortBy = spec.sortBy === undefined || isFigure(spec.sortBy) ? undefined : columns.one(spec.sortBy);
  const sorted = sortBy && [...keys, ...labels].find(({ name }) => name === sortBy.name);
  if (sortBy && !sorted && asked.length > 0 && sortBy.name !== measured?.name) {
    throw new ToolError(
      `Groups are sorted by ${[...new Set([compute, 'count']), ...keys.map(({ name }) => name)].join(', ')}.`,
    );
  }
  const byCount = !sorted && (spec.sortBy === 'count' || !measured);
  const rank =
    sorted?.rank ??
    (!byCount && measured?.kind === 'date' ? measured.rank : (value: unknown) => value as Numeric);
  const describe = ({ row, labels: values, count, figure }: Group): Record<string, unknown> => ({
    ...pick(row, keys),
    ...Object.fromEntries(labels.map(({ name }, at) => [name, values[at]])),
    count,
    ...(figure && { [compute]: figure.value }),
  });

  return {
    columns: [...keys, ...labels, ...(measured ? [measured] : [])],
    splitBy: measured ? [...keys, measured] : keys,
    add: (row) => groups.add(row).figure?.add(measured?.read(row)),
    finish() {
      const [sole] = groups.list;
      if (asked.length === 0 && groups.list.length <= 1) {
        const figure = sole?.figure ?? startFigure();
        return {
          ...(figure && { [compute]: figure.value }),
          ...(sole && currency && { currency: currency.read(sole.row) }),
        };
      }
      const top = new Top<Group>(asked.length > 0 ? limit : MAX_LIMIT, order, rank);
      for (const group of groups.list)
        top.add(group, sorted ? sorted.read(group.row) : byCount ? group.count : group.figure?.value);
      return { groups: groups.list.length, rows: top.items.map(describe) };
    },
  };
}

function measuredColumn(compute: Computation, name: string | undefined, columns: Columns): Column {
  const column = name === undefined ? undefined : columns.one(name);
  // Many servers send amounts as text.
  const adds = column && (isNumberKind(column.kind) || column.kind === 'text');
  if (column && (adds || compute === 'min' || compute === 'max')) return column;
  const numbers = columns.all().flatMap((each) => (isNumberKind(each.kind) ? each.name : []));
  throw new ToolError(
    `${compute} needs "of" to name a field with numbers: ${numbers.join(', ') || 'there is none'}.`,
  );
}

/** Amounts in two currencies have no sum, so the rows are grouped by the currency that stands beside the amount. */
function currencyOf({ path, kind }: Column, columns: Columns): Column | undefined {
  const owner = path.slice(0, path.lastIndexOf('.') + 1);
  const isAmount =
    kind === 'money' || /amount|price|total(?!_?(?:quantity|count|items|weight))|cost|balance/i.test(path);
  if (!isAmount || kind === 'date') return undefined;
  const beside = (prefix: string): Column | undefined =>
    columns.all().find(({ name }) => name.startsWith(prefix) && CURRENCY.test(name.slice(prefix.length)));
  return beside(owner) ?? beside('');
}
