import type { Dialect, OfferedTool } from '../../catalog/catalog.ts';
import type { InputTypes } from '../../catalog/input-types.ts';
import type { FunctionTool } from '../../tools/function-tool.ts';
import type { Embedder } from '../driver.ts';
import type { Message } from '../messages.ts';
import { memoize } from '../../base/memoize.ts';
import type { Tool } from '../../call/run.ts';
import { SEARCH_TOOL } from '../../catalog/built-in-names.ts';
import { describeTool, foundToolNames, searchTool } from './built-ins.ts';
import type { Ranker } from './ranker.ts';
import { Selection } from './selection.ts';
import { createShelf } from './shelf.ts';

const DEFAULT_MAX_TOOL_TOKENS = 2500;
/** A follow-up such as "yes, do that" still needs the tools of the requests before it. */
const RECENT_REQUESTS = 4;
/** More than a search lists, since one request often takes several steps. */
const REQUEST_MATCHES = 12;
const MAX_KEPT_REQUESTS = 128;

export interface ToolboxOptions {
  tools: readonly Tool[];
  types: InputTypes;
  dialect?: Dialect;
  embedder?: Embedder;
  maxToolTokens?: number;
}

export interface Toolbox {
  /** The tools that best fit the request, best first. */
  search(request: string, limit: number): Promise<Tool[]>;
  /** What to show the model next: every tool if all fit the budget, else those that the messages call for. */
  offer(messages: readonly Message[]): Promise<OfferedTool[]>;
  readonly builtIns: ReadonlyMap<string, FunctionTool>;
}

function openToolbox({
  tools,
  types,
  dialect,
  embedder,
  maxToolTokens = DEFAULT_MAX_TOOL_TOKENS,
}: ToolboxOptions): Toolbox {
  let ranker: Promise<Ranker> | undefined;
  const search: Ranker = async (request, limit) => {
    ranker ??= import('./ranker.ts').then(({ createRanker }) => createRanker(tools, embedder));
    return (await ranker)(request, limit);
  };
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const describe = describeTool(byName, types);
  const builtIns = [searchTool(search), describe];
  const shelf = createShelf(types, dialect);

  const all = tools.some((tool) => tool.partial) ? [...tools, describe] : tools;
  let allFit: boolean | undefined;
  const fits = (): boolean => {
    let room = maxToolTokens;
    return all.every((tool) => (room -= shelf.full(tool).tokens) >= 0);
  };

  // Every turn of a conversation asks about the same requests again.
  const matched = new Map<string, Tool[]>();
  const matchesOf = async (request: string): Promise<Tool[]> => {
    const matches = matched.get(request) ?? (await search(request, REQUEST_MATCHES));
    if (matched.size >= MAX_KEPT_REQUESTS) matched.clear();
    matched.set(request, matches);
    return matches;
  };

  const offerBest = async (messages: readonly Message[]): Promise<OfferedTool[]> => {
    const lookups = builtIns.map(shelf.full);
    const selection = new Selection(
      shelf,
      lookups.reduce((room, { tokens }) => room - tokens, maxToolTokens),
    );
    const requests = messages.filter(({ role }) => role === 'user').slice(-RECENT_REQUESTS);
    for (const message of messages) {
      if (requests.includes(message)) selection.match(await matchesOf(message.content));
      if (message.role !== 'tool') continue;
      const called = byName.get(message.name);
      if (called) selection.use(called);
      else if (message.name === SEARCH_TOOL)
        selection.match(foundToolNames(message.content).flatMap((name) => byName.get(name) ?? []));
    }
    return [...lookups.map(({ view }) => view), ...selection.views];
  };

  return {
    search,
    async offer(messages) {
      allFit ??= fits();
      return allFit ? all.map((tool) => shelf.full(tool).view) : offerBest(messages);
    },
    builtIns: new Map(builtIns.map((tool) => [tool.name, tool])),
  };
}

const opened = memoize(openToolbox);

/** Search over one role's tools. It does no work until it is used. */
export function createToolbox(options: ToolboxOptions): Toolbox {
  return {
    search: (request, limit) => opened(options).search(request, limit),
    offer: (messages) => opened(options).offer(messages),
    get builtIns() {
      return opened(options).builtIns;
    },
  };
}
