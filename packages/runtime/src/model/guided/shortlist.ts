import { CHANGE_VERBS } from './everyday.ts';
import type { Form } from './form.ts';
import { isDestructive, paraphrases, verbDistance, type Intent } from './intent.ts';
import { isRuledOut } from './ruled-out.ts';

const MAX_SHOWN = 5;
/** A tool stays on the list while its misfit is less than this above the best of its kind. */
const SLACK = 0.75;
/** From here on, a write has no place for some name or value of the request. */
const MAX_WRITE_MISFIT = 2;

/**
 * The few tools that have a place for what the request holds, best first. Shown them all, a small model
 * deletes a list when asked to take one thing off it. `settled` are words that an earlier call has used.
 */
export function shortlist(
  forms: readonly Form[],
  intent: Intent,
  settled: ReadonlySet<number> = new Set(),
): Form[] {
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
  const hasFigure = forms.some(({ fit }) => fit.givesFigure);
  const hasAsked = forms.some(({ fit }) => fit.hasAsked && fit.used.size > 0);
  // "Approve" is for a tool of that name, if there is one, while "change" may be for any.
  const hasVerb =
    CHANGE_VERBS.includes(intent.verb) &&
    forms.some(
      ({ tool, fit }) => tool.kind === 'mutation' && verbDistance(intent, tool) < 0 && fit.used.size > 0,
    );
  const isSpokenFor = ({ tool, reading }: Form): boolean =>
    verbDistance(intent, tool) < 0 || paraphrases(reading.evidence.sentence.text, tool);
  const misfitOf = (form: Form): number => {
    const { tool, fit, reading } = form;
    const writes = tool.kind === 'mutation';
    const lost = [...new Set([...known, ...fit.names])].filter(
      (at) => !fit.understood.has(at) && !settled.has(at),
    );
    const firsts = lost.filter((at) => !lost.includes(at - 1));
    // Free text can take any words. Those that another tool knows as a value are less likely to be that.
    const costOf = (at: number): number =>
      known.has(at) && !wellKnown.has(at) && !writes
        ? 0.75
        : !fit.takesAnyWords
          ? 2
          : !known.has(at)
            ? fit.takesText
              ? 0
              : 0.5
            : writes
              ? 0.5
              : 1;
    const costs = writes
      ? [
          isSpokenFor(form) ? -0.5 : verbDistance(intent, tool),
          hasVerb && verbDistance(intent, tool) >= 0 ? 0.5 : 0,
          reading.isUpdate && reading.hasOwnName && fit.lacks === 0 && form.questions.length === 0 ? -0.5 : 0,
          fit.filtersByTarget ? 1 : 0,
          fit.guessesRecord && lost.some((at) => known.has(at)) ? 0.75 : 0,
          // Where the request may be a question, a write with nothing to write is not what it asks for.
          Math.min(fit.lacks, 5) * 0.25 + (fit.lacks > 0 ? (intent.kind || intent.tells ? 0.25 : 1.25) : 0),
          isDestructive(tool) && !intent.undoes ? 1.5 : 0,
          // To delete someone's emails is not to delete their tasks.
          isDestructive(tool) && fit.nouns.length === 0 && [...nouns].some((at) => !fit.understood.has(at))
            ? 1
            : 0,
        ]
      : [
          fit.lacks > 0 ? 1.25 : 0,
          fit.guessesRecord && lost.some((at) => known.has(at)) ? 1.5 : 0,
          intent.tells ? 0.5 : 0,
          fit.guessesDate ? 0.75 : 0,
          fit.givesAsked ? -0.25 : 0,
          fit.used.size > 0 && fit.used.size === known.size ? -0.1 : 0,
          [...nouns].some((at) => !fit.understood.has(at)) ? 0.5 : 0,
          hasTopic && !fit.isOnTopic ? 0.5 : 0,
          hasAsked && fit.hasAsked === false ? 1.25 : 0,
          hasFigure && !fit.givesFigure && (!fit.saysField || form.objection) ? 1 : 0,
        ];
    return [...firsts.map(costOf), ...costs].reduce(
      (sum, cost) => sum + cost,
      0.25 * Math.min(fit.borrows, 2) + 0.75 * Number(fit.findsNothing) - 0.25 * fit.echoes,
    );
  };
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
    // For want of a fitting write, a small model takes any.
    .filter(
      ({ form, misfit }) =>
        form.tool.kind === 'query' ||
        isSpokenFor(form) ||
        (misfit < MAX_WRITE_MISFIT && !form.fit.isUnprompted),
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
      second?.form.tool.kind === 'query' &&
      !second.form.fit.saysField);
  if (first && hasAnswer && first.misfit < (second?.misfit ?? Infinity)) return [first.form];
  // News that a write has every value for is no question.
  const write = ranked.find(({ form }) => form.tool.kind === 'mutation');
  const isNews =
    (intent.tells || /^(?:log|report)$/.test(intent.verb)) &&
    write?.form.fit.lacks === 0 &&
    write.misfit <= (ranked[0]?.misfit ?? 0) + SLACK;
  // With no verb and no news, words that describe some records ask for them.
  const isTerseQuestion = (form: Form): boolean =>
    !intent.kind &&
    !intent.tells &&
    form.tool.kind === 'mutation' &&
    form.fit.echoes === 0 &&
    ranked[0]?.form.tool.kind === 'query' &&
    ranked[0].form.fit.nouns.length > 0 &&
    ranked[0].misfit < 0;
  const bestOf = (kind: string): number => ranked.find(({ form }) => form.tool.kind === kind)?.misfit ?? 0;
  return ranked
    .filter(
      ({ form, misfit }) =>
        !(isNews && form.tool.kind === 'query') &&
        !isTerseQuestion(form) &&
        misfit < bestOf(form.tool.kind) + SLACK &&
        misfit < (ranked[0]?.misfit ?? 0) + 2 * SLACK,
    )
    .slice(0, MAX_SHOWN)
    .map(({ form }) => form);
}
