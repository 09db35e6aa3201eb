// Which of a write's words are values to write, and which say what row is meant.
import type { Clue, Use } from './clues.ts';
import { intentOf, isDestructive } from './intent.ts';
import { negatorOf } from './negation.ts';
import type { Reading } from './reading.ts';
import { overlaps } from './sentence.ts';

/** A value that is denied is not written, and nor is the old one of "from 5 to 7". Its words stay explained. */
export function withoutRuledOut(
  { evidence, subject, tool, isUpdate, others }: Reading,
  clues: Clue[],
): Clue[] {
  const { sentence } = evidence;
  if (tool.kind === 'query') return clues;
  return clues.map((clue) => {
    const name = clue.uses[0]?.name ?? '';
    const negator =
      clue.negator === undefined ? negatorOf(sentence, clue, evidence.placesOf(name)) : undefined;
    const isReplaced =
      subject &&
      sentence.before(clue, 1) === 'from' &&
      sentence.after(clue, 1) === 'to' &&
      !evidence.dates.some((date) => overlaps(date, clue)) &&
      clues.some((other) => other.start === clue.end + 1 && other.uses[0]?.name === name);
    // "Doesn't want Alien" is a reason to remove Alien, and "won't be in today" gives the day of an absence.
    const isDenied =
      negator !== undefined &&
      !(
        sentence.words[negator]?.plain === 't' &&
        (isDestructive(tool) || (!subject && evidence.dates.some((date) => overlaps(date, clue))))
      );
    // Who moves "out of Sales" does not move to it.
    const { kind, isList } = others.find((input) => `new ${input.name}` === name) ?? {};
    const isRemoved =
      (isUpdate || /^(?:re)?assign/.test(tool.name)) &&
      kind !== 'boolean' &&
      kind !== 'number' &&
      kind !== 'date' &&
      !isList &&
      (/\b(?:out of|off)(?: the)?$/.test(sentence.before(clue)) ||
        (sentence.before(clue, 1) === 'take' && sentence.after(clue, 1) === 'off') ||
        (/^(?:remove|delete)$/.test(intentOf(sentence.text).verb) &&
          !/\b(?:to|and|with|instead)\b/.test(sentence.text)));
    // Who "doesn't want to travel to Bath" has not moved there.
    const isUnwanted =
      isUpdate &&
      kind === 'text' &&
      /\b(?:t|not) (?:want|like|wish) to \w+ (?:to|in|at)$/.test(sentence.before(clue, 5));
    // Who "says" that nobody is in, or "couldn't get in", is not given the delivery.
    const isSpeaker =
      subject &&
      !subject.input.isList &&
      kind === 'reference' &&
      clue.start === 0 &&
      /^(?:says|said|reports) (?!s?he|they|to)|^\w+n t$/.test(sentence.after(clue, 2));
    return isDenied || isSpeaker || isReplaced || isRemoved || isUnwanted
      ? { ...clue, negator, uses: [] }
      : clue;
  });
}

/** A row that is named needs no further filter, so a value for an input that is spoken of is its new one. */
export function withSaidChanges({ evidence, subject, isUpdate }: Reading, clues: Clue[]): Clue[] {
  const isSaid = ({ isFilter, name }: Use): boolean => !isFilter && evidence.says(name, clues);
  const isQuoted = (clue: Clue): boolean => evidence.sentence.quotes.some((quote) => overlaps(quote, clue));
  if (!subject || !clues.some(({ namesRow, isSure }) => namesRow && isSure))
    return clues.map((clue) =>
      subject && isQuoted(clue) && clue.uses.some(isSaid)
        ? { ...clue, uses: clue.uses.filter(isSaid) }
        : clue,
    );
  return clues.map((clue) => {
    const isDenied = clue.negator !== undefined && clue.uses.every(({ isFilter }) => isFilter);
    if (isDenied && !clue.namesRow && isUpdate) return { ...clue, uses: [] };
    const isOld = clue.namesRow || evidence.sentence.before(clue, 1) === 'from';
    return !isOld && clue.uses.some(isSaid) ? { ...clue, uses: clue.uses.filter(isSaid) } : clue;
  });
}

/** The clues about rows beside the values, where the data tells which of the two some words are. */
export function withValues({ evidence, rows }: Reading, values: readonly Clue[]): Clue[] {
  // In "put the red crew on Ann's move", no row has both names yet.
  const isSpareName = (clue: Clue): boolean =>
    rows?.named?.length === 0 &&
    !clue.namesRow &&
    /^\p{Lu}/u.test(clue.label) &&
    evidence.sentence.after(clue, 1) !== 's' &&
    !evidence.has(/\b(?:all|every|each)\b/, []);
  // A value that none of the rows has yet is one to write.
  const isValue = (clue: Clue): boolean =>
    (clue.isUnheld === true || isSpareName(clue)) &&
    !clue.isCompared &&
    values.some((value) => value.uses.length > 0 && overlaps(value, clue)) &&
    (!/^(?:from|all)$/.test(evidence.sentence.before(clue, 1)) ||
      (evidence.dates.some((date) => overlaps(date, clue)) && evidence.dates.length === 1)) &&
    rows?.named !== undefined;
  // In "move the workshop on May 3 to Room 2", the date is one that a workshop has already.
  const tellsRow = (value: Clue): boolean =>
    (rows?.named?.length ?? 0) > 1 &&
    value.uses.every(({ isRequired }) => !isRequired) &&
    !/^(?:to|until|till)$/.test(evidence.sentence.before(value, 1)) &&
    evidence.dates.some((date) => overlaps(date, value)) &&
    rows?.clues.some((clue) => overlaps(clue, value) && !clue.isUnheld) === true;
  // What follows "Reason:" is a text, whatever names it holds.
  const [remark] = evidence.sentence.matches(/\b(?:reason|note|comment): .*/gis);
  return [
    ...(rows?.clues.filter(
      (clue) => !isValue(clue) && !(remark && remark.start > 0 && overlaps(remark, clue)),
    ) ?? []),
    ...values.filter((value) => !tellsRow(value)),
  ];
}
