// The values of a write that depend on what its row holds now.
import { Change } from './clues.ts';
import { ENDS_AT, MOVES, takesTimeOfDay } from './date-values.ts';
import { nameOf, type Input } from './inputs.ts';
import { datesOfWrite, ENDS, ownDatesOf, periodOf } from './periods.ts';
import { isProse } from './phrases.ts';
import type { Reading } from './reading.ts';
import { stemsOf } from './sentence.ts';
import { shifted } from './wall-time.ts';

const ADDS = /\b(?:add|also|as well|too|extra|another|in addition|on top)\b/;
const REMOVES =
  /\b(?:remov\w+|drop\w*|cancel\w*|no longer|any ?more|giv\w+ up|stop\w*|take\b.* (?:off|out))\b/;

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
    const change =
      given instanceof Change
        ? given
        : (listChange(reading, input) ?? textChange(reading, input) ?? endChange(reading, input));
    if (!change) return [];
    const name = stemsOf(input.name.replace(/^new /, '')).join();
    // A trial's `endsOn` starts from the one end that its row has.
    const ends =
      input.kind === 'date' && ENDS.test(input.name)
        ? ownDatesOf(list?.rows).filter((path) => ENDS.test(nameOf(path)))
        : [];
    const field =
      paths.find(
        (path) =>
          change.field?.test(path.replace(/^(?:folio|account|totals?)\./, '')) ??
          stemsOf(nameOf(path)).join() === name,
      ) ?? (ends.length === 1 ? ends[0] : undefined);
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
  if (evidence.has(/\b(?:instead of|rather than|swap\w*)\b/, [])) return new Change(() => undefined);
  if (!adds && !removes) return undefined;
  const isGiven = (item: unknown): boolean =>
    given.some((each) => String(each).toLowerCase() === String(item).toLowerCase());
  return new Change((present) => {
    // A name cannot be matched with the ids that a row holds, nor can one list of values both come and go.
    if (removes && (adds || input.kind === 'reference')) return undefined;
    return [...[present].flat().filter((item) => !isGiven(item)), ...(removes ? [] : given)];
  });
}

/** So does it replace a text, which "add to her notes" must keep. */
function textChange({ evidence, draft, subject, isUpdate }: Reading, input: Input): Change | undefined {
  const [text] = draft.values.get(input.path) ?? [];
  const adds =
    subject &&
    isUpdate &&
    typeof text === 'string' &&
    isProse(input) &&
    /\b(?:add|append)\b/i.test(evidence.sentence.text.replace(text, ''));
  return adds
    ? new Change((present) => `${String(present).replace(/[.\s]*$/, '.')} ${text}`, text)
    : undefined;
}

/** A meeting that moves keeps its length. */
function endChange(
  { tool, evidence, draft, subject, others, rows }: Reading,
  input: Input,
): Change | undefined {
  const { starts, ends } = datesOfWrite(tool);
  const [given] = draft.values.get(others.find(({ name }) => starts.includes(name))?.path ?? '') ?? [];
  const [startField, endField] = periodOf(rows?.facts);
  const isKept =
    subject &&
    given !== undefined &&
    ends.includes(input.name) &&
    !draft.values.has(input.path) &&
    takesTimeOfDay(input, evidence) &&
    evidence.has(MOVES, []) &&
    !evidence.has(ENDS_AT, []);
  if (!isKept || !startField || !endField) return undefined;
  return new Change((end, row) => {
    const start = String(given instanceof Change ? given.from(row?.[startField]) : given);
    const length = Date.parse(String(end)) - Date.parse(String(row?.[startField]));
    return length > 0 ? shifted(start.slice(0, 19), length / 60_000, 'minute') + start.slice(19) : undefined;
  });
}
