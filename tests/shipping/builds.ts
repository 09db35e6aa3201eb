import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { catalogFromSdl } from '@movie-agent/codegen';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { serve } from '../../packages/cli/test/api.ts';
import type { Outside } from './outside.ts';

const SDL = `
directive @constraint(pattern: String) on ARGUMENT_DEFINITION
type Query { book(isbn: String! @constraint(pattern: "^[0-9]+$")): String }
type Mutation { rename(title: String!): String }
`;

/** What apps/calls.js reports. */
const SEEN = {
  read: { book: 'Emma' },
  offPattern: 'invalid',
  functionTool: 'HI',
  write: 'ok',
  droppedWrite: 'uncertain',
  parkedWrite: 'pending',
  inbox: 1,
  fingerprint: createHash('sha256').update('[{"a":[1],"b":"é😀\\ud800"}]').digest('hex'),
};
const SENT = [{ isbn: '123' }, { title: 'New' }, { title: 'Drop' }];

/** Bundlers and other runtimes, which share one install of the tarballs and the programs in apps/. */
export function testBuilds({ env, run, emptyProject, tarball }: Outside) {
  let folder: string;
  const bin = (name: string) => join(folder, 'node_modules/.bin', name);

  beforeAll(async () => {
    folder = emptyProject('builds');
    cpSync(join(import.meta.dirname, 'apps'), folder, { recursive: true });
    const theirs = ['zod', 'esbuild', 'bun', 'workerd', 'next', 'react', 'react-dom'];
    await run(folder, 'npm', 'install', tarball('runtime'), tarball('store'), ...theirs);
  }, 900_000);

  function pointAt(endpoint: string) {
    const catalog = catalogFromSdl(SDL, { allow: 'book\nrename\n' });
    writeFileSync(join(folder, 'setup.json'), JSON.stringify({ catalog, endpoint }));
  }

  /** Starts an API and points the programs at it. Returns the variables that it is sent. */
  async function startApi() {
    const sent: unknown[] = [];
    const endpoint = await serve((request, response) => {
      void json(request).then(({ variables }) => {
        sent.push(variables);
        if (variables.title === 'Drop') return void request.socket.destroy();
        response.setHeader('content-type', 'application/json');
        response.end(JSON.stringify({ data: variables.title ? { rename: 'Done' } : { book: 'Emma' } }));
      });
    });
    pointAt(endpoint);
    return sent;
  }

  /** Into a folder with no node_modules above it, so that the bundle must be whole. */
  async function bundleForNode(format: string, name: string) {
    const file = join(emptyProject(name), format === 'cjs' ? 'main.cjs' : 'main.mjs');
    const flags = ['--bundle', '--platform=node', `--format=${format}`, '--log-level=error'];
    await run(folder, bin('esbuild'), 'main.js', ...flags, `--outfile=${file}`);
    return file;
  }

  test.each(['cjs', 'esm'])('by esbuild as %s checks patterns and calls through the pool', async (format) => {
    const sent = await startApi();
    expect(JSON.parse(await run(folder, 'node', await bundleForNode(format, format)))).toEqual(SEEN);
    expect(sent).toEqual(SENT);
  });

  test('by esbuild opens a tunnel through HTTPS_PROXY', async () => {
    const tunnels: unknown[] = [];
    const proxy = createServer().on('connect', (request, socket) => {
      tunnels.push(request.url);
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void proxy.close());
    const address = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    pointAt(`https://${address}`);
    const file = await bundleForNode('esm', 'proxied');
    const seen = await run(folder, 'env', `https_proxy=http://${address}`, 'no_proxy=', 'node', file);
    expect(JSON.parse(seen)).toMatchObject({ write: 'failed' });
    expect(new Set(tunnels)).toEqual(new Set([address]));
  });

  test('runs under Bun', async () => {
    const sent = await startApi();
    expect(JSON.parse(await run(folder, bin('bun'), 'main.js'))).toEqual(SEEN);
    expect(sent).toEqual(SENT);
  });

  test('for an edge runtime runs in workerd, with web APIs alone', async () => {
    const sent = await startApi();
    await run(folder, bin('esbuild'), 'worker.js', '--bundle', '--format=esm', '--outdir=out');
    expect(JSON.parse(await run(folder, bin('workerd'), 'test', 'worker.capnp'))).toEqual(SEEN);
    expect(sent).toEqual(SENT);
  });

  test('by Next.js serves a route with a SQLite store, and an edge route', async () => {
    const sent = await startApi();
    await run(folder, bin('next'), 'build');
    const server = spawn(bin('next'), ['start', '--hostname', '127.0.0.1', '--port', '0'], {
      cwd: folder,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void server.kill());
    let origin: string | undefined;
    for await (const line of createInterface(server.stdout)) {
      origin ??= /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
      if (line.includes('Ready')) break;
    }
    for (const route of ['node', 'edge']) {
      const response = await fetch(`${origin}/${route}`, { method: 'POST' });
      expect(await response.json()).toEqual(SEEN);
    }
    expect(sent).toEqual([...SENT, ...SENT]);
    expect(existsSync(join(folder, 'next.db'))).toBe(true);
  });
}
