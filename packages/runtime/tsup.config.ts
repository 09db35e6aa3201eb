import { copyFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import shared from '../../tsup.config.ts';

export default defineConfig({
  ...shared,
  // The user's runtime or bundler picks among these, by `imports` in package.json.
  entry: [...shared.entry, 'src/base/{node,web}-host.ts', 'src/transport/{pool,web}-wire.ts'],
  external: [/^#/],
  // undici is CommonJS, and an ESM bundle has no `require` for it. So the build takes in a copy that needs none.
  noExternal: ['undici'],
  esbuildPlugins: [
    {
      // A small part of the whole, which a first call would otherwise load.
      name: 'undici-pools-alone',
      setup(build) {
        build.onLoad({ filter: /undici[\\/]index\.js$/ }, () => ({
          contents: `
            // A tunnel through a proxy calls this method, which undici's own entry adds.
            require('./lib/dispatcher/dispatcher').prototype.connect = require('./lib/api/api-connect');
            exports.buildConnector = require('./lib/core/connect');
            exports.Client = require('./lib/dispatcher/client');
            exports.Pool = require('./lib/dispatcher/pool');
            exports.EnvHttpProxyAgent = require('./lib/dispatcher/env-http-proxy-agent');`,
        }));
      },
    },
    {
      name: 'builtins-without-require',
      setup(build) {
        build.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
          kind === 'require-call' ? { path, namespace: 'builtin' } : undefined,
        );
        build.onLoad({ filter: /^/, namespace: 'builtin' }, ({ path }) => ({
          contents: `module.exports = process.getBuiltinModule('${path}');`,
        }));
      },
    },
  ],
  onSuccess: () => copyFile('node_modules/undici/LICENSE', 'dist/undici.LICENSE'),
});
