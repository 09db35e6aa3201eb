import { stemmer } from 'stemmer';
import { memoize } from '../../base/memoize.ts';
import { splitWords } from '../../base/words.ts';
import type { Embedder } from '../driver.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Action } from './english.ts';
import { embed, fuse, scaled, type Vectors } from './meaning.ts';
import { actionsOfTool, centrality, subjectStems } from './names.ts';
import { readRequest, type Reading } from './request.ts';
import { createWordIndex } from './word-index.ts';

const CENTRALITY_WEIGHT = 0.25;
/** "Top five customers by spend" is answered from a list, which may be the orders. */
const LIST_WEIGHT = 3;
const MAX_DESCRIPTION_LENGTH = 500;

/** Small embedders read little more than this. A long request keeps both ends, where its ask usually is. */
const MAX_REQUEST_LENGTH = 1000;

export type Ranker = (request: string, limit: number) => Promise<Tool[]>;

const cacheOf = memoize<Embedder, { vectors: Vectors; lastTurn: Promise<unknown> }>(() => ({
  vectors: new Map(),
  lastTurn: Promise.resolve(),
}));

/** Rankers take turns, so that a tool that several roles have is embedded once. */
function embedTools(tools: readonly Tool[], embedder: Embedder): Promise<Float32Array[]> {
  const cache = cacheOf(embedder);
  const texts = tools.map(
    ({ name, description }) =>
      `${splitWords(name).join(' ')}: ${description.slice(0, MAX_DESCRIPTION_LENGTH).toWellFormed()}`,
  );
  const turn = cache.lastTurn.then(() => embed(embedder, texts, cache.vectors));
  cache.lastTurn = turn.catch(() => {});
  return turn;
}

/** The more words a request has, the more of them match by chance. At five, meaning counts as much as they do. */
function meaningShare({ words }: Reading): number {
  const count = new Set(words).size;
  return Math.min(Math.max(count / (count + 5), 0.4), 0.7);
}

function clip(request: string): string {
  if (request.length <= MAX_REQUEST_LENGTH) return request;
  return `${request.slice(0, MAX_REQUEST_LENGTH / 2)} ${request.slice(-MAX_REQUEST_LENGTH / 2)}`.toWellFormed();
}

/** How well what a tool does agrees with what the request's verb asks. Either may be unknown. */
function agreement(asked: Action[], done: Action[]): number {
  if (asked.length === 0) return done.includes('read') ? 0.8 : 1;
  if (done.some((action) => asked.includes(action))) return 1;
  return done.length === 0 && !asked.includes('read') ? 0.8 : 0.55;
}

export function createRanker(tools: readonly Tool[], embedder: Embedder | undefined): Ranker {
  const wordScores = createWordIndex(tools);
  const central = scaled(centrality(tools));
  const actions = tools.map(actionsOfTool);
  const stemsOf = (kind: Tool['kind']): Set<string> =>
    new Set(tools.filter((tool) => tool.kind === kind).flatMap(subjectStems));
  const writeVerbs = stemsOf('mutation').difference(stemsOf('query'));
  let toolVectors: Float32Array[] | undefined;

  async function relevance(request: string, reading: Reading): Promise<number[]> {
    if (!embedder) return scaled(wordScores(reading));
    toolVectors ??= await embedTools(tools, embedder);
    // The telling words are embedded too, so that "Can you help me find…" counts for less.
    const texts = [request, reading.words.join(' ') || request];
    const [whole, telling] = (await embed(embedder, texts)) as [Float32Array, Float32Array];
    const wanted = whole.map((value, at) => (value + (telling[at] ?? 0)) / 2);
    const byWords = wordScores(reading);
    const share = byWords.some((score) => score > 0) ? meaningShare(reading) : 1;
    return fuse(byWords, toolVectors, wanted, share);
  }

  return async (given, limit) => {
    const request = clip(given.trim());
    if (request === '') return [];
    const reading = readRequest(request);
    const scores = await relevance(request, reading);
    // "Cancel the largest order" starts with the verb of a write.
    const wantsList = reading.asksFigure && !writeVerbs.has(stemmer(reading.words[0] ?? ''));
    // "Do you sell jackets?" shares no word with any tool, and still asks to read something central.
    const hasClue = reading.actions.length > 0 || scores.some((score) => score > 0);
    const ranked = (hasClue ? tools : [])
      .map((tool, at) => ({
        tool,
        score:
          ((scores[at] ?? 0) + CENTRALITY_WEIGHT * (central[at] ?? 0)) *
          agreement(reading.actions, actions[at] ?? []) *
          (wantsList && tool.rows ? LIST_WEIGHT : 1),
      }))
      .sort((a, b) => b.score - a.score);
    const named = tools.filter(({ name }) => name === request);
    return [...new Set([...named, ...ranked.slice(0, limit).map(({ tool }) => tool)])].slice(
      0,
      Math.max(limit, 0),
    );
  };
}
