import { nodeModule } from '#host';

/** Where stores, indexes and reports go by default. They hold an API's data. */
export const DATA_FOLDER = '.movie-agent';

/** Makes a folder. When that is or lies in the data folder, git is told to ignore it, and only its owner may enter. */
export async function makeFolder(path: string): Promise<void> {
  const { mkdir, writeFile } = nodeModule('node:fs/promises');
  const paths = nodeModule('node:path');
  const parts = paths.resolve(path).split(paths.sep);
  const dataFolder = parts.slice(0, parts.lastIndexOf(DATA_FOLDER) + 1).join(paths.sep);
  await mkdir(path, { recursive: true, ...(dataFolder && { mode: 0o700 }) });
  // It fails when the file is there already or the disk is read-only, and neither matters.
  if (dataFolder)
    await writeFile(paths.join(dataFolder, '.gitignore'), '*\n', { flag: 'wx' }).catch(() => {});
}
