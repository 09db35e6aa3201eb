import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { finalText } from '@movie-agent/runtime';
import { startScriptedModel } from '@movie-agent/testing';
import { expect, it, onTestFinished } from 'vitest';
import { openShop } from '../shop/shop.ts';
import { question } from './loops.ts';
import { call, calls, resultsIn } from './script.ts';

const ROOT = join(import.meta.dirname, '../..');
const { shop, executor } = await openShop();

async function importGuide() {
  const [, code] = /^```ts\n(.*?)^```$/ms.exec(
    readFileSync(join(ROOT, 'docs/writing-an-adapter.md'), 'utf8'),
  );
  // Inside the checkout, so that its packages resolve.
  mkdirSync(join(ROOT, '.movie-agent'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, '.movie-agent', 'guide-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'adapter.ts'), code);
  return import(join(folder, 'adapter.ts'));
}

it("the guide's adapter parks a write, resumes it and answers", async () => {
  await using model = await startScriptedModel([calls(call('cancelOrder', { id: '7' })), 'Cancelled.']);
  const driver = (await importGuide()).fetchDriver(model.baseUrl, 'large');
  const send = (messages) =>
    driver.run({ run: executor.startRun({ user: 'ada', approve: () => 'later' }), messages });
  const parked = await send(question());
  expect([parked.stopReason, shop.writes]).toEqual(['pending', []]);
  await executor.approvals.decide(parked.messages.at(-1).approvalId, true);
  expect([finalText((await send(parked.messages)).messages), shop.writes]).toEqual(['Cancelled.', ['7']]);
  expect(resultsIn(model.requests[1])[0].content).toContain('parcel-7');
});
