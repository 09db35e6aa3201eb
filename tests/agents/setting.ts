import { createExecutor, memoryStore, type Store } from '@movie-agent/runtime';
import type { OllamaSettings } from '@movie-agent/runtime/adapter';
import { startScriptedModel, type ChatRequest } from '@movie-agent/testing';
import { onTestFinished } from 'vitest';
import { shopCatalog, startShop } from '../shop/shop.ts';
import { DRIVERS, type Adapter } from './drivers.ts';

export const catalog = shopCatalog();
export const clerk = { user: 'u1', role: 'clerk', approve: () => true };
export const crash = { error: 'out of memory' };
export const pay = (amount: unknown) => ({ calls: [{ name: 'pay', arguments: { amount } }] });
export const choose = (agent: string, message = 'Go.') => JSON.stringify({ agent, message });
export const said = (request?: ChatRequest) => request?.messages.slice(1).map(({ content }) => content);
export const offered = (request?: ChatRequest) => request?.tools?.map((tool) => tool.function.name) ?? [];

/** A real adapter on a scripted model, and an executor on a server that notes each payment. */
export async function setUp(
  adapter: Adapter,
  script: Parameters<typeof startScriptedModel>[0],
  store: Store = memoryStore(),
) {
  const model = await startScriptedModel(script);
  const shop = await startShop();
  const executor = createExecutor({ catalog, endpoint: shop.endpoint, store });
  onTestFinished(async () => {
    await executor.close();
    await Promise.all([model.close(), shop[Symbol.asyncDispose]()]);
  });
  const settings: OllamaSettings = { model: 'scripted', baseUrl: model.baseUrl };
  return {
    settings,
    executor,
    endpoint: shop.endpoint,
    driver: await DRIVERS[adapter](settings),
    requests: model.requests,
    payments: () => shop.received.flatMap(({ variables }) => variables.amount ?? []),
  };
}
