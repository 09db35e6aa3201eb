import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { mergeConfig } from 'vitest/config';
import usual from '../../vitest.config.ts';

// Takes each framework from the folder where floors.test.ts installed its oldest version.
const folder = process.env.MOVIE_AGENT_TEST_FLOORS ?? '';
const FRAMEWORK = /^(ai|langchain|ollama-ai-provider-v2|@(ai-sdk|langchain)\/[\w-]+)(?=\/|$)/;

export default mergeConfig(usual, {
  // A cached module would import from the folder of an earlier run.
  test: { fsModuleCache: false },
  plugins: [
    {
      name: 'floors',
      enforce: 'pre',
      resolveId(id, _importer, options) {
        const name = FRAMEWORK.exec(id)?.[0];
        if (!name || !existsSync(join(folder, 'node_modules', name))) return undefined;
        return this.resolve(id, join(folder, 'package.json'), options);
      },
    },
  ],
});
