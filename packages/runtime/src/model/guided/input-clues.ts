import { valueAt, withValueAt } from '../../base/paths.ts';
import { findersIn, type FoundBy } from '../../call/find-records.ts';
import { looksLikeId } from '../../references/id-inputs.ts';
import { Calendar } from '../../rows/calendar.ts';
import type { Tool } from '../../tools/tool.ts';
import { firstSentence } from '../../view/wording.ts';
import type { Clue, Draft, Use } from './clues.ts';
import type { Evidence } from './evidence.ts';
import type { Input } from './inputs.ts';
import { choicesIn, namesIn, sampleRows, valuesAt, type Mention } from './mentions.ts';
import { asBound, hasOwnUnit, inUnitOf, suitsYear } from './numbers.ts';
import { stemsOf, type Span } from './sentence.ts';

/** Values that are known by their form, with the names of the inputs that take them. */
const FORMS = [
  [/[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g, /mail/],
  [/https?:\/\/\S+[\w/]/g, /url|link|site/],
  [/\+?\(?\d[\d ()-]{5,}\d/g, /phone|mobile|tel/],
] as const;

/** How a tool's inputs stand in the call: as its own, as the new values of a row, or as the filters of that row's list. */
export type Role = 'own' | 'new' | 'list';

export function setValue(draft: Draft, path: string, value: unknown): void {
  draft.values.set(path, [...(draft.values.get(path) ?? []), value]);
}

export function useOf(tool: Tool, input: Input, role: Role, value: unknown): Use {
  const { path, name, field, isRequired } = input;
  return {
    name: role === 'new' && !isRequired ? `new ${name}` : name,
    hint: firstSentence(field.description ?? '').replace(/\.$/, ''),
    isFilter: tool.kind === 'query',
    isRequired,
    apply(draft) {
      if (role === 'list') draft.listArguments = withValueAt(draft.listArguments, path, value);
      else setValue(draft, path, value);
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
    .map((found) => ({
      ...found,
      isShared:
        valuesAt(
          rows.filter((row) => valueAt(row, labels[0]) === found.value),
          by.tool.rows?.id ?? 'id',
        ).length > 1,
    }));
}

/** The ids that a request gives: "m7", or a number after "#" or after the name of its type. */
export function idsIn({ sentence, dates }: Evidence, type: string): (Span & { value: string })[] {
  const leads = new Set([...stemsOf(type), 'id', 'number', 'no']);
  return sentence
    .matches(/(#?)([\p{L}\d][\w:/=-]*)/gu)
    .flatMap(({ start, end, match: [, hash, value = ''] }) => {
      const isLed = Boolean(hash) || leads.has(sentence.words[start - 1]?.stem ?? '');
      const isId = /^\d+$/.test(value)
        ? isLed
        : looksLikeId(value) && !/^\d+(?:s|st|nd|rd|th|am|pm|-\p{L}+|:\d\d\w*)$/u.test(value);
      return isId && !dates.some((date) => date.start <= start && end <= date.end)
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
        const named = (await records.get(reference?.type ?? '')) ?? [];
        return [...named, ...idsIn(evidence, reference?.type ?? name)].map((found) =>
          clue(found, withDetail(evidence, found)),
        );
      }
      case 'enum':
        return choicesIn(sentence, type.kind === 'enum' ? type.values : []).map((found) =>
          clue(found, found.value),
        );
      case 'number':
        return evidence.numbers.flatMap((number) => {
          const isInteger = type.kind === 'scalar' && type.form === 'integer';
          const said = inUnitOf(
            `${name} ${field.description} ${field.unit} ${type.description}`,
            number,
            sentence,
          );
          const value =
            tool.kind === 'query' && !input.isRequired ? asBound(name, said, number, isInteger) : said;
          const suits = !inputs.some((each) => /\byear\b/.test(each.name)) || suitsYear(name, number);
          const isOther =
            !input.isRequired &&
            hasOwnUnit(sentence, number) &&
            !suitsYear('year', number) &&
            !evidence.says(name) &&
            tool.kind === 'query';
          const fits =
            value !== undefined &&
            suits &&
            !isOther &&
            !number.isCount &&
            (Number.isInteger(value) || !isInteger);
          const asText = type.kind === 'scalar' && (type.form === 'decimal' || type.form === 'int64');
          return fits ? clue(number, asText ? String(value) : value, true, String(number.value)) : [];
        });
      case 'date':
        return evidence.dates.flatMap(({ point, ...span }) => {
          const value = point && dateFor(input, point, reader.run.clock.timeZone, tool.kind === 'mutation');
          return value ? clue(span, value) : [];
        });
      case 'text': {
        const [by] = (tool.finds ?? []).filter(({ searches }) =>
          searches.some(({ path }) => path === input.path),
        );
        const anyType = by && { tool, finder: { ...by, only: undefined } };
        const named = anyType && input.isRequired ? await recordsIn(evidence, anyType) : [];
        const formed = FORMS.flatMap(([form, names]) => (names.test(name) ? sentence.matches(form) : []));
        const isFree =
          input.isRequired || (tool.kind === 'mutation' && !FORMS.some(([, names]) => names.test(name)));
        return [
          ...named.filter(({ isWhole }) => isWhole).map((found) => clue(found, found.value)),
          ...formed.map((found) => clue(found, found.match[0], true, found.match[0])),
          ...(isFree ? sentence.quotes.map((quote) => clue(quote, quote.text)) : []),
        ];
      }
      case 'boolean':
        return [];
    }
  };
  return (await Promise.all(inputs.map(cluesOf))).flat();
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

/** A day or a moment in the form that an input takes. No time of day is made up for a write. */
function dateFor(
  { typeName, type, name }: Input,
  point: string,
  timeZone: string | undefined,
  writes: boolean,
): string | undefined {
  const format = type.kind === 'scalar' ? type.constraints?.format : undefined;
  if (format === 'date' || !/time/i.test(`${typeName} ${format}`)) return point.slice(0, 10);
  if (point.length === 10 && writes && /start|begin|time|schedul/.test(name)) return undefined;
  const wall = point.length === 10 ? `${point}T00:00:00` : point;
  return /local|naive|^timestamp$/i.test(typeName)
    ? wall
    : new Date(new Calendar(timeZone).instantOf(wall)).toISOString();
}
