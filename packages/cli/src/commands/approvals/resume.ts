import { UsageError } from '../../errors.ts';
import { storeLocation } from '../../open-executor.ts';
import type { Settings } from '../../settings/settings.ts';
import { printCall } from '../call/run.ts';

export function run(settings: Settings, id: string): Promise<boolean> {
  if (settings.user === undefined) throw new UsageError('Pass the --user that parked this write.');
  return printCall({ ...settings, store: storeLocation(settings) }, (started) => started.resume(id));
}
