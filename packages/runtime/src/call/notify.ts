import { warn } from '#host';
import { messageOf } from '../base/errors.ts';
import type { EventListener, RunEvent } from '../catalog/events.ts';

export function notify(listeners: readonly EventListener[], event: RunEvent): void {
  for (const listener of listeners) {
    // An observer must not change what a call does, nor end the process with a rejection.
    try {
      const answer: unknown = listener(event);
      if (answer instanceof Promise) answer.catch(report);
    } catch (error) {
      report(error);
    }
  }
}

function report(error: unknown): void {
  warn(`An onEvent listener threw: ${messageOf(error)}`);
}
