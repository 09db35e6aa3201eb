import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The Chromium on the PATH. Tests in a browser are skipped without one. */
export const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find((path) => existsSync(path));
