import type { Approvals } from '@movie-agent/runtime';
import { storeLocation, withExecutor } from '../../open-executor.ts';
import type { Settings } from '../../settings/settings.ts';

/** Only a change of values needs the catalog, so a missing one does not stop anything else. */
export function withInbox<Result>(
  settings: Settings & { set?: string[] },
  work: (inbox: Approvals) => Promise<Result>,
): Promise<Result> {
  const stored = { ...settings, store: storeLocation(settings) };
  const toolless = settings.set ? {} : { catalog: undefined, generate: undefined };
  return withExecutor({ ...stored, ...toolless }, ({ approvals }) => work(approvals));
}
