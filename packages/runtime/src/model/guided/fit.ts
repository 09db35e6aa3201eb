import { leavesOf } from '../../base/paths.ts';
import { looksLikeId } from '../../references/id-inputs.ts';
import { isAskedFor } from './asked-records.ts';
import type { Question } from './clues.ts';
import { isOwnField, keysOf, lastKeyOf } from './field-paths.ts';
import { FIGURES, RANKS } from './figure-words.ts';
import { fieldName, nameOf, type Input } from './inputs.ts';
import { paraphrases } from './intent.ts';
import { SIDE_DATE } from './periods.ts';
import { isProse } from './phrases.ts';
import type { Reading } from './reading.ts';
import { askedOfRelated } from './related-fields.ts';
import { detailOf } from './relations.ts';
import { CODE, covers, overlaps, stemsOf, type Span } from './sentence.ts';

/** The cost of a name or a value that a tool has no place for. */
export const NO_PLACE = 2;
const ONE_OF_MANY =
  /\b(?:next(?! of kin)|last|latest)\b|^who(?=(?: has|.s got| is \w+ing|.s \w+ing) .*\b(?:now|currently|at the moment)\b)/;

/** How well a tool suits a request. Each number in a set is the position of a word. */
export interface Fit {
  /** The words that gave it a value. */
  used: Set<number>;
  /** Those of them that only speak of a field to be worked out. */
  measured: number[];
  /** Those, and the words that may have, or that are its own. */
  understood: Set<number>;
  /** The words that are capitalised or quoted. */
  names: number[];
  takesAnyWords: boolean;
  /** It takes them as a text, and not as the name of a record that was not found. */
  takesText: boolean;
  /** A record that it needs has none of the request's names, as far as was read. */
  guessesRecord: boolean;
  /** It has a date compared with one of a person's or a thing's, such as an expiry, that the request does not speak of. */
  guessesDate: boolean;
  /** The request has a word of its own, besides those for records. */
  isEchoed: boolean;
  /** The request gives a value for it to write. */
  takesValue: boolean;
  /** A choice, a name or a short text that it needs would be the model's guess. */
  guessesChoice: boolean;
  /** How many values it needs and has no words for. */
  lacks: number;
  /** It can give the count, total or ranking that is asked for. */
  givesFigure: boolean;
  /** The words that are the very name of a field of its records. */
  fields: number[];
  /** The request speaks of a field of its records. */
  saysField: boolean;
  /** Where the request asks "which books": whether its records are those, or have them. */
  hasAsked: boolean | undefined;
  /** The words for the kind of record that it gives or changes. */
  nouns: number[];
  /** Its own records are what "which" or "how many" asks for. */
  givesAsked: boolean;
  /** The request names something of its records, besides a state that they may have. */
  isOnTopic: boolean;
  /** The request does not name its kind of record, and no row that was seen meets one of the conditions. */
  findsNothing: boolean;
  /** It has no place for what a row is to become, as in "assign it to Ann", but as a condition on the rows. */
  filtersByTarget: boolean;
  /** How many relations lie between its rows and the records that the request describes. */
  distance: number;
  /** How many of its conditions lie in another list. */
  borrows: number;
  /** How much of the request, and of the talk before it, it echoes. */
  echoes: number;
}

export function measureFit(
  reading: Reading,
  questions: readonly Question[],
  figure: Question | undefined,
): Fit {
  const { tool, evidence, clues, inputs, others, gives, readsOne } = reading;
  const { sentence } = evidence;
  const positions = [...sentence.words.keys()];
  const within = (spans: readonly Span[]): number[] => positions.filter((at) => covers(spans, at));
  const ownStems = new Set(
    stemsOf([tool.name, tool.description, ...others.map(({ name }) => name)].join(' ')),
  );
  const echoed = positions.filter((at) => ownStems.has(sentence.words[at]?.stem ?? ''));
  const used = new Set(
    within([
      ...reading.sureClues.filter(({ isWeak }) => !isWeak),
      ...questions.flatMap(({ uses = [] }) => uses),
    ]),
  );
  const isAsked = (input: Input, isSurely = false): boolean =>
    questions.some(
      ({ key, isOptional }) =>
        (key === input.name || key === reading.nameOf(input)) && !(isSurely && isOptional),
    );
  const hasValue = (input: Input): boolean =>
    reading.isFilled(input) ||
    // The list finds a record that is only described, and its read in full follows.
    (readsOne
      ? questions.some(({ refersBack }) => refersBack) || (!input.key && isAsked(input, true))
      : isAsked(input, input.kind === 'reference') && (input.kind !== 'date' || evidence.dates.length > 0));

  // In "which job has the most", the word is the thing that is asked for, and not a field such as `jobTitle`.
  const asked = evidence.has(RANKS, clues) ? sentence.matches(/\bwhich \w+/gi) : [];
  const [plural] = sentence.matches(/\b(?:which|what) \w+[^s]s\b/gi);
  const kinds = stemsOf([gives?.type, tool.description, ...Object.keys(gives?.fields ?? {})].join(' '));
  const isRead = tool.kind === 'query';
  const fields = Object.keys(gives?.fields ?? {}).filter(
    (path) =>
      isOwnField(path) &&
      path !== 'name' &&
      gives?.fields[path] !== 'id' &&
      !clues.some(({ namesRow, where }) => namesRow && where?.[0]?.field === path),
  );
  const paths = Object.keys(gives?.fields ?? {});
  const relations = new Set(paths.flatMap((path) => path.split('.').slice(0, -1)));
  const type = gives?.type ?? reading.subject?.by.finder.type;
  const own = (type ? evidence.nounsOf(type) : []).filter(
    (noun) => !clues.some((clue) => overlaps(clue, noun) && clue.end - clue.start > 1),
  );
  const nouns = [...own, ...[...relations].flatMap((name) => evidence.nounsOf(name))];
  // A function tool has no rows, but its name may say what it lists.
  const [verb, ...things] = stemsOf(tool.name);
  const listed = !gives && verb === 'list' ? sentence.find(things, 'stem') : [];
  const readsOn =
    isRead &&
    clues.length > 0 &&
    (figure !== undefined || reading.namesOne || !evidence.has(FIGURES, [])) &&
    askedOfRelated(reading).some((path) => !clues.some(({ where }) => where?.[0]?.field === path));
  const saidFields =
    fields.filter((path) => evidence.says(fieldName(path), [...clues, ...asked])).length + Number(readsOn);
  const changesNothing = reading.subject !== undefined && reading.isUpdate && !others.some(hasValue);
  // "A purchase order" is one that is yet to be made.
  const isNew =
    sentence
      .find(stemsOf(reading.subject?.by.finder.type ?? ''), 'stem')
      .some((span) => /\b(?:an?|new|another)(?: \w+)?$/.test(sentence.before(span, 2))) && reading.isUpdate;
  const isOwnName = readsOne ? used.size > 0 : reading.namesOne;
  const hasOwnCode =
    clues.some(({ namesRow, label, isPart }) => namesRow && !isPart && looksLikeId(label)) &&
    !reading.spare.some((word) => /[^s]s$/.test(word));
  // A name that several records have is a matter for a list, and "Rex's next" for a list of something else.
  const isOfSeveral =
    (readsOne && clues.some(({ isShared }) => isShared)) ||
    (gives !== undefined &&
      isOwnName &&
      (saidFields === 0 || evidence.has(/\bnext in\b/, [])) &&
      (evidence.has(ONE_OF_MANY, clues) ||
        (!readsOne &&
          plural !== undefined &&
          own.length === 0 &&
          !detailOf(evidence.reader.run.tools, tool))));
  return {
    used,
    measured: within(figure?.uses ?? []).filter((at) => !within(reading.sureClues).includes(at)),
    understood: new Set([
      ...used,
      ...within(isRead ? clues.filter(({ isWeak, uses }) => !isWeak || uses.length > 0) : reading.explained),
      ...positions.filter((at) => !readsOne && evidence.isOfTools(at)),
      ...echoed,
      ...(isRead ? [] : describing(reading)),
      ...within(isRead ? [] : paraphrases(sentence, tool).filter(({ start, end }) => end - start === 1)),
      // A number's unit goes with it.
      ...evidence.numbers.flatMap(({ start, end }) =>
        used.has(start) && /^(?:minute|hour|dai|night|week|month)$/.test(sentence.words[end]?.stem ?? '')
          ? [start - 1, end]
          : [],
      ),
      ...within(isRead ? [...nouns, ...paths.flatMap((path) => evidence.placesOf(lastKeyOf(path)))] : []),
    ]),
    names: [
      ...positions.filter(
        (at) =>
          sentence.isCapitalised(at) &&
          !sentence.followsHonorific(at + 1) &&
          !covers(
            evidence.dates.filter(({ mayBeTalk }) => mayBeTalk),
            at,
          ),
      ),
      ...within(sentence.quotes),
      ...(isRead ? [] : within(sentence.matches(CODE))),
    ],
    takesAnyWords: questions.some(
      ({ isFree, key }) => isFree && !inputs.some(({ kind, name }) => kind === 'date' && name === key),
    ),
    guessesRecord: inputs.some(
      (input) =>
        input.kind === 'reference' &&
        input.isRequired &&
        questions.some(({ key, isFree }) => isFree && key === reading.nameOf(input)),
    ),
    guessesDate: clues.some(({ where: [condition] = [] }) => {
      const field = condition?.field ?? '';
      return gives?.fields[field] === 'date' && SIDE_DATE.test(field) && !evidence.says(field);
    }),
    isEchoed:
      clues.some(({ isOutcome }) => isOutcome) ||
      echoed.some((at) => !used.has(at) && evidence.isOfTools(at) && !covers(evidence.allNouns, at)),
    takesValue: clues.some(
      (clue) =>
        clue.isSure &&
        clue.uses.some(({ isFilter }) => !isFilter) &&
        // A day that the row has already says which one is meant.
        !(
          covers(evidence.dates, clue.start) &&
          !clue.isUnheld &&
          clue.uses.some(({ isFilter }) => isFilter) &&
          sentence.before(clue, 1) !== 'to'
        ),
    ),
    guessesChoice: others.some(
      (input) =>
        input.isRequired &&
        !reading.isFilled(input) &&
        (input.kind === 'enum' ||
          (!isProse(input) &&
            questions.some(
              ({ key, isFree, isOptional }) => isFree && isOptional && key === reading.nameOf(input),
            ))),
    ),
    takesText: inputs.some((input) => input.kind === 'text' && isAsked(input)),
    lacks:
      Number(changesNothing || isOfSeveral || isNew) +
      inputs.filter((input) => input.isRequired && !hasValue(input)).length,
    givesFigure: figure !== undefined && (!figure.isOptional || evidence.has(FIGURES, [])),
    fields: isRead
      ? within(
          fields.flatMap((path) =>
            sentence.find([
              nameOf(path)
                .split(' ')
                .find((word) => word.length > 4) ?? '',
            ]),
          ),
        )
      : [],
    saysField: saidFields > 0 || (isRead && !gives),
    hasAsked: plural && gives && kinds.includes(sentence.words[plural.end - 1]?.stem ?? ''),
    nouns: within(own),
    givesAsked: isRead && [...own, ...listed].some((noun) => isAskedFor(reading, noun)),
    isOnTopic:
      !gives ||
      nouns.length + saidFields > 0 ||
      echoed.some((at) => evidence.isOfTools(at) && !used.has(at)) ||
      clues.some(({ start, end, namesRow }) => namesRow || end - start > 1 || sentence.isCapitalised(start)),
    findsNothing:
      (!isRead && reading.fitsNoRow) ||
      ((own.length === 0 || !isRead) &&
        clues.some(
          ({ isUnheld, isSure, uses }) =>
            isUnheld && isSure && uses.length > 0 && uses.every(({ isFilter }) => isFilter),
        )),
    filtersByTarget: clues.some(
      (clue) =>
        clue.isSure &&
        clue.uses.length > 0 &&
        clue.uses.every(({ isFilter }) => isFilter) &&
        (clue.isUnheld ? /(?<![^e]ed )\b(?:to|into|onto|until|till)$/ : /\b(?:until|till)$/).test(
          sentence.before(clue, 2),
        ),
    ),
    distance: readsOne
      ? 0
      : Math.max(
          0,
          ...clues.map(({ where, records }) => (records ? 1 : keysOf(where?.[0]?.field ?? '').length - 1)),
        ),
    borrows: clues.filter(({ where }) =>
      where?.some(
        ({ field }) =>
          field.includes('.') &&
          (!Object.hasOwn(reading.list?.rows?.fields ?? {}, field) ||
            gives?.fields[field] === 'boolean' ||
            (gives?.fields[field] === 'enum' && own.length === 0)),
      ),
    ).length,
    echoes:
      questions.filter(({ refersBack }) => refersBack).length +
      (reading.pointer?.isKept ? (isRead ? 3 : 1) : 0) +
      2 * Number(clues.some(({ isInText }) => isInText)) +
      (isRead
        ? Math.min(4, 2 * saidFields - Number(readsOn)) +
          Number(isOwnName || reading.hasOwnName) +
          2 *
            Number(
              hasOwnCode ||
                (isOwnName &&
                  saidFields > Number(readsOn) &&
                  evidence.has(/\bhow much (?:is|do|does)\b(?!.*\bowe)/, [])),
            )
        : 0) +
      2 * Number(clues.some(({ isOutcome, start }) => isOutcome && !sentence.isOrder(start))) +
      Math.min(2, echoed.filter((at) => !used.has(at) && evidence.isOfTools(at)).length),
  };
}

/** The words that only say more of a record that is named: "Acme's" and "lecture" in "Acme's Bauhaus lecture". */
function describing({ evidence, sureClues, inputs }: Reading): number[] {
  const records = sureClues.flatMap(({ records: named = [] }) => (named.length === 1 ? named : []));
  const traits = new Set(
    leavesOf(records).flatMap((value) => (typeof value === 'string' ? stemsOf(value) : [])),
  );
  const nouns = inputs.flatMap(({ reference, isRequired }) =>
    reference?.type && isRequired ? evidence.nounsOf(reference.type) : [],
  );
  return evidence.sentence.words.flatMap(({ stem }, at) =>
    (traits.has(stem) && !/^(?:to|as|into)$/.test(evidence.sentence.words[at - 1]?.plain ?? '')) ||
    covers(nouns, at)
      ? at
      : [],
  );
}
