import { isRequired } from '../../catalog/resolve-type.ts';
import { CURRENCIES } from './numbers.ts';
import type { Reading } from './reading.ts';

/** Gives each amount that is an object its currency, by the sign in the request. Returns those that stay unknown. */
export function fillCurrencies({ evidence, inputs, draft }: Reading): string[] {
  const signs = [...new Set(evidence.sentence.text.match(/\p{Sc}/gu))];
  return inputs.flatMap(({ path, name, field, type }) => {
    const holder = path.replace(/\w+$/, '');
    const isNeeded =
      /^currency(?: code)?$/.test(name) &&
      isRequired(field) &&
      !draft.values.has(path) &&
      [...draft.values.keys()].some((other) => other.startsWith(holder));
    if (!isNeeded) return [];
    const said = signs.length === 1 ? CURRENCIES[signs[0] ?? ''] : undefined;
    const values = type.kind === 'enum' ? type.values : [said];
    const value = values.find((each) => (said ? each?.toUpperCase() === said : values.length === 1));
    if (value) draft.values.set(path, [value]);
    return value ? [] : 'the currency';
  });
}
