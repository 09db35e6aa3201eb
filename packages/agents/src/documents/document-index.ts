import type { Embedder } from '@movie-agent/runtime';
import { embed, fuse, scaled, type Vectors } from '@movie-agent/runtime/internal';
import MiniSearch, { type Options } from 'minisearch';
import { listDocuments, readPassages } from './folder.ts';
import { loadIndex, saveIndex, type IndexedFile, type SavedIndex } from './index-file.ts';
import type { Passage } from './passages.ts';
import { termsOf } from './terms.ts';

/** The share of a hybrid score that comes from meaning, the rest being from words. */
const MEANING_SHARE = 0.6;

const LEXICAL: Options<Passage & { id: string }> = {
  fields: ['text', 'heading', 'source'],
  tokenize: termsOf,
  processTerm: (term) => term,
  searchOptions: { boost: { source: 0.5 } },
};

export interface FoundPassage extends Passage {
  /** From 0 to 1. It compares the passages of one search. */
  score: number;
}

export interface DocumentStats {
  documents: number;
  passages: number;
  bytes: number;
  mode: 'lexical' | 'hybrid';
  embedder?: string;
  skipped: { source: string; problem: string }[];
}

export interface IndexSettings {
  folder: string;
  indexFile: string;
  embedder: Embedder | undefined;
}

const idOf = (source: string, position: number): string => `${position} ${source}`;
const embeddedText = ({ heading, text }: Passage): string => (heading ? `${heading}\n${text}` : text);

export class DocumentIndex {
  readonly #settings: IndexSettings;
  readonly #files: Map<string, IndexedFile>;
  readonly #lexical: MiniSearch<Passage & { id: string }>;
  readonly #vectors: Vectors;
  #passages = new Map<string, Passage>();
  /** In the order of `#passages`. */
  #passageVectors: Float32Array[] = [];
  #unsaved = false;
  #complete = false;

  static async open(settings: IndexSettings): Promise<DocumentIndex> {
    return new DocumentIndex(settings, await loadIndex(settings.indexFile));
  }

  private constructor(settings: IndexSettings, saved: SavedIndex | undefined) {
    this.#settings = settings;
    this.#files = saved?.files ?? new Map();
    this.#lexical = saved ? MiniSearch.loadJSON(saved.lexical, LEXICAL) : new MiniSearch(LEXICAL);
    this.#vectors = saved && saved.embedderId === settings.embedder?.id ? saved.vectors : new Map();
  }

  /** Reads and embeds only what has changed, then saves. One call at a time. */
  async refresh(): Promise<void> {
    const { folder } = this.#settings;
    const listed = await listDocuments(folder);
    const sources = new Set(listed.map(({ source }) => source));
    for (const source of this.#files.keys()) if (!sources.has(source)) this.#replace(source, undefined);
    for (const file of listed) {
      if (this.#files.get(file.source)?.stamp !== file.stamp)
        this.#replace(file.source, await readPassages(folder, file));
    }
    if (!this.#complete) await this.#embedAndSave();
  }

  async search(query: string, limit: number): Promise<FoundPassage[]> {
    const { embedder } = this.#settings;
    const [wanted] = embedder ? await embed(embedder, [query]) : [];
    const exact = this.#lexical.search(query);
    const hits =
      exact.length > 0 ? exact : this.#lexical.search(query, { fuzzy: (term) => term.length > 4 && 1 });
    const byWords = new Map<string, number>(hits.map(({ id, score }) => [id, score]));
    const ids = [...(wanted ? this.#passages : byWords).keys()];
    const wordScores = ids.map((id) => byWords.get(id) ?? 0);
    const scores = wanted
      ? fuse(wordScores, this.#passageVectors, wanted, MEANING_SHARE)
      : scaled(wordScores);
    // Ties go by id, so that the order does not depend on how the index was built.
    const best = ids
      .map((id, at) => ({ id, score: scores[at] ?? 0 }))
      .sort((a, b) => b.score - a.score || (a.id < b.id ? -1 : 1));
    return best.slice(0, limit).flatMap(({ id, score }) => {
      const passage = this.#passages.get(id);
      return passage && score > 0 ? [{ ...passage, score: Number(score.toPrecision(2)) }] : [];
    });
  }

  stats(): DocumentStats {
    const { embedder } = this.#settings;
    const indexed = [...this.#files.values()].filter(({ problem }) => !problem);
    return {
      documents: indexed.length,
      passages: this.#passages.size,
      bytes: indexed.reduce((total, { bytes }) => total + bytes, 0),
      mode: embedder ? 'hybrid' : 'lexical',
      ...(embedder && { embedder: embedder.id }),
      skipped: [...this.#files.values()].flatMap(({ source, problem }) =>
        problem ? [{ source, problem }] : [],
      ),
    };
  }

  #replace(source: string, file: IndexedFile | undefined): void {
    const identified = (passages: Passage[] = []): (Passage & { id: string })[] =>
      passages.map((passage, position) => ({ ...passage, id: idOf(source, position) }));
    this.#lexical.removeAll(identified(this.#files.get(source)?.passages));
    this.#lexical.addAll(identified(file?.passages));
    if (file) this.#files.set(source, file);
    else this.#files.delete(source);
    this.#unsaved = true;
    this.#complete = false;
  }

  async #embedAndSave(): Promise<void> {
    const { embedder, indexFile } = this.#settings;
    const vectors = this.#vectors;
    const passages = new Map(
      [...this.#files.values()].flatMap(({ source, passages }) =>
        passages.map((passage, position) => [idOf(source, position), passage] as const),
      ),
    );
    const texts = embedder ? Array.from(passages.values(), embeddedText) : [];
    const before = vectors.size;
    for (const stale of new Set(vectors.keys()).difference(new Set(texts))) vectors.delete(stale);
    try {
      if (embedder) this.#passageVectors = await embed(embedder, texts, vectors);
      this.#passages = passages;
    } finally {
      if (this.#unsaved || vectors.size !== before) {
        const lexical = JSON.stringify(this.#lexical);
        await saveIndex(indexFile, { files: this.#files, lexical, embedderId: embedder?.id, vectors });
      }
      this.#unsaved = false;
    }
    this.#complete = true;
    for (const { source, problem } of this.stats().skipped) {
      process.emitWarning(`The document ${JSON.stringify(source)} is not searched. ${problem}`);
    }
  }
}
