// Questions about the inputs that no clue in the request has filled.
import { valueAt } from '../../base/paths.ts';
import { plainWords } from '../../references/match-name.ts';
import { findersIn } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Question } from './clues.ts';
import { type EarlierRows } from './earlier-rows.ts';
import { Evidence } from './evidence.ts';
import { RANKS } from './figure-words.ts';
import { hasForm, RENAMES } from './input-clues.ts';
import { inputsOf, isOrder, type Input } from './inputs.ts';
import { isDestructive } from './intent.ts';
import { IDENTIFIER, isProse, isTopic, Phrases } from './phrases.ts';
import type { Reading } from './reading.ts';
import { idsIn, recordsIn } from './record-values.ts';
import { Sentence } from './sentence.ts';
import { setValue, useOf } from './uses.ts';

const MAX_CHOICES = 30;
const REFERS_BACK =
  /\b(?:it|its|that|this|them|they|those|these|there|he|she|him|her|his|their|again|same|too|one|instead)\b/;
const ALL_OF_THEM = /\b(?:them|those|these)\b(?! (?:[£$€]|\d|an? ))/;
/** A read takes these in the model's own words. */
const COMPOSED = /query|question|search|prompt|expression|text/;
const NOTES = /\b(?:note|comment|say\w*|reads?|text|because|why)\b/;
const BECOMES = /\b(?:to|as|now)\b/;
/** What someone may move or be promoted to, with no word for the field. */
const MOVED_TO =
  /town|city|country|address|room|location|job title|role|position|company|team|department|(?:last|sur) ?name/;
const DESCRIBES = /\b(?:by|that|which|who|whose|of|from|with)\b/;

/** Where values may come from, besides the request. */
export interface Background {
  /** What was said before, the latest first, for a request such as "remove it again". */
  said: string;
  /** What this turn has read. */
  results: string;
  /** The request leans on what was said, whatever its words. */
  goesOn?: boolean;
  earlier?: EarlierRows;
}

interface OpenInputs {
  questions: Question[];
  /** An input whose record the request describes and does not name, so that a read must find it first. */
  wantsLookUp?: string;
}

export async function askAboutInputs(
  reading: Reading,
  { said, results, goesOn, earlier }: Background,
): Promise<OpenInputs> {
  const { tool, evidence, sureClues } = reading;
  const has = (pattern: RegExp): boolean => evidence.has(pattern, reading.clues);
  const before =
    said && !results && (goesOn || has(REFERS_BACK))
      ? new Evidence(evidence.reader, said, [tool])
      : undefined;
  // A required input has the first pick of the request's words.
  const unfilled = reading.inputs
    .filter((each) => !reading.isFilled(each))
    .sort((a, b) => Number(b.isRequired) - Number(a.isRequired));
  const texts = unfilled.filter((input) => input.kind === 'text' && (input.isRequired || !hasForm(input)));
  // A date may stand in a text that the request points to, but it is no part of a name.
  const words = new Phrases(evidence, sureClues, texts);
  const names = new Phrases(evidence, [...sureClues, ...evidence.dates], texts);
  const needNames = unfilled.filter(
    ({ isRequired, kind }) => isRequired && (kind === 'text' || kind === 'reference'),
  );
  const hasSpareName =
    !reading.subject &&
    names.names > needNames.filter(({ name }) => !/^(?:last|family|sur) ?name$/.test(name)).length;

  const open: OpenInputs = { questions: [] };
  for (const input of unfilled) {
    const { kind, isRequired } = input;
    const key = reading.nameOf(input);
    const namesRecord = isRequired && (kind === 'reference' || tool.finds !== undefined);
    let question = before && namesRecord ? await referredQuestion(before, tool, input) : undefined;
    // One of "them" is not all of them.
    if (tool.kind === 'mutation' && (question?.choices?.length ?? 0) > 1 && has(ALL_OF_THEM)) continue;
    if (isRequired && names.names === 0)
      question ??= impliedQuestion(reading, input) ?? (earlier && writtenQuestion(reading, input, earlier));
    const isDescribed =
      isRequired && kind === 'reference' && reading.spare.length > 0 && (has(RANKS) || has(DESCRIBES));
    if (!question && !results && isDescribed) open.wantsLookUp ??= input.name;

    // A remark beside an update is not the row's new notes.
    const isKept =
      reading.isUpdate &&
      !isRequired &&
      !evidence.says(input.name) &&
      (isProse(input) ? !has(NOTES) : isTopic(input) && !has(RENAMES));
    const isCued = texts.includes(input) && !isKept && words.for(input).isCued;
    const isGiven =
      tool.kind === 'mutation' &&
      (isCued ||
        (texts.includes(input) &&
          (hasSpareName ||
            (names.names > 0 &&
              reading.isUpdate &&
              reading.others.every((each) => each.kind === 'reference' || !reading.isFilled(each)) &&
              MOVED_TO.test(input.name) &&
              has(BECOMES)) ||
            (names.names > 0 &&
              /\w name$/.test(input.name) &&
              evidence.says(input.name.replace(/ name$/, ''))))));
    if (
      !question &&
      (isRequired || isGiven || isAskedFor(reading, input)) &&
      canTell(reading, input, results !== '')
    ) {
      const isWords = kind === 'reference' || (kind === 'text' && (tool.kind === 'mutation' || namesRecord));
      // A result may name a record. No text of a result is written, since anyone may have put it there.
      const source = [evidence.sentence.text, said, namesRecord || tool.kind === 'query' ? results : ''].join(
        '\n',
      );
      question =
        isWords && !(namesRecord && results)
          ? phraseQuestion(isCued ? words : names, tool, input, key)
          : ((kind === 'text' && !results && (isRequired || isCued) && !COMPOSED.test(input.name)
              ? phraseQuestion(isCued ? words : names, tool, input, key)
              : undefined) ?? freeQuestion(tool, input, key, source));
    }
    const asked = [...reading.questions, ...open.questions];
    if (question && !asked.some((each) => each.key === question.key)) open.questions.push(question);
  }
  return open;
}

/** Whether the request gives reason to fill in an optional input. Offered them all, a model would. */
function isAskedFor(reading: Reading, input: Input): boolean {
  const { tool, evidence, clues } = reading;
  const { name, kind } = input;
  if (tool.kind === 'query' && reading.list) return isOrder(input) && evidence.has(RANKS, clues);
  if (tool.kind === 'query')
    return evidence.says(name, clues) || (kind === 'text' && reading.inputs.length === 1);
  if (kind === 'text') return false;
  // In "the low priority ones", the word says which rows.
  const isOfFilter = (): boolean =>
    evidence
      .placesOf(name)
      .every((place) =>
        clues.some(({ end, uses }) => end === place.start && uses.some(({ isFilter }) => isFilter)),
      );
  if (evidence.says(name, clues))
    return !isOfFilter() && !clues.some(({ uses }) => uses.some((use) => use.name === name));
  // A number or a code that has no place is the value, and it is not for a choice or a flag.
  const changesNothing =
    reading.isUpdate &&
    // A guess is not to reach many rows.
    reading.pick !== 'all' &&
    !reading.spare.some((word) => /\d/.test(word)) &&
    !reading.others.some((each) => reading.isFilled(each) || evidence.says(each.name, clues));
  // Asked about a flag that is not spoken of, a model says false.
  return changesNothing && kind === 'enum';
}

/** With no word left over, whatever a model wrote would be made up. */
function canTell({ tool, spare }: Reading, input: Input, hasResults: boolean): boolean {
  const { kind, isRequired } = input;
  const hasSpare = spare.length > 0;
  if (kind === 'date' && tool.rows) return false;
  if (kind === 'reference') return hasSpare || (hasResults && isRequired);
  if (tool.kind === 'mutation' && kind === 'text' && hasForm(input)) return false;
  if (kind === 'text' || tool.kind === 'query') return true;
  return (kind === 'enum' || kind === 'boolean') && (hasSpare || !isRequired);
}

/** Asks which of the records that were spoken of before is meant. */
async function referredQuestion(before: Evidence, tool: Tool, input: Input): Promise<Question | undefined> {
  const { reference } = input;
  const [finder] = tool.finds ?? [];
  const by = reference
    ? findersIn(before.reader.run.tools).get(reference.type ?? '')
    : finder && { tool, finder: { ...finder, only: undefined } };
  const named = by ? (await recordsIn(before, by)).filter(({ isWhole }) => isWhole) : [];
  const ids = reference && named.length === 0 ? idsIn(before, reference.type ?? '') : [];
  const choices = [
    ...new Set([...named, ...ids].sort((a, b) => a.start - b.start).map(({ value }) => value)),
  ].slice(0, MAX_CHOICES);
  const apply: Question['apply'] = (answer, draft) => setValue(draft, input.path, answer);
  return choices.length > 0
    ? { key: input.name, choices, isOptional: false, refersBack: true, apply }
    : undefined;
}

/** A ticket for a tenant is for that tenant's building, unless another is named. */
function impliedQuestion({ tool, evidence, inputs, sureClues }: Reading, input: Input): Question | undefined {
  const finders = findersIn(evidence.reader.run.tools);
  const { type = '' } = input.reference ?? {};
  const [label] = finders.get(type)?.finder.labels ?? [];
  const names = inputs.flatMap(({ name, reference }) => {
    const [record, ...more] = sureClues.find(({ uses }) => uses[0]?.name === name)?.records ?? [];
    const related = finders.get(reference?.type ?? '')?.tool.rows?.related ?? {};
    return Object.keys(related).flatMap((id) =>
      related[id] === type && more.length === 0 && !/^(?:new|to) /.test(input.name)
        ? (valueAt(record, id.replace(/\w+$/, label ?? '')) ?? [])
        : [],
    );
  });
  const apply: Question['apply'] = (answer, draft) => setValue(draft, input.path, answer);
  return names.length === 1 &&
    /creat|insert|raise|open|report|log|book/i.test(tool.name) &&
    evidence.has(/\b(?:his|her|their)\b/, [])
    ? { key: input.name, choices: names.map(String), isOptional: false, apply }
    : undefined;
}

/** In "mark it delivered and raise the invoice", the invoice is for the record that was just changed. */
function writtenQuestion(
  { tool, evidence, spare }: Reading,
  input: Input,
  earlier: EarlierRows,
): Question | undefined {
  const id = earlier.isOfTurn && !input.key ? earlier.where?.[0]?.value : undefined;
  const isOfSame = tool.kind === 'mutation' && input.reference?.type === earlier.list.rows?.type;
  const apply: Question['apply'] = (answer, draft) => setValue(draft, input.path, answer);
  return (typeof id === 'string' || typeof id === 'number') &&
    isOfSame &&
    spare.length + evidence.nounsOf(input.reference?.type ?? '').length === 0 &&
    !isDestructive(tool)
    ? { key: input.name, choices: [String(id)], isOptional: false, refersBack: true, apply }
    : undefined;
}

/** Asks for a value outright. A text that is written, or that names a record, must stand in `source`. */
function freeQuestion(tool: Tool, input: Input, key: string, source: string): Question | undefined {
  const { kind, type, path, isRequired } = input;
  const hint = kind === 'reference' ? 'its name, from the result' : useOf(tool, input, 'own', null).hint;
  const question = { key, hint, isOptional: !isRequired || tool.kind === 'mutation' };
  const apply: Question['apply'] = (answer, draft) => setValue(draft, path, answer);
  if (type.kind === 'enum') {
    // "Take it off hold" may ask for any state but that one.
    const [, left] = /\b(?:off|out of) (\w+)/i.exec(source) ?? [];
    const choices = type.values.filter(
      (value) => value.toLowerCase().replace(/^[oi]n_/, '') !== left?.toLowerCase(),
    );
    return choices.length <= MAX_CHOICES
      ? { ...question, choices, apply, isGuess: tool.kind === 'mutation' }
      : undefined;
  }
  if (kind === 'boolean' || kind === 'number') return { ...question, type: kind, apply };
  const applyTraced: Question['apply'] = (answer, draft) => {
    const said = new Sentence(source);
    const [place] = said.find(plainWords(String(answer)));
    // The answer may keep punctuation that the words alone have lost.
    if (place) apply(source.includes(String(answer)) ? answer : said.textOf(place), draft);
    else if (tool.kind === 'query' && isRequired && kind !== 'reference') apply(answer, draft);
  };
  return { ...question, isOptional: !isRequired, type: 'string', isFree: true, apply: applyTraced };
}

/** Asks which words of the request are a text, or a record's name. So a model cannot make either up. */
function phraseQuestion(candidates: Phrases, tool: Tool, input: Input, key: string): Question | undefined {
  const { phrases, isCued, spans } = candidates.for(input);
  if (
    phrases.length === 0 ||
    (!input.isRequired &&
      input.kind === 'reference' &&
      !/^(?!Same|Usual)\p{Lu}\S*(?: \P{Ll}.*)?$/u.test(phrases[0] ?? ''))
  )
    return undefined;
  const isPlain =
    isCued ||
    IDENTIFIER.test(phrases[0] ?? '') ||
    /^(?:\d+\w? )?\p{Lu}/u.test(phrases[0] ?? '') ||
    (input.kind === 'text' && tool.kind === 'query');
  return {
    key,
    hint: input.kind === 'reference' ? undefined : useOf(tool, input, 'own', null).hint,
    // With no other input to go to, all that follows "called" is the name.
    choices: isCued && inputsOf(tool).length === 1 ? phrases.slice(0, 1) : phrases,
    isOptional: !(isCued || (input.isRequired && isPlain)),
    isFree: true,
    uses:
      isCued && tool.kind === 'query' && !input.findsRecord && input.kind === 'text' ? spans.slice(0, 1) : [],
    apply(answer, draft) {
      // A model fills an optional input with whatever it gave the one before.
      const isUsed = [...draft.values.values()]
        .flat()
        .some(
          (value) =>
            typeof value === 'string' && (value.includes(String(answer)) || String(answer).includes(value)),
        );
      // Nor are a town and a name the same, so the person is asked.
      const isTwice =
        tool.kind === 'mutation' &&
        (/^\p{Ll}/u.test(String(answer)) && input.kind === 'text' && !isProse(input)
          ? isUsed
          : [...draft.values.values()].flat().includes(answer));
      if (input.isRequired ? !isTwice : !isUsed) setValue(draft, input.path, answer);
    },
  };
}
