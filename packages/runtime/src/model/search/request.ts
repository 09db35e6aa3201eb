import { splitWords } from '../../base/words.ts';
import {
  type Action,
  ACTION_VERBS,
  FIGURE_WORDS,
  QUESTION_WORDS,
  REVERSING_WORDS,
  STOP_WORDS,
} from './english.ts';

/** What a request asks for, as far as its words tell. */
export interface Reading {
  /** Empty when its verb is not an everyday one. */
  actions: Action[];
  /** The word that gave the actions. */
  verb: string | undefined;
  words: string[];
  /** It has a word that ranks or totals, and no everyday verb that writes. */
  asksFigure: boolean;
}

const POLITE_OPENING =
  /^\W*(?:(?:hey|hi|ok|please|(?:can|could|would|will) you|how (?:do|can) (?:i|we))\b\W*)*/i;
const PHRASAL_VERB = /\b(log|sign|check|set|back) (?:\w+ )?(in|out|off|up)\b/gi;
const INDIRECT_OBJECT = /\b(show|tell|give|get|find|send|remind|for) (?:me|us)\b/gi;

function actionsOf(word: string | undefined): Action[] {
  return (Object.keys(ACTION_VERBS) as Action[]).filter((action) =>
    ACTION_VERBS[action].includes(word ?? ''),
  );
}

export function readRequest(request: string): Reading {
  const all = splitWords(
    request
      .replace(POLITE_OPENING, '')
      .replaceAll(INDIRECT_OBJECT, '$1')
      .replace(/\bget rid\b/i, 'rid'),
  );
  const words = all
    .map((word, at) => (REVERSING_WORDS.has(all[at - 1] ?? '') && word.endsWith('ing') ? `un${word}` : word))
    .filter((word) => !STOP_WORDS.has(word));
  words.push(
    ...Array.from(request.matchAll(PHRASAL_VERB), ([, verb, particle]) => `${verb}${particle}`.toLowerCase()),
  );
  const hasFigure = words.some((word) => FIGURE_WORDS.has(word));
  if (QUESTION_WORDS.has(all[0] ?? ''))
    return { actions: ['read'], verb: undefined, words, asksFigure: hasFigure };
  const actions = actionsOf(words[0]);
  const asksFigure = hasFigure && actions.every((action) => action === 'read');
  return { actions, verb: actions.length > 0 ? words[0] : undefined, words, asksFigure };
}
