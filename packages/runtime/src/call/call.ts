import { askApproval, needsApproval } from '../writes/gate.ts';
import { findParked, isReplayable } from '../writes/park.ts';
import { resumeParked } from '../writes/resume.ts';
import { takeTurn } from '../writes/turn.ts';
import { prepareArguments } from '../arguments/prepare.ts';
import { typesOf } from '../model/search/built-ins.ts';
import { inDialect } from '../view/dialect.ts';
import { eitherSignal } from '../base/abort.ts';
import { addPageSize, boundVariables } from './bind.ts';
import { refuse, type Call, type ReadyCall } from './call-state.ts';
import type { RunContext } from './context.ts';
import { execute, validate } from './execute.ts';
import { observe } from './observe.ts';
import type { CallResult } from '../catalog/result.ts';
import type { CallOptions, Tool } from './run.ts';

const MAX_NAME_LENGTH = 100;

/** Look up in the role, reserve budget, repair and validate, bind, approve, execute. */
export function guardedCall(
  context: RunContext,
  name: unknown,
  args: unknown,
  options: CallOptions = {},
): Promise<CallResult> {
  const call: Call = {
    context,
    name: typeof name === 'string' ? name.slice(0, MAX_NAME_LENGTH) : '',
    callId: options.callId,
    key: options.key,
    signal: eitherSignal(context.signal, options.signal),
    repairs: [],
  };
  return observe(call, () => guard(call, args));
}

async function guard(call: Call, args: unknown): Promise<CallResult> {
  const { toolset, toolbox, meter } = call.context;
  const own = toolset.get(call.name);
  const tool = own ?? toolbox.builtIns.get(call.name);
  const allowance = tool && !own ? 'lookups' : 'toolCalls';
  // Budget, arguments and the place among the run's writes are all taken before the first await.
  const reservation = meter.reserve(allowance);
  // It is awaited later, or never when binding throws; a store's failure must not go unhandled meanwhile.
  if (typeof reservation !== 'boolean') reservation.catch(() => {});
  const refusal = tool
    ? prepare(call, tool, args)
    : refuse(call, 'unknown_tool', toolset.unknownToolText(call.name));
  const ready = call as ReadyCall;

  if (tool && !refusal && needsApproval(tool)) {
    return takeTurn(call, async () => {
      call.mayBeReplay = isReplayable(call);
      const parked = call.mayBeReplay ? await findParked(ready) : undefined;
      call.mayBeReplay = parked !== undefined;
      const reserved = await reservation;
      if (!parked)
        return reserved ? ((await validate(ready)) ?? askApproval(ready)) : overBudget(call, allowance);
      // A replay is the call that parked, which has already been counted.
      if (reserved) meter.refund(allowance);
      return resumeParked(call, parked);
    });
  }
  if (reservation !== true && !(await reservation)) return overBudget(call, allowance);
  if (refusal) return refusal;
  return ('execute' in ready.tool ? await validate(ready) : undefined) ?? execute(ready);
}

/** Makes the call ready, or returns why its arguments are refused. */
function prepare(call: Call, tool: Tool, args: unknown): CallResult | undefined {
  const { executor, bind } = call.context.state;
  call.tool = tool;
  const nullMeansAbsent = executor.dialect === 'openai-strict' && inDialect(tool, executor.dialect).strict;
  const prepared = prepareArguments(tool, typesOf(tool, executor.types), args, { nullMeansAbsent });
  if (!prepared.ok) return refuse(call, 'invalid', prepared.text);
  call.variables = prepared.variables;
  call.repairs = prepared.repairs;
  call.notice = prepared.notice;
  if ('execute' in tool) return undefined;
  if (tool.bind) Object.assign(call.variables, (call.bound = boundVariables(tool, bind)));
  if (tool.paging) addPageSize(call.variables, tool.paging);
  return undefined;
}

function overBudget(call: Call, allowance: 'lookups' | 'toolCalls'): CallResult {
  const limit = call.context.meter.budget[allowance];
  const text =
    allowance === 'lookups'
      ? `Not run: the budget for searching and describing tools (${limit}) is used up. Use the tools you have.`
      : `Not run: the budget for tool calls (${limit}) is used up. Answer with what you have, and say what is left undone.`;
  return refuse(call, 'over_budget', text);
}
