import { ConfigError } from '../base/errors.ts';
import { createFetchWire } from './fetch-wire.ts';
import type { Settings } from './settings.ts';
import type { Wire } from './wire.ts';

/** `#default-wire` where there are only web APIs. On Node it is pool-wire.ts. */
export function createDefaultWire({ ca, maxResponseBytes }: Settings): Wire {
  if (ca) throw new ConfigError("ca does not apply to an edge runtime's fetch.");
  return createFetchWire(fetch, maxResponseBytes);
}
