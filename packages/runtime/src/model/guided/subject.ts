// The input for the rows that a write changes.
import { valueAt } from '../../base/paths.ts';
import { mainDateOf } from '../../call/described-rows.ts';
import type { AllowedTools } from '../../tools/allowed-tools.ts';
import { findersIn, type FoundBy } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Closest } from './closest-rows.ts';
import type { Clue } from './clues.ts';
import type { Input } from './inputs.ts';
import { negatorOf } from './negation.ts';
import { IN_FULL } from './number-values.ts';
import { EVENT_DATE } from './periods.ts';
import type { Reading } from './reading.ts';
import { borrowsName, idsIn, withShapeOf } from './record-values.ts';
import { covers, overlaps } from './sentence.ts';
import { DEBT } from './states.ts';
import { useOf } from './uses.ts';

export interface Subject {
  input: Input;
  by: FoundBy;
}

function finderOf(tools: AllowedTools, { reference }: Input): FoundBy | undefined {
  return reference?.findable && findersIn(tools).get(reference.type ?? '');
}

function hasName(by: FoundBy | undefined): boolean {
  return (
    by?.finder.labels.some((label) => /^\w*(?:name|title|subject|summary|description)$/i.test(label)) === true
  );
}

/** `described` is the path of an input that is to be the subject. */
export function subjectAmong(
  tools: AllowedTools,
  tool: Tool,
  inputs: readonly Input[],
  described?: string,
): Subject | undefined {
  if (tool.kind === 'query') return undefined;
  // The product of an order's line is not what the order changes.
  const isItem = ({ within }: Input): boolean =>
    inputs.some((each) => within && each.within === within && each.kind === 'number' && each.isRequired);
  const [sole, ...more] = inputs.filter(({ kind, isRequired }) => kind === 'reference' && isRequired);
  // People do not know a booking by its code, so the one that a charge is added to is described too.
  const isNameless = sole && more.length === 0 && !hasName(finderOf(tools, sole));
  const input =
    inputs.find(({ path }) => path === described) ??
    inputs.find(
      (each) => each.key ?? (each.reference?.subject && each.reference.findable && !isItem(each)),
    ) ??
    (isNameless ? sole : undefined);
  const by = input && finderOf(tools, input);
  return by && { input, by };
}

/**
 * An input whose record a name does not settle, so that its rows must be described. A class has its title every
 * week, and each building has a flat 4.
 */
export function vagueInputOf(reading: Reading): Input | undefined {
  const { tool, subject, inputs, evidence, clues, sureClues, explained } = reading;
  if (subject || tool.kind === 'query') return undefined;
  const { sentence } = evidence;
  const hasSpareName = sentence.words.some((_, at) => sentence.isCapitalised(at) && !covers(explained, at));
  return inputs.find((input) => {
    const isWanted =
      input.isRequired ||
      (hasSpareName &&
        evidence
          .nounsOf(input.reference?.type ?? '')
          .some(
            ({ start }) =>
              (sentence.isCapitalised(start - 1) && !covers(explained, start - 1)) ||
              /^(?:on|for|to) (?:his|her|their)$/.test(sentence.before({ start, end: start }, 2)),
          ));
    const by = isWanted && !input.isList && finderOf(evidence.reader.run.tools, input);
    if (!by) return false;
    // What is paid "in full" is read from the row.
    if (evidence.has(IN_FULL, []) && Object.keys(by.tool.rows?.fields ?? {}).some((path) => DEBT.test(path)))
      return true;
    const own = sureClues.filter(({ uses }) => uses.some(({ name }) => name === input.name));
    const isVague =
      own.length === 0 ? !reading.isFilled(input) && clues.length > 0 : own.some(({ isShared }) => isShared);
    const isEvent = EVENT_DATE.test((by.tool.rows && mainDateOf(by.tool.rows)) ?? '');
    // "The Jigsaw application" goes by its applicant.
    const isOfOwner =
      own.length === 0 &&
      hasSpareName &&
      (!hasName(by) ||
        evidence
          .nounsOf(by.finder.type)
          .some(
            ({ start }) =>
              (sentence.isCapitalised(start - 1) && !covers(explained, start - 1)) ||
              /\bs(?: \w+)?$/.test(sentence.before({ start, end: start }, 2)),
          ));
    return isVague && (isEvent || (own.length > 0 && hasSpareName) || isOfOwner || borrowsName(by));
  });
}

/** The input for one record that the request has neither named nor pointed to beyond doubt. */
export function doubtedInputOf(reading: Reading): Input | undefined {
  const { tool, subject, inputs, evidence, sureClues, draft } = reading;
  if (tool.kind === 'query' || reading.pointer || reading.pick === 'all') return undefined;
  // A bound or a denial is more than a trait can stand for.
  if (sureClues.some(({ isCompared, negator, where }) => where && (isCompared || negator !== undefined)))
    return undefined;
  if (subject) {
    const isSettled = draft.values.has(subject.input.path) || (reading.namesOne && !reading.fitsNoRow);
    return isSettled ? undefined : subject.input;
  }
  return inputs.find(
    (input) =>
      input.isRequired &&
      !input.isList &&
      !input.within &&
      finderOf(evidence.reader.run.tools, input) &&
      !reading.isFilled(input),
  );
}

/** Whether a reading's own conditions take in the same words, and lead to some of the same rows. */
export function findsAsWell(reading: Reading, { rows, spans }: Closest): boolean {
  const { subject, others, sureClues, draft } = reading;
  return (
    subject !== undefined &&
    reading.isDescribed &&
    spans.every((span) =>
      sureClues.some((clue) => overlaps(clue, span) && clue.uses.some(({ isFilter }) => isFilter)),
    ) &&
    !sureClues.some(({ isShared, where }) => isShared && !where) &&
    others.every((input) => !input.isRequired || input.kind === 'text' || reading.isFilled(input)) &&
    reading.questions.length === 0 &&
    (reading.rows?.fitting(draft, rows).length ?? 0) > 0
  );
}

/** The ids that a request gives for the subject. A code that is known as some field's value is none. */
export function subjectIds({ tool, evidence, subject, rows }: Reading, found: readonly Clue[]): Clue[] {
  if (!subject || (subject.input.key && found.some(({ namesRow, isSure }) => namesRow && isSure))) return [];
  const field = subject.input.key ?? subject.by.tool.rows?.id ?? 'id';
  const sample = rows?.sample ?? [];
  const isValue = (clue: Clue, id: string): boolean =>
    /\p{L}/u.test(id) ||
    (clue.namesRow === true && !sample.some((row) => String(valueAt(row, field)) === id));
  return (
    withShapeOf(idsIn(evidence, subject.by.finder.type), sample, field)
      .filter((id) => !found.some((clue) => clue.isSure && overlaps(clue, id) && isValue(clue, id.value)))
      .map((id) => ({
        ...id,
        label: id.value,
        isSure: true,
        isId: true as const,
        namesRow: true,
        uses: [{ ...useOf(tool, subject.input, 'own', id.value), isFilter: true }],
        negator: negatorOf(evidence.sentence, id, evidence.nounsOf(subject.by.finder.type)),
      }))
      // In "cancel 7, not 8", the second is no subject. What someone "can't" do is a reason, though.
      .map((clue): Clue =>
        clue.negator === undefined || evidence.sentence.words[clue.negator]?.plain === 't'
          ? { ...clue, negator: undefined }
          : { ...clue, uses: [] },
      )
  );
}
