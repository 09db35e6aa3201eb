import { randomUUID } from 'node:crypto';
import type { ApprovalAnswer, Approver, CallResult } from '@movie-agent/runtime';
import type { Api, CallStep } from './protocol.ts';
import { resultView, writeView } from './views.ts';

const ANSWER_WITHIN_MS = 10 * 60 * 1000;

type StartCall = (input: Parameters<Api['call']>[0], approve: Approver) => Promise<CallResult>;

/** Holds a call at its approval until the page answers. Each question takes one answer. */
export function directCalls(start: StartCall, canPark: boolean): Pick<Api, 'call' | 'answer'> {
  const open = new Map<string, (answer: ApprovalAnswer) => Promise<CallStep>>();
  return {
    async call(input) {
      const asked = Promise.withResolvers<CallStep>();
      const answered = Promise.withResolvers<ApprovalAnswer>();
      const ended = start(input, (request) => {
        const question = randomUUID();
        const answer = (given: ApprovalAnswer): Promise<CallStep> => {
          open.delete(question);
          clearTimeout(timer);
          answered.resolve(given);
          return ended;
        };
        open.set(question, answer);
        const timer = setTimeout(() => void answer(false), ANSWER_WITHIN_MS).unref();
        asked.resolve({ question, write: writeView(request), canPark });
        return answered.promise;
      }).then((result): CallStep => ({ result: resultView(result) }));
      return Promise.race([asked.promise, ended]);
    },
    async answer({ question, answer }) {
      const give = open.get(question);
      if (!give)
        throw new Error('That request was already answered, or waited too long. Make the call again.');
      // The write's card says so when it repeats an uncertain one.
      return give(answer === true ? 'repeat' : answer);
    },
  };
}
