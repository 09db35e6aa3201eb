import { eitherSignal } from '../base/abort.ts';
import type { CallResult } from '../catalog/result.ts';
import { joinAwaited, joinWaiting } from './asked-again.ts';
import type { CallOptions, Executed, Ready, Requested } from './call.ts';
import type { RunContext } from './context.ts';
import { decide } from './decide.ts';
import { executeEachRow } from './each-row.ts';
import { execute, present } from './execute.ts';
import { claim, findReplay, joinWriteQueue, recordOutcome, waitForEarlierWrites } from './ledger-stages.ts';
import {
  bindVariables,
  confirmBudget,
  lookUpTool,
  repairArguments,
  reserveBudget,
  validate,
} from './prepare.ts';
import { rememberRead } from './recent-reads.ts';
import { resolveNames } from './resolve-names.ts';
import { continueStored, findParked, restore } from './resume.ts';
import { runStages } from './run-stages.ts';
import { refuseMaskedValues } from './secrets.ts';
import { stages } from './stages.ts';

const MAX_NAME_LENGTH = 100;

/** The path of every call. Each stage gives the call to the next, or ends it. */
const CALL = stages<Requested>()
  // These five never wait, so parallel calls cannot overspend, change each other's arguments or swap places.
  .add(reserveBudget)
  .add(lookUpTool)
  .add(repairArguments)
  .add(bindVariables)
  .add(joinWriteQueue)
  .add(waitForEarlierWrites)
  .add(findReplay)
  .add(continueStored)
  .add(restore)
  .add(confirmBudget)
  .add(refuseMaskedValues)
  .add(joinAwaited)
  .add(resolveNames)
  .add(joinWaiting)
  .add(validate)
  .add(rememberRead)
  .add(decide)
  .add(claim)
  .add(send)
  .add(present)
  .add(recordOutcome);

/** The path of a parked write, which starts from its entry in the ledger. */
const RESUME = stages<Requested>()
  .add(joinWriteQueue)
  .add(waitForEarlierWrites)
  .add(findParked)
  .add(continueStored)
  .add(restore)
  .add(validate)
  .add(decide)
  .add(claim)
  .add(send)
  .add(present)
  .add(recordOutcome);

/** The path of each row of a write to several. */
const ROW = stages<Ready>().add(decide).add(claim).add(execute).add(present).add(recordOutcome);

function send(call: Ready): Promise<Executed> {
  return call.eachOf === undefined ? execute(call) : executeEachRow(call, (row) => runStages(ROW, row));
}

export function guardedCall(
  run: RunContext,
  name: unknown,
  args: unknown,
  { callId, key, fromModel, asksUser, signal }: CallOptions = {},
): Promise<CallResult> {
  return runStages(CALL, {
    run,
    name: typeof name === 'string' ? name.slice(0, MAX_NAME_LENGTH) : '',
    args,
    callId,
    key,
    fromModel,
    asksUser,
    signal: eitherSignal(run.signal, signal),
    paid: false,
    write: undefined,
  });
}

export function resumeParked(run: RunContext, approvalId: string): Promise<CallResult> {
  const { signal } = run;
  return runStages(RESUME, {
    run,
    name: 'resume',
    args: {},
    resumes: String(approvalId),
    signal,
    paid: true,
    write: undefined,
  });
}
