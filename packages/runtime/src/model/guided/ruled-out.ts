// Writes that a request's verb rules out. Offered one of them for want of a better, a small model takes it.
import { splitWords } from '../../base/words.ts';
import type { Tool } from '../../tools/tool.ts';
import { EDITS } from './everyday.ts';
import type { Evidence } from './evidence.ts';
import { inputsOf } from './inputs.ts';
import type { Intent } from './intent.ts';
import { CORRECTION } from './intent.ts';
import { overlaps, stemsOf, type Sentence, type Span } from './sentence.ts';

const CREATES =
  /^(?:add|create|open|insert|place|post|report|submit|receive|grant|enrol+|book|reserve|start|begin)\b| (?:add|create|place|open|book|submit)$/;
/** To tell of a change in a note, or to record its payment, may well be to update a record. */
const ANNOTATES = /\b(?:comment|note|payment|stock)/;

const OF_PAYING =
  /\b(?:pa(?:y\w*|id)|settl\w+|clear\w*|money|cash|card|cheque|check for|transfer\w*|bacs|receiv\w+|c[ao]me (?:in|through)|landed|remit\w*|squar\w+)\b/;
const CHANGES = new RegExp(
  `${EDITS}|\\b(?:set|move|assign|adjust|correct|extend|transfer|re(?:schedule|assign|name|price))\\b`,
);

/** Verbs with a narrow meaning, and a word that any write for them has in its name, description or inputs. */
const NARROW_VERBS = new Map([
  ['extend', new RegExp(`exten|renew|reschedul|move|\\bset\\b|${EDITS}`)],
  ['refund', /refund|credit(?! limit)|cancel|status/],
]);

export function isRuledOut(tool: Tool, { verb, undoes }: Intent, evidence: Evidence): boolean {
  const name = splitWords(tool.name).join(' ');
  const says = (pattern: RegExp): boolean => evidence.has(pattern, []);
  if (tool.kind === 'query') return false;
  // A correction changes what is there, and makes no second record.
  if (says(CORRECTION) && !CHANGES.test(name) && !name.split(' ').includes(verb)) return true;
  // "On tomorrow's order" speaks of one that is there already.
  const isOfKnown = placesOfMade(tool.name.replace(/^place/, 'create'), evidence.sentence).some((noun) =>
    /\b(?:on|to) (?:(?:\w+ ){1,2}s|his|her|their)(?: \w+)?$/.test(evidence.sentence.before(noun, 5)),
  );
  if (isOfKnown) return true;
  // A "new enquiry from Ann" is no change to one that she has, unlike a "new email for Ann".
  const [fresh] = evidence.sentence.matches(/(?<=^New )\p{Ll}+(?= (?:from|for)\b)/gu);
  if (fresh && new RegExp(EDITS).test(name)) {
    const isOfInput = inputsOf(tool).some((input) =>
      evidence.placesOf(input.name).some((place) => overlaps(place, fresh)),
    );
    if (!isOfInput) return true;
  }
  // To "mark it" or "check her in" says nothing of money.
  if (/\bmark\b.* paid\b|\bsettle\b/.test(name) && !says(OF_PAYING)) return true;
  if (verb === 'check' && /\bcheck (?:in|out)\b/.test(name)) {
    const saysSide = (side: string): boolean => says(new RegExp(`\\bcheck (?:\\w+ ){0,2}${side}\\b`));
    const [own, other] = name.includes('check in') ? ['in', 'out'] : ['out', 'in'];
    return saysSide(other) && !saysSide(own);
  }
  if (
    name
      .split(' ')
      .some(
        (word) =>
          word.length > 3 && says(new RegExp(`\\bun-?${word}\\b`)) && !/\b(?:set|update|toggle)\b/.test(name),
      )
  )
    return true;
  // To take someone "off hold" is the opposite of `hold`.
  const [undone] = evidence.sentence.matches(
    /\b(?:off|(?:lift|release)(?: (?:the|his|her|their|its))?) (hold|freeze|stop|suspension|block|ban)\b/gi,
  );
  if (
    undone &&
    name.split(' ').includes(undone.match[1]?.toLowerCase() ?? '') &&
    !/\b(?:release|remove|lift|off|clear|cancel|delete|set|update|toggle)\b/.test(name)
  )
    return true;
  // To enrol someone is not `withdrawEnrolment`, though the name has that word.
  if (
    /^(?:enrol+|book|reserve|register|subscribe)$/.test(verb) &&
    !undoes &&
    /\b(?:withdraw|cancel|delete|remove|release|drop)\b/.test(name)
  )
    return true;
  // Only a record that is there can be marked as something.
  if (
    verb === 'mark' &&
    says(/\bmark .* as\b/) &&
    inputsOf(tool).every(({ kind }) => kind === 'number' || kind === 'date') &&
    !name.includes('mark')
  )
    return true;
  if (verb === 'cancel' && /\b(?:reschedule|move|extend|dates?)\b/.test(name)) return true;
  if (name.split(' ').includes(verb) && !says(/\bto cancel\b/)) return false;
  // Who "can't do Wednesday" and is to be moved is not to be cancelled.
  if (/^(?:move|reschedule|push|postpone|rebook)$/.test(verb) && /\bcancel\b/.test(name))
    return !says(/\bcancel/);
  if (verb === 'book' && /\b(?:reschedule|move)\b/.test(name)) return !says(/\binstead\b|\bmov/);
  // To mark a van that "won't start" is not to delete anything.
  if (verb === 'mark' && /\b(?:delete|remove)\b/.test(name)) return !says(/\b(?:delet|remov)/);
  const about = [name, tool.description, ...inputsOf(tool).map((input) => input.name)]
    .join(' ')
    .toLowerCase();
  if (NARROW_VERBS.get(verb)?.test(about) === false) return true;
  // To "log a repair" makes a record, unless the word is for something that a row has.
  const [made] = evidence.sentence.matches(/\b(?:log|raise|open|create|file) an? (?:[a-z-]+ ?){1,3}/gi);
  const isOwn = (span: Span): boolean =>
    !evidence.sentence.words
      .slice(span.start + 2, span.end)
      .some(({ stem }) => stemsOf(name).includes(stem)) &&
    inputsOf(tool).some(
      (input) =>
        input.kind !== 'reference' && evidence.placesOf(input.name).some((place) => overlaps(place, span)),
    );
  if (made && /^(?:log|raise|open|create|file)$/.test(verb) && new RegExp(EDITS).test(name) && !isOwn(made))
    return true;
  const takesAway =
    /^(?:remove|delete|close|cancel)$/.test(verb) ||
    (verb === 'take' && says(/\btake\b.* (?:off|away)\b/)) ||
    (/^(?:lower|reduce|cut|increase)$/.test(verb) && says(/\bto \D?\d/)) ||
    says(/\blet (?:it|them) go\b/) ||
    (name.startsWith('book') && says(/\bto cancel\b/));
  const corrects =
    /^(?:update|change|correct|rename|edit|amend|bump)$/.test(verb) ||
    (verb === 'set' && says(/^set the \w+(?: \w+)? (?:on|of|for)\b/)) ||
    // "Ann's booking is now for five" is one that she has.
    (says(/['’]s (?:\w+ ){1,2}is now\b/) &&
      evidence.allNouns.some((noun) => evidence.sentence.after(noun, 2) === 'is now')) ||
    (says(/\bmove (?:his|her|their|\w+(?: \w+)?['’]s)\b/) && !/transfer|move/.test(name)) ||
    says(/\binstead of \D?\d/) ||
    says(/\bmake (?:\w+ ){1,2}the \w+\W*$/);
  return CREATES.test(name) && (takesAway || (corrects && !ANNOTATES.test(name)));
}

/** Whether a request asks in so many words for a new record of the kind that a write makes. */
export function makesAsked({ kind, name }: Tool, { sentence }: Evidence): boolean {
  return (
    kind === 'mutation' &&
    placesOfMade(name, sentence).some((noun) =>
      /\b(?:(?:open|create|make|raise|start|file|set up|^add) an?(?: new)?|(?:log|add|open|create|raise) a new(?: \w+){0,2})$/.test(
        sentence.before(noun, 5),
      ),
    )
  );
}

/** Where a request has the words for what a write such as `createReturn` makes. */
function placesOfMade(name: string, sentence: Sentence): Span[] {
  const words = splitWords(name);
  const made = words.filter((word) => !/^(?:create|insert|one)$/.test(word));
  return made.length < words.length ? sentence.find(made.flatMap(stemsOf), 'stem') : [];
}
