// Questions about the inputs that no clue in the request has filled.
import { findersIn } from '../../call/find-records.ts';
import { plainWords } from '../../references/match-name.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Question } from './clues.ts';
import type { Evidence } from './evidence.ts';
import { idsIn, recordsIn, setValue, useOf } from './input-clues.ts';
import { inputsOf, type Input } from './inputs.ts';
import type { Phrases } from './phrases.ts';
import { Sentence } from './sentence.ts';

const MAX_CHOICES = 30;

/** Asks which of the records that were spoken of before is meant. */
export async function referredQuestion(
  before: Evidence,
  tool: Tool,
  input: Input,
): Promise<Question | undefined> {
  const { reference } = input;
  const [finder] = tool.finds ?? [];
  const by = reference
    ? findersIn(before.reader.run.tools).get(reference.type ?? '')
    : finder && { tool, finder: { ...finder, only: undefined } };
  const named = by ? (await recordsIn(before, by)).filter(({ isWhole }) => isWhole) : [];
  const ids = reference && named.length === 0 ? idsIn(before, reference.type ?? '') : [];
  const choices = [...new Set([...named, ...ids].map(({ value }) => value))].slice(0, MAX_CHOICES);
  const apply: Question['apply'] = (answer, draft) => setValue(draft, input.path, answer);
  return choices.length > 0 ? { key: input.name, choices, isOptional: false, apply } : undefined;
}

/** Asks for a value outright. A text that is written, or that names a record, must stand in `source`. */
export function freeQuestion(tool: Tool, input: Input, key: string, source: string): Question | undefined {
  const { kind, type, path, isRequired } = input;
  const hint = kind === 'reference' ? 'its name, from the result' : useOf(tool, input, 'own', null).hint;
  const question = { key, hint, isOptional: !isRequired || tool.kind === 'mutation' };
  const apply: Question['apply'] = (answer, draft) => setValue(draft, path, answer);
  if (type.kind === 'enum')
    return type.values.length <= MAX_CHOICES ? { ...question, choices: type.values, apply } : undefined;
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
export function phraseQuestion(
  candidates: Phrases,
  tool: Tool,
  input: Input,
  key: string,
): Question | undefined {
  const { phrases, isCued } = candidates.for(input);
  if (phrases.length === 0) return undefined;
  const isPlain =
    isCued || /^\p{Lu}/u.test(phrases[0] ?? '') || (input.kind === 'text' && tool.kind === 'query');
  return {
    key,
    hint: input.kind === 'reference' ? undefined : useOf(tool, input, 'own', null).hint,
    // With no other input to go to, all that follows "called" is the name.
    choices: isCued && inputsOf(tool).length === 1 ? phrases.slice(0, 1) : phrases,
    isOptional: !(isCued || (input.isRequired && isPlain)),
    isFree: true,
    apply(answer, draft) {
      // A model fills an optional input with whatever it gave the one before.
      const isUsed = [...draft.values.values()]
        .flat()
        .some(
          (value) =>
            typeof value === 'string' && (value.includes(String(answer)) || String(answer).includes(value)),
        );
      if (input.isRequired || !isUsed) setValue(draft, input.path, answer);
    },
  };
}
