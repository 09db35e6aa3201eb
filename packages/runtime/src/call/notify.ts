import { messageOf } from '../base/errors.ts';
import type { EventListener, RunEvent } from '../catalog/events.ts';

export function notify(listeners: readonly EventListener[], event: RunEvent): void {
  for (const listener of listeners) {
    // An observer must not change what a call does, nor end the process with a rejection.
    try {
      const answer: unknown = listener(event);
      if (answer instanceof Promise) answer.catch(warn);
    } catch (error) {
      warn(error);
    }
  }
}

function warn(error: unknown): void {
  process.emitWarning(`An onEvent listener threw: ${messageOf(error)}`);
}
