import { catalogFromSdl } from '@movie-agent/codegen';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MARKUP, open } from '../../packages/cli/test/browser.ts';
import { startInspector } from '../../packages/cli/test/inspector.ts';
import { project } from '../../packages/cli/test/project.ts';
import { executablePath } from '../chromium.ts';
import { startShop } from '../shop/shop.ts';
import { DATABASES } from '../store/databases.ts';

const SDL = `
  type UserError { message: String! }
  type Payload { note: String, userErrors: [UserError!]! }
  type Query { hello: String }
  type Mutation { pay(note: String!): Payload }`;

describe.skipIf(!executablePath).each(DATABASES)('the Inbox on $engine, in Chromium', ({ fresh }) => {
  async function inbox(config = {}) {
    // It declines one note, and cuts the connection at another.
    const shop = await startShop(({ variables: { note } }) => {
      const userErrors = note === 'declined' ? [{ message: 'No funds.' }] : [];
      return note !== 'lost' && { data: { pay: { note, userErrors } } };
    });
    onTestFinished(() => shop[Symbol.asyncDispose]());
    const settings = {
      catalog: 'catalog.json',
      endpoint: shop.endpoint,
      user: 'ann',
      store: await fresh(),
      ...config,
    };
    const { root, run } = project({
      'catalog.json': catalogFromSdl(SDL, { allow: 'pay' }),
      'movie-agent.config.json': settings,
    });
    const opened = await open(await startInspector(root), 'call');
    const { page, button, textOf } = opened;
    const park = async (note: string) => {
      await page.getByRole('link', { name: 'Call' }).click();
      // The Inbox has text boxes too, and stays until the next view is drawn.
      await button('Call').waitFor();
      await page.getByRole('textbox').fill(JSON.stringify({ note }));
      await button('Call').click();
      await textOf('article').toContain(JSON.stringify(note));
      await button('Decide later').click();
      await page.getByRole('link', { name: 'Open the inbox' }).click();
      await textOf('article').toContain(JSON.stringify(note));
    };
    return { ...opened, run, park, sent: () => shop.received.map(({ variables }) => variables.note) };
  }

  test('opens the write that was parked, and takes a double click for one', async () => {
    const { page, park, button, rows, textOf, focused, sent } = await inbox();
    await park('first');
    await park(MARKUP);
    await rows().toEqual([expect.stringContaining('<img'), expect.stringContaining('note: "first"')]);
    expect(await page.locator('img').count()).toBe(0);

    await page.getByRole('option', { name: 'first' }).click();
    const box = (await button('Approve').boundingBox())!;
    await button('Approve').dblclick();
    await textOf('article').toContain('approved, not sent');
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await page.keyboard.press('Enter');
    expect([await button('Approve').boundingBox(), await focused()]).toEqual([box, 'Approve']);

    await page.reload();
    await textOf('article').toMatch(/approved, not sent[^]*"first"[^]*decided by ann/);
    await textOf('.count').toBe('2');
    expect(sent()).toEqual([]);
    await button('Send now').dblclick();
    await textOf('.count').toBe('1');
    expect(sent()).toEqual(['first']);
  });

  test('calls done only a write that worked', async () => {
    const { page, park, button, textOf } = await inbox();
    for (const [note, outcome] of [
      ['fine', 'done'],
      ['declined', 'rejected'],
      ['lost', 'uncertain'],
    ] as const) {
      await park(note);
      await button('Approve').click();
      await button('Send now').click();
      await textOf('[aria-selected=true] .badge').toBe(outcome);
    }
    expect(await page.getByRole('listbox').locator('.good').count()).toBe(1);
  });

  test('approves changed values, once they fit', async () => {
    const { page, park, button, shows, sent } = await inbox();
    await park('draft');
    await page.getByText('Change the values').click();
    for (const [values, shown] of [
      ['{"note":', 'must be a JSON object'],
      ['{}', 'cannot take these values'],
      ['{"note": "final"}', 'note: "final"'],
    ] as const) {
      await page.getByLabel('Changed values').fill(values);
      await button('Approve').click();
      await shows(shown);
    }
    await button('Send now').click();
    await expect.poll(sent).toEqual(['final']);
  });

  test('names who decides, keeps the requester from approving, and passes a reason on', async () => {
    const { page, park, button, shows, run, sent } = await inbox({ selfApproval: false });
    await park('mine');
    await button('Approve').click();
    await shows('someone other than "ann"');
    await page.getByLabel('Your name').fill('Maria');
    await page.getByLabel('Reason').fill('Too much');
    await button('Deny').click();
    await shows('decided by Maria');
    const [denied] = (await run('approvals', 'list', '--all', '--json')).json();
    expect([denied.result.denial, sent()]).toEqual([{ by: 'Maria', reason: 'Too much' }, []]);
    await page.getByRole('link', { name: 'Open its run' }).click();
    await shows('by Maria');
  });
});
