import type { CallResult, Run } from '@movie-agent/runtime';
import { interruptSignal } from '../../interrupt.ts';
import { requireEndpoint, requireTools, runOptions, withExecutor } from '../../open-executor.ts';
import type { Settings } from '../../settings/settings.ts';
import { printResult } from '../../terminal/print-result.ts';

export const run = (settings: Settings, name: string, args?: string): Promise<boolean> =>
  printCall(settings, (started) => started.call(name, args));

/** Makes one call in a run of its own, and prints its result. */
export function printCall(settings: Settings, call: (run: Run) => Promise<CallResult>): Promise<boolean> {
  requireTools(settings);
  requireEndpoint(settings);
  const options = { ...runOptions(settings), signal: interruptSignal() };
  return withExecutor(settings, async (executor) =>
    printResult(await call(executor.startRun(options)), settings.json),
  );
}
