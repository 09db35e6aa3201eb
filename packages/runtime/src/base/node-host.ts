// `#host` on Node and Bun. web-host.ts has the same exports, for an edge runtime.
import loadRe2 from '#load-re2';
import { isRecord } from './json.ts';

export { loadRe2 };

/** One of Node's own modules. An `import` of it would stop a bundle for an edge runtime from building. */
export const nodeModule: typeof process.getBuiltinModule = process.getBuiltinModule.bind(process);

const { hash } = nodeModule('node:crypto');
const { createContext, Script } = nodeModule('node:vm');

export function sha256Hex(text: string): string {
  return hash('sha256', text);
}

export function warn(message: string): void {
  process.emitWarning(message);
}

let timed: { script: InstanceType<typeof Script>; context: Record<string, unknown> } | undefined;

/** What `work` returns, or undefined when it was interrupted. Only `vm` can interrupt a regular expression. */
export function withinTimeLimit<Value>(work: () => Value, timeoutMs: number): Value | undefined {
  timed ??= { script: new Script('work()'), context: createContext() };
  timed.context.work = work;
  try {
    return timed.script.runInContext(timed.context, { timeout: timeoutMs });
  } catch (error) {
    if (!isRecord(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return undefined;
  }
}
