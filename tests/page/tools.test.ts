import { catalogFromSdl } from '@movie-agent/codegen';
import { describe, expect, test } from 'vitest';
import { MARKUP, open, PHONE } from '../../packages/cli/test/browser.ts';
import { startInspector } from '../../packages/cli/test/inspector.ts';
import { connectedProject, project } from '../../packages/cli/test/project.ts';
import { executablePath } from '../chromium.ts';

function inspectSchema(sdl: string, allow: string) {
  const { root } = project({ 'catalog.json': catalogFromSdl(sdl, { allow }) });
  return startInspector(root, '--catalog', 'catalog.json');
}

describe.skipIf(!executablePath)('Tools and Call, in Chromium', () => {
  test('lists 500 tools by role, finds one and walks them by keyboard, and is the same after a reload', async () => {
    const names = Array.from({ length: 500 }, (_, index) => `report${index}`);
    const fields = names.map(
      (name, index) => `${index === 1 ? JSON.stringify(MARKUP) : ''} ${name}(id: ID!): Int`,
    );
    const allow = names.map((name, index) => (index < 100 ? name : `${name}: staff`)).join('\n');
    const { page, shows, rows } = await open(
      await inspectSchema(`type Query { ${fields.join('\n')} }`, allow),
    );

    await shows('500 tools');
    await rows().toHaveLength(500);
    await shows('It has no description.');
    await page.getByRole('listbox').press('ArrowDown');
    await shows(MARKUP);
    expect(await page.locator('img').count()).toBe(0);
    await page.getByLabel('Search tools').fill('REPORT499');
    await shows('query report499');
    await rows().toHaveLength(1);
    await page.getByLabel('Search tools').fill('');
    await page.getByRole('combobox', { name: 'Role' }).selectOption('no role');
    await shows('100 tools');
    await page.getByRole('combobox', { name: 'Dialect' }).selectOption('openai-strict');
    await shows('"additionalProperties": false');

    const background = () => page.evaluate('getComputedStyle(document.documentElement).backgroundColor');
    const light = await background();
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await background()).not.toBe(light);

    await page.getByRole('button', { name: 'Switch theme' }).click();
    await page.getByRole('option', { name: 'report42 ' }).click();
    await page.reload();
    await shows('query report42(');
    await shows('100 tools');
    expect(await background()).toBe(light);
  });

  test('puts the exact name first, shows long names whole, and lists nested inputs', async () => {
    const long = 'updateEnterpriseMembersCanChangeRepositoryVisibilitySetting';
    const sdl = `
      enum Order { NEWEST OLDEST }
      input Sort { by: Order! }
      input Options { sorts: [Sort!] }
      type Query { repositoryOwner: Int, repository(options: Options): Int }
      type Mutation { archiveRepository(id: ID!): Int, ${long}(id: ID!): Int }`;
    const url = await inspectSchema(
      sdl,
      ['archiveRepository', long, 'repositoryOwner', 'repository'].join('\n'),
    );
    const { page, rows, textOf, focused } = await open(url, 'call');
    await rows().toHaveLength(4);
    await page.getByLabel('Search tools').fill('repository');
    await textOf('h2').toBe('repository');
    await textOf('[aria-label=Inputs]').toMatch(
      /sorts list of object[^]*by string, required[^]*"NEWEST", "OLDEST"/,
    );
    expect(await page.getByText(long).evaluate((name) => name.scrollWidth <= name.clientWidth)).toBe(true);
    await page.keyboard.press('ArrowDown');
    await textOf('h2').toBe('repositoryOwner');
    await page.keyboard.press('Enter');
    expect(await focused()).toBe('arguments');
  });

  test('makes a write by keyboard alone, once it is approved, and shows what was repaired', async () => {
    const { api, root } = await connectedProject();
    const { page, shows, textOf, focused } = await open(await startInspector(root), 'call');
    await shows('renameBook');
    await page.getByLabel('Search tools').pressSequentially('rename');
    await shows('needs approval');
    await page.keyboard.press('Enter');
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText(`{'ID': '7', 'title': ${JSON.stringify(MARKUP)},}`);

    await page.keyboard.press('Control+Enter');
    await shows('Approve and send');
    await page.keyboard.press('Enter');
    await shows('Denied.');
    expect(api.writes).toEqual([]);

    await page.getByRole('textbox').press('Control+Enter');
    await textOf('article').toContain('pending');
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await shows('{"ID":"7"} → {"id":"7"}');
    expect(await focused()).toBe('Approve and send');
    expect(api.writes).toEqual([{ id: '7', title: MARKUP }]);
    expect(await page.locator('img').count()).toBe(0);
  });

  test('brings a result onto a small screen', async () => {
    const { root } = await connectedProject();
    const { page, button, textOf, runsOffTheSide } = await open(
      await startInspector(root),
      'call?tool=books',
      PHONE,
    );
    await page.getByRole('textbox').fill('{"shelf": null}');
    await button('Call').click();
    await textOf('[role=status]').toContain('What the model reads');
    const box = await page.getByRole('status').boundingBox();
    expect(box!.y + box!.height).toBeLessThanOrEqual(PHONE.height + 1);
    expect(await runsOffTheSide()).toBe(false);
  });

  test('keeps arguments, a card and an outcome through a search, and owns up to a cut connection', async () => {
    const { api, root } = await connectedProject();
    const { page, shows, button, textOf } = await open(await startInspector(root), 'call?tool=renameBook');
    const args = '{"id": "7", "title": "Persuasion"}';
    await page.getByRole('textbox').fill(args);
    await button('Call').click();
    await shows('title: "Persuasion"');
    await page.getByLabel('Search tools').fill('books');
    await textOf('[aria-label="Other writes"]').toContain('pending');
    await page.getByRole('link', { name: 'renameBook' }).click();
    await shows('title: "Persuasion"');
    expect(await page.getByRole('textbox').inputValue()).toBe(args);

    await page.route('**/api/answer', (route) => route.fetch().then(() => route.abort()));
    await button('Approve and send').dblclick();
    await shows('the write may have been sent');
    await button('Find out what happened').click();
    await page.getByRole('option', { name: 'books' }).click();
    await textOf('[aria-label="Other writes"]').toContain('renameBook ok');
    expect(api.writes).toEqual([{ id: '7', title: 'Persuasion' }]);
  });
});
