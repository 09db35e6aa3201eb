import type { InputRequiredResult } from '@modelcontextprotocol/server';
import type { Approval, CallResult, Executor, Run } from '@movie-agent/runtime';
import { hasCode, isQuestion } from '@movie-agent/runtime/internal';
import { ApprovalPages } from './approval-page.ts';
import { AwaitedWrites } from './awaited-writes.ts';
import { answerIn, canAsk, questionAbout, questionIn, UNANSWERED, type Answer } from './elicitation.ts';
import type { Exchange } from './exchange.ts';
import type { Caller, McpOptions } from './options.ts';

const UNKNOWN_QUESTION: CallResult = {
  status: 'denied',
  text: 'Denied. This approval is unknown, has expired, or is for another call. This request sent nothing.',
  repairs: [],
};

export type Reply = Promise<CallResult | InputRequiredResult>;

interface ParkedCallOptions extends Pick<McpOptions, 'approvalUrl' | 'onError'> {
  /** The clients' user sits at this machine. */
  isLocal: boolean;
  /** Starts a run that can send the caller's parked writes. */
  runOf: (caller: Caller) => Promise<Run>;
  /** Hears of each write that may be on its way. */
  onSending: (write: Promise<unknown>) => void;
}

/** What becomes of a call once its write is parked. All that lasts is in the store, so any replica can take each step. */
export class ParkedCalls {
  readonly awaited: AwaitedWrites;
  readonly #executor: Executor;
  readonly #options: ParkedCallOptions;
  readonly #pages: ApprovalPages | undefined;

  constructor(executor: Executor, options: ParkedCallOptions) {
    this.awaited = new AwaitedWrites(executor);
    this.#executor = executor;
    this.#options = options;
    this.#pages = options.isLocal ? new ApprovalPages(executor, options.onError) : undefined;
  }

  canReachUser({ capabilities }: Exchange): boolean {
    return canAsk(capabilities) || Boolean(this.#options.approvalUrl ?? this.#pages);
  }

  /** Answers a call that has parked a write, or has found one that an earlier call parked. */
  async reply(result: CallResult, approvalId: string, run: Run, exchange: Exchange): Reply {
    const { params, caller, capabilities } = exchange;
    if (result.status !== 'pending') return this.#report(result, run, caller, { approvalId, isAgain: true });
    const parked = await run.parked().get(approvalId);
    if (!parked) return result;
    const isAgain = await this.awaited.add(caller, parked);
    const asksUser = isQuestion(parked) && parked.state === 'pending';
    if (asksUser && canAsk(capabilities)) return questionAbout(parked, params, isAgain);
    const link = asksUser && (await this.#linkTo(parked, caller));
    const waiting = link
      ? `Waiting for the user's approval. Give them this link, and do not open it yourself: ${link}`
      : 'Waiting for approval.';
    const next = 'Once it is decided, make the same call again to get its result. It is sent at most once.';
    return { ...result, text: `${waiting}\nNothing has been changed yet. ${next}` };
  }

  /** Answers a request that follows a question. */
  async takeAnswer(state: string, exchange: Exchange): Reply {
    const { params, caller } = exchange;
    const run = await this.#options.runOf(caller);
    const question = questionIn(state, params);
    const parked = question && (await run.parked().get(question.approvalId));
    if (!parked || !isQuestion(parked)) return UNKNOWN_QUESTION;
    const answer = answerIn(exchange);
    if (answer === undefined && parked.state === 'pending')
      return questionAbout(parked, params, question.isAgain);
    const result = await this.#decideAndSend(run, parked, answer);
    return result.status === 'pending' ? result : this.#report(result, run, caller, question);
  }

  async close(): Promise<void> {
    await this.#pages?.close();
  }

  async #linkTo(parked: Approval, caller: Caller): Promise<string | undefined> {
    const { approvalUrl, runOf } = this.#options;
    if (approvalUrl) return approvalUrl(parked);
    return this.#pages?.linkTo(parked, async (answer) =>
      this.#decideAndSend(await runOf(caller), parked, answer),
    );
  }

  /** Anything but a yes also takes back an approval that was given in the inbox. */
  async #decideAndSend(run: Run, { id }: Approval, answer: Answer | undefined): Promise<CallResult> {
    if (answer === true) await run.parked().approve(id);
    if (answer === false) await run.parked().deny(id);
    if (answer === UNANSWERED) {
      // Nobody decided, so nobody is named. A write that has ended gives its stored outcome below.
      await this.#executor.approvals.decide(id, UNANSWERED).catch((error: unknown) => {
        if (!hasCode(error, 'CONFIG')) throw error;
      });
    }
    const resuming = run.resume(id);
    this.#options.onSending(resuming);
    return resuming;
  }

  /** Gives a parked write's outcome, after which the same call is a new write. */
  async #report(
    result: CallResult,
    run: Run,
    caller: Caller,
    { approvalId, isAgain }: { approvalId: string; isAgain: boolean },
  ): Promise<CallResult> {
    const wasSentEarlier =
      isAgain && result.status !== 'denied' && !run['~context'].sentIds.includes(approvalId);
    try {
      const parked = await run.parked().get(approvalId);
      if (parked) await this.awaited.remove(caller, parked);
    } catch (error) {
      // The write's outcome stands, though the store has failed since.
      this.#options.onError?.(error as Error);
    }
    const notice =
      'This call was waiting for approval, and this is the result of sending it then. It was not sent again. Another such call would be a new write.';
    return wasSentEarlier ? { ...result, text: `${notice}\n${result.text}` } : result;
  }
}
