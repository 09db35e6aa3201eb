import { splitWords } from '../../base/words.ts';
import type { Tool } from '../../tools/tool.ts';
import { JUST_NOW } from './date-fields.ts';
import { takesTimeOfDay } from './date-values.ts';
import { CHANGE_VERBS } from './everyday.ts';
import { AVERAGES } from './figure-words.ts';
import { NO_PLACE } from './fit.ts';
import type { Form } from './form.ts';
import { isDestructive, paraphrases, verbDistance, type Intent } from './intent.ts';
import { insideLines } from './other-questions.ts';
import { partsMisfit } from './part-misfit.ts';
import { isRuledOut, makesAsked } from './ruled-out.ts';
import { covers, stemsOf } from './sentence.ts';
import { asksSeveral } from './unplaced.ts';

/** What the model's own pick counts for. A name with no place counts for more. */
const FAVOUR = 1;
const TELLS_TEXT = /\b(?:note|comment|repl|remark|respond|say|tell|writ|log|record|post|mention|message)/;
const GIVES_VALUE = /^(?:give|set|change|update|move|add|raise|bump)$/;
const TURNS_AWAY =
  /\b(?:release|reject|decline|withdraw|archive|retire|discontinue|deactivate|revoke|terminate|suspend|waive|refund|write off|detach|unassign|unlink)\b/;

/** The request has the verb of a write, or an everyday phrase for it. */
export function isSpokenFor({ tool, reading }: Form, intent: Intent): boolean {
  const { sentence } = reading.evidence;
  // "Approve" may be a value, as of a `decision`.
  const isValue = reading.clues.some(
    ({ start, uses }) =>
      sentence.isOrder(start) && uses.some(({ isFilter, isRequired }) => !isFilter && isRequired),
  );
  return verbDistance(intent, tool) < 0 || isValue || paraphrases(sentence, tool).length > 0;
}

/** What bears on a choice, besides the request. */
export interface Leanings {
  /** The words that an earlier call has used. */
  settled?: ReadonlySet<number> | undefined;
  /** The write, or the list, that the model picked from all of them. */
  favoured?: Tool;
}

/** The model's pick counts where nothing in the request speaks against it. */
export function isFavoured(
  form: Form,
  forms: readonly Form[],
  intent: Intent,
  { favoured }: Leanings,
): boolean {
  const { tool, fit, reading } = form;
  if (
    tool.kind === 'query' ||
    tool !== favoured ||
    fit.lacks > 0 ||
    fit.findsNothing ||
    (isDestructive(tool) && !intent.undoes)
  )
    return false;
  if (!fit.takesText && fit.names.some((at) => !fit.understood.has(at))) return false;
  // To "mark it as paid" is not to mark it as anything else.
  if (intent.outcome && !fit.takesValue && !isSpokenFor(form, intent)) return false;
  // Another write has the request's own verb, or is for the records that it speaks of.
  return !forms.some(
    (other) =>
      other !== form &&
      other.tool.kind === 'mutation' &&
      other.fit.lacks === 0 &&
      !other.fit.findsNothing &&
      isSpokenFor(other, intent) &&
      ([...fit.used].every((at) => other.fit.understood.has(at)) ||
        other.fit.nouns.some((at) => !fit.understood.has(at))) &&
      (!isSpokenFor(form, intent) || (fit.nouns.length === 0 && other.fit.nouns.length > 0)) &&
      !isRuledOut(other.tool, intent, reading.evidence),
  );
}

/** Gives how badly each of these tools suits the request, beside the others. */
export function misfitsAmong(
  forms: readonly Form[],
  intent: Intent,
  { settled = new Set(), favoured }: Leanings,
): (form: Form) => number {
  // In "the annual salary bill", the first word is no kind of leave.
  const hasTopic = forms.some(
    ({ tool, fit }) => tool.kind === 'query' && (fit.nouns.length > 0 || fit.saysField),
  );
  const known = new Set(forms.flatMap(({ fit }) => [...fit.used]));
  const wellKnown = new Set(
    forms.flatMap(({ fit }) =>
      fit.isOnTopic || !hasTopic ? [...fit.used].filter((at) => !fit.measured.includes(at)) : [],
    ),
  );
  const nouns = new Set(forms.flatMap(({ fit }) => fit.nouns));
  const ownedFields = forms.flatMap(({ fit, reading }) =>
    reading.hasOwnName
      ? fit.fields.filter((at) => reading.evidence.sentence.words[at - 1]?.plain === 's')
      : [],
  );
  const hasFigure = forms.some(({ fit }) => fit.givesFigure);
  const hasAsked = forms.some(({ fit }) => fit.hasAsked && fit.used.size > 0);
  // "Approve" is for a tool of that name, if there is one, while "change" may be for any.
  const hasVerb =
    CHANGE_VERBS.includes(intent.verb) &&
    forms.some(
      ({ tool, fit }) => tool.kind === 'mutation' && verbDistance(intent, tool) < 0 && fit.used.size > 0,
    );
  const doomed = forms.filter(({ tool }) => isDestructive(tool)).flatMap((form) => nounsEnding(form, 's'));
  // What someone has "booked" is in the list of bookings.
  const deeds = forms.flatMap((form) => nounsEnding(form, 'ed'));
  // To "open a return" takes the write that makes returns.
  const makers = forms.filter(({ tool, reading }) => makesAsked(tool, reading.evidence));
  const keepsTime = forms.filter(
    ({ tool, fit, reading: { evidence, others } }) =>
      tool.kind === 'mutation' &&
      evidence.dates.some(({ point, start }) => point?.includes('T') && fit.used.has(start)) &&
      others.some((input) =>
        input.kind === 'date' ? takesTimeOfDay(input, evidence) : /time|starts? at/.test(input.name),
      ),
  );
  return (form) => {
    const { tool, fit, reading } = form;
    const writes = tool.kind === 'mutation';
    const isSpoken = writes && isSpokenFor(form, intent);
    const isPicked = isFavoured(form, forms, intent, { favoured });
    const talk = reading.evidence.dates.filter(({ bounds, mayBeTalk }) => mayBeTalk && bounds.length === 0);
    const lost = [...new Set([...known, ...fit.names])].filter(
      (at) =>
        !fit.understood.has(at) &&
        !settled.has(at) &&
        reading.evidence.sentence.words[at]?.plain !== 'the' &&
        !(fit.givesAsked && covers(talk, at)),
    );
    const firsts = lost.filter((at) => !lost.includes(at - 1));
    // Free text can take any words. Those that another tool knows as a value are less likely to be that.
    const costOf = (at: number): number => {
      if (known.has(at)) {
        if (!writes && !wellKnown.has(at)) return 0.75;
        const word = reading.evidence.sentence.textOf({ start: at, end: at + 1 });
        // Beside the write's own verb, or the model's word for it, a plain word only tells the story.
        const story = isPicked ? /^\p{Ll}+(?:e[dn]|ing)$/u : isSpoken && /^\p{Ll}+ed$/u;
        if (story && story.test(word) && !isDestructive(tool)) return 0.5;
        if (!fit.takesAnyWords) return NO_PLACE;
        return writes && !(fit.takesText && reading.evidence.sentence.isCapitalised(at)) ? 0.5 : 1;
      }
      if (!fit.takesAnyWords) return isSpoken ? 1 : NO_PLACE;
      if (!fit.takesText) return 0.5;
      return writes && hasVerb && !form.questions.some(({ isFree, isOptional }) => isFree && !isOptional)
        ? 1
        : 0;
    };
    const costs = writes
      ? [
          isSpoken ? -0.5 : verbDistance(intent, tool),
          hasVerb && verbDistance(intent, tool) >= 0 ? 0.5 : 0,
          reading.isUpdate &&
          reading.hasOwnName &&
          fit.lacks === 0 &&
          form.questions.length === 0 &&
          !placesBareNumber(form)
            ? -0.5
            : 0,
          // A write that only moves a row on to another state needs a word for that.
          isSpoken || fit.isEchoed || fit.takesValue || (isDestructive(tool) && intent.undoes)
            ? 0
            : GIVES_VALUE.test(intent.verb)
              ? 1
              : 0.5,
          fit.filtersByTarget ? 1 : 0,
          // Another write may take all of them at once.
          asksSeveral(reading) ? 0.75 : 0,
          reading.closest ? 0.1 * (1 + reading.closest.distance) : 0,
          // A note can take any words, so it needs one of its own.
          /note|comment/i.test(tool.name) &&
          reading.evidence.sentence.quotes.length === 0 &&
          !reading.evidence.has(TELLS_TEXT, [])
            ? 1
            : 0,
          fit.guessesRecord && lost.some((at) => known.has(at)) ? 0.75 : 0,
          // Where the request may be a question, a write with nothing to write is not what it asks for.
          Math.min(fit.lacks, 5) * 0.25 + (fit.lacks > 0 ? (intent.kind || intent.tells ? 0.25 : 1.25) : 0),
          isDestructive(tool) && !intent.undoes ? 1.5 : 0,
          turnsAwayUnasked(form, intent) ? 1 : 0,
          // Another write has a place for the day that is given.
          reading.evidence.dates.some(
            ({ start, end }) =>
              known.has(start) &&
              !JUST_NOW.test(reading.evidence.sentence.textOf({ start, end })) &&
              !fit.used.has(start) &&
              !covers(reading.clues, start),
          )
            ? 0.75
            : 0,
          // A day alone does not book "Friday at 2pm".
          keepsTime.length > 0 &&
          !keepsTime.includes(form) &&
          reading.others.some(({ kind }) => kind === 'date')
            ? 1
            : 0,
          makers.length > 0 && !makers.includes(form) ? NO_PLACE : 0,
          // To delete someone's emails is not to delete their tasks.
          fit.nouns.length === 0 && [...nouns].some((at) => !fit.understood.has(at))
            ? isDestructive(tool)
              ? 1
              : isSpoken
                ? NO_PLACE *
                  Number(
                    forms.some(
                      (other) =>
                        other.fit.nouns.length > 0 &&
                        other.tool.kind === 'mutation' &&
                        isSpokenFor(other, intent) &&
                        other.fit.lacks === 0,
                    ),
                  )
                : 0.5
            : 0,
          // Nor is it, though a task's assignee has an email.
          isDestructive(tool) &&
          fit.nouns.length === 0 &&
          doomed.some(({ stem }) => !stemsOf(tool.name).includes(stem))
            ? NO_PLACE
            : 0,
        ]
      : [
          fit.lacks > 0 ? 1.25 : 0,
          favoured?.rows && favoured.rows === reading.gives ? -FAVOUR : 0,
          fit.guessesRecord && lost.some((at) => known.has(at)) ? 1.5 : 0,
          intent.tells ? 0.5 : 0,
          // What no row is like yet may be news.
          !intent.kind && reading.fitsNoRow && fit.used.size > 2 ? 0.75 : 0,
          fit.guessesDate ? 0.75 : 0,
          form.objection ? 0.5 : 0,
          insideLines(reading).length > 0 ? 1.5 : 0,
          // A list that is not spoken of, and has no such row, is seldom the one that is meant.
          fit.nouns.length === 0 && reading.fitsNoRow && !fit.findsNothing ? 0.5 : 0,
          // Payments tell when money came in, and the bills that they paid do not.
          /payment/i.test(reading.gives?.type ?? '') &&
          fit.nouns.length > 0 &&
          reading.evidence.has(/^how much (?:have|did) we\b/, [])
            ? -0.75
            : 0,
          // What is owed is what has not been paid.
          /payment/i.test(reading.gives?.type ?? '') &&
          reading.evidence.has(/\b(?:owe[sd]?|behind|arrears)\b/, [])
            ? 1
            : 0,
          fit.givesAsked && deeds.every(({ at }) => fit.understood.has(at)) ? -0.55 : 0,
          fit.used.size > 0 && fit.used.size === known.size ? -0.1 : 0,
          [...nouns].some((at) => !fit.understood.has(at)) ? 0.5 : 0,
          hasTopic && !fit.isOnTopic ? 0.5 : 0,
          // "Ann's quota" is a field of another list.
          ownedFields.some((at) => !fit.understood.has(at)) ? 1 : 0,
          fit.nouns.length === 0 ? 0.03 * fit.distance : 0,
          tool.rows?.parts ? partsMisfit(form) : 0,
          hasAsked && fit.hasAsked === false ? 1.25 : 0,
          hasFigure &&
          !fit.givesFigure &&
          (!fit.saysField || form.objection || reading.evidence.has(AVERAGES, []))
            ? 1
            : 0,
        ];
    return [...firsts.map(costOf), ...costs].reduce(
      (sum, cost) => sum + cost,
      0.25 * Math.min(fit.borrows, 2) +
        0.75 * Number(fit.findsNothing) -
        0.25 * fit.echoes -
        FAVOUR * Number(isPicked),
    );
  };
}

/** It would reject, release or retire a record, and the request has no word of the kind. */
function turnsAwayUnasked(form: Form, intent: Intent): boolean {
  const [verb] = TURNS_AWAY.exec(splitWords(form.tool.name).join(' ')) ?? [];
  return (
    verb !== undefined &&
    !intent.undoes &&
    !isSpokenFor(form, intent) &&
    !form.reading.evidence.says(verb) &&
    !form.reading.evidence.has(/\bno\b|\bturn\w* (?:\w+ )?down\b/, [])
  );
}

/** It takes a number with no currency for an input that the request does not speak of. */
function placesBareNumber({ reading: { evidence, others, draft } }: Form): boolean {
  return (
    evidence.numbers.some(({ isMoney }) => !isMoney) &&
    others.some(({ kind, path, name }) => kind === 'number' && draft.values.has(path) && !evidence.says(name))
  );
}

/** The request's words with this ending that are for a tool's records, and are in its name. */
function nounsEnding({ tool, fit, reading }: Form, ending: string): { at: number; stem: string }[] {
  return fit.nouns.flatMap((at) => {
    const { plain = '', stem = '' } = reading.evidence.sentence.words[at] ?? {};
    return plain.endsWith(ending) && stemsOf(tool.name).includes(stem) ? { at, stem } : [];
  });
}
