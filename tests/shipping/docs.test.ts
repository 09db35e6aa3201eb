import { spawnSync } from 'node:child_process';
import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const pages = globSync(['*.md', 'docs/**/*.md', '{examples,packages}/*/README.md'], { cwd: ROOT }).map(
  (path) => ({
    path,
    text: readFileSync(join(ROOT, path), 'utf8'),
  }),
);

test('every TypeScript block compiles against the built packages', { timeout: 180_000 }, () => {
  // Inside the checkout, so that its packages resolve.
  mkdirSync(join(ROOT, '.movie-agent'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, '.movie-agent', 'docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync(join(ROOT, 'generated'), join(folder, 'generated'), 'junction');
  // The tutorial and the guides have a catalog of their own, so tutorial.test.ts compiles them.
  const reference = pages.filter(({ path }) => !/^docs.(tutorial|guides)/.test(path));
  const blocks = reference.flatMap(({ path, text }) =>
    [...text.matchAll(/^```(?:ts|typescript)\n(.*?)^```$/gms)].map(([, code], index) => ({
      path,
      index,
      code,
    })),
  );
  expect(blocks.length).toBeGreaterThan(10);
  for (const { path, index, code } of blocks) {
    writeFileSync(join(folder, `${path.replace(/\W/g, '-')}-${index + 1}.ts`), `${code}\nexport {};\n`);
  }
  const config = {
    extends: '../../tsconfig.base.json',
    compilerOptions: { noEmit: true },
    include: ['*.ts'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));

  const { stdout, status } = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), ['-p', '.'], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(stdout).toBe('');
  expect(status).toBe(0);
});

test('every link leads to a file and a heading', () => {
  const anchorsOf = (file: string) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading!
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap(({ path, text }) =>
    [...text.replace(/^```.*?^```$/gms, '').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, target, anchor]) => {
        const file = join(ROOT, target ? join(dirname(path), target) : path);
        return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
      })
      .map(([link]) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});
