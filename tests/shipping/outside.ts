import { execFile } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');

/** For a suite: a clone of the last commit with its tarballs, and a shell that has nothing of the checkout. */
export function outsideTheCheckout() {
  const scratch = join(tmpdir(), `movie-agent-install-${process.pid}`);
  const clone = join(scratch, 'movie-agent');
  const bin = join(scratch, 'bin');
  const folders = process.env.PATH.split(delimiter);
  const env = {
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|NODE_PATH|CI$)/i.test(name)),
    ),
    PATH: [
      bin,
      ...folders.filter((folder) => !folder.startsWith(ROOT) && !/node_modules|\.toolchain/.test(folder)),
    ].join(delimiter),
    NEXT_TELEMETRY_DISABLED: '1',
    DO_NOT_TRACK: '1',
  };

  async function run(cwd: string, command: string, ...args: string[]) {
    const { stdout } = await promisify(execFile)(command, args, { cwd, env, maxBuffer: Infinity }).catch(
      (error) => {
        throw new Error(`${error.message}\n${error.stdout}`);
      },
    );
    return stdout;
  }

  function emptyProject(name: string) {
    const folder = join(scratch, name);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
    return folder;
  }

  beforeAll(async () => {
    mkdirSync(bin, { recursive: true });
    // Node may lie in the checkout's .toolchain.
    symlinkSync(process.execPath, join(bin, 'node'));
    await run(scratch, 'git', 'clone', '--quiet', ROOT, clone);
    await run(clone, 'npm', 'run', 'tarballs');
  }, 900_000);
  afterAll(() => rmSync(scratch, { recursive: true, force: true }), 300_000);

  const tarball = (name: string) => join(clone, 'tarballs', `movie-agent-${name}.tgz`);
  return { clone, env, run, emptyProject, tarball };
}

export type Outside = ReturnType<typeof outsideTheCheckout>;
