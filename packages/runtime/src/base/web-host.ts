// `#host` where there are only web APIs.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as re2 from 're2js';
import { ConfigError } from './errors.ts';
import type * as Host from './node-host.ts';

export const loadRe2: typeof Host.loadRe2 = () => re2;

export const nodeModule: typeof Host.nodeModule = (name: string): never => {
  throw new ConfigError(`This needs ${name}, which a build for an edge runtime does not have`);
};

// Web Crypto has only an asynchronous digest.
export const sha256Hex: typeof Host.sha256Hex = (text) => bytesToHex(sha256(utf8ToBytes(text)));

export const warn: typeof Host.warn = (message) => console.warn(message);

// No web API interrupts running code. The platform's own limit on CPU time does.
export const withinTimeLimit: typeof Host.withinTimeLimit = (work) => work();
