import type { Form } from './form.ts';
import { verbDistance, type Intent } from './intent.ts';

const MAX_SHOWN = 5;
/** A tool stays on the list while its misfit is less than this above the best of its kind. */
const SLACK = 0.75;

/**
 * The few tools that have a place for what the request holds, best first. Shown them all, a small model
 * deletes a list when asked to take one thing off it. `settled` are words that an earlier call has used.
 */
export function shortlist(
  forms: readonly Form[],
  intent: Intent,
  settled: ReadonlySet<number> = new Set(),
): Form[] {
  const known = new Set(forms.flatMap(({ fit }) => [...fit.used]));
  const misfitOf = ({ tool, fit }: Form): number => {
    const writes = tool.kind === 'mutation';
    const lost = [...new Set([...known, ...fit.names])].filter(
      (at) => !fit.understood.has(at) && !settled.has(at),
    );
    const firsts = lost.filter((at) => !lost.includes(at - 1));
    // Free text can take any words. Those that another tool knows as a value are less likely to be that.
    const costOf = (at: number): number =>
      !fit.takesAnyWords ? 2 : !known.has(at) ? (fit.takesText ? 0 : 0.5) : writes ? 0.5 : 1;
    const verb = writes ? verbDistance(intent, tool) : 0;
    return firsts.reduce(
      (sum, at) => sum + costOf(at),
      verb + (fit.lacksInput ? (writes ? 0.5 : 1.25) : 0) - 0.25 * fit.echoes,
    );
  };
  const ranked = forms.map((form) => ({ form, misfit: misfitOf(form) })).sort((a, b) => a.misfit - b.misfit);
  const bestOf = (kind: string): number => ranked.find(({ form }) => form.tool.kind === kind)?.misfit ?? 0;
  return ranked
    .filter(
      ({ form, misfit }) =>
        misfit < bestOf(form.tool.kind) + SLACK && misfit < (ranked[0]?.misfit ?? 0) + 2 * SLACK,
    )
    .slice(0, MAX_SHOWN)
    .map(({ form }) => form);
}
