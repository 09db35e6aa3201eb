import { needsApproval } from '../tools/tool.ts';
import { findWaiting } from './asked-again.ts';
import type { Ended, Ready, Requested, StepWrite } from './call.ts';
import type { RunContext } from './context.ts';
import { findKeyedEntry, isReplayable } from './entry.ts';
import { bindVariables, lookUpTool, repairArguments, validate } from './prepare.ts';
import { resolveNames } from './resolve-names.ts';
import { refuseMaskedValues } from './secrets.ts';
import { stages } from './stages.ts';

/** The stages that make a call ready for approval, without those that spend, wait or record. */
const REHEARSAL = stages<Requested>()
  .add(lookUpTool)
  .add(repairArguments)
  .add(bindVariables)
  .add(refuseMaskedValues)
  .add(resolveNames)
  .add(validate);

/** Notes a model's calls before any is made, since some frameworks start one only when the last is approved. */
export function announceStep(
  run: RunContext,
  calls: readonly { id: string; name: string; arguments: unknown }[] = [],
): void {
  const step = (run.step ??= new Set());
  for (const write of step) if (!write.isStarted) step.delete(write);
  for (const { id: callId, name, arguments: args } of calls.slice(0, run.meter.left('toolCalls'))) {
    const tool = run.tools.get(name);
    if (!tool || !needsApproval(tool)) continue;
    const request = { name, args, callId, fromModel: true, signal: run.signal };
    step.add({ request, isAnnounced: true, isStarted: false, reviews: new Map() });
  }
}

/** Keeps a write among those of its step until it has ended. */
export function joinStep<Call extends Requested>(call: Call): Call {
  const { run, write, name, args, callId, key, fromModel, signal } = call;
  if (!write) return call;
  const step = (run.step ??= new Set());
  const announced = [...step].find(({ isStarted, request }) => !isStarted && request.callId === callId);
  const started = { request: { name, args, callId, key, fromModel, signal }, isStarted: true };
  const inStep: StepWrite = Object.assign(announced ?? { isAnnounced: false, reviews: new Map() }, started);
  step.add(inStep);
  const leave = (): void => {
    step.delete(inStep);
    write.place.leave();
  };
  return { ...call, write: { ...write, inStep, place: { ...write.place, leave } } };
}

/**
 * The writes that wait behind this one, as they would be sent now. Each takes its own path again in its turn,
 * so one that needs an earlier write's effect, such as a new record's name, is left out here and works then.
 */
export async function laterWrites({ run, write }: Ready): Promise<Ready[]> {
  const own = write?.inStep;
  if (!own) return [];
  const later = [...(run.step ?? [])].filter((each) => each !== own && (each.isStarted || own.isAnnounced));
  const rehearsed = later.map((inStep) =>
    rehearse({ ...inStep.request, run, paid: true, write: { place: write.place, inStep } }).catch(() => []),
  );
  return (await Promise.all(rehearsed)).flat();
}

async function rehearse(request: Requested): Promise<Ready[]> {
  let call: object = request;
  for (const stage of REHEARSAL.list) {
    request.signal?.throwIfAborted();
    call = await stage(call);
    if ((call as Partial<Ended>).result) return [];
    // The key of a replay is made before names are resolved.
    if (stage === bindVariables && isReplayable(call as Ready) && (await findKeyedEntry(call as Ready)).entry)
      return [];
  }
  // A write that is already parked is not asked about again.
  return request.fromModel && (await findWaiting(call as Ready, undefined)) ? [] : [call as Ready];
}
