import { valueAt, withValueAt } from '../../base/paths.ts';
import { looksLikeId } from '../../references/id-inputs.ts';
import { findersIn, type FoundBy } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import { firstSentence } from '../../view/wording.ts';
import { Change, type Clue, type Draft, type Use } from './clues.ts';
import { dateValues } from './date-values.ts';
import type { Evidence } from './evidence.ts';
import { flagsIn } from './flags.ts';
import { nameOf, type Input } from './inputs.ts';
import { choicesIn, namesIn, SAMPLE_ROWS, sampleRows, valuesAt, type Mention } from './mentions.ts';
import { asBound, hasOwnUnit, inUnitOf, PHONE, suitsMoney, suitsYear, takesOff } from './numbers.ts';
import { overlaps, stemsOf, type Span } from './sentence.ts';
import { DEBT } from './states.ts';
import { viewerIn } from './viewer.ts';

/** Values that are known by their form, with the names of the inputs that take them. */
const FORMS = [
  [/[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g, /mail/],
  [/https?:\/\/\S+[\w/]/g, /url|link|site/],
  [/\+?\(?\d[\d ()-]{5,}\d/g, /phone|mobile|tel/],
] as const;

const IN_FULL = /\bin full\b|\bthe (?:lot|rest|(?:full|whole|outstanding|remaining) (?:amount|balance))\b/gi;

export function hasForm({ name }: Input): boolean {
  return FORMS.some(([, names]) => names.test(name));
}

/** How a tool's inputs stand in the call: as its own, as the new values of a row, or as the filters of that row's list. */
export type Role = 'own' | 'new' | 'list';

export function setValue(draft: Draft, path: string, value: unknown): void {
  draft.values.set(path, [...(draft.values.get(path) ?? []), value]);
}

export function useOf(tool: Tool, input: Input, role: Role, value: unknown): Use {
  const { path, name, field, isRequired } = input;
  return {
    name: role === 'new' ? `new ${name}` : name,
    hint: firstSentence(field.description ?? '').replace(/\.$/, ''),
    isFilter: tool.kind === 'query',
    isRequired,
    apply(draft) {
      if (role !== 'list') return setValue(draft, path, value);
      if ((valueAt(draft.listArguments, path) ?? value) !== value) draft.hasClash = true;
      draft.listArguments = withValueAt(draft.listArguments, path, value);
    },
  };
}

/** The records of a finder that the request names. */
export async function recordsIn(evidence: Evidence, by: FoundBy): Promise<Mention[]> {
  const rows = await sampleRows(evidence.reader, by, evidence.wordsOutside(evidence.dates));
  const { labels } = by.finder;
  const isInParts = /first|given|fore/i.test(labels[0] ?? '');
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
      return {
        ...found,
        isShared: length > 1,
        isKind: length > 2 && new Set(spelt).size === 1 && !isInParts,
      };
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

/** What the request gives that these inputs could take. */
export async function inputClues(
  evidence: Evidence,
  tool: Tool,
  inputs: readonly Input[],
  role: Role,
): Promise<Clue[]> {
  const { sentence, reader } = evidence;
  const saidInputs = evidence.mostSaid(inputs.flatMap(({ kind, name }) => (kind === 'number' ? name : [])));
  const records = new Map<string, Promise<Mention[]>>();
  const cluesOf = async (input: Input): Promise<Clue[]> => {
    const clue = (span: Span, value: unknown, isSure = true, label = sentence.textOf(span)): Clue => ({
      start: span.start,
      end: span.end,
      label,
      uses: [useOf(tool, input, role, value)],
      isSure,
    });
    const { type, field, name, reference } = input;
    switch (input.kind) {
      case 'reference': {
        const by = reference?.findable && findersIn(reader.run.tools).get(reference.type ?? '');
        if (by && !records.has(by.finder.type)) records.set(by.finder.type, recordsIn(evidence, by));
        // A read of one appointment is not what is meant by the name of its patient.
        const isBorrowed = by && tool.kind === 'query' && borrowsName(by);
        const named = (isBorrowed ? undefined : await records.get(reference?.type ?? '')) ?? [];
        // A key is sent as it stands, so it must be the record's own.
        if (input.key && by) {
          const keys = (await sampleRows(reader, by, evidence.wordsOutside(evidence.dates))).map((row) =>
            valueAt(row, input.key),
          );
          const found = namesIn(sentence, keys.map(String), () => true).filter(({ isWhole }) => isWhole);
          return (found.length > 0 ? found : idsIn(evidence, by.finder.type)).map((each) => ({
            ...clue(each, keys.find((key) => String(key) === each.value) ?? each.value),
            isId: true,
          }));
        }
        const ids = idsIn(evidence, reference?.type ?? name).filter(
          (id) => !named.some((each) => overlaps(each, id)),
        );
        const rows = by && ids.length > 0 ? await sampleRows(reader, by, []) : [];
        const own = by && !input.isRequired ? await viewerIn(evidence, by, tool.kind === 'query') : [];
        return [
          ...own.map((found) => clue(found, found.value)),
          ...named.map((found) => ({
            ...clue(found, withDetail(evidence, found)),
            isShared: found.isShared,
            isKind: found.isKind,
            isPart: !found.isWhole,
          })),
          ...withShapeOf(ids, rows, by ? by.tool.rows?.id : undefined, input.isRequired).map((id) => ({
            ...clue(id, id.value),
            ...(/^\d+$/.test(id.value) && { isId: true as const }),
          })),
        ];
      }
      case 'enum':
        return choicesIn(sentence, type.kind === 'enum' ? type.values : [], tool.kind === 'query').map(
          (found) => clue(found, found.value),
        );
      case 'number':
        if (
          role === 'new' &&
          name.startsWith('amount') &&
          evidence.numbers.every(({ isMoney }) => !isMoney)
        ) {
          const whole = sentence
            .matches(IN_FULL)
            .map((span) => clue(span, new Change((owed) => owed, undefined, DEBT)));
          if (whole.length > 0) return whole;
        }
        // "And a dog" gives the number of dogs.
        const single =
          tool.kind === 'mutation' && /^\w+(?:s|ren)$/.test(name) && !/minutes|hours|days|nights/.test(name)
            ? sentence.matches(new RegExp(`\\ban? ${name.replace(/(?:s|ren)$/, '')}\\b`, 'gi'))
            : [];
        if (single[0]) return [clue(single[0], 1)];
        return evidence.numbers.flatMap((number) => {
          const isInteger = type.kind === 'scalar' && type.form === 'integer';
          const said = inUnitOf(
            name,
            [field.unit, field.description, type.description].filter(Boolean).join(' '),
            number,
            sentence,
          );
          const value =
            tool.kind === 'query' && !input.isRequired ? asBound(name, said, number, isInteger) : said;
          const suits =
            (!inputs.some((each) => /\byear\b/.test(each.name)) || suitsYear(name, number)) &&
            (suitsMoney(name, number) ||
              !inputs.some((each) => each.kind === 'number' && suitsMoney(each.name, number)));
          const isOther =
            !input.isRequired &&
            hasOwnUnit(sentence, number) &&
            !suitsYear('year', number) &&
            !evidence.says(name) &&
            tool.kind === 'query';
          const isForSaid =
            !input.isRequired &&
            tool.kind === 'mutation' &&
            evidence.numbers.length === 1 &&
            saidInputs.length > 0 &&
            !saidInputs.includes(name);
          const fits =
            value !== undefined &&
            !isForSaid &&
            suits &&
            !isOther &&
            !number.isCount &&
            (Number.isInteger(value) || !isInteger);
          const asText = type.kind === 'scalar' && (type.form === 'decimal' || type.form === 'int64');
          if (!fits) return [];
          const written = (result: number): unknown => (asText ? String(result) : result);
          const { step } = number;
          const stepped = (present: unknown): unknown => {
            const size = step?.isShare ? (Number(present) * number.value) / 100 : value;
            const result = Number(present) + size * (step?.sign ?? 1);
            return written(Number(result.toFixed(isInteger ? 0 : 2)));
          };
          // An adjustment has a sign, and a refund has none.
          const isSigned = /adjust|delta/i.test(`${tool.name} ${name}`) && !/^new /.test(name);
          const sign = isSigned && value > 0 ? (step?.sign ?? (takesOff(sentence) ? -1 : 1)) : 1;
          const size = written(value * sign);
          const given = step && role === 'new' ? new Change(stepped, step.isShare ? undefined : size) : size;
          return clue(number, given, true, String(number.value));
        });
      case 'date':
        return dateValues(evidence, tool, input, role === 'new').map(({ span, value, label }) =>
          clue(span, value, true, label),
        );
      case 'text': {
        const [by] = (tool.finds ?? []).filter(({ searches }) =>
          searches.some(({ path }) => path === input.path),
        );
        const anyType = by && { tool, finder: { ...by, only: undefined } };
        const named = anyType && input.isRequired ? await recordsIn(evidence, anyType) : [];
        const formed = FORMS.flatMap(([form, names]) => (names.test(name) ? sentence.matches(form) : []));
        const isFree = input.isRequired || (tool.kind === 'mutation' && !hasForm(input));
        return [
          ...named.filter(({ isWhole }) => isWhole).map((found) => clue(found, found.value)),
          ...formed.map((found) => clue(found, found.match[0], true, found.match[0])),
          ...(isFree ? sentence.quotes.map((quote) => clue(quote, quote.text)) : []),
        ];
      }
      case 'boolean':
        // A row's own flag is compared as a field, so only a filter that no field stands behind is read here.
        if (tool.kind === 'query')
          return tool.rows &&
            /^un|ed$| /.test(name) &&
            !Object.keys(tool.rows.fields).some((path) => nameOf(path) === name)
            ? flagsIn(sentence, name).flatMap((found) => (found.value ? clue(found, true) : []))
            : [];
        // "Back in service" and "off the list" undo what the words before them would set.
        return flagsIn(sentence, name).flatMap((found) =>
          !found.value || !/\b(?:back|remove|clear|off|unset)\b/i.test(sentence.text)
            ? { ...clue(found, found.value), negator: found.negator }
            : [],
        );
    }
  };
  return (await Promise.all(inputs.map(cluesOf))).flat();
}

/** The texts that other rows have in a field which a write sets, as "Bath" is a city. */
export async function knownValueClues(
  evidence: Evidence,
  tool: Tool,
  inputs: readonly Input[],
  role: Role,
  by: FoundBy,
): Promise<Clue[]> {
  const fields = Object.keys(by.tool.rows?.fields ?? {}).filter((path) => !by.finder.labels.includes(path));
  const shared = inputs.flatMap((input) => {
    const path = fields.find((each) => nameOf(each) === input.name);
    return path && input.kind === 'text' && !hasForm(input) ? { input, path } : [];
  });
  const rows =
    shared.length > 0 ? await sampleRows(evidence.reader, by, evidence.wordsOutside(evidence.dates)) : [];
  return shared.flatMap(({ input, path }) =>
    (/^(?:state|status)$/.test(path)
      ? choicesIn(evidence.sentence, valuesAt(rows, path), false)
      : namesIn(evidence.sentence, valuesAt(rows, path), evidence.isTelling)
    ).flatMap(({ start, end, value, isWhole }) =>
      // A word may follow that makes it another value, as in "Bath Spa".
      isWhole &&
      !(evidence.sentence.gapBefore(end) === ' ' && evidence.sentence.words[end] && evidence.isTelling(end))
        ? {
            start,
            end,
            label: evidence.sentence.textOf({ start, end }),
            isSure: true,
            uses: [useOf(tool, input, role, value)],
          }
        : [],
    ),
  );
}

/** "Dune (2021)" and "the 2021 Dune" tell one record from another of its name. */
function withDetail({ sentence }: Evidence, found: Span & { value: string; isShared?: boolean }): string {
  const near = [
    /^((?:19|20)\d\d)$/.exec(sentence.before(found, 1)),
    /^['"]? \(?(?:from |of )?((?:19|20)\d\d)\b/.exec(sentence.text.slice(sentence.words[found.end - 1]?.to)),
    // A reply to "Which one is meant?" follows the request after a colon.
    found.isShared ? /: (?:\w+ ){0,3}((?:19|20)\d\d)(?: one)?\W*$/.exec(sentence.text) : null,
  ];
  const detail = near.find(Boolean)?.[1];
  return detail ? `${found.value} (${detail})` : found.value;
}

/** Its rows have no name of their own, and go by the records that they join. */
function borrowsName({ finder }: FoundBy): boolean {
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
      rows.length === 0 || isPartial || shapes.has(shapeOf(value)) || (needed && /^\d+$/.test(value)),
  );
}

function shapeOf(id: string): string {
  return /^\p{L}{0,6}[-_]?\d+$/u.test(id) ? id.replace(/\d+$/, '').toLowerCase() : 'opaque';
}
