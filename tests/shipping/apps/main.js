import { makeCalls } from './calls.js';

// Only the pool can make these calls.
globalThis.fetch = undefined;
void makeCalls().then((seen) => console.log(JSON.stringify(seen)));
