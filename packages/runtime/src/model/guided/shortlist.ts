import { splitWords } from '../../base/words.ts';
import { ACTION_VERBS } from '../search/english.ts';
import { NO_PLACE } from './fit.ts';
import type { Form } from './form.ts';
import { isDestructive, type Intent } from './intent.ts';
import { isFavoured, isSpokenFor, misfitsAmong, type Leanings } from './misfit.ts';
import { isProse } from './phrases.ts';
import { isRuledOut } from './ruled-out.ts';

const MAX_SHOWN = 5;
/** A tool stays on the list while its misfit is less than this above the best of its kind. */
const SLACK = 0.75;
/** With no order beside them, these tell of something that has not happened and was not asked for. */
const NOT_SO_YET =
  /\b(?:still owes?|promis(?:ed|es) to|(?:is|are|was|were|['’]s) (?:thinking|considering|wondering)|ask(?:ed|s|ing) (?:whether|if|about|for a (?:quote|price))|might|will be \w+ed next)\b/;

/** Whether a request may be for a write, and its words do not plainly say which. */
export function isInDoubt([first, ...others]: readonly Form[], intent: Intent): boolean {
  if (intent.kind === 'query') return false;
  if (first?.tool.kind !== 'mutation') return true;
  return !(
    others.length === 0 &&
    first.fit.lacks === 0 &&
    !first.fit.guessesRecord &&
    !first.objection &&
    (first.takesAllWords || isSpokenFor(first, intent))
  );
}

/**
 * The few tools that have a place for what the request holds, best first. Shown them all, a small model
 * deletes a list when asked to take one thing off it.
 */
export function shortlist(forms: readonly Form[], intent: Intent, leanings: Leanings = {}): Form[] {
  const misfitOf = misfitsAmong(forms, intent, leanings);
  // The runtime can word a list's own fields, while a read in full has more of them.
  const isPreferred = ({ reading, fit }: Form): boolean => reading.readsOne !== fit.saysField;
  // A record that is not plainly named is found by its list.
  const isListed = ({ reading, fit }: Form): boolean =>
    reading.readsOne &&
    forms.some(
      (other) =>
        other.reading.gives === reading.gives &&
        !other.reading.readsOne &&
        (fit.lacks > 0 || (fit.guessesRecord && (other.fit.used.size > 0 || other.fit.givesFigure))),
    );
  const all = forms
    .filter((form) => !isListed(form) && !isRuledOut(form.tool, intent, form.reading.evidence))
    .map((form) => ({ form, misfit: misfitOf(form) }))
    .filter(
      ({ form, misfit }) =>
        form.tool.kind === 'query' ||
        isCalledFor(form, intent, misfit, isFavoured(form, forms, intent, leanings)),
    )
    .sort((a, b) => a.misfit - b.misfit || Number(isPreferred(b.form)) - Number(isPreferred(a.form)));
  // A list and the read of one of its records give the same facts, so a model need not choose between them.
  const ranked = all.filter(
    ({ form }, at) =>
      !all
        .slice(0, at)
        .some(
          (better) =>
            form.reading.gives &&
            better.form.reading.gives === form.reading.gives &&
            better.form.reading.readsOne !== form.reading.readsOne,
        ),
  );
  // A small model may still pick another list that mentions the same records.
  const [first, second] = ranked;
  const hasAnswer =
    first?.form.fit.givesAsked ||
    (first?.form.tool.kind === 'query' &&
      first.form.fit.saysField &&
      // "Who stars in it" does not ask for a review's stars.
      intent.verb !== 'who' &&
      second?.form.tool.kind === 'query' &&
      !second.form.fit.saysField);
  if (first && hasAnswer && first.misfit < (second?.misfit ?? Infinity)) return [first.form];
  // News that a write has every value for is no question.
  const write = ranked.find(({ form }) => form.tool.kind === 'mutation');
  // Nor are values that no row has yet.
  const isUnheld =
    !intent.kind &&
    write?.form.fit.takesValue &&
    first?.form.reading.clues.some(({ isUnheld, start }) => isUnheld && write.form.fit.used.has(start));
  const isNews =
    (intent.tells ||
      isUnheld ||
      /^(?:log|report)$/.test(intent.verb) ||
      (intent.verb === 'check' && write && isSpokenFor(write.form, intent))) &&
    write?.form.fit.lacks === 0 &&
    write.misfit <= (ranked[0]?.misfit ?? 0) + SLACK;
  // With no verb and no news, words that describe some records ask for them.
  const isTerseQuestion =
    !intent.kind &&
    !intent.tells &&
    first?.form.tool.kind === 'query' &&
    first.form.fit.nouns.length > 0 &&
    first.misfit < 0;
  const bestOf = (kind: string): number => ranked.find(({ form }) => form.tool.kind === kind)?.misfit ?? 0;
  const close = ranked
    .filter(
      ({ form, misfit }) =>
        !(isNews && form.tool.kind === 'query') &&
        !(isTerseQuestion && form.tool.kind === 'mutation' && form.fit.echoes === 0) &&
        misfit < bestOf(form.tool.kind) + SLACK &&
        misfit < (ranked[0]?.misfit ?? 0) + 2 * SLACK,
    )
    .map(({ form }) => form);
  return withoutDeadEnds(close, intent, leanings).slice(0, MAX_SHOWN);
}

/** A write that would come to nothing gives way to one that can be made, unless it is the one that was asked for. */
function withoutDeadEnds(forms: Form[], intent: Intent, { favoured }: Leanings): Form[] {
  const writes = forms.filter(({ tool }) => tool.kind === 'mutation');
  const stuck = writes.filter(({ fit }) => fit.lacks > 0 || fit.findsNothing || fit.guessesRecord);
  const isAsked = (form: Form): boolean => form.tool === favoured || isSpokenFor(form, intent);
  // A removal, or a write that takes any words, can nearly always be made.
  const isReady = ({ tool, reading }: Form): boolean =>
    !isDestructive(tool) && !reading.others.some((input) => input.isRequired && isProse(input));
  const hasOther = writes.some(
    (form) => !stuck.includes(form) && !form.objection && (isAsked(form) || isReady(form)),
  );
  return forms.filter((form) => !hasOther || !stuck.includes(form) || isAsked(form));
}

/** For want of a fitting write a small model takes any, so the request must give some reason for each. */
function isCalledFor(form: Form, intent: Intent, misfit: number, isPicked: boolean): boolean {
  const { tool, fit, reading } = form;
  // "Overdue invoices" is no order to mark them all.
  if (!intent.kind && reading.subject && reading.pick === 'all') return false;
  if (
    intent.kind !== 'mutation' &&
    !/, | and /.test(reading.evidence.sentence.text) &&
    reading.evidence.has(NOT_SO_YET, [])
  )
    return false;
  // These go on to be refused with a reason, if they do not fit.
  const isDenied = reading.evidence.has(
    new RegExp(`(?:n['’]t|not|never) ${splitWords(tool.name)[0]}\\b`),
    [],
  );
  if (
    isSpokenFor(form, intent) ||
    isDenied ||
    (isDestructive(tool) && ACTION_VERBS.delete.includes(intent.verb))
  )
    return true;
  if (misfit >= NO_PLACE) return false;
  // To "log a repair" asks for a new record, whose kind the model can tell.
  if (
    intent.kind === 'mutation' &&
    fit.lacks === 0 &&
    misfit <= (reading.closest ? 0.5 : 0) &&
    [intent.verb, splitWords(tool.name)[0] ?? ''].every((verb) => ACTION_VERBS.create.includes(verb))
  )
    return true;
  // Who "doesn't want texts" has said nothing of an order.
  if (
    isDestructive(tool) &&
    !intent.kind &&
    !fit.isEchoed &&
    fit.nouns.length + reading.evidence.dates.length === 0 &&
    !reading.hasOwnName
  )
    return false;
  if (!intent.kind && !intent.tells && fit.lacks > 0) return false;
  return (
    fit.isEchoed ||
    (isPicked && (intent.kind === 'mutation' || intent.tells === true)) ||
    (!fit.guessesChoice && (fit.takesValue || intent.kind === 'mutation' || intent.tells === true))
  );
}
