import { useState } from 'react';
import { CutOff, type CallStep, type Question, type ResultView } from '../api.ts';

/** One tool's form, and its last call. */
export interface CallState {
  /** Undefined until something is typed. */
  args?: string;
  busy?: boolean;
  /** The card of its write. It stays once it has been answered. */
  asked?: Question;
  isAnswered?: boolean;
  result?: ResultView;
  error?: string;
  /** The answer to the card was lost on its way there, or back. */
  isCutOff?: boolean;
}

export interface Calls {
  byTool: ReadonlyMap<string, CallState>;
  change: (tool: string, changes: CallState) => void;
  /** Takes a tool's call one step further. `changes` apply at once. */
  advance: (tool: string, changes: CallState, request: () => Promise<CallStep>) => void;
}

/** Kept for each tool, so that a look at another one loses nothing. */
export function useCalls(): Calls {
  const [byTool, setByTool] = useState(new Map<string, CallState>());
  const change: Calls['change'] = (tool, changes) =>
    setByTool((last) => new Map(last).set(tool, { ...last.get(tool), ...changes }));

  const advance: Calls['advance'] = (tool, changes, request) => {
    if (byTool.get(tool)?.busy) return;
    change(tool, { busy: true, result: undefined, error: undefined, isCutOff: false, ...changes });
    request().then(
      (step) =>
        change(tool, { busy: false, ...('result' in step ? step : { asked: step, isAnswered: false }) }),
      (error: Error) =>
        change(tool, { busy: false, error: error.message, isCutOff: error instanceof CutOff }),
    );
  };
  return { byTool, change, advance };
}

/** How a tool's write stands, as a badge says it. Undefined when it has none. */
export function writeState({ asked, isAnswered, busy, result }: CallState = {}): string | undefined {
  if (!asked) return undefined;
  if (!isAnswered) return 'pending';
  if (busy) return 'sending';
  return result?.status === 'pending' ? 'parked' : (result?.status ?? 'unknown');
}
