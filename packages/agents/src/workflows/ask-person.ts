import { createStep } from '../conversation/create-step.ts';
import { done, scopeOf } from '../steps/definition.ts';
import type { NoState, Scope } from '../steps/scope.ts';
import type { Step, StepOptions } from '../steps/step.ts';

export interface AskPersonOptions<Key extends string, Reads> extends Pick<
  StepOptions<Key>,
  'name' | 'description' | 'outputKey'
> {
  /** @defaultValue the step's input, so that a supervisor can word it */
  question?: string | ((scope: Scope<Reads>) => string);
}

/** A step whose output is the person's answer: from `chat`'s `ask`, or else from their next message. */
export function askPerson<Key extends string = never, Reads = NoState>(
  options: AskPersonOptions<Key, Reads> = {},
): NoInfer<Step<string, Record<Key, string>, Reads>> {
  const {
    name = 'person',
    description = 'Asks the user a question that only they can answer.',
    question: wording,
  } = options;
  return createStep({
    ...options,
    kind: 'person',
    name,
    description,
    async perform(context, input, frame) {
      frame.question ??=
        typeof wording === 'function' ? wording(scopeOf(context, input)) : (wording ?? input);
      const { question } = frame;
      const answer = context.takeAnswer(question) ?? (await context.ask?.(question));
      if (answer === undefined) return { stopReason: 'question', text: question, question };
      (context.turn.sources ??= {})[context.origin] = [{ role: 'user', content: answer }];
      return done(answer);
    },
  });
}
