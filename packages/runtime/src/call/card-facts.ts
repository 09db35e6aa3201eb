import { shorten } from '../base/quote.ts';
import { firstSentence } from '../view/wording.ts';
import type { CardFacts } from '../writes/card.ts';
import type { Ready } from './call.ts';

const MAX_TITLE_CHARS = 100;

/** Gathers what a write's card shows. It may send look-ups, so call it only when someone will read the card. */
export async function cardFactsOf(call: Ready, document: string): Promise<CardFacts> {
  const { tool, records = [] } = call;
  return {
    title: shorten(firstSentence(tool.description).replace(/\.$/, ''), MAX_TITLE_CHARS),
    ...(document !== tool.document && document !== tool.description && { hasPreview: true }),
    records,
    unfound: [],
    fixed: {},
    money: {},
    secretPaths: [],
  };
}
