// Writes that a request's verb rules out. Offered one of them for want of a better, a small model takes it.
import { splitWords } from '../../base/words.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Evidence } from './evidence.ts';
import { inputsOf } from './inputs.ts';
import type { Intent } from './intent.ts';

const CREATES = /^(?:add|create|open|post|report|receive|grant|enrol+|book)\b| (?:add|create)$/;
/** To tell of a change in a note, or to record its payment, may well be to update a record. */
const ANNOTATES = /\b(?:comment|note|payment|stock)/;
const EDITS = 'update|amend|change|edit|modify|patch';

/** Verbs with a narrow meaning, and a word that any write for them has in its name, description or inputs. */
const NARROW_VERBS = new Map([
  ['extend', new RegExp(`exten|renew|reschedul|move|\\bset\\b|${EDITS}`)],
  ['refund', /refund|credit(?! limit)|cancel|status/],
]);

export function isRuledOut(tool: Tool, { verb }: Intent, evidence: Evidence): boolean {
  const name = splitWords(tool.name).join(' ');
  const says = (pattern: RegExp): boolean => evidence.has(pattern, []);
  if (tool.kind === 'query') return false;
  if (verb === 'check' && /\bcheck (?:in|out)\b/.test(name)) {
    const saysSide = (side: string): boolean => says(new RegExp(`\\bcheck (?:\\w+ ){0,2}${side}\\b`));
    const [own, other] = name.includes('check in') ? ['in', 'out'] : ['out', 'in'];
    return saysSide(other) && !saysSide(own);
  }
  if (name.split(' ').includes(verb) && !says(/\bto cancel\b/)) return false;
  const about = [name, tool.description, ...inputsOf(tool).map((input) => input.name)]
    .join(' ')
    .toLowerCase();
  if (NARROW_VERBS.get(verb)?.test(about) === false) return true;
  const takesAway =
    /^(?:remove|delete|close|cancel)$/.test(verb) ||
    (verb === 'take' && says(/\btake\b.* (?:off|away)\b/)) ||
    (/^(?:lower|reduce|cut|increase)$/.test(verb) && says(/\bto \D?\d/)) ||
    (name.startsWith('book') && says(/\bto cancel\b/));
  const corrects =
    /^(?:update|change|correct|rename|edit|amend|bump)$/.test(verb) ||
    says(/\bmake (?:\w+ ){1,2}the \w+\W*$/);
  return CREATES.test(name) && (takesAway || (corrects && !ANNOTATES.test(name)));
}
