import { nodeModule } from '#host';

/**
 * Imports a project's file as it is now. TypeScript is read as ESM, whatever the project's package.json says.
 * Node does the loading. jiti, tsx and the loaders built on them give the file a second copy of graphql, which refuses
 * the first's schemas. jiti is also slow without its cache, which copies a config and its credentials to a public folder.
 */
export async function importModule(path: string): Promise<Record<string, unknown>> {
  const { stat } = nodeModule('node:fs/promises');
  const { registerHooks } = nodeModule('node:module');
  const { pathToFileURL } = nodeModule('node:url');
  // The query keeps a rewritten file from being served out of the import cache.
  const url = `${pathToFileURL(path).href}?${(await stat(path)).mtimeMs}`;
  const ours = new Set([url]);
  // Bun has no hooks, and needs none.
  const hooks = registerHooks?.({
    resolve(specifier, context, next) {
      const resolved = next(specifier, context);
      const reached = specifier === url || ours.has(context.parentURL ?? '');
      if (!reached || !/^file:[^?]*\.ts(\?|$)/.test(resolved.url)) return resolved;
      ours.add(resolved.url);
      return { ...resolved, format: 'module-typescript' };
    },
  });
  try {
    return await import(/* webpackIgnore: true */ /* @vite-ignore */ url);
  } finally {
    hooks?.deregister();
  }
}
