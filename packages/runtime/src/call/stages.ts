import type { Ended } from './call.ts';

type Stage<In, Out> = (call: In) => Out | Ended | Promise<Out | Ended>;

/** A list of stages, in which the compiler checks that each gives what the next one takes. */
export interface Stages<Call> {
  readonly list: readonly Stage<unknown, object>[];
  add<Next extends object = never>(stage: Stage<Call, Next>): Stages<Exclude<Awaited<Next>, Ended>>;
}

export function stages<Call>(list: Stages<Call>['list'] = []): Stages<Call> {
  return { list, add: (stage) => stages([...list, stage as Stage<unknown, object>]) };
}
