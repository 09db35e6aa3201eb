import { memoize } from '../../base/memoize.ts';
import { valueAt } from '../../base/paths.ts';
import { readOnce, type Reader } from '../../call/read-pages.ts';
import type { FoundBy } from '../../tools/finders.ts';
import { needsApproval } from '../../tools/tool.ts';
import type { Evidence } from './evidence.ts';
import { inputsOf } from './inputs.ts';
import { sampleRows } from './sample.ts';
import type { Span } from './sentence.ts';

const VIEWER = /^(?:get_?)?(?:me|viewer|current_?user)$/i;
const OWNS =
  /\b(?:my|mine)\b|(?<=\b(?:assigned|belong\w*) to |\bby )me\b|(?<=\b(?:do|have|am|did) )I\b(?= (?:have|got|own))/gi;
const RECEIVES = /(?<=\bto )(?:me|myself)\b/gi;

const viewerOf = memoize(async (reader: Reader): Promise<unknown> => {
  const tool = reader.run.tools.list.find(
    (each) =>
      VIEWER.test(each.name) && !needsApproval(each) && !inputsOf(each).some(({ isRequired }) => isRequired),
  );
  const read = tool && (await readOnce(reader, tool, {}).catch(() => undefined));
  return read?.outcome.status === 'ok' ? Object.values(read.outcome.data ?? {})[0] : undefined;
});

/** Where "my" or "to me" stands for one of a finder's records: the one that the API says is logged in. */
export async function viewerIn(
  { sentence, reader }: Evidence,
  by: FoundBy,
  isFilter: boolean,
): Promise<(Span & { value: string })[]> {
  const [place] = sentence.matches(isFilter ? OWNS : RECEIVES);
  const viewer = place && (await viewerOf(reader));
  const [label] = by.finder.labels;
  const name = valueAt(viewer, label);
  if (!place || typeof name !== 'string') return [];
  const id = by.tool.rows?.id ?? 'id';
  const rows = await sampleRows(reader, by, [name]);
  const same = rows.filter((row) => valueAt(row, label) === name);
  // The name is what is sent, so it must be this record's alone.
  const isOwn = same.length === 1 && valueAt(same[0], id) === valueAt(viewer, id);
  return isOwn ? [{ start: place.start, end: place.end, value: name }] : [];
}
