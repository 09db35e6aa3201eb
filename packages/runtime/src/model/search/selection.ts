import type { OfferedTool } from '../../catalog/catalog.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Offer, SizedViews } from './sized-views.ts';

/** This many of the tools wanted before outrank the lesser new matches: "yes, do that" matches only noise. */
const LEADING = 3;

/**
 * The tools on offer as a conversation goes on. A tool keeps its place until newer ones push it out,
 * so that a provider's prompt cache survives.
 */
export class Selection {
  readonly #sizes: SizedViews;
  readonly #budget: number;
  #offers = new Map<Tool, Offer>();
  /** The most recently wanted first. */
  #wanted: Tool[] = [];

  constructor(sizes: SizedViews, budget: number) {
    this.#sizes = sizes;
    this.#budget = budget;
  }

  get views(): OfferedTool[] {
    return [...this.#offers.values()].map(({ view }) => view);
  }

  /** Makes room for a request's matches: the best in full, the others compact, then in full while room lasts. */
  match(tools: Tool[]): void {
    const sizes = this.#sizes;
    const chosen = new Map<Tool, Offer>();
    let room = this.#budget;
    const choose = (tool: Tool, offer: Offer): void => {
      const added = offer.tokens - (chosen.get(tool)?.tokens ?? 0);
      if (added > room || added <= 0) return;
      room -= added;
      chosen.set(tool, offer);
    };
    const [best] = tools;
    this.#wanted = [
      ...new Set([...tools.slice(0, LEADING), ...this.#wanted.slice(0, LEADING), ...tools, ...this.#wanted]),
    ];
    if (best) choose(best, sizes.full(best));
    for (const tool of this.#wanted) choose(tool, this.#offers.get(tool) ?? sizes.compact(tool));
    for (const tool of tools) if (!this.#offers.has(tool)) choose(tool, sizes.full(tool));
    this.#wanted = this.#wanted.filter((tool) => chosen.has(tool));
    const kept = [...this.#offers].filter(([tool]) => chosen.has(tool));
    this.#offers = new Map([...kept, ...chosen]);
  }

  /** A tool that was called is the last to go. If it is on offer already, nothing else changes. */
  use(tool: Tool): void {
    if (this.#offers.has(tool)) this.#wanted = [...new Set([tool, ...this.#wanted])];
    else this.match([tool]);
  }
}
