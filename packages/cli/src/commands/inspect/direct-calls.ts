import { randomUUID } from 'node:crypto';
import type { ApprovalAnswer, ApprovalRequest, Approver, CallResult } from '@movie-agent/runtime';
import type { Api, CallStep } from './protocol.ts';
import { resultView, writeView } from './views.ts';

const ANSWER_WITHIN_MS = 10 * 60 * 1000;

interface Caller {
  start(input: Parameters<Api['call']>[0], approve: Approver): Promise<CallResult>;
  canPark(): Promise<boolean>;
  /** Whom the audit trail names for an answer. */
  decidedBy: string;
}

/** Holds a call at each approval until the page answers. Each question takes one answer. */
export function directCalls(caller: Caller): Pick<Api, 'call' | 'answer' | 'outcome'> {
  const open = new Map<string, (answer: ApprovalAnswer) => void>();
  /** By question: the question itself while it is open, and then what followed. */
  const steps = new Map<string, Promise<CallStep>>();
  const { decidedBy } = caller;

  function stepOf(question: string): Promise<CallStep> {
    const step = steps.get(question);
    if (!step) throw new Error('That request is no longer known here. Look for its outcome under Runs.');
    return step;
  }

  return {
    async call(input) {
      // One call may ask several times, as a function tool that makes writes does.
      let next = Promise.withResolvers<CallStep>();
      let lastAnswer = Promise.resolve<ApprovalAnswer>(false);
      const ask = async (request: ApprovalRequest): Promise<ApprovalAnswer> => {
        const question = randomUUID();
        const write = writeView(request, await request.summary());
        const asked = { question, write, canPark: await caller.canPark() };
        const answered = Promise.withResolvers<ApprovalAnswer>();
        const answer = (given: ApprovalAnswer): void => {
          open.delete(question);
          clearTimeout(timer);
          next = Promise.withResolvers();
          steps.set(question, next.promise);
          setTimeout(() => steps.delete(question), ANSWER_WITHIN_MS).unref();
          answered.resolve(given);
        };
        const timer = setTimeout(
          () => answer({ deny: 'Nobody answered in time.' }),
          ANSWER_WITHIN_MS,
        ).unref();
        open.set(question, answer);
        steps.set(question, Promise.resolve(asked));
        next.resolve(asked);
        return answered.promise;
      };
      // The page shows one card at a time.
      const inspectPage: Approver = (request) => (lastAnswer = lastAnswer.then(() => ask(request)));
      caller.start(input, inspectPage).then(
        (result) => next.resolve({ result: resultView(result) }),
        (error: unknown) => next.reject(error),
      );
      return next.promise;
    },
    async answer({ question, answer }) {
      const give = open.get(question);
      if (!give)
        throw new Error('That request was already answered, or waited too long. Make the call again.');
      give(answer === 'later' ? answer : { approve: answer === true, decidedBy });
      return stepOf(question);
    },
    outcome: async ({ question }) => stepOf(question),
  };
}
