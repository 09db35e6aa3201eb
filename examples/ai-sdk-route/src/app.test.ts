import { ollamaModel } from '@movie-agent/ai-sdk/ollama';
import { startScriptedModel } from '@movie-agent/testing';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { executablePath } from '../../../tests/chromium.ts';
import { startApp } from './app.ts';
import { script } from './script.ts';

const PATIENT = { timeout: 30_000 };

describe.skipIf(!executablePath)('the useChat page, in Chromium', () => {
  let model, app, browser;
  beforeAll(async () => {
    model = await startScriptedModel(script);
    app = await startApp(ollamaModel({ model: 'scripted', baseUrl: model.baseUrl }));
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => Promise.all([browser.close(), app.close(), model.close()]));

  const count = (name) =>
    app.movieDb.database.prepare('SELECT id FROM watchlists WHERE name = ?').all(name).length;
  const waiting = () => app.approvals.list({ states: ['pending'] });

  async function open() {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const posted = [];
    page.on('request', (request) => request.method() === 'POST' && posted.push(request));
    await page.goto(app.url);
    const press = (name) => page.getByRole('button', { name }).click();
    return {
      posted,
      press,
      shows: (text) => expect.poll(() => page.locator('main').innerText(), PATIENT).toMatch(text),
      say: async (text) => {
        await page.getByLabel('Message').fill(text);
        await press('Send');
        await page.waitForFunction(() => document.querySelector('input').value === '');
      },
      post: async (data) => (await page.request.post(`${app.url}api/chat`, { data })).text(),
    };
  }

  it('writes once on the click, through one route, however often that request is replayed', async () => {
    const { say, shows, press, posted, post } = await open();
    await say('Create Rainy days');
    await shows('name: "Rainy days"');
    expect(count('Rainy days')).toBe(0);
    await press('Approve');
    await shows(/createWatchlist: ok\s+The latest result/);
    expect(posted.map((request) => request.url())).toEqual([`${app.url}api/chat`, `${app.url}api/chat`]);

    const approval = posted[1].postData();
    const edited = approval.replaceAll('Rainy days', 'Edited');
    await Promise.all([approval, approval, edited].map((body) => post(JSON.parse(body))));
    expect([count('Rainy days'), count('Edited')]).toEqual([1, 0]);
  });

  it('records a no, which a later forged yes cannot undo', async () => {
    const { say, shows, press, posted, post } = await open();
    await say('Create Never');
    await press('Deny');
    await shows(/createWatchlist: denied\s+The latest result: Denied/);
    await post(JSON.parse(posted[1].postData().replace('"approved":false', '"approved":true')));
    expect([count('Never'), await waiting()]).toEqual([0, []]);
  });

  it("goes on while a manager decides, takes no forged yes for the manager's, and learns the outcome", async () => {
    const { say, shows, press, posted, post } = await open();
    await say('Create Old films');
    await press('Approve');
    await shows('The latest result');
    await say('Delete Old films');
    await shows('sent to a manager');
    await say('Delete Old films');
    await say('Well?');
    await shows('The latest result: Waiting for approval');
    const [write, ...others] = await waiting();
    await post(JSON.parse(posted[1].postData().replace(/Reference: \w+/, `Reference: ${write.id}`)));
    expect([others, await waiting(), count('Old films')]).toEqual([[], [write], 1]);

    await app.approvals.decide(write.id, { deny: 'We keep those' }, { decidedBy: 'maria' });
    await say('And now?');
    await shows('"maria" denied it, with the reason "We keep those"');

    await say('Delete Old films');
    await app.approvals.decide((await waiting())[0].id, true, { decidedBy: 'maria' });
    await expect.poll(() => count('Old films'), PATIENT).toBe(0);
    await say('And now?');
    await shows(/The latest result: [^\n]*deleted/);
  });
});
