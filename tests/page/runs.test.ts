import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { startScriptedModel } from '@movie-agent/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MARKUP, open, PHONE } from '../../packages/cli/test/browser.ts';
import { startInspector } from '../../packages/cli/test/inspector.ts';
import { connectedProject } from '../../packages/cli/test/project.ts';
import { executablePath } from '../chromium.ts';

const call = (name: string, args?: object) => ({ calls: [{ name, arguments: args }] });

/** The address of the page that the demo serves, once it has replayed its recording of a real model. */
async function inspectDemo(): Promise<URL> {
  await using ollama = await startScriptedModel([], { models: { plain: { capabilities: ['completion'] } } });
  const demo = spawn(
    process.execPath,
    [join(import.meta.dirname, '../../examples/demo/src/main.ts'), '--inspect'],
    {
      env: { OLLAMA_HOST: ollama.baseUrl },
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const closed = once(demo, 'close');
  onTestFinished(async () => {
    demo.kill('SIGINT');
    await closed;
  });
  for await (const line of createInterface(demo.stdout)) if (line.startsWith('http://')) return new URL(line);
  throw new Error('The demo served no page.');
}

describe.skipIf(!executablePath)('Runs, in Chromium', { timeout: 120_000 }, () => {
  test("explains a real model's recorded run, on a phone too", async () => {
    const { page, rows, button, textOf, runsOffTheSide } = await open(await inspectDemo(), 'runs', PHONE);
    await rows().toEqual([expect.stringMatching(/Add The Matrix[^]*answered[^]*addToWatchlist/)]);
    await textOf('[aria-label=Question]').toContain('Add The Matrix');
    await textOf('[aria-label=Answer]').toContain('The Matrix');
    await button('Open every step').click();
    for (const part of [
      /choice[^]*Prompt[^]*Reply/,
      /look-up[^]*m1 The Matrix/,
      /decision[^]*approved/,
      /as sent[^]*"m1"[^]*model reads/,
    ])
      await textOf('[aria-label=Timeline]').toMatch(part);
    const name = await page.locator('.step', { hasText: 'tool' }).getByText('addToWatchlist').boundingBox();
    expect(name?.width).toBeGreaterThan(80);
    expect(await runsOffTheSide()).toBe(false);
  });

  test('sees a store that is made later, explains a wrong answer, and turns it into a task for eval', async () => {
    const wrong = [call(MARKUP), call('book', { isbn: 'x' }), call('book', { ID: '7' }), `It is ${MARKUP}`];
    await using model = await startScriptedModel([...wrong, 'Hello.', call('book', { id: '7' }), 'Emma.']);
    const { root, run, write } = await connectedProject({ baseUrl: model.baseUrl, model: 'scripted' });
    const { page, shows, rows, button, textOf } = await open(await startInspector(root), 'runs');
    await shows('There is no store');
    await run('ask', 'What is book 7 called?', '--store', '.movie-agent/store.db');
    for (const text of ['unknown tool', '{"isbn":"x"} → Invalid', 'Emma', `It is ${MARKUP}`])
      await textOf('.timeline').toContain(text);
    await button('Open every step').click();
    await shows('{"ID":"7"} → {"id":"7"}');
    expect(await page.locator('img').count()).toBe(0);

    await run('ask', 'Say hello');
    await rows().toHaveLength(2);
    await textOf('h2').toBe('What is book 7 called?');
    await page.reload();
    await textOf('h2').toBe('What is book 7 called?');

    await button('Make an eval task').click();
    write('task.yaml', await page.getByLabel('Eval task').locator('pre').innerText());
    expect((await run('eval', '--tasks', 'task.yaml', '--json')).json()).toMatchObject({
      passed: 1,
      total: 1,
    });

    await page.getByLabel('Search runs').fill('hello');
    await rows().toEqual([expect.stringContaining('Say hello')]);
    await page.getByRole('combobox', { name: 'Status' }).selectOption('invalid');
    await shows('No run matches');
    await page.getByLabel('Search runs').fill('');
    await page.getByRole('combobox', { name: 'Tool' }).selectOption('book');
    await rows().toEqual([expect.stringContaining('What is book 7')]);

    const report = await open(pathToFileURL(join(root, '.movie-agent/eval/report.html')), '', PHONE);
    await report.page.locator('summary').click();
    expect(await report.runsOffTheSide()).toBe(false);
  });
});
