import { stemmer } from 'stemmer';
import { splitWords } from '../../base/words.ts';
import type { Tool } from '../../tools/tool.ts';
import { ACTION_VERBS, QUESTION_WORDS } from '../search/english.ts';
import { Sentence, stemsOf } from './sentence.ts';

const OPENING =
  /^(?:(?:and|then|also|now|please|hey|hi|ok|so) )*(?:(?:can|could|would|will) you |(?:i|we) (?:need|want|d like|would like) (?:you )?to )?(?:please )?(?:get (?=rid))?/;
/** These verbs of change are also ways to ask for information. */
const MAY_READ = /^(?:open|report|log|include|plan|write|draft|give (?:me|us)|take a look|make a list of)\b/;

const ASKS = /^(?:summari[sz]e|describe|explain|compare|recommend|suggest|name)\b/;

/** What the opening words of a request say of it. */
export interface Intent {
  /** The only kind of tool that can serve it, where that is plain. */
  kind: Tool['kind'] | undefined;
  verb: string;
}

/** A sentence from its first word that matters, in plain form. */
export function openingOf(sentence: string): string {
  return new Sentence(sentence).words
    .map(({ plain }) => plain)
    .join(' ')
    .replace(OPENING, '');
}

export function intentOf(text: string): Intent {
  const openings = text.split(/(?<=[.!?]) /).map(openingOf);
  const verbOf = (opening = ''): string => opening.split(' ')[0] ?? '';
  const change = openings.find((opening) => actionsOf([verbOf(opening)]).some((action) => action !== 'read'));
  if (change) return { kind: MAY_READ.test(change) ? undefined : 'mutation', verb: verbOf(change) };
  const asks = (opening: string): boolean =>
    QUESTION_WORDS.has(verbOf(opening)) || ASKS.test(opening) || ACTION_VERBS.read.includes(verbOf(opening));
  return { kind: openings.every(asks) ? 'query' : undefined, verb: verbOf(openings.at(-1)) };
}

/** Below zero for a tool that has the request's verb, and above for one that does another kind of thing. */
export function verbDistance({ verb }: Intent, { name, description }: Tool): number {
  if ([...stemsOf(name), stemsOf(description)[0]].includes(stemmer(verb))) return -0.5;
  const [asked, done] = [actionsOf([verb]), actionsOf(splitWords(name))];
  return asked.length > 0 && done.length > 0 && !asked.some((action) => done.includes(action)) ? 1 : 0;
}

export function isDestructive({ name }: Tool): boolean {
  return actionsOf(splitWords(name)).includes('delete') || /cancel/i.test(name);
}

function actionsOf(words: readonly string[]): string[] {
  return Object.entries(ACTION_VERBS).flatMap(([action, verbs]) =>
    words.some((word) => verbs.includes(word)) ? action : [],
  );
}
