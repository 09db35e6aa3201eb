import type { FoundBy } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import { choicesIn } from './choices.ts';
import { Change, type Clue } from './clues.ts';
import { languagesIn } from './iso-codes.ts';
import { dateValues } from './date-values.ts';
import type { Evidence } from './evidence.ts';
import { RANKS } from './figure-words.ts';
import { flagsIn, isWithdrawn } from './flags.ts';
import { isOrder, nameOf, type Input } from './inputs.ts';
import { codesLike, namesIn } from './mentions.ts';
import { numberValues } from './number-values.ts';
import { leadsToDate, ownDatesOf } from './periods.ts';
import { recordsIn, recordValues } from './record-values.ts';
import { sampleRows, valuesAt } from './sample.ts';
import { STREET } from './sentence.ts';
import { useOf, type InputValue, type Role } from './uses.ts';

/** Values that are known by their form, with the names of the inputs that take them. */
const FORMS = [
  [/[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g, /\be? ?mail(?: address)?$/],
  [new RegExp(String.raw`\b\d+\w?${STREET}`, 'gu'), /^street$|^(?:address )?line ?1$/],
  [
    /\b(?:[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d|(?<=\b[A-Z]{2} )\d{5})\b/g,
    /^(?:post(?:al)? ?code|zip(?: code)?)$/,
  ],
  [/https?:\/\/\S+[\w/]/g, /\b(?:url|link|website)\b/],
  [/\+?\(?\d[\d ()-]{5,}\d/g, /phone|mobile|\btel\b/],
] as const;

const TIME_OF_DAY = /(?<!lead |response )\btime$|^starts? at$/;
const ASKS_FOR_ORDER = new RegExp(`${RANKS.source}|\\b(?:by|sort\\w*|first|last|recent\\w*|order)\\b`);

export const RENAMES = /\b(?:subject|title|name|re(?:name|title|word)|call)|\bto\W*["“'‘]/;

export function hasForm({ name }: Input): boolean {
  return (
    TIME_OF_DAY.test(name) ||
    (!/street|line|post|zip/.test(name) && FORMS.some(([, names]) => names.test(name)))
  );
}

/** What the request gives that these inputs could take. */
export async function inputClues(
  evidence: Evidence,
  tool: Tool,
  inputs: readonly Input[],
  role: Role,
): Promise<Clue[]> {
  const { sentence } = evidence;
  const writes = tool.kind === 'mutation';
  const dateNames = [
    ...ownDatesOf(tool.rows),
    ...inputs.flatMap(({ kind, name }) => (kind === 'date' ? name : [])),
  ];
  const valuesOf = async (input: Input): Promise<InputValue[]> => {
    const { type, name } = input;
    switch (input.kind) {
      case 'reference':
        return recordValues(evidence, tool, input);
      case 'enum': {
        const languages =
          /language|locale/.test(name) && type.kind === 'enum' ? languagesIn(sentence, type.values) : [];
        if (languages.length > 0) return languages.map((span) => ({ span, value: span.value }));
        if (isOrder(input) && !evidence.has(ASKS_FOR_ORDER, [])) return [];
        return choicesIn(sentence, type.kind === 'enum' ? type.values : [], tool.kind === 'query')
          .filter((span) => !leadsToDate(evidence, span, dateNames))
          .map((span) => ({ span, value: span.value }));
      }
      case 'number':
        return numberValues(evidence, tool, input, inputs, role === 'new');
      case 'date':
        return dateValues(evidence, tool, input, role === 'new');
      case 'text': {
        const [by] = (tool.finds ?? []).filter(({ searches }) =>
          searches.some(({ path }) => path === input.path),
        );
        const anyType = by && { tool, finder: { ...by, only: undefined } };
        const named = anyType && input.isRequired ? await recordsIn(evidence, anyType) : [];
        const formed = FORMS.flatMap(([form, names]) => (names.test(name) ? sentence.matches(form) : []))
          // A "sort code 00-11-22" is no phone number.
          .filter(
            (span) =>
              !/^\d/.test(span.match[0]) ||
              !/^(?:code|account|reference|ref|iban|card)$/.test(sentence.before(span, 1)),
          );
        // A quoted text does not replace a row's title or tags unless the request says so.
        const isKept =
          role === 'new' &&
          (input.isList
            ? !evidence.says(name)
            : /^(?:subject|title|name)$/.test(name) && !evidence.has(RENAMES, []));
        const isFree = input.isRequired || (writes && !hasForm(input) && !isKept);
        return [
          ...named.filter(({ isWhole }) => isWhole).map((span) => ({ span, value: span.value })),
          // Some APIs keep a time of day as text.
          ...(writes && TIME_OF_DAY.test(name) ? evidence.dates : []).flatMap((span) =>
            span.point?.includes('T')
              ? { span, value: span.point.slice(11, 16), label: span.point.slice(11, 16) }
              : [],
          ),
          ...(role === 'new' && TIME_OF_DAY.test(name) ? sentence.matches(/\bsame time\b/gi) : []).map(
            (span) => ({ span, value: new Change((time) => time) }),
          ),
          ...formed.map((span) => ({ span, value: span.match[0], label: span.match[0] })),
          ...(isFree ? sentence.quotes.map((span) => ({ span, value: span.text })) : []),
        ];
      }
      case 'boolean': {
        // A row's own flag is compared as a field, so only a filter that no field stands behind is read here.
        const isFilter =
          tool.rows &&
          !(role === 'list' && name.startsWith('has ')) &&
          /^un|ed$| /.test(name) &&
          !Object.keys(tool.rows.fields).some((path) => nameOf(path) === name);
        const flags = flagsIn(sentence, name);
        if (tool.kind === 'query')
          return flags.flatMap((span) =>
            isFilter && (span.value || /^(?!un)\w+ed$/.test(name))
              ? { span, value: span.value, negator: span.negator }
              : [],
          );
        // "Turn it on" gives the one flag that a write needs.
        const [turned] =
          flags.length === 0 && input.isRequired && /^(?:allowed|enabled|active|on)$/.test(name)
            ? sentence.matches(/(?<=\b(?:turn|switch)\b[^,.;]* )(?:on|off)\b/gi)
            : [];
        if (turned) return [{ span: turned, value: turned.match[0].toLowerCase() === 'on' }];
        // "Back in service" and "off the list" may undo what the words before them would set.
        const undoes =
          /\b(?:(?<!\b(?:came|come|got|sent|is) )back|back(?= (?:in|on)\b)|clear|(?<!\b(?:tick|sign|check|mark|cross)\w* (?:\w+ )?)off|unset)\b/i.test(
            sentence.text,
          ) && !/\boff\b/.test(name);
        return flags
          .map((span) => ({
            span,
            value: span.value && !isWithdrawn(sentence, span, name),
            negator: span.negator,
          }))
          .filter(({ span, value }) => !value || !undoes || sentence.before(span, 1) === 'back');
      }
    }
  };
  const cluesOf = async (input: Input): Promise<Clue[]> =>
    (await valuesOf(input)).map(
      ({ span: { start, end }, value, label = sentence.textOf({ start, end }), ...facts }) => ({
        start,
        end,
        label,
        uses: value === undefined ? [] : [useOf(tool, input, role, value)],
        isSure: true,
        ...facts,
      }),
    );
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
      : [
          ...namesIn(evidence.sentence, valuesAt(rows, path), evidence.isTelling),
          ...codesLike(evidence.sentence, valuesAt(rows, path)),
        ]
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
