import { prepareArguments } from '../arguments/prepare.ts';
import { allowanceOf } from '../catalog/built-in-names.ts';
import { withPageSize } from '../rows/page-inputs.ts';
import { takingNames, withDescriptionAsText } from '../references/id-inputs.ts';
import { inDialect } from '../view/dialect.ts';
import { boundVariables } from './bind.ts';
import { handlerContextOf, refuse, type Ended, type Found, type Ready, type Requested } from './call.ts';
import { changedSinceParked } from './resume.ts';

/** Comes first, since a call that is refused later counts too. */
export function reserveBudget(call: Requested): Requested | Ended {
  const paid = call.run.meter.reserve(allowanceOf(call.name));
  // A call with a key may turn out to be a replay, which is free.
  if (paid === false && call.key === undefined) return overBudget(call);
  // A call that ends before `confirmBudget` must not leave the store's failure unhandled.
  if (paid instanceof Promise) paid.catch(() => {});
  return { ...call, paid };
}

export function lookUpTool(call: Requested): Found | Ended {
  const { run, name } = call;
  const tool = run.tools.get(name) ?? run.builtInTool(name);
  return tool ? { ...call, tool } : refuse(call, 'unknown_tool', run.tools.unknownToolText(name));
}

export function repairArguments(call: Found): Ready | Ended {
  const { run, tool, args } = call;
  const { dialect } = run.executor;
  const nullMeansAbsent = dialect === 'openai-strict' && inDialect(tool, dialect).strict;
  const takesNames = call.fromModel && tool.references;
  const loosened = takesNames ? takingNames(tool) : tool;
  const given = takesNames ? withDescriptionAsText(tool, args) : args;
  const prepared = prepareArguments(loosened, loosened.types, given, { nullMeansAbsent });
  if (!prepared.ok) return refuse(call, 'invalid', prepared.text);
  const { variables, repairs, notice } = prepared;
  return { ...call, variables, input: variables, bound: undefined, repairs, notice };
}

/** Adds what the application sets: bound values, and a page size where there is none. */
export function bindVariables(call: Ready): Ready {
  const { tool, run } = call;
  const bound = tool.bind && boundVariables(tool, run.caller.bind);
  const sized = tool.paging ? withPageSize(tool, call.variables) : call.variables;
  if (!bound && sized === call.variables) return call;
  const variables = { ...sized, ...bound };
  return { ...call, variables, input: variables, bound };
}

export function confirmBudget(call: Ready): Ready | Ended | Promise<Ready | Ended> {
  const confirm = (paid: boolean): Ready | Ended => (paid ? call : overBudget(call));
  return call.paid instanceof Promise ? call.paid.then(confirm) : confirm(call.paid);
}

/** Runs the handler's own checks, such as a function tool's schema. */
export function validate(call: Ready): Ready | Promise<Ready | Ended> {
  const checking = call.tool.handler.validate?.(call.variables, handlerContextOf(call));
  if (!checking) return call;
  return checking.then((checked) => {
    if (checked.ok) return { ...call, input: checked.value };
    return call.write?.entry ? changedSinceParked(call) : refuse(call, 'invalid', checked.text);
  });
}

function overBudget(call: Requested): Ended {
  const allowance = allowanceOf(call.name);
  const limit = call.run.meter.budget[allowance];
  const text =
    allowance === 'lookups'
      ? `Not run: the budget for searching and describing tools (${limit}) is used up. Use the tools you have.`
      : `Not run: the budget for tool calls (${limit}) is used up. Answer with what you have, and say what is left undone.`;
  return refuse(call, 'over_budget', text);
}
