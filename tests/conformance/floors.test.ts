import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const run = promisify(execFile);

/** The oldest version in each range that a package declares. `major` picks among a range's alternatives. */
function floorsOf(name: string, pattern: RegExp, major = 0): string[] {
  const manifest = JSON.parse(readFileSync(join(ROOT, 'packages', name, 'package.json'), 'utf8'));
  return Object.entries<string>(manifest.peerDependencies)
    .filter(([peer]) => pattern.test(peer))
    .map(([peer, range]) => `${peer}@${range.split(' || ')[major].slice(1)}`);
}

const aiSdk = (major: number) => [
  ...floorsOf('ai-sdk', /^[^@]/, major),
  ...floorsOf('cli', /^@ai-sdk/, major),
];
// Old clients of Anthropic can neither cache a whole prompt nor list tools that may not be called.
const AI_SDK_TESTS =
  '^ai-sdk|AI SDK|aiSdkDriver|openai through ai-sdk|anthropic through ai-sdk.*(goes on|asks again|ends a reply)|version 6';

test.runIf(process.env.MOVIE_AGENT_TEST_INSTALLS).each([
  ['ai 6', aiSdk(0), AI_SDK_TESTS],
  ['ai 7', aiSdk(1), `${AI_SDK_TESTS}|with tool approval`],
  [
    'LangChain',
    floorsOf('langchain', /langchain/),
    '^langchain(Driver)?\\b|createAgent|StateGraph|ChatOllama',
  ],
])(
  'the loops work with the oldest %s that is declared',
  { timeout: 600_000 },
  async (_name, versions, titles) => {
    const folder = mkdtempSync(join(tmpdir(), 'floors-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'package.json'), '{}');
    await run('npm', ['install', '--ignore-scripts', 'zod', ...versions], { cwd: folder });
    const files = ['drivers', 'formats', 'own-tools', 'ai-sdk', 'langgraph', 'hosted'].map(
      (name) => `tests/conformance/${name}`,
    );
    const { stdout } = await run(
      join(ROOT, 'node_modules/.bin/vitest'),
      ['run', '-c', 'tests/conformance/floors.config.ts', '-t', titles, ...files],
      { cwd: ROOT, env: { ...process.env, MOVIE_AGENT_TEST_FLOORS: folder } },
    ).catch((error) => Promise.reject(new Error(error.stdout + error.stderr)));
    expect(stdout).toMatch(/\d+ passed/);
  },
);
