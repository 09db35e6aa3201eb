// The values of a write that depend on what its row holds now.
import { Change } from './clues.ts';
import { nameOf, type Input } from './inputs.ts';
import type { Reading } from './reading.ts';
import { stemsOf } from './sentence.ts';

const ADDS = /\b(?:add|also|as well|too|extra|another|in addition|on top)\b/;
const REMOVES = /\b(?:remove|drop|no longer|stop\w*|take\b.* (?:off|out))\b/;

export interface PendingChange {
  input: Input;
  change: Change;
  /** The row's field that has the present value. */
  field: string | undefined;
}

export function changesOf(reading: Reading): PendingChange[] {
  const { inputs, list, draft, isUpdate } = reading;
  const paths = Object.keys(list?.rows?.fields ?? {});
  return inputs.flatMap((input) => {
    const [given] = draft.values.get(input.path) ?? [];
    const change = given instanceof Change ? given : listChange(reading, input);
    if (!change) return [];
    const name = stemsOf(input.name).join();
    const field = paths.find((path) => change.field?.test(path) ?? stemsOf(nameOf(path)).join() === name);
    // The `amount` of a refund is not the bill's new amount.
    const isStep = !isUpdate && !change.field && /^(?:amount|quantity|qty|value|total)$/.test(input.name);
    return { input, change, field: isStep ? undefined : field };
  });
}

/** An update replaces a list, so "Fridays as well" must keep the days that are there. */
function listChange(
  { evidence, draft, subject, isUpdate, clues }: Reading,
  input: Input,
): Change | undefined {
  const given = draft.values.get(input.path);
  if (
    !given ||
    !input.isList ||
    !subject ||
    !isUpdate ||
    input === subject.input ||
    /^(?:add|remove)/.test(input.name)
  )
    return undefined;
  const [adds, removes] = [ADDS, REMOVES].map((words) => evidence.has(words, clues));
  if (!adds && !removes) return undefined;
  const isGiven = (item: unknown): boolean =>
    given.some((each) => String(each).toLowerCase() === String(item).toLowerCase());
  return new Change((present) => {
    // A name cannot be matched with the ids that a row holds, nor can one list of values both come and go.
    if (removes && (adds || input.kind === 'reference')) return undefined;
    return [...[present].flat().filter((item) => !isGiven(item)), ...(removes ? [] : given)];
  });
}
