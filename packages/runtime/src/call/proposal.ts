import { fingerprint } from '../base/fingerprint.ts';
import type { CardFacts, GivenId } from '../writes/card.ts';
import { repeatsUncertain, reusableResult } from '../writes/history.ts';
import type { WriteIdentity } from '../writes/identity.ts';
import { handlerContextOf, type Ended, type Ready, type Review } from './call.ts';
import { cardFactsOf } from './card-facts.ts';
import { callForRow, rowIdsOf } from './each-row.ts';
import { identityOf } from './entry.ts';
import { freeTextIdsOf } from './free-text-ids.ts';

/** A write as it is put to the approvers. */
export interface Proposal {
  call: Ready;
  /** What its entry in the ledger will say of it. */
  facts: WriteIdentity & { document: string; repeatsUncertain: boolean; freeTextIds?: GivenId[] };
  /** May send look-ups, once. */
  card(this: void): Promise<CardFacts>;
  review: Review;
  /** The write to several rows that it is one row of. */
  whole?: Proposal;
}

/** Ends a write that an earlier attempt of its step has sent, with that attempt's result. */
export async function propose(call: Ready, isRepeat = false): Promise<Proposal | Ended> {
  const { run, tool, signal, write } = call;
  const { ledger } = run.executor;
  const identity = identityOf(call);
  let earlier = await reusableResult(ledger, run, identity);
  if (!earlier && identity.secretsDigest) {
    // A turn of store format 1 knows its writes by a hash that holds their secrets.
    earlier = await reusableResult(ledger, run, { fingerprint: fingerprint(call.name, call.variables) });
  }
  if (earlier && earlier !== 'unsure') return { result: earlier };

  const document = await tool.handler.preview(call.input, handlerContextOf(call));
  // Another try of a keyed call is this very write, which `claim` waits for.
  const twin = { ...identity, id: write?.entryId, signal };
  const repeats = isRepeat || earlier === 'unsure' || (await repeatsUncertain(ledger, run, twin));
  const freeTextIds = freeTextIdsOf(call);
  const facts = {
    ...identity,
    document,
    repeatsUncertain: repeats,
    ...(freeTextIds.length > 0 && { freeTextIds }),
  };
  let card: Promise<CardFacts> | undefined;
  return { call, facts, card: () => (card ??= cardFactsOf(call, document)), review: reviewOf(call, facts) };
}

/** The single writes that a proposal stands for: itself, or one for each of its rows that is still to be sent. */
export async function singleWritesOf(whole: Proposal): Promise<Proposal[]> {
  const { call, facts } = whole;
  if (call.eachOf === undefined) return [whole];
  const rows = await Promise.all(
    rowIdsOf(call).map((id) => propose(callForRow(call, id), facts.repeatsUncertain)),
  );
  return rows.flatMap((row) => ('result' in row ? [] : { ...row, whole }));
}

/** An answer that was given ahead of a write's turn holds only for what was shown then. A no holds anyway. */
function reviewOf({ write }: Ready, facts: Proposal['facts']): Review {
  const reviews = write?.inStep?.reviews;
  const key = facts.fingerprint + (facts.secretsDigest ?? '');
  const shown = JSON.stringify([facts.document, facts.repeatsUncertain, facts.freeTextIds]);
  const earlier = reviews?.get(key);
  if (earlier?.shown === shown) return earlier;
  const answers = earlier?.answers.map((answer) => (answer?.decision === 'denied' ? answer : undefined));
  const review = { shown, answers: answers ?? [] };
  reviews?.set(key, review);
  return review;
}
