import { warn } from '#host';
import { messageOf } from '../base/errors.ts';
import { fingerprint } from '../base/fingerprint.ts';
import { shorten } from '../base/quote.ts';
import type { TranscriptDetails, TranscriptEvent } from '../catalog/transcript.ts';
import type { RunContext } from './context.ts';
import { mapContent, maskContent, secretsNamedIn } from './transcript-secrets.ts';

const MAX_TEXT_CHARS = 50_000;
/** A loop of the application's may end without a word, so nothing is held for longer or in greater number. */
const MAX_HOLD_MS = 5 * 60 * 1000;
const MAX_HELD_EVENTS = 1000;

/** Where transcripts go. */
export interface TranscriptLog {
  /** The transcripts that hold events back. */
  holding: Set<Transcript>;
  record(event: TranscriptEvent): void;
  flush(): Promise<void>;
  /** Changes what is already stored of the latest runs of a conversation, or of a user. */
  revise(
    whose: { conversation: string } | { user: string },
    change: (event: TranscriptEvent) => TranscriptEvent,
  ): void;
}

interface TurnEnd {
  text: string;
  stopReason: string;
}

/** The key that a conversation's transcripts are stored under. */
export function conversationKeyOf(scopeId: string): string {
  return fingerprint(scopeId).slice(0, 32);
}

/**
 * What is said in one run. A question may hold a password that only a later call shows to be one, so a turn's
 * events are held back until it ends. The secrets that it brought to light are masked in earlier turns too.
 */
export class Transcript {
  readonly #log: TranscriptLog;
  readonly #secrets = new Set<string>();
  /** How many of the secrets have been masked in earlier turns. */
  #revised = 0;
  #held: TranscriptEvent[] = [];
  #timer: NodeJS.Timeout | undefined;
  /** How many turns that know their own end are under way, one inside another. */
  #depth = 0;
  #isInTurn = false;
  #whose: Parameters<TranscriptLog['revise']>[0] | undefined;
  readonly #latest = new Map<string, string>();

  constructor(log: TranscriptLog) {
    this.#log = log;
  }

  learn(secrets: readonly string[]): void {
    for (const secret of secrets) this.#secrets.add(secret);
  }

  /** Whether this differs from what was last given under that name. */
  hasChanged(name: string, value: string): boolean {
    const isSame = this.#latest.get(name) === value;
    this.#latest.set(name, value);
    return !isSame;
  }

  add(run: RunContext, details: TranscriptDetails): void {
    const { runId, scope, agent, caller } = run;
    const { user, role } = caller;
    const conversation = conversationKeyOf(scope.id);
    const origin = { runId, at: Date.now(), user, role, agent: agent?.name, parentSpanId: agent?.spanId };
    this.#held.push({ ...origin, conversation, ...details });
    if (details.type === 'question' || details.type === 'model-text') {
      // A loop of the application's names no conversation, so its earlier turns are among the user's runs.
      this.#whose = scope.id === runId ? { user: user ?? '' } : { conversation };
      this.learn(secretsNamedIn(details.type === 'question' ? details.content.text : details.content.reply));
    }
    if (!this.#isInTurn || this.#held.length >= MAX_HELD_EVENTS) return this.release();
    this.#log.holding.add(this);
    this.#timer ??= setTimeout(() => this.release(), MAX_HOLD_MS);
    this.#timer.unref?.();
  }

  /** Starts a turn, unless one is under way. One that is resumed has no question. */
  begin(run: RunContext, question: string | undefined): void {
    if (this.#isInTurn && (this.#depth > 0 || question === undefined)) return;
    this.#isInTurn = true;
    if (question !== undefined) this.add(run, { type: 'question', content: { text: question } });
  }

  /** Ends the turn, unless this was only a part of it. */
  end(run: RunContext, { text, stopReason }: TurnEnd): void {
    if (this.#depth > 0) return;
    this.#isInTurn = false;
    this.add(run, { type: 'answer', stopReason, content: { text } });
  }

  /** Records `work` as one turn, which is in the store by the time that it ends. */
  async turn<Result>(
    run: RunContext,
    question: string | undefined,
    work: () => Promise<Result>,
    endOf: (result: Result) => TurnEnd,
  ): Promise<Result> {
    this.begin(run, question);
    this.#depth++;
    let end: TurnEnd = { text: '', stopReason: 'error' };
    try {
      const result = await work();
      end = endOf(result);
      return result;
    } catch (error) {
      end.text = messageOf(error);
      throw error;
    } finally {
      this.#depth--;
      this.end(run, end);
      if (this.#depth === 0)
        await this.#log.flush().catch((error) => warn(`A transcript was not saved: ${messageOf(error)}`));
    }
  }

  /** Masks what is held, and hands it to the log. */
  release(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#log.holding.delete(this);
    const secrets = [...this.#secrets];
    if (this.#whose && secrets.length > this.#revised) {
      const unmasked = secrets.slice(this.#revised);
      this.#revised = secrets.length;
      this.#log.revise(this.#whose, (event) => maskContent(event, unmasked));
    }
    // Masking comes first, or a cut could leave half of a secret.
    for (const event of this.#held.splice(0))
      this.#log.record(mapContent(maskContent(event, secrets), (text) => shorten(text, MAX_TEXT_CHARS)));
  }
}
