import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

// In a process of its own, since Vitest has its own loader.
test("reads TypeScript in a CommonJS project, anew each time, with the importer's packages", () => {
  const cwd = mkdtempSync(join(tmpdir(), 'movie-agent-import-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  symlinkSync(join(import.meta.dirname, '../../node_modules'), join(cwd, 'node_modules'), 'junction');
  writeFileSync(join(cwd, 'package.json'), '{ "type": "commonjs" }');
  const script = `
    import { writeFileSync } from 'node:fs';
    import { GraphQLSchema } from 'graphql';
    import { importModule } from '${new URL('import-module.ts', import.meta.url).href}';
    for (const count of [1, 2]) {
      writeFileSync('a.ts', 'export { GraphQLSchema } from "graphql"; export const count: number = ' + count);
      const loaded = await importModule('a.ts');
      console.log(JSON.stringify([loaded.count, loaded.GraphQLSchema === GraphQLSchema]));
    }`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', script], { cwd });
  expect(String(output)).toBe('[1,true]\n[2,true]\n');
});
