import { hasCode, messageOf } from '../base/errors.ts';
import type { Variables } from '../base/json.ts';
import { Pager, type ListEnd } from '../rows/pager.ts';
import type { OnPage, Reading, ShortReason } from '../rows/reading.ts';
import { needsApproval, type Tool } from '../tools/tool.ts';
import { boundVariables } from './bind.ts';
import type { Executed, Found } from './call.ts';
import { execute, present } from './execute.ts';
import { transcribeLookUp } from './transcribe.ts';

const WHY_SHORT: Record<Exclude<ListEnd, 'end'>, string> = {
  'no-list': 'The reply holds no list: what it belongs to was not found.',
  'no-paging': 'The list may go on, and this operation cannot ask for the rest.',
  stuck: 'The server gave no new rows when it was asked for the next page.',
  'rows-missing':
    'Rows are missing: the list changed meanwhile, has no fixed order, or is cut off by the server.',
};

/** Whose list to read: the call that needs it will do. */
export type Reader = Pick<Found, 'run' | 'signal'>;

/** Why a tool's list cannot be read page by page, if it cannot. */
export function whyUnreadable(tool: Tool): string | undefined {
  if (needsApproval(tool))
    return `${tool.name} needs approval for each call, so it is not read page by page.`;
  if (tool.rows) return undefined;
  return `${tool.name} gives no list of rows, or its catalog is older than that fact and must be generated again.`;
}

/**
 * Reads a list page by page, as the run's user and on the run's budget of pages. `variables` have been
 * repaired, and the bound ones are added here. It throws only what `onPage` throws.
 */
export async function readPages(
  reader: Reader,
  tool: Tool,
  variables: Variables,
  onPage: OnPage,
): Promise<Reading> {
  const { run } = reader;
  const refusal = run.tools.get(tool.name) ? whyUnreadable(tool) : run.tools.unknownToolText(tool.name);
  if (refusal || !tool.rows) return { complete: false, stopped: { reason: 'refused', text: refusal ?? '' } };
  const pager = new Pager(tool, tool.rows, variables);
  const lookUp = run.transcript && transcribeLookUp(run.transcript, run, tool, variables);
  const ended = (stopped?: Reading['stopped']): Reading => {
    lookUp?.end(stopped);
    return {
      complete: !stopped,
      ...(pager.total !== undefined && { total: pager.total }),
      ...(stopped && { stopped }),
    };
  };

  let flaw: Reading['stopped'];
  for (;;) {
    let page: Executed | undefined;
    try {
      page = await readOnce(reader, tool, pager.variables);
    } catch (cause) {
      const text = hasCode(cause, 'CONFIG')
        ? messageOf(cause)
        : 'The application ran into an internal error.';
      return ended({ reason: 'failed', text, cause });
    }
    if (!page) {
      const text = `The budget for pages (${run.meter.budget.pages}) is used up.`;
      return ended({ reason: 'over-budget', text });
    }
    const { status, data, errors } = page.outcome;
    if (status !== 'ok' && status !== 'partial') {
      if (errors && pager.retreat()) continue;
      return ended(describeFault(page, 'failed'));
    }
    if (status === 'partial') flaw ??= describeFault(page, 'partial');
    const { rows, end } = pager.read(data);
    lookUp?.add(rows);
    const goesOn = onPage(rows, pager.total) !== false;
    if (end === 'end') return ended(flaw);
    if (end)
      return ended(
        end === 'no-list' && flaw ? { ...flaw, reason: 'failed' } : { reason: end, text: WHY_SHORT[end] },
      );
    if (!goesOn) return ended({ reason: 'stopped', text: 'The reading was stopped before the end.' });
  }
}

/** Sends a query on the run's budget of pages, or gives nothing when that is used up. Throws when a bound value is missing. */
export async function readOnce(
  { run, signal }: Reader,
  tool: Tool,
  variables: Variables,
): Promise<Executed | undefined> {
  const bound = tool.bind && boundVariables(tool, run.caller.bind);
  if (!(await run.meter.reserve('pages'))) return undefined;
  const input = { ...variables, ...bound };
  const call = { run, signal, tool, name: tool.name, args: variables, paid: true, write: undefined };
  return execute({ ...call, variables: input, input, bound, repairs: [], notice: undefined });
}

/** The page's errors as a model would be told them, with secrets masked and without its rows. */
function describeFault(page: Executed, reason: ShortReason): Reading['stopped'] {
  const { text, errors, cause } = present({ ...page, outcome: { ...page.outcome, data: undefined } })
    .presented.result;
  return { reason, text, ...(errors && { errors }), ...(cause !== undefined && { cause }) };
}
