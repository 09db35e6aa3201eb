import { ConfigError } from '../../base/errors.ts';
import type { Embedder } from '../driver.ts';

const BATCH_SIZE = 32;
const FEW_CANDIDATES = 40;

/** Unit vectors, by the text that was embedded. */
export type Vectors = Map<string, Float32Array>;

function dot(a: Float32Array, b: Float32Array): number {
  if (a.length !== b.length) {
    throw new ConfigError('The embedder changed the size of its vectors. Give it a new `id`.');
  }
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

/** Gives each text's vector, and adds those that `kept` lacks to it. What was embedded before a failure stays. */
export async function embed(
  embedder: Embedder,
  texts: readonly string[],
  kept: Vectors = new Map(),
): Promise<Float32Array[]> {
  const missing = [...new Set(texts)].filter((text) => !kept.has(text));
  for (let start = 0; start < missing.length; start += BATCH_SIZE) {
    const batch = missing.slice(start, start + BATCH_SIZE);
    const given = await embedder.embed(batch);
    if (given.length !== batch.length || given.some((vector) => !vector?.length)) {
      throw new ConfigError(`The embedder "${embedder.id}" did not give one vector for each text.`);
    }
    for (const [at, text] of batch.entries()) {
      const vector = new Float32Array(given[at] ?? []);
      const length = Math.sqrt(dot(vector, vector)) || 1;
      kept.set(
        text,
        vector.map((value) => value / length),
      );
    }
  }
  return texts.flatMap((text) => kept.get(text) ?? []);
}

/** Scales scores so that the best is 1 and `floor` is 0. */
export function scaled(scores: readonly number[], floor = 0): number[] {
  const range = scores.reduce((most, score) => Math.max(most, score), floor) - floor || 1;
  return scores.map((score) => Math.max(score - floor, 0) / range);
}

/** Embedders differ widely in how alike they rate unlike texts. Most of many candidates are unrelated; of a few, the last. */
function unrelatedLevel(likeness: number[]): number {
  if (likeness.every((each) => each === likeness[0])) return 0;
  if (likeness.length <= FEW_CANDIDATES) return Math.min(...likeness);
  return likeness.reduce((sum, each) => sum + each) / likeness.length;
}

/** Scores each candidate from 0 to 1: `share` of that by how near its vector is to `wanted`, the rest by its words. */
export function fuse(
  wordScores: readonly number[],
  vectors: readonly Float32Array[],
  wanted: Float32Array,
  share: number,
): number[] {
  const likeness = vectors.map((vector) => dot(vector, wanted));
  const byMeaning = scaled(likeness, unrelatedLevel(likeness));
  return scaled(wordScores).map((score, at) => (1 - share) * score + share * (byMeaning[at] ?? 0));
}
