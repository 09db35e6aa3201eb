import { once } from 'node:events';
import type { Executor } from '@movie-agent/runtime';
import { interruptSignal } from '../../interrupt.ts';
import { existingStore, requireTools, withExecutor } from '../../open-executor.ts';
import type { Settings } from '../../settings/settings.ts';
import { note, print, printJson } from '../../terminal/output.ts';
import { createApi } from './api.ts';
import { servePage } from './server.ts';

export async function run(settings: Settings & { port?: number }): Promise<boolean> {
  requireTools(settings);
  const signal = interruptSignal();
  const executors = openExecutors(settings);
  try {
    const api = await createApi({ currentExecutor: executors.current, settings, signal });
    const page = await servePage(api, settings.port ?? 0);
    if (settings.json) printJson({ url: page.url });
    else print(page.url);
    note('Open that address. Whoever has it can approve writes. Ctrl+C stops the page.');
    if (!signal.aborted) await once(signal, 'abort');
    await page.close();
    return true;
  } finally {
    await executors.close();
  }
}

/** Opens a second executor when the project's store is made. The first stays open, for the calls under way. */
function openExecutors(settings: Settings): {
  current: () => Promise<Executor>;
  close: () => Promise<unknown>;
} {
  const byStore = new Map<string | undefined, Promise<Executor>>();
  const closing = Promise.withResolvers<void>();
  const closed: Promise<void>[] = [];
  const transcripts = settings.transcripts ?? true;

  function open(store: string | undefined): Promise<Executor> {
    const opened = Promise.withResolvers<Executor>();
    const hold = (executor: Executor): Promise<void> => (opened.resolve(executor), closing.promise);
    closed.push(
      withExecutor({ ...settings, store, transcripts }, hold).catch((error: unknown) => {
        // The next request tries again.
        byStore.delete(store);
        opened.reject(error);
      }),
    );
    byStore.set(store, opened.promise);
    return opened.promise;
  }

  return {
    current() {
      const store = existingStore(settings);
      return byStore.get(store) ?? open(store);
    },
    close() {
      closing.resolve();
      return Promise.all(closed);
    },
  };
}
