// How well a list of parts, such as the lines of orders or the members of bands, suits a question.
import { valueAt } from '../../base/paths.ts';
import { isNumberKind } from '../../rows/columns.ts';
import { findersIn } from '../../tools/finders.ts';
import { CONTENTS, LINES } from './asked-records.ts';
import type { Clue } from './clues.ts';
import { FIGURES, RANKS } from './figure-words.ts';
import { NO_PLACE } from './fit.ts';
import type { Form } from './form.ts';
import { negatorsIn } from './negation.ts';
import type { Reading } from './reading.ts';

/** A question is about an order before it is about its lines, and about pupils before it is about a band's. */
export function partsMisfit({ tool, fit, reading }: Form): number {
  const { evidence, sureClues, draft } = reading;
  const { parts, fields = {} } = tool.rows ?? {};
  const owner = `${parts?.owner}.`;
  const ofOwner = sureClues.filter(({ where }) => where?.[0]?.field.startsWith(owner));
  const isMembers = !tool.finds && findersIn(evidence.reader.run.tools).has(tool.rows?.type ?? '');
  const isLink = isMembers || !Object.values(fields).some(isNumberKind);
  const isOfPeople = Object.keys(fields).some((path) =>
    /mail|phone|mobile|(?:first|full|display)_?name|guardian/i.test(path),
  );
  if (isMembers && !suitsPairs(reading, ofOwner)) return 2 * NO_PLACE;
  if (ofOwner.length > 0 && evidence.has(isLink && isOfPeople ? CONTENTS : LINES, [])) return -1;
  const saysMember =
    fit.nouns.length > 0 || ofOwner.length < sureClues.length || (isOfPeople && evidence.has(/^who\b/, []));
  if (isMembers) return saysMember ? 0.25 : 2 * NO_PLACE;
  if (fit.nouns.length > 0 || reading.hasOwnName) return 0;
  const saysOwn = (fit.saysField && draft.analysis.compute !== 'count') || ofOwner.length < sureClues.length;
  if (!saysOwn) return NO_PLACE;
  // "How many chairs were ordered" is a quantity in the lines, and no count of orders.
  return /^(?:quantity|qty)$/.test(draft.analysis.of ?? '') &&
    evidence.has(/\b(?:sold|sell|order(?:ed|s))\b/, [])
    ? -0.5
    : 0.5;
}

/** Each row pairs a member with one owner. So the rows cannot say who is in none or in two, nor count the members of several. */
function suitsPairs(
  { tool, evidence, sureClues, draft, rows, hasOwnName }: Reading,
  ofOwner: readonly Clue[],
): boolean {
  const { parts, related = {}, fields = {} } = tool.rows ?? {};
  const ownerId = `${parts?.owner}.${parts?.ownerId}`;
  const owners = new Set(rows?.fitting(draft, rows.sample).map((row) => valueAt(row, ownerId)));
  const asksOwners =
    (hasOwnName || evidence.has(RANKS, [])) && evidence.nounsOf(related[ownerId] ?? '').length > 0;
  return (
    (asksOwners || (ofOwner.length > 0 && (owners.size < 2 || !evidence.has(FIGURES, [])))) &&
    !evidence.has(/\bboth\b/, []) &&
    negatorsIn(evidence.sentence).length === 0 &&
    !sureClues.some(({ where }) => fields[where?.[0]?.field ?? ''] === 'date')
  );
}
