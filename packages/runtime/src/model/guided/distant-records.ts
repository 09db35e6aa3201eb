// "The phone of Ann's landlord" is two lists away from her tenancy, and a join reaches only one.
import { valueAt } from '../../base/paths.ts';
import { ANALYZE_TOOL } from '../../catalog/built-in-names.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import { canList, findersIn, type FoundBy } from '../../tools/finders.ts';
import type { Call } from './calls.ts';
import { isOwnField, lastKeyOf } from './field-paths.ts';
import type { Reading } from './reading.ts';
import { sampleRows } from './sample.ts';
import { overlaps } from './sentence.ts';

const MAX_STEPS = 3;

/** The one record that some rows all refer to, and the names of the relations that led there. */
interface Reached {
  by: FoundBy;
  row: unknown;
  keys: string[];
}

/** The read of a record that the named rows lead to, where the request asks for a field that only it can give. */
export async function distantCall(reading: Reading): Promise<{ call: Call; fields: string[] } | undefined> {
  const { list, rows, draft } = reading;
  if (!list?.rows || !rows?.named?.length || draft.analysis.compute) return undefined;
  let reached = await stepFrom(reading, list.rows, rows.named, []);
  for (let steps = 2; steps <= MAX_STEPS; steps++) {
    const next = await Promise.all(
      reached.map(({ by, row, keys }) => stepFrom(reading, by.tool.rows, [row], keys)),
    );
    reached = next.flat().filter(({ by }) => by.finder.type !== list.rows?.type);
    const [found, ...rivals] = reached
      .map((each) => ({ ...each, fields: askedOf(reading, each) }))
      .filter(({ fields }) => fields.length > 0);
    if (rivals.length > 0) return undefined;
    if (!found) continue;
    const { by, row, fields } = found;
    const field = by.tool.rows?.id ?? 'id';
    const where = [{ field, op: 'eq', value: valueAt(row, field) }];
    const spec = {
      tool: by.tool.name,
      arguments: {},
      where,
      fields: [...new Set([...by.finder.labels, ...fields])],
    };
    return { call: { name: ANALYZE_TOOL, arguments: spec }, fields };
  }
  return undefined;
}

async function stepFrom(
  { evidence: { reader } }: Reading,
  facts: RowFacts | undefined,
  rows: readonly unknown[],
  keys: readonly string[],
): Promise<Reached[]> {
  const reached = Object.entries(facts?.related ?? {}).map(async ([idPath, type]) => {
    const by = findersIn(reader.run.tools).get(type);
    const [id, ...others] = new Set(rows.map((row) => valueAt(row, idPath)));
    if (!by || !canList(by) || id == null || others.length > 0) return [];
    const row = (await sampleRows(reader, by, [])).find(
      (each) => valueAt(each, by.tool.rows?.id ?? 'id') === id,
    );
    return row ? { by, row, keys: [...keys, ...idPath.split('.').slice(0, -1)] } : [];
  });
  return (await Promise.all(reached)).flat();
}

/** Its fields that the request speaks of. One that a nearer record has too counts only beside the word for this one. */
function askedOf({ evidence, rows, explained }: Reading, { by, keys }: Reached): string[] {
  const isSaid = evidence.nounsOf(by.finder.type).length > 0 || evidence.says(keys.at(-1) ?? '', explained);
  const near = isSaid
    ? []
    : Object.keys(rows?.facts.fields ?? {}).flatMap((path) => evidence.placesOf(lastKeyOf(path)));
  const fields = by.tool.rows?.fields ?? {};
  return Object.keys(fields).filter(
    (path) =>
      isOwnField(path) &&
      fields[path] !== 'id' &&
      !by.finder.labels.includes(path) &&
      evidence
        .placesOf(path)
        .some(
          (place) => ![...explained, ...near, ...evidence.allNouns].some((span) => overlaps(span, place)),
        ),
  );
}
