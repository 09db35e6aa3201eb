import type { Reading } from './reading.ts';
import { covers, type Span } from './sentence.ts';

const ASKS_FOR =
  /\b(?:(?:which|what|whose|many)(?: of (?:our|the))?|(?:many|number of)(?: \w+)?|biggest|largest|smallest|cheapest|dearest|longest|most|fewest)$|^(?:total|average)(?: of)?$|\b(?:our|the) average$/;

const ASKS_FOR_SOME = /\b(?:which|what|many|list|show(?: me)?)(?: of| all)?(?: our| the)?$/;

/** Whether this word for some records is what a question asks for, and does not only say whose they are. */
export function isAskedFor({ evidence, sureClues }: Reading, noun: Span): boolean {
  const { sentence } = evidence;
  const isPlural = /[^s]s$/.test(sentence.textOf(noun));
  // In "which heated units", conditions stand between the question's word and the records.
  let { start } = noun;
  while (covers([...sureClues, ...evidence.dates], start - 1)) start--;
  return (
    ASKS_FOR.test(sentence.before(noun)) ||
    (ASKS_FOR_SOME.test(sentence.before({ start, end: noun.end })) && !covers(evidence.allNouns, noun.end)) ||
    (isPlural && (noun.start === 0 || /\bs(?: \w+)?$/.test(sentence.before(noun, 2))))
  );
}

/** It asks for the lines of a record, which its row lacks. */
export const LINES =
  /^what(?:['’]s| is| was| are| goes)? (?:going )?(?:on|in|into)\b(?! stock| (?:for )?(?:today|tomorrow)(?!['’]s))/;
/** Or for those, or its members. */
export const CONTENTS = new RegExp(
  String.raw`${LINES.source}|\b(?:who(?:['’]s| is| are| was| were)|every(?:one|body)) (?:on|in|down for|signed up|coming|going|attending|booked)\b`,
);
