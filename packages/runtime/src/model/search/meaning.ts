import type { Embedder } from '../driver.ts';
import { memoize } from '../../base/memoize.ts';
import type { Tool } from '../../call/run.ts';
import { splitWords } from '../../base/words.ts';
import { firstSentence } from '../../view/wording.ts';

const BATCH_SIZE = 64;

/** Vectors by text. A batch is kept while it is under way, so that concurrent runs embed a catalog once. */
type Vectors = Map<string, Promise<Float32Array>>;

const vectorsOf = memoize<Embedder, Vectors>(() => new Map());

const textOf = memoize(
  ({ name, description }: Tool) => `${splitWords(name).join(' ')}: ${firstSentence(description)}`,
);

function toUnit(vector: number[] | undefined, embedder: Embedder): Float32Array {
  if (!vector?.length) throw new Error(`The embedder "${embedder.id}" did not give a vector for each text.`);
  const length = Math.hypot(...vector) || 1;
  return Float32Array.from(vector, (value) => value / length);
}

function embed(texts: string[], embedder: Embedder, kept: Vectors): Promise<Float32Array[]> {
  const missing = [...new Set(texts)].filter((text) => !kept.has(text));
  let previous: Promise<unknown> = Promise.resolve();
  for (let start = 0; start < missing.length; start += BATCH_SIZE) {
    const batch = missing.slice(start, start + BATCH_SIZE);
    const vectors = previous.then(() => embedder.embed(batch));
    previous = vectors;
    for (const [index, text] of batch.entries()) {
      const vector = vectors.then((given) => toUnit(given[index], embedder));
      kept.set(text, vector);
      vector.catch(() => kept.delete(text));
    }
  }
  return Promise.all(texts.flatMap((text) => kept.get(text) ?? []));
}

/** The cosine of the request with each tool. */
export async function similarities(
  request: string,
  tools: readonly Tool[],
  embedder: Embedder,
): Promise<number[]> {
  const [[wanted = []], vectors] = await Promise.all([
    embed([request], embedder, new Map()),
    embed(tools.map(textOf), embedder, vectorsOf(embedder)),
  ]);
  return vectors.map((vector) => {
    let sum = 0;
    for (let at = 0; at < vector.length; at++) sum += (vector[at] ?? 0) * (wanted[at] ?? 0);
    return sum;
  });
}
