import { stemmer } from 'stemmer';
import { splitWords, wordsOf } from '../../base/words.ts';
import type { Tool } from '../../tools/tool.ts';
import { ACTION_VERBS, FIGURE_WORDS, QUESTION_WORDS } from '../search/english.ts';
import { CHANGE_VERBS, OKAYS, UNDOES, WRITE_WORDS } from './everyday.ts';
import { Sentence, stemsOf, type Span } from './sentence.ts';

const OPENING =
  /^(?:(?:and|then|also|now|just|please|pls|actually|sorry|oops|hey|hi|ok|so) )*(?:(?:can|could|would|will) you |(?:can|could|shall) we |let s |(?:i|we) (?:need|want|d like|would like) (?:you )?to )?(?:please )?(?:go ahead and )?(?:get (?=rid))?/;
/** These verbs of change are also ways to ask for information. */
const MAY_READ =
  /^(?:(?:open|report|log(?! the\b))(?! (?:an?|it)\b)|include|plan|write(?! (?:\w+ )?off)|draft|take a look|make a list of|check (?:\w+ )?(?:in|out))\b/;
/** In "email for Ann" and "start date of the course", the first word is no verb. */
const OPENS_WITH_NOUN =
  /^\w+ (?:of|address|number|date|time|status|count|history)\b|^sign (?:off|up)s? (?:for|of)\b|^(?:email|text) for\b/;
const CHECKS_IN = /^check (?:it in|(?:him|her|them) (?:in|out))\b/;
const CLAUSE_BREAK = /(?:[,:]| [-–—]| so) (?=\p{Ll})/u;
/** It tells of something that has happened or is wanted, which usually calls for a change. */
const WONDERS =
  /\b(?:to know|(?:is|are|s) asking|(?:asking|forgot(?:ten)?|remember|sure) (?:how|wh\w+)|wonder\w*|curious|(?:needs?|wants?|like|asked for) (?:the|an?|our) (?:list|names?|total|sum|average|count|number of))\b/;
const TELLS =
  /\b(?:just|has|(?<!s (?:that )?we )have|from now on|is (?:done|ready|finished)|wants?|would like|(?<!^|\b(?:i|we) )needs? to|is (?:\w+ )?now|now \w+s|is (?:taking over|covering)|go(?:es|ne|ing) (?:up|down)|s (?:here|finished|completed)|rang|phoned|gave|(?:handed|brought|dropped) (?:\w+ )?(?:back|in|off)|won t|can t|(?:doesn t|no longer) needs?)\b/;
export const CORRECTION =
  /^(?:(?:actually|sorry|oops|no|wait)\W+)*(?:make (?:it|that) (?!an? )|(?:that|it) should (?:be|have been)\b)/i;

const ASKS =
  /^(?:wh\w+|how|any(?:thing|one|body)|should (?:i|we)|summari[sz]e|describe|explain|compare|recommend|suggest|name|number of|avg|add up|work out|\w{3,}s (?:who|that|which|where|whose|without)|remind (?:me|us)(?! to)|let (?:me|us) know|(?:pull|dig|bring) (?:\w+ )?(?:up|out)(?! to\b)|names? (?:of|for|please|pls)|(?:can|could|may) i (?:have|get|see)|(?:give|send) (?:me|us)|(?:i )?need (?:the|everything|everyone|a list|(?:\w+ ){1,3}s (?!.*\b(?:to be|\w{3,}(?:ed|ing))\b)\w+))\b/;

/** What the opening words of a request say of it. */
export interface Intent {
  /** The only kind of tool that can serve it, where that is plain. */
  kind: Tool['kind'] | undefined;
  verb: string;
  /** What a record is to be marked as. */
  outcome?: string;
  /** It reports an event, as in "Ann has just paid". */
  tells?: boolean;
  /** It may ask for something to be deleted or cancelled. */
  undoes: boolean;
}

/** A sentence from its first word that matters, in plain form. */
export function openingOf(sentence: string): string {
  return new Sentence(sentence).words
    .map(({ plain }) => plain)
    .join(' ')
    .replace(OPENING, '');
}

/** After a question, "I need to book the refresher" says why it is asked. One that gives a name or a value is an order. */
export function isOwnPlan(sentence: string): boolean {
  return /^(?:(?:I|[Ww]e) )?(?:[Nn]eed|[Ww]ant|[Hh]ave) to [\p{Ll} '’-]+\W*$/u.test(sentence);
}

export function intentOf(text: string): Intent {
  const verbOf = (opening = ''): string => opening.split(' ')[0] ?? '';
  const asks = (opening: string): boolean =>
    !MAY_READ.test(opening) && (ASKS.test(opening) || ACTION_VERBS.read.includes(verbOf(opening)));
  const isQuestion = (opening: string): boolean => asks(opening) || QUESTION_WORDS.has(verbOf(opening));
  const sentences = text.split(/(?<=[.!?]) /);
  const openings = sentences.flatMap((sentence) =>
    (QUESTION_WORDS.has(verbOf(openingOf(sentence))) ? [sentence] : sentence.split(CLAUSE_BREAK)).map(
      openingOf,
    ),
  );
  const undoes = UNDOES.test(text.toLowerCase());
  const asked = sentences.findIndex((sentence) => isQuestion(openingOf(sentence)));
  const plans = sentences
    .filter((sentence, at) => asked >= 0 && at > asked && isOwnPlan(sentence))
    .map(openingOf);
  const isAside = (opening: string): boolean =>
    (plans.includes(opening) || opening.startsWith('include ')) && openings.some(isQuestion);
  if (openings.some((opening) => CHECKS_IN.test(opening))) return { kind: 'mutation', verb: 'check', undoes };
  if (OKAYS.test(text) && !text.includes('?')) return { kind: 'mutation', verb: 'approve', undoes };
  if (CORRECTION.test(text)) return { kind: 'mutation', verb: 'make', undoes };
  const change = openings
    .filter((opening) => !isAside(opening))
    .find(
      (opening) =>
        MAY_READ.test(opening) ||
        (!asks(opening) &&
          !/^leave (?:out\b|off\b|.* (?:alone|as it is)$)|^\w+ the reason\b/.test(opening) &&
          !OPENS_WITH_NOUN.test(opening) &&
          !(/ is \w+ed$/.test(opening) && opening !== openings.at(-1)) &&
          !(opening.startsWith('new ') && openings.some(asks)) &&
          (CHANGE_VERBS.includes(verbOf(opening)) || actionsOf([verbOf(opening)]).length > 0)),
    );
  // To drop a price to 5 takes nothing away.
  if (change && /^drop .*\b(?:to|by) \d/.test(change))
    return { kind: 'mutation', verb: 'lower', undoes: false };
  if (change && /^take .* off (?:credit )?(?:hold|stop)\b/.test(change))
    return { kind: 'mutation', verb: 'release', undoes: false };
  if (openings.some((opening) => /^call (?:\w+ )?off\b/.test(opening)))
    return { kind: 'mutation', verb: 'cancel', undoes };
  const [, outcome] =
    /^mark (?:.* as|it|them|him|her) (\w+ed|paid|ready|done|sent)\b/.exec(change ?? '') ?? [];
  if (outcome) return { kind: 'mutation', verb: 'mark', outcome, undoes };
  if (change) return { kind: MAY_READ.test(change) ? undefined : 'mutation', verb: verbOf(change), undoes };
  // Someone else's wish says what to do, as in "Ann wants to cancel".
  const [, wished = ''] =
    /\b(?:wants?|would like|d like|asked|needs|rang|called|phoned) (?:us )?to (\w+)/.exec(
      openings[0] ?? '',
    ) ?? [];
  const [, done = ''] = /^(?:we|i) (?:ve|have)(?: just)? (\w+ed)\b/.exec(openings[0] ?? '') ?? [];
  const [, due = ''] = /\bneeds? to be (\w+ed)\b/.exec(openings[0] ?? '') ?? [];
  const removal = [...ACTION_VERBS.delete, 'cancel'].find((verb) => stemmer(verb) === stemmer(due));
  if (removal && !isQuestion(openings[0] ?? '')) return { kind: 'mutation', verb: removal, undoes };
  const deed = ACTION_VERBS.update.find((verb) => stemmer(verb) === stemmer(done));
  if (deed && !text.includes('?') && !openings.some(asks)) return { kind: 'mutation', verb: deed, undoes };
  if (CHANGE_VERBS.includes(wished) && !openings.some(asks))
    return { kind: 'mutation', verb: wished, undoes };
  const [first = ''] = openings;
  const isRead =
    isQuestion(first) ||
    FIGURE_WORDS.has(verbOf(first)) ||
    openings.some(asks) ||
    WONDERS.test(first) ||
    (text.trimEnd().endsWith('?') && !/\b(?:you|(?:can|could|shall|may) (?:we|i)|instead)\b/i.test(text));
  const tells = !isRead && (openings.some((opening) => TELLS.test(opening)) || /^re \w/.test(first));
  return { kind: isRead ? 'query' : undefined, verb: verbOf(openings.at(-1)), tells, undoes };
}

/** Whether a request tells of something, and asks nothing. */
export function isNews(text: string): boolean {
  const { kind, tells } = intentOf(text);
  return (
    !kind &&
    !text.includes('?') &&
    (tells === true || /^\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)? (?:is|are) \w+ing\b/u.test(text))
  );
}

/** Below zero for a tool that has the request's verb, and above for one that does another kind of thing. */
export function verbDistance({ verb, outcome }: Intent, { name, description }: Tool): number {
  // To "mark it collected" is to collect it, and not to mark it as anything else.
  if (outcome && stemsOf(name).includes(stemmer(outcome))) return -0.5;
  if (outcome && /\bmark (?:\w+ )?(?:\w+ed|paid|ready|done|sent)\b/.test(wordsOf(name))) return 0.25;
  // "Timesheets waiting for approval" opens with a noun.
  // To "book" is to create a booking, and not to change one.
  const isOfNoun =
    !splitWords(name).includes(verb) &&
    actionsOf(splitWords(name).slice(0, 1)).some((action) => action === 'update' || action === 'delete') &&
    splitWords(name).includes(`${verb}ing`);
  if (
    !/[^s]s$/.test(verb) &&
    !isOfNoun &&
    [...stemsOf(name), stemsOf(description)[0]].includes(stemmer(verb))
  )
    return -0.5;
  const [asked, done] = [
    actionsOf([verb]),
    /^(?:place|book|reserve|take)[A-Z_]/.test(name)
      ? ['create']
      : actionsOf(splitWords(name)).filter((action) => action !== 'read'),
  ];
  if (asked.length === 0 || done.length === 0 || asked.some((action) => done.includes(action))) return 0;
  // To put, set or add a value is to change the row that has it.
  const isAkin = done.includes('update')
    ? /^(?:put|set|add|give|record|save|log|raise|take|new|remove)$/.test(verb)
    : verb === 'mark' && /^(?:record|report|log)/.test(name);
  return isAkin ? 0.25 : 1;
}

/** Where a request has an everyday phrase for what a write is named for. */
export function paraphrases(sentence: Sentence, { name }: Tool): Span[] {
  return WRITE_WORDS.flatMap(([said, named]) =>
    named.test(wordsOf(name)) ? sentence.matches(new RegExp(said, `${said.flags}g`)) : [],
  );
}

export function isDestructive({ name }: Tool): boolean {
  return (
    actionsOf(splitWords(name).filter((word) => word !== 'take')).includes('delete') ||
    /cancel|void/i.test(name)
  );
}

function actionsOf(words: readonly string[]): string[] {
  return Object.entries(ACTION_VERBS).flatMap(([action, verbs]) =>
    words.some((word) => verbs.includes(word)) ? action : [],
  );
}
