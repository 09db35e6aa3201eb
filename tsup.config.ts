import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';

interface Manifest {
  exports: Record<string, { 'movie-agent-source'?: string }>;
  bin?: Record<string, string>;
}

// Shared by every package: what its package.json exports is what gets built.
const manifest: Manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const sources = Object.values(manifest.exports).flatMap((entry) => entry['movie-agent-source'] ?? []);

export default {
  entry: manifest.bin ? [...sources, 'src/main.ts'] : sources,
  tsconfig: 'tsconfig.build.json',
  // Three packages mend Ollama's clients alike, and their users need not install the Ollama adapter for it.
  // The CLI checks its config at every start, and the parts of Zod that it uses load far faster than the whole.
  noExternal: ['@movie-agent/ollama/wire', 'zod/mini'],
  format: 'esm',
  target: 'node22',
  removeNodeProtocol: false,
  clean: true,
  silent: true,
} satisfies Options;
