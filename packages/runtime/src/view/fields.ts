import { memoize } from '../base/memoize.ts';
import { splitWords } from '../base/words.ts';
import type {
  Constraints,
  EnumType,
  InputField,
  InputFields,
  InputTypes,
  NamedType,
} from '../catalog/input-types.ts';
import {
  isRequired,
  namedType,
  resolveType,
  type NamedReference,
  type ResolvedType,
} from '../catalog/resolve-type.ts';
import { leadingOperator, mainOperators, rangeOperators, rankField } from '../catalog/usefulness.ts';
import { estimateTokens } from './tokens.ts';
import { FORM_HINTS, inLists, scalarSchema } from './value-schema.ts';
import { boundsInWords, defaultInWords, firstSentence, gist, joinSentences } from './wording.ts';

/** An input field with its words and their cost, worked out once however many tools reach it. */
export interface ViewField {
  name: string;
  input: InputField;
  resolved: ResolvedType;
  /** The type inside any lists. */
  type: NamedType;
  required: boolean;
  bounds: Constraints | undefined;
  /** Always said: the author's words, then the format, bounds and default, whose keywords Ollama drops. */
  facts: string;
  /** What the schema says of the field. Shown where there is room. */
  prose: string;
  /** The cost of its name, keywords and facts. Enum values and nested fields are not counted. */
  tokens: number;
  proseTokens: number;
  nameTokens: number;
}

/** The fields of an input object that may be shown. */
export interface Shape {
  /** In the catalog's order. */
  fields: ViewField[];
  /** The most useful first. */
  ranked: ViewField[];
  /** Present on an object such as `{ eq, in, gte }`. The hint says how its values are written. */
  comparator: { operators: ViewField[]; forDates: ViewField[]; hint: string } | undefined;
  /** The cost of naming every field. */
  nameTokens: number;
  hintTokens: number;
  hasRequired: boolean;
  /** Some of its fields are comparators. */
  isFilter: boolean;
}

export const SAMPLE_TOKENS = 40;
const MAX_GLOSSARY_VALUES = 20;
const STEM_LETTERS = 4;

/** How to write a value of this type: its hint, format and bounds. */
function valueInWords(type: NamedType, fieldBounds?: Constraints): string {
  if (type.kind !== 'scalar') return boundsInWords(fieldBounds ?? {});
  const form = type.shownAs ?? type.form;
  const own = gist(type.description ?? '');
  // A number that travels as a string must say so, whatever its unit.
  const hint = own && form === 'any' ? own : joinSentences(own, FORM_HINTS[form]);
  const bounds = { ...type.constraints, ...(hint && { format: undefined }), ...fieldBounds };
  return joinSentences(hint, boundsInWords(bounds));
}

function keywordTokens(resolved: ResolvedType, type: NamedType, bounds: Constraints | undefined): number {
  const value =
    type.kind === 'scalar'
      ? scalarSchema(type.shownAs ?? type.form, bounds)
      : type.kind === 'enum'
        ? { enum: [], type: 'string' as const }
        : { properties: {}, type: 'object' as const };
  return estimateTokens(JSON.stringify(inLists(value, resolved, bounds))) - (bounds ? 0 : 1);
}

/** An operator of a comparator needs no prose, and its comparator says once how values are written. */
export function toViewField(
  name: string,
  input: InputField,
  types: InputTypes,
  isOperator = false,
): ViewField {
  const resolved = resolveType(input.type, types);
  const { type } = namedType(resolved);
  const isBare = isOperator && !input.constraints;
  const ofType = type.kind === 'scalar' && !isBare ? type.constraints : undefined;
  const bounds = ofType ? { ...ofType, ...input.constraints } : input.constraints;
  const fallback = input.default ?? undefined;
  const facts = joinSentences(
    input.authored && input.description,
    input.unit,
    isBare ? undefined : valueInWords(type, input.constraints),
    isOperator && /like$/i.test(name) ? '% is a wildcard' : undefined,
    fallback === undefined ? undefined : defaultInWords(fallback),
  );
  const defaultKeyword =
    fallback === undefined || typeof fallback === 'object' ? '' : `,"default":${JSON.stringify(fallback)}`;
  const prose = joinSentences(
    input.authored || isOperator || onlySpellsOut(input.description ?? '', name)
      ? ''
      : gist(input.description ?? ''),
    type.kind === 'enum' && !(isOperator && resolved.list) ? enumValues(type).glossary : '',
  );
  const required = isRequired(input);
  const nameTokens = estimateTokens(name) + 1;
  const tokens =
    nameTokens * (required ? 2 : 1) +
    keywordTokens(resolved, type, bounds) +
    estimateTokens(facts) +
    estimateTokens(defaultKeyword);
  const proseTokens = estimateTokens(prose) + 1;
  return { name, input, resolved, type, required, bounds, facts, prose, tokens, proseTokens, nameTokens };
}

/** The type of value that a comparator compares. Undefined for any other object. */
const comparedType = memoize((types: InputTypes) =>
  memoize((inputs: InputFields): NamedReference | undefined => {
    const leading = inputs[leadingOperator(inputs) ?? ''];
    const compared = leading && namedType(resolveType(leading.type, types));
    return compared?.type.kind === 'object' ? undefined : compared;
  }),
);

export const shapesOf = memoize((types: InputTypes) =>
  memoize((inputs: InputFields): Shape => {
    const compared = comparedType(types)(inputs);
    const main = compared ? mainOperators(inputs, compared) : [];
    const range = compared ? rangeOperators(inputs) : [];
    const fields = Object.entries(inputs)
      .filter(([, input]) => !input.hidden || isRequired(input))
      .map(([name, input]) => toViewField(name, input, types, main.includes(name)));
    const compares = ({ type }: ViewField): boolean =>
      type.kind === 'object' && comparedType(types)(type.fields) !== undefined;
    const byRank = Map.groupBy(fields, (field) =>
      rankField(field.name, field.type.kind === 'object' && !compares(field)),
    );
    const named = (names: string[]): ViewField[] => fields.filter(({ name }) => names.includes(name));
    const hint = compared ? valueInWords(compared.type) : '';
    return {
      fields,
      ranked: [...byRank].sort(([a], [b]) => a - b).flatMap(([, ranked]) => ranked),
      comparator: compared && {
        operators: named(main),
        forDates: named(range.length > 0 ? [leadingOperator(inputs) ?? '', ...range] : main),
        hint,
      },
      nameTokens: fields.reduce((sum, field) => sum + field.nameTokens, 0),
      hintTokens: estimateTokens(hint),
      hasRequired: fields.some((field) => field.required),
      isFilter: fields.some(compares),
    };
  }),
);

/** The first few of a long list: as many as a small, fixed number of tokens allows. */
export function sampleOf(names: string[]): string[] {
  let tokens = 0;
  const end = names.findIndex((name) => (tokens += estimateTokens(name) + 1) > SAMPLE_TOKENS);
  return end === -1 ? names : names.slice(0, Math.max(end, 1));
}

/** "The ID of the issue to close" adds nothing to `issueId`, in a tool that closes an issue. */
function onlySpellsOut(description: string, name: string): boolean {
  const [, subject] =
    /^(?:the )?(?:node |global )?ids? of (?:the|an?) ([\w ]+?)(?: (?:on which )?to (?!be )[\w ]+)?\.?$/i.exec(
      description,
    ) ?? [];
  return subject !== undefined && splitWords(subject).join(' ') === splitWords(name).slice(0, -1).join(' ');
}

/** Whether a description uses a word of the name, as "Order by creation time" does of `CREATED_AT`. */
function restates(description: string, name: string): boolean {
  const words = splitWords(description);
  return splitWords(name).some(
    (part) => part.length > 2 && words.some((word) => word.startsWith(part.slice(0, STEM_LETTERS))),
  );
}

/** The meanings of a short enum's values, unless its names give them away. `describe_tool` has the rest. */
function glossaryOf(values: string[], meanings: Record<string, string>): string {
  const entries = Object.entries(meanings).filter(([value]) => values.includes(value));
  const isCode = (value: string): boolean => /^\d+$|^.$/.test(splitWords(value).at(-1) ?? '');
  const isNeeded =
    entries.some(([value]) => isCode(value)) || !entries.some(([value, meaning]) => restates(meaning, value));
  if (!isNeeded) return '';
  return entries
    .map(([value, meaning]) => `${value}: ${firstSentence(meaning).replace(/\.$/, '')}`)
    .join('; ');
}

export const enumValues = memoize(({ values, hiddenValues = [], meanings = {} }: EnumType) => {
  const all = values.length > 0 ? values : hiddenValues;
  const sample = sampleOf(all);
  return {
    all,
    sample,
    glossary: all.length > MAX_GLOSSARY_VALUES ? '' : glossaryOf(all, meanings),
    allTokens: estimateTokens(JSON.stringify(all)),
    sampleTokens: estimateTokens(JSON.stringify(sample)),
  };
});
