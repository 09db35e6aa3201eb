import { prepareArguments } from '../../arguments/prepare.ts';
import { SEARCH_TOOL } from '../../catalog/built-in-names.ts';
import type { Dialect, OfferedTool } from '../../catalog/catalog.ts';
import type { AllowedTools } from '../../tools/allowed-tools.ts';
import { analyzeTool } from '../../tools/analyze-tool.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Embedder } from '../driver.ts';
import { callsOf } from '../history.ts';
import type { Message } from '../messages.ts';
import { describeTool, searchTool } from './built-ins.ts';
import type { Ranker } from './ranker.ts';
import { Selection } from './selection.ts';
import { createSizedViews } from './sized-views.ts';

const DEFAULT_MAX_TOOL_TOKENS = 2500;
/** A follow-up such as "yes, do that" still needs the tools of the requests before it. */
const RECENT_REQUESTS = 4;
const SEARCH_MATCHES = 8;
/** More than a search lists, since one request often takes several steps. */
const REQUEST_MATCHES = 12;
/** Under a small budget, the room goes to the tools that were asked for. */
const MAX_ANALYZER_SHARE = 0.25;
const MAX_KEPT_REQUESTS = 128;

export interface OfferOptions {
  /** The form of the schemas that the model is shown. @defaultValue 'default' */
  dialect?: Dialect;
  /** Makes tool search match by meaning as well as by words. */
  embedder?: Embedder;
  /** Above this many tokens of tools, the model is offered the best ones and a search tool. @defaultValue 2500 */
  maxToolTokens?: number;
}

/** Chooses which of a run's tools a model is shown. */
export interface ToolOffers {
  /** The tools that best fit the request, best first. */
  search(request: string, limit: number): Promise<Tool[]>;
  /** What to show the model next: every tool if all fit the budget, else those that the messages call for. */
  offer(messages: readonly Message[]): Promise<OfferedTool[]>;
  readonly builtIns: ReadonlyMap<string, Tool>;
}

export function createToolOffers(tools: AllowedTools, options: OfferOptions): ToolOffers {
  const { dialect, embedder, maxToolTokens = DEFAULT_MAX_TOOL_TOKENS } = options;
  let ranker: Promise<Ranker> | undefined;
  const search: Ranker = async (request, limit) => {
    ranker ??= import('./ranker.ts').then(({ createRanker }) => createRanker(tools.list, embedder));
    return (await ranker)(request, limit);
  };

  // Every turn of a conversation asks about the same requests again.
  const matched = new Map<string, Tool[]>();
  const matchesOf = async (request: string): Promise<Tool[]> => {
    const matches = matched.get(request) ?? (await search(request, REQUEST_MATCHES));
    if (matched.size >= MAX_KEPT_REQUESTS) matched.clear();
    matched.set(request, matches);
    return matches;
  };
  const foundBy = async (query: string): Promise<Tool[]> => (await matchesOf(query)).slice(0, SEARCH_MATCHES);

  const [searcher, describer] = [searchTool(foundBy), describeTool(tools)];
  const analyzer = analyzeTool(tools);
  const builtIns = [searcher, describer, ...(analyzer ? [analyzer] : [])];
  const sizes = createSizedViews(dialect);
  const all = tools.list.some(({ partial }) => partial) ? [...tools.list, describer] : tools.list;
  let allFit: boolean | undefined;
  const fits = (): boolean => {
    let room = maxToolTokens;
    return all.every((tool) => (room -= sizes.full(tool).tokens) >= 0);
  };

  const offerBest = async (messages: readonly Message[]): Promise<OfferedTool[]> => {
    const lookups = builtIns
      .filter((tool) => tool !== analyzer || sizes.full(tool).tokens <= maxToolTokens * MAX_ANALYZER_SHARE)
      .map(sizes.full);
    const selection = new Selection(
      sizes,
      lookups.reduce((room, { tokens }) => room - tokens, maxToolTokens),
    );
    const requests = messages.filter(({ role }) => role === 'user').slice(-RECENT_REQUESTS);
    const argumentsById = new Map(messages.flatMap(callsOf).map((call) => [call.id, call.arguments]));
    for (const message of messages) {
      if (requests.includes(message)) selection.match(await matchesOf(message.content));
      if (message.role !== 'tool') continue;
      const called = tools.get(message.name);
      if (called) selection.use(called);
      if (message.name !== SEARCH_TOOL || message.status !== 'ok') continue;
      // The same query finds the same tools again.
      const asked = prepareArguments(searcher, searcher.types, argumentsById.get(message.callId));
      if (asked.ok) selection.match(await foundBy(String(asked.variables.query)));
    }
    return [...lookups.map(({ view }) => view), ...selection.views];
  };

  return {
    search,
    async offer(messages) {
      // The arithmetic is not counted, so that it never turns a catalog that fits into one that is searched.
      allFit ??= fits();
      return allFit
        ? [...all, ...(analyzer ? [analyzer] : [])].map((tool) => sizes.full(tool).view)
        : offerBest(messages);
    },
    builtIns: new Map(builtIns.map((tool) => [tool.name, tool])),
  };
}
