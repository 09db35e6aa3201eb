import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { startScriptedModel } from '@movie-agent/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connectedProject, ENV, MAIN } from './project.ts';

const RENAME = { calls: [{ name: 'renameBook', arguments: { id: '1', title: 'A\u202eB' } }] };
const hasScript = spawnSync('script', ['--version']).stdout?.includes('util-linux');

/** Runs `ask` in a real pseudo-terminal. */
function askInTerminal(cwd: string) {
  const env = { ...ENV, NODE: process.execPath, MAIN };
  const child = spawn('script', ['-qec', 'exec "$NODE" "$MAIN" ask "Rename book 1"', '/dev/null'], {
    cwd,
    env,
  });
  onTestFinished(() => void child.kill());
  let screen = '';
  child.stdout.on('data', (chunk) => (screen += chunk));
  return {
    closed: once(child, 'close').then(([code]) => code),
    type: (keys: string) => child.stdin.write(keys),
    /** Waits for the text, and drops the screen up to it. */
    async see(text: string) {
      await vi.waitFor(() => expect(screen).toContain(text), 30_000);
      screen = screen.slice(screen.indexOf(text) + text.length);
    },
  };
}

describe.skipIf(!hasScript)('in a terminal', () => {
  test('asks before a write, ignores a yes typed ahead, and keeps the conversation', async () => {
    const typed = Promise.withResolvers<void>();
    const script = [RENAME, 'Left alone.', RENAME, 'Renamed.'];
    await using model = await startScriptedModel((_, index) => typed.promise.then(() => script[index]));
    const { root, api } = await connectedProject({ baseUrl: model.baseUrl });
    const terminal = askInTerminal(root);
    terminal.type('yes\n');
    await terminal.see('yes');
    typed.resolve();

    await terminal.see('title: "A\\u202eB"');
    await terminal.see('[y/N]');
    terminal.type('o\n');
    await terminal.see('mutation renameBook');
    await terminal.see('[y/N]');
    terminal.type('\n');
    await terminal.see('Left alone.');
    expect(api.writes).toEqual([]);

    await terminal.see('> ');
    terminal.type('Do it after all\n');
    await terminal.see('[y/N]');
    terminal.type('y\n');
    await terminal.see('Renamed.');
    await terminal.see('> ');
    terminal.type('\u0004');
    expect(await terminal.closed).toBe(0);
    expect(api.writes).toEqual([{ id: '1', title: 'A\u202eB' }]);
    const questions = model.requests[3].messages.filter(({ role }) => role === 'user');
    expect(questions.map(({ content }) => content)).toEqual(['Rename book 1', 'Do it after all']);
  });

  test("asks once about a step's writes, which can be decided and changed one by one", async () => {
    const rename = (title: string) => ({ name: 'renameBook', arguments: { id: '1', title } });
    const step = { calls: [rename('A'), rename('B'), rename('C')] };
    await using model = await startScriptedModel([step, 'Some.', step, 'All.']);
    const { root, api } = await connectedProject({ baseUrl: model.baseUrl });
    const terminal = askInTerminal(root);
    const dialogue = [
      ['Approve all 3? [y/N]', 'e'],
      ['1 of 3', '[y/N]', 'o'],
      ['mutation renameBook', '[y/N]', 'n'],
      ['2 of 3', '[y/N]', 'c'],
      ['NAME=VALUE', 'colour=red'],
      ['Not changed.', '[y/N]', 'c'],
      ['NAME=VALUE', 'title=007'],
      ['title: "007"', '[y/N]', 'y'],
      ['3 of 3', '[y/N]', 'y'],
      ['Some.', '> ', 'Rename book 1 again'],
      ['Approve all 3? [y/N]', 'y'],
    ];
    for (const line of dialogue) {
      for (const text of line.slice(0, -1)) await terminal.see(text);
      terminal.type(`${line.at(-1)}\n`);
    }
    await terminal.see('All.');
    expect(api.writes.map(({ title }) => title)).toEqual(['007', 'C', 'A', 'B', 'C']);
  });

  test('Ctrl-C at the prompt sends nothing and ends the conversation', async () => {
    await using model = await startScriptedModel([RENAME, { fault: 'hang' }]);
    const { root, api } = await connectedProject({ baseUrl: model.baseUrl });
    const terminal = askInTerminal(root);
    await terminal.see('[y/N]');
    terminal.type('\u0003');
    expect([await terminal.closed, api.writes]).toEqual([1, []]);
  });
});
