import type { Constraints } from '@movie-agent/runtime/internal';
import { valueFromASTUntyped, type ConstDirectiveNode, type GraphQLInputType } from 'graphql';

import { isList } from '../schema/fields.ts';
import { sortKeys } from '../text.ts';

type Keywords = Record<string, keyof Constraints>;

const LENGTH: Keywords = { min: 'minLength', max: 'maxLength' };
const ITEMS: Keywords = { min: 'minItems', max: 'maxItems' };
const RANGE: Keywords = { min: 'minimum', max: 'maximum' };

/** For each directive, in lower case, the keyword that each of its arguments sets. */
const DIRECTIVES = new Map<string, Keywords>([
  [
    'constraint',
    {
      ...RANGE,
      exclusiveMin: 'exclusiveMinimum',
      exclusiveMax: 'exclusiveMaximum',
      multipleOf: 'multipleOf',
      minLength: 'minLength',
      maxLength: 'maxLength',
      minItems: 'minItems',
      maxItems: 'maxItems',
      pattern: 'pattern',
      format: 'format',
    },
  ],
  ['range', RANGE],
  ['size', LENGTH],
  ['length', LENGTH],
  ['containersize', ITEMS],
  ['min', { value: 'minimum' }],
  ['max', { value: 'maximum' }],
  ['pattern', { regexp: 'pattern' }],
]);

/** The bounds that validation directives put on an argument, an input field or a variable. */
export function readConstraints(
  directives: readonly ConstDirectiveNode[] | undefined,
  type: GraphQLInputType,
  warnings: Set<string>,
): Constraints | undefined {
  const found: [keyword: string, value: string | number][] = [];
  for (const directive of directives ?? []) {
    const name = directive.name.value.toLowerCase();
    const keywords = name === 'size' && isList(type) ? ITEMS : DIRECTIVES.get(name);
    for (const argument of directive.arguments ?? []) {
      const keyword = keywords?.[argument.name.value];
      const value = valueFromASTUntyped(argument.value);
      if (typeof keyword !== 'string' || (typeof value !== 'string' && typeof value !== 'number')) continue;
      // Java's @Pattern must match the whole value, and JSON Schema's pattern any part of it.
      const text = name === 'pattern' ? `^(?:${value})$` : String(value);
      if (keyword === 'pattern' && !isPortable(text)) {
        warnings.add(
          `JavaScript cannot read the pattern ${JSON.stringify(value)}, so only the server checks it.`,
        );
      } else if (keyword === 'pattern' || keyword === 'format') found.push([keyword, text]);
      else if (Number.isFinite(Number(value))) found.push([keyword, Number(value)]);
    }
  }
  return found.length === 0 ? undefined : sortKeys(Object.fromEntries(found));
}

function isPortable(pattern: string): boolean {
  try {
    // Without the `u` flag, JavaScript reads Java's \A, \z, \Q and \h as plain letters.
    return Boolean(new RegExp(pattern, /\\[AzZQhRpP]/.test(pattern) ? 'u' : ''));
  } catch {
    return false;
  }
}
