import { chromium, type Browser } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { executablePath } from '../../../tests/chromium.ts';

export const MARKUP = '<img src=x onerror="document.title=1">';
export const PHONE = { width: 390, height: 700 };
const PATIENT = { timeout: 20_000 };

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** Opens a page until the test ends. An error in its script fails the test. */
export async function open(url: URL, address = '', viewport = { width: 1280, height: 800 }) {
  const page = await (await (browser ??= chromium.launch({ executablePath }))).newPage({ viewport });
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    // Chromium also logs each request that is refused or cut, as some are meant to be.
    if (message.type() === 'error' && !message.text().startsWith('Failed to load'))
      problems.push(message.text());
  });
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(`${url.href}#${address}`);
  const textOf = (selector: string) =>
    expect.poll(() => page.locator(`${selector}:visible`).innerText(), PATIENT);
  return {
    page,
    textOf,
    shows: (text: string) => textOf('main').toContain(text),
    rows: expect.poll.bind(
      null,
      () => page.getByRole('listbox').getByRole('option').allInnerTexts(),
      PATIENT,
    ),
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    focused: () => page.evaluate('document.activeElement.id || document.activeElement.textContent'),
    runsOffTheSide: () => page.evaluate('document.documentElement.scrollWidth > innerWidth'),
  };
}
