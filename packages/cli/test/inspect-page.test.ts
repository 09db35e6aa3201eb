import { catalogFromSdl } from '@movie-agent/codegen';
import { startScriptedModel } from '@movie-agent/testing';
import { chromium, type Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { executablePath } from '../../../tests/chromium.ts';
import { startInspector } from './inspector.ts';
import { connectedProject, project } from './project.ts';

const MARKUP = '<img src=x onerror="document.title=1">';
const PATIENT = { timeout: 20_000 };

describe.skipIf(!executablePath)('the page, in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await chromium.launch({ executablePath })));
  afterAll(() => browser.close());

  async function open(url: URL, tab = 'tools') {
    const page = await browser.newPage();
    const problems: string[] = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    await page.goto(`${url.href}#${tab}`);
    const shows = (text: string) =>
      expect.poll(() => page.locator('main').innerText(), PATIENT).toContain(text);
    const listed = () => page.getByRole('listbox').getByRole('option').count();
    return { page, shows, listed };
  }

  test('lists 500 tools by role, finds one and walks them by keyboard, in both themes', async () => {
    const names = Array.from({ length: 500 }, (_, index) => `report${index}`);
    const fields = names.map(
      (name, index) => `${index === 1 ? JSON.stringify(MARKUP) : ''} ${name}(id: ID!): Int`,
    );
    const allow = names.map((name, index) => (index < 100 ? name : `${name}: staff`)).join('\n');
    const { root } = project({
      'catalog.json': catalogFromSdl(`type Query { ${fields.join('\n')} }`, { allow }),
    });
    const { page, shows, listed } = await open(await startInspector(root, '--catalog', 'catalog.json'));

    await shows('500 tools');
    expect(await listed()).toBe(500);
    await shows('It has no description.');
    await page.getByRole('listbox').press('ArrowDown');
    await shows(MARKUP);
    expect(await page.locator('img').count()).toBe(0);
    await page.getByLabel('Search tools').fill('REPORT499');
    await shows('query report499');
    expect(await listed()).toBe(1);
    await page.getByLabel('Search tools').fill('');
    await page.getByRole('combobox', { name: 'Role' }).selectOption('no role');
    await shows('100 tools');
    await page.getByRole('combobox', { name: 'Dialect' }).selectOption('openai-strict');
    await shows('"additionalProperties": false');

    const background = () => page.evaluate('getComputedStyle(document.documentElement).backgroundColor');
    const light = await background();
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await background()).not.toBe(light);
  });

  test('makes a write by keyboard alone, and only once it is approved', async () => {
    const { api, root } = await connectedProject();
    const { page, shows } = await open(await startInspector(root), 'call');
    await page.getByLabel('Search tools').pressSequentially('rename');
    await shows('needs approval');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText(`{'id': '7', 'title': ${JSON.stringify(MARKUP)},}`);

    await page.keyboard.press('Control+Enter');
    await shows('Exact variables');
    await page.keyboard.press('Enter');
    await shows('Denied.');
    expect(api.writes).toEqual([]);

    await page.getByRole('textbox').press('Control+Enter');
    await shows('Exact variables');
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Enter');
    await shows('Repairs');
    expect(api.writes).toEqual([{ id: '7', title: MARKUP }]);
    expect(await page.locator('img').count()).toBe(0);
  });

  test("shows a scripted agent's run, and decides and sends its parked write", async () => {
    await using model = await startScriptedModel([
      { calls: [{ name: MARKUP }], usage: { inputTokens: 120, outputTokens: 9 } },
      { calls: [{ name: 'renameBook', arguments: { id: '7', title: MARKUP } }] },
    ]);
    const { api, root, run } = await connectedProject({ approve: 'later', baseUrl: model.baseUrl });
    await run('ask', 'Rename book 7.', '--model', 'scripted');
    const { page, shows } = await open(await startInspector(root), 'runs');
    for (const text of ['2 model calls', '120 in · 9 out', 'unknown tool', MARKUP, 'parked'])
      await shows(text);

    await page.getByRole('link', { name: 'Inbox 1' }).press('Enter');
    await page.getByRole('button', { name: 'Approve' }).click();
    await shows('Not sent yet.');
    expect(api.writes).toEqual([]);
    await page.getByRole('button', { name: 'Send now' }).click();
    await shows('What the model reads');
    expect(api.writes).toEqual([{ id: '7', title: MARKUP }]);
    expect(await page.locator('img').count()).toBe(0);
  });
});
