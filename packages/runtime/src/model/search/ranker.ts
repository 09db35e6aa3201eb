import type { Embedder } from '../driver.ts';
import type { Tool } from '../../call/run.ts';
import type { Action } from './english.ts';
import { similarities } from './meaning.ts';
import { actionsOfTool, centrality } from './names.ts';
import { readRequest } from './request.ts';
import { createWordIndex } from './word-index.ts';

const CENTRALITY_WEIGHT = 0.25;
const MEANING_WEIGHT = 0.8;
/** In reciprocal rank fusion, a small offset lets the best few of each ranking through. */
const RANK_OFFSET = 2;

/** Small embedders read little more than this. A long request keeps both ends, where its ask usually is. */
const MAX_REQUEST_LENGTH = 1000;

export type Ranker = (request: string, limit: number) => Promise<Tool[]>;

/** Scales scores so that the best is 1 and `floor` is 0. */
function scaled(scores: number[], floor = 0): number[] {
  const range = scores.reduce((most, score) => Math.max(most, score), floor) - floor || 1;
  return scores.map((score) => Math.max(score - floor, 0) / range);
}

function bestFirst(scores: number[]): number[] {
  return [...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
}

function fuse(byWords: number[], byMeaning: number[]): number[] {
  const scores = new Map(byWords.map((at, rank) => [at, 1 / (rank + RANK_OFFSET)]));
  for (const [rank, at] of byMeaning.entries())
    scores.set(at, (scores.get(at) ?? 0) + MEANING_WEIGHT / (rank + RANK_OFFSET));
  return [...scores].sort(([, a], [, b]) => b - a).map(([at]) => at);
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

  return async (given, limit) => {
    const request = clip(given.trim());
    if (request === '') return [];
    const reading = readRequest(request);
    const rank = (scores: number[]): number[] => {
      // "Do you sell jackets?" shares no word with any tool, and still asks to read something central.
      const guesses = !embedder && reading.actions.length > 0;
      if (!guesses && !scores.some((score) => score > 0)) return [];
      return bestFirst(
        scores.map(
          (score, at) =>
            (score + CENTRALITY_WEIGHT * (central[at] ?? 0)) * agreement(reading.actions, actions[at] ?? []),
        ),
      );
    };
    let order = rank(scaled(wordScores(reading)));
    if (embedder) {
      const cosines = await similarities(request, tools, embedder);
      // Embedders differ widely in the range of their cosines, so only what is above the mean counts.
      order = fuse(
        order,
        rank(scaled(cosines, cosines.reduce((sum, cosine) => sum + cosine, 0) / cosines.length)),
      );
    }
    const named = tools.filter(({ name }) => name === request);
    return [...new Set([...named, ...order.slice(0, limit).flatMap((at) => tools[at] ?? [])])].slice(
      0,
      Math.max(limit, 0),
    );
  };
}
