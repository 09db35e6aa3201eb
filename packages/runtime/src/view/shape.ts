import type { EnumType, InputFields, InputTypes } from '../catalog/input-types.ts';
import { isRequired, type NamedReference, namedType, resolveType } from '../catalog/resolve-type.ts';
import { memoize } from '../base/memoize.ts';
import { valueInWords, type Slot, toSlot } from './slots.ts';
import { estimateTokens } from './tokens.ts';
import { leadingOperator, mainOperators, rankField } from '../catalog/usefulness.ts';

/** The fields of an input object that may be shown. */
export interface Shape {
  /** In the schema's order. */
  slots: Slot[];
  /** The most useful first. */
  ranked: Slot[];
  /** The tokens that naming every field takes. */
  nameTokens: number;
  /** Present on an object such as `{ eq, in, gte }`. */
  comparator: { operators: Slot[]; hint: string } | undefined;
  hintTokens: number;
  /** Some of its fields are required. */
  required: boolean;
  /** Some of its fields are comparators. */
  filter: boolean;
}

export const SAMPLE_TOKENS = 40;

const comparedType = memoize((types: InputTypes) =>
  memoize((fields: InputFields): NamedReference | undefined => {
    const leading = fields[leadingOperator(fields) ?? ''];
    const compared = leading && namedType(resolveType(leading.type, types));
    return compared?.type.kind === 'object' ? undefined : compared;
  }),
);

function toShape(fields: InputFields, types: InputTypes): Shape {
  const compared = comparedType(types)(fields);
  const main = compared ? mainOperators(fields, compared) : [];
  const slots = Object.entries(fields)
    .filter(([, field]) => !field.hidden || isRequired(field))
    .map(([name, field]) => toSlot(name, field, types, main.includes(name)));
  const compares = ({ type }: Slot): boolean =>
    type.kind === 'object' && comparedType(types)(type.fields) !== undefined;
  const byRank = Map.groupBy(slots, (slot) =>
    rankField(slot.name, slot.type.kind === 'object' && !compares(slot)),
  );
  const hint = compared ? valueInWords(compared.type) : '';
  return {
    slots,
    ranked: [...byRank].sort(([a], [b]) => a - b).flatMap(([, ranked]) => ranked),
    nameTokens: slots.reduce((sum, slot) => sum + slot.nameTokens, 0),
    comparator: compared && {
      operators: slots.filter(({ name }) => main.includes(name)),
      hint,
    },
    hintTokens: estimateTokens(hint),
    required: slots.some((slot) => slot.required),
    filter: slots.some(compares),
  };
}

export const shapesOf = memoize((types: InputTypes) =>
  memoize((fields: InputFields) => toShape(fields, types)),
);

/** The first few of a long list: as many as a small, fixed number of tokens allows. */
export function sampleOf(names: string[]): string[] {
  let tokens = 0;
  const end = names.findIndex((name) => (tokens += estimateTokens(name) + 1) > SAMPLE_TOKENS);
  return end === -1 ? names : names.slice(0, Math.max(end, 1));
}

export const enumValues = memoize(({ values, hiddenValues = [] }: EnumType) => {
  const all = values.length > 0 ? values : hiddenValues;
  const sample = sampleOf(all);
  return {
    all,
    sample,
    allTokens: estimateTokens(JSON.stringify(all)),
    sampleTokens: estimateTokens(JSON.stringify(sample)),
  };
});
