import { parseVariables, type Variables } from '@movie-agent/runtime';
import { isRecord, leavesOf, placeOf } from '@movie-agent/runtime/internal';

type Steps = readonly (string | number)[];

/** Applies a line such as `lines[0].price=15`. A name may lack its first parts, as it does on a card. */
export function applyChange(
  variables: Variables,
  line: string,
): { variables: Variables } | { problem: string } {
  const [, name, typed] = /^\s*([\w.[\]]+)\s*=\s*(.*?)\s*$/.exec(line) ?? [];
  if (name === undefined || typed === undefined) return { problem: 'Write it as NAME=VALUE.' };
  const leaves = leavesOf(variables).map((leaf) => ({ ...leaf, place: placeOf(leaf.steps) }));
  const exact = leaves.filter(({ place }) => place === name);
  const matches = exact.length > 0 ? exact : leaves.filter(({ place }) => place.endsWith(`.${name}`));
  if (matches.length > 1) return { problem: `Say which: ${matches.map(({ place }) => place).join(', ')}.` };
  const [leaf] = matches;
  const steps =
    leaf?.steps ?? (name.match(/\w+/g) ?? []).map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  return { variables: withValue(variables, steps, readValue(typed, leaf?.value)) as Variables };
}

/** In place of a text, `007` and `true` are text too. */
function readValue(typed: string, present: unknown): unknown {
  if (typed === '') return undefined;
  if (typeof present === 'string' && !typed.startsWith('"')) return typed;
  try {
    return parseVariables(`{"value":${typed}}`).value;
  } catch {
    return typed;
  }
}

function withValue(whole: unknown, [step, ...rest]: Steps, value: unknown): unknown {
  if (step === undefined) return value;
  if (typeof step === 'number') {
    const items: unknown[] = Array.isArray(whole) ? whole : [];
    const item = withValue(items[step], rest, value);
    return item === undefined ? items.toSpliced(step, 1) : items.toSpliced(step, 1, item);
  }
  const fields = isRecord(whole) ? whole : {};
  const { [step]: present, ...others } = fields;
  const part = withValue(present, rest, value);
  return part === undefined ? others : { ...fields, [step]: part };
}
