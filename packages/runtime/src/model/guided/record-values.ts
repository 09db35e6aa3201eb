import { valueAt } from '../../base/paths.ts';
import { looksLikeId } from '../../references/id-inputs.ts';
import { plainWords } from '../../references/match-name.ts';
import { findersIn, type FoundBy } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Evidence } from './evidence.ts';
import type { Input } from './inputs.ts';
import { isNumbered, namesIn, type Mention } from './mentions.ts';
import { MIN_LABEL_NUMBER, PHONE } from './numbers.ts';
import { SAMPLE_ROWS, sampleRows, valuesAt } from './sample.ts';
import { overlaps, stemsOf, type Span } from './sentence.ts';
import type { InputValue } from './uses.ts';
import { viewerIn } from './viewer.ts';

const MAX_SHORT_ID = 12;

/** What the request gives that an input for a record could take: names, ids, or the person who is asking. */
export async function recordValues(evidence: Evidence, tool: Tool, input: Input): Promise<InputValue[]> {
  const { reference, name, key, isRequired } = input;
  const by = reference?.findable && findersIn(evidence.reader.run.tools).get(reference.type ?? '');
  if (by && key) return keyValues(evidence, by, key);
  // A read of one appointment is not what is meant by the name of its patient.
  const named = by && !(tool.kind === 'query' && borrowsName(by)) ? await recordsIn(evidence, by) : [];
  if (by && tool.kind === 'mutation') named.push(...(await numberedIn(evidence, by)));
  const ids = idsIn(evidence, reference?.type ?? name).filter(
    (id) => !named.some((each) => overlaps(each, id)),
  );
  const rows = by && ids.length > 0 ? await sampleRows(evidence.reader, by, []) : [];
  const own = by && !isRequired ? await viewerIn(evidence, by, tool.kind === 'query') : [];
  return [
    ...own.map((span) => ({ span, value: span.value })),
    ...named.map((span) => ({
      span,
      // A part such as "FX3" would be taken for an id.
      value:
        (looksLikeId(span.value) && span.partOf?.length === 1 && span.partOf[0]) ||
        withDetail(evidence, span),
      isShared: span.isShared,
      isKind: span.isKind,
      records: span.records,
      isPart: !span.isWhole,
      isNumbered: isNumbered(evidence.sentence, span),
    })),
    ...withShapeOf(ids, rows, by ? by.tool.rows?.id : undefined, isRequired).map((span) => ({
      span,
      value: span.value,
      ...(/^\d+$/.test(span.value) && { isId: true as const }),
    })),
  ];
}

/** A key is sent as it stands, so it is spelt as its record has it. */
async function keyValues(evidence: Evidence, by: FoundBy, key: string): Promise<InputValue[]> {
  const rows = await sampleRows(evidence.reader, by, evidence.wordsOutside(evidence.dates));
  const keys = rows.map((row) => valueAt(row, key));
  const found = namesIn(evidence.sentence, keys.map(String), () => true).filter(({ isWhole }) => isWhole);
  return (found.length > 0 ? found : withShapeOf(idsIn(evidence, by.finder.type), rows, key)).map((span) => ({
    span,
    value: keys.find((each) => String(each) === span.value) ?? span.value,
    isId: true,
  }));
}

/** The records of a finder that the request names. */
export async function recordsIn(evidence: Evidence, by: FoundBy): Promise<Mention[]> {
  const rows = await sampleRows(evidence.reader, by, evidence.wordsOutside(evidence.dates));
  const { labels } = by.finder;
  const isInParts = /first|given|fore|^(?:brand|make)$/i.test(labels[0] ?? '');
  const names = isInParts
    ? [valuesAt(rows, ...labels.slice(0, 2)), ...labels.slice(2).map((label) => valuesAt(rows, label))]
    : labels.map((label) => valuesAt(rows, label));
  // Only a name is known by a part. An address or a code must be whole.
  return names
    .flatMap((values, at) =>
      namesIn(evidence.sentence, values, evidence.isTelling).filter(({ isWhole }) => isWhole || at === 0),
    )
    .map((found) => {
      const spelt = found.partOf ?? [found.value];
      const { length } = rows.filter((row) => spelt.includes(String(valueAt(row, labels[0]))));
      const said = plainWords(found.value);
      return {
        ...found,
        records: rows.filter((row) => {
          const own = labels.flatMap((label) => plainWords(String(valueAt(row, label))));
          return said.every((word) => own.includes(word));
        }),
        isShared: length > 1,
        isKind: length > 2 && new Set(spelt).size === 1 && !isInParts,
      };
    });
}

/** "Sprint 27" is known by its number. */
async function numberedIn(evidence: Evidence, by: FoundBy): Promise<Mention[]> {
  const rows = await sampleRows(evidence.reader, by, []);
  const numbers = rows.flatMap((row) => by.finder.labels.map((label) => valueAt(row, label)));
  const large = evidence.numbers.filter(({ value, isMoney }) => value >= MIN_LABEL_NUMBER && !isMoney);
  const starts = new Set([
    ...evidence.nounsOf(by.finder.type).map(({ end }) => end),
    ...large
      .filter((number) => /^(?:on|for)$/.test(evidence.sentence.before(number, 1)))
      .map(({ start }) => start),
  ]);
  return [...starts].flatMap((start) => {
    const value = evidence.sentence.words[start]?.plain;
    return value && numbers.includes(Number(value)) ? { start, end: start + 1, value, isWhole: true } : [];
  });
}

/** The ids that a request gives: "m7", or a number after "#" or after the name of its type. */
export function idsIn({ sentence, dates }: Evidence, type: string): (Span & { value: string })[] {
  const leads = new Set([...stemsOf(type), 'id', 'number', 'no']);
  return sentence
    .matches(/(#?)([\p{L}\d][\w:/=-]*)/gu)
    .flatMap(({ start, end, match: [, hash, value = ''] }) => {
      const isLed =
        Boolean(hash) ||
        (leads.has(sentence.words[start - 1]?.stem ?? '') &&
          // Ann "from number 4" lives there.
          !/^(?:from|at) (?:number|no)$/.test(sentence.before({ start, end }, 2)) &&
          !/s[:,] $/.test(sentence.text.slice(0, sentence.words[start]?.from)));
      const isId = /^\d+$/.test(value)
        ? isLed
        : looksLikeId(value) && !/^\d+(?:s|st|nd|rd|th|am|pm|-\p{L}+|:\d\d\w*)$/u.test(value);
      return isId &&
        ![...dates, ...(isLed ? [] : sentence.matches(PHONE))].some(
          (span) => span.start <= start && end <= span.end,
        )
        ? { start, end, value }
        : [];
    });
}

/** "Dune (2021)", "the 2021 Dune" and "Growth monthly" tell one record from another of its name. */
function withDetail({ sentence }: Evidence, found: Mention): string {
  const trait = [sentence.after(found, 1), sentence.before(found, 1)].find(
    (word) =>
      found.isShared &&
      found.isWhole &&
      found.records?.filter((row) =>
        Object.values(row as object).some(
          (value) => typeof value === 'string' && value.toLowerCase() === word,
        ),
      ).length === 1,
  );
  const near = [
    /^((?:19|20)\d\d)$/.exec(sentence.before(found, 1)),
    /^['"]? \(?(?:from |of )?((?:19|20)\d\d)\b/.exec(sentence.text.slice(sentence.words[found.end - 1]?.to)),
    // A reply to "Which one is meant?" follows the request after a colon.
    found.isShared ? /: (?:\w+ ){0,3}((?:19|20)\d\d)(?: one)?\W*$/.exec(sentence.text) : null,
  ];
  const detail = near.find(Boolean)?.[1] ?? trait;
  return detail ? `${found.value} (${detail})` : found.value;
}

/** Its rows have no name of their own, and go by the records that they join. */
export function borrowsName({ finder }: FoundBy): boolean {
  return finder.labels.every((label) => label.includes('.'));
}

/**
 * Those of some ids that look like the rows' own, or any code in a request would be taken for one. Where an id is
 * `needed`, a bare number may still be a name that the sample lacks.
 */
export function withShapeOf<Id extends { value: string }>(
  ids: Id[],
  rows: readonly unknown[],
  field = 'id',
  needed = true,
): Id[] {
  const shapes = new Set(rows.map((row) => shapeOf(String(valueAt(row, field)))));
  const isPartial = needed && rows.length >= SAMPLE_ROWS;
  return ids.filter(
    ({ value }) =>
      rows.length === 0 ||
      isPartial ||
      (shapes.has(shapeOf(value)) &&
        ((needed && /\d/.test(value)) ||
          rows.length >= SAMPLE_ROWS ||
          rows.some((row) => String(valueAt(row, field)) === value))) ||
      (needed && /^\d+$/.test(value)),
  );
}

function shapeOf(id: string): string {
  if (/^\p{L}{0,6}[-_]?\d+$/u.test(id)) return id.replace(/\d+$/, '').toLowerCase();
  return id.length > MAX_SHORT_ID ? 'long' : 'short';
}
