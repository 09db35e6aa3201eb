import { splitWords } from '../../base/words.ts';
import type { RowDescription } from '../../call/described-rows.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import { isNumberKind } from '../../rows/columns.ts';
import { recordWordsIn } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Evidence } from './evidence.ts';
import { isOwnField } from './field-paths.ts';
import { fieldName } from './inputs.ts';
import { numberIn } from './numbers.ts';
import { overlaps, stemsOf, type Span } from './sentence.ts';
import { isFinished } from './states.ts';

const PREDICATE =
  /(?<!(?:^|[.?!,] )wh\w+ )\b(?:are|is|were|was|been)(?: (?:still|currently|already|not))*(?= )|\b(?:did|has|have)(?:n['’]t| not)(?= )/gi;
const COUNTED = /\b(?:how many|some|any|all) [\w-]+ \w{3,}s\b/gi;
export const NO_CONDITION =
  /^(?:\d+|few|many|top|\w+est|first|last|next|recent|total|average|available|different|current|existing|registered|listed|recorded|stored|kept|held|logged|filed|located|based|fine|enough|curious|marked|flagged|shown|showing|classed|due|distinct|unique|separate|single|individual|whole|entire|actual|overall)$/;
const PICKS: [RowDescription['pick'], RegExp][] = [
  ['all', /\b(?:all(?! (?:there|good|fine|done|in|ok|sorted|present)\b)|every|(?<!\d\w* )each|both)\b/],
  ['next', /\bnext\b(?! of kin| door)/],
  [
    'last',
    /\b(?:(?<!\bat )last(?! (?:valid )?(?:day|date)\b| \d+ (?:min|hour))|latest|newest|most recent|previous|final)\b/,
  ],
  ['first', /\b(?:first(?! (?:week|half|quarter|floor|name)\b)|earliest|oldest)\b/],
];

/** The words that stand for the rows: the name of their type or list, or a plural in the list's description. */
export function nounsIn({ sentence, reader }: Evidence, tool: Tool): Span[] {
  const plural = /\b[a-z]{3,}s\b/.exec(tool.description.replace(/^\w+/, ''))?.[0] ?? '';
  return [stemsOf(recordWordsIn(reader.run.tools, tool.rows?.type ?? '')).slice(-1), stemsOf(plural)].flatMap(
    (stems) => sentence.find(stems, 'stem'),
  );
}

export function pickIn(evidence: Evidence, tool: Tool, clues: readonly Span[]): RowDescription['pick'] {
  const { sentence } = evidence;
  const isPlural = ({ start, end }: Span): boolean =>
    /[^s]s$/.test(sentence.words[end - 1]?.plain ?? '') && !sentence.isCapitalised(start);
  const nouns = nounsIn(evidence, tool).filter((noun) => !clues.some((clue) => overlaps(clue, noun)));
  // "First aid" picks no row, where a field is named so.
  const ofFields = evidence.reader.run.tools.list
    .flatMap(({ rows }) => Object.keys(rows?.fields ?? {}))
    .flatMap((path) =>
      /^(?:first|last|next)[A-Z_]/.test(path) ? sentence.find(stemsOf(path).slice(0, 2), 'stem') : [],
    );
  // Whose "next renewal is in May" are all those of May.
  if (evidence.dates.length > 0) ofFields.push(...sentence.matches(/\b(?<=their )next\b/gi));
  return (
    PICKS.find(([, pattern]) => evidence.has(pattern, [...clues, ...ofFields]))?.[0] ??
    (nouns.some(isPlural) ? 'all' : 'one')
  );
}

/**
 * The words that choose rows and that no value explains, as in "filthy rooms". The person is asked about them:
 * shown the states that such a word might mean, a small model picks the first.
 */
export function unknownQualifiers(
  evidence: Evidence,
  tool: Tool,
  facts: RowFacts,
  clues: readonly Span[],
): string[] {
  const { sentence } = evidence;
  const isExplained = (start: number, length = 1): boolean =>
    clues.some((clue) => overlaps(clue, { start, end: start + length }));
  // In "how many physical copies", the noun is a field, so the word before it chooses no rows.
  const fields = Object.keys(tool.rows?.fields ?? {}).map((path) => stemsOf(path).join());
  const counted = sentence
    .matches(COUNTED)
    .filter(({ end }) => !fields.includes(sentence.words[end - 1]?.stem ?? ''));
  const ofFields = Object.entries(facts.fields).flatMap(([path, kind]) =>
    (isNumberKind(kind) && isOwnField(path)) || path.endsWith('.id')
      ? evidence.placesOf(fieldName(path))
      : [],
  );
  const undone = sentence.matches(/\bun(?!ited)\w{3,}ed\b/gi).map(({ start }) => start);
  const relatedTypes = Object.values(facts.related ?? {}).flatMap(stemsOf);
  const related = Object.values(facts.related ?? {})
    .flatMap((type) => evidence.nounsOf(type))
    .filter(
      (noun) => sentence.textOf(noun).endsWith('s') && /^(?:on|with|in) \w+$/.test(sentence.before(noun, 2)),
    );
  const attributes = [...nounsIn(evidence, tool), ...counted, ...related].map(({ end }) => end - 2);
  // In "Ann is leaving", it speaks of Ann and not of the rows.
  const isOfName = (at: number): boolean => isExplained(at - 1) && sentence.words[at]?.plain === 'is';
  // In "were released in 1999", the word only leads to a value.
  const predicates = sentence
    .matches(PREDICATE)
    .flatMap(({ start, end }) =>
      isExplained(end, 5) ||
      isOfName(start) ||
      (clues.length > 0 &&
        /\bbut\b/.test(sentence.before({ start, end })) &&
        isFinished(sentence.words[end]?.plain ?? ''))
        ? []
        : end,
    );
  return [...new Set([...attributes, ...predicates, ...undone])].flatMap((start) => {
    const word = sentence.words[start]?.plain;
    if (
      !word ||
      !evidence.isTelling(start) ||
      isExplained(start) ||
      NO_CONDITION.test(word) ||
      sentence.before({ start, end: start }, 1) === 'longest' ||
      // "Timesheet entries" are time entries.
      splitWords(facts.type)
        .slice(0, -1)
        .some((own) => (own.length > 3 ? word.startsWith(own) : word === own)) ||
      /^(?:raised|issued|placed|created|entered|made|handed)$/.test(word) ||
      /^(?:us )?the (?:most|least)\b/.test(sentence.after({ start, end: start + 1 })) ||
      (word === 'waiting' && sentence.after({ start, end: start + 1 }, 6).includes('to be ')) ||
      (sentence.gapBefore(start) === '-' && isExplained(start - 1)) ||
      ofFields.some(
        (place) =>
          place.start === start || (place.start === start + 1 && /^(?:spare|unused|unsold)$/.test(word)),
      ) ||
      // All bookings are class bookings, where each has a class.
      (!predicates.includes(start) && relatedTypes.includes(stemsOf(word).join())) ||
      (predicates.includes(start) && word.endsWith('ing') && !/^(?:wait|pend|miss|ow)ing$/.test(word)) ||
      numberIn(word) !== undefined
    )
      return [];
    return /[\p{L}\d-]+$/u.exec(sentence.text.slice(0, sentence.words[start]?.to))?.[0] ?? word;
  });
}
