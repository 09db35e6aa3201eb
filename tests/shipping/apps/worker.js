import { makeCalls } from './calls.js';

export default {
  async test() {
    if (globalThis.process ?? globalThis.Buffer) throw new Error("Node's globals must be absent.");
    console.log(JSON.stringify(await makeCalls()));
  },
};
