import { didYouMean, memoize } from '@movie-agent/runtime/internal';
import {
  getNamedType,
  isInterfaceType,
  isOutputType,
  type GraphQLNamedType,
  type GraphQLSchema,
} from 'graphql';
import type { CatalogOptions } from '../options.ts';
import { hasFields, type Field, type TypeWithFields } from './fields.ts';

/** What the author's `exclude` and `include` say. */
export interface FieldRules {
  excludesAnything: boolean;
  excludes(field: Field, parent: TypeWithFields): boolean;
  excludesType(type: GraphQLNamedType): boolean;
  /** Whether `include` gives the field's own name. A `*` in its place only undoes an exclusion. */
  includes(field: Field, parent: TypeWithFields): boolean;
}

interface Rule {
  list: 'exclude' | 'include';
  text: string;
  type: RegExp;
  /** Absent in a rule about a whole type. */
  field: RegExp | undefined;
  namesField: boolean;
  /** Of the rules that match a field, the most exact decides. */
  exactness: number;
}

const PATTERN = /^[\w*]+(?:\.[\w*]+)?$/;

/** A rule that matches nothing is reported, since a misspelt exclusion would leak the field. */
export function readFieldRules(
  { exclude = [], include = [] }: CatalogOptions,
  schema: GraphQLSchema,
  problems: string[],
  warnings: Set<string>,
): FieldRules {
  const rules: Rule[] = [];
  for (const [list, texts] of [
    ['exclude', exclude],
    ['include', include],
  ] as const) {
    for (const text of texts) {
      if (!PATTERN.test(text) || (list === 'include' && !text.includes('.'))) {
        problems.push(
          `"${list}" has "${text}". Write ${list === 'exclude' ? 'Type, ' : ''}Type.field or *.field.`,
        );
        continue;
      }
      const rule = parseRule(list, text);
      rules.push(rule);
      const miss = describeMiss(rule, schema);
      // One list of wildcards may serve several schemas.
      if (miss && text.includes('*')) warnings.add(miss);
      else if (miss) problems.push(miss);
    }
  }
  // The sort is stable, so `exclude` wins a tie.
  rules.sort((a, b) => b.exactness - a.exactness);

  const withInterfaces = memoize((type: TypeWithFields) => [type, ...type.getInterfaces()]);
  const decidingRule = (field: Field, parent: TypeWithFields): Rule | undefined =>
    rules.find((rule) =>
      rule.field
        ? rule.field.test(field.name) &&
          withInterfaces(parent).some((type) => rule.type.test(type.name) && field.name in type.getFields())
        : rule.type.test(getNamedType(field.type).name),
    );
  const excludes = (field: Field, parent: TypeWithFields): boolean =>
    decidingRule(field, parent)?.list === 'exclude' ||
    // A field that is selected on an interface comes back for every member.
    (rules.length > 0 &&
      isInterfaceType(parent) &&
      schema
        .getPossibleTypes(parent)
        .some((member) => excludes(member.getFields()[field.name] ?? field, member)));
  return {
    excludesAnything: exclude.length > 0,
    excludes,
    excludesType: ({ name }) => rules.some((rule) => !rule.field && rule.type.test(name)),
    includes: (field, parent) => Boolean(decidingRule(field, parent)?.namesField) && !excludes(field, parent),
  };
}

function parseRule(list: Rule['list'], text: string): Rule {
  const [type = '', field] = text.split('.');
  const matcher = (part: string): RegExp => new RegExp(`^${part.replaceAll(/\*+/g, '.*')}$`);
  const namesField = field !== undefined && !field.includes('*');
  return {
    list,
    text,
    type: matcher(type),
    field: field === undefined ? undefined : matcher(field),
    namesField,
    exactness: (namesField ? 2 : 0) + (type.includes('*') ? 0 : 1),
  };
}

function describeMiss({ list, text, type, field }: Rule, schema: GraphQLSchema): string | undefined {
  const types = Object.values(schema.getTypeMap()).filter((each) =>
    field ? hasFields(each) : isOutputType(each),
  );
  const fieldNames = (each: GraphQLNamedType): string[] =>
    hasFields(each) ? Object.keys(each.getFields()) : [];
  const matching = types.filter(({ name }) => type.test(name));
  if (matching.some((each) => !field || fieldNames(each).some((name) => field.test(name)))) return undefined;
  const [typePart = '', fieldPart = ''] = text.split('.');
  const hint =
    matching.length > 0
      ? didYouMean(fieldPart, new Set(matching.flatMap(fieldNames)))
      : didYouMean(
          typePart,
          types.map(({ name }) => name),
        );
  return `"${list}" has "${text}", which matches nothing that the API returns.${hint}`;
}
