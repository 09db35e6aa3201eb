import { untilAborted } from '../base/abort.ts';
import type { Call } from '../call/call-state.ts';
import type { CallResult, CallStatus } from '../catalog/result.ts';
import { fingerprint, likenessOf } from './fingerprint.ts';

const MAY_HAVE_RUN: readonly CallStatus[] = ['ok', 'partial', 'uncertain'];

/** Runs `work` once the run's earlier writes have ended, so that they go one at a time, in call order. */
export function takeTurn(call: Call, work: () => Promise<CallResult>): Promise<CallResult> {
  const { state } = call.context;
  const earlier = state.lastWrite;
  const turn = untilAborted(earlier, call.signal)
    .then(work)
    .then((result) => remember(call, result));
  // A cancelled turn ends early, so the next one waits for both.
  state.lastWrite = Promise.allSettled([earlier, turn]).then(() => {});
  return turn;
}

function remember(call: Call, result: CallResult): CallResult {
  const { state, writeLog } = call.context;
  if (result.status === 'uncertain') state.uncertain.add(likenessOf(call));
  if (MAY_HAVE_RUN.includes(result.status)) writeLog?.record(fingerprint(call.name, call.variables), result);
  return result;
}
