import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { CATALOG, startApi } from './api.ts';
import { startInspector } from './inspector.ts';
import { connectedProject, ENV, MAIN, project } from './project.ts';

const RENAME = { tool: 'renameBook', args: '{"id":"1","title":"Persuasion"}' };
const park = async (run, ...flags: string[]): Promise<string> =>
  (await run('call', RENAME.tool, RENAME.args, '--json', ...flags)).json().approvalId;

test("send logs in as each write's user, and takes other users' writes only when told to", async () => {
  const api = await startApi();
  const { run } = project({
    'catalog.json': CATALOG,
    'movie-agent.config.mjs': `export default {
      catalog: 'catalog.json', endpoint: '${api.endpoint}', role: 'editor', approve: 'later',
      login: ({ user }) => ({ authorization: user }),
    }`,
  });
  for (const user of ['ana', 'ben']) await run('approvals', 'approve', await park(run, '--user', user));
  expect((await run('approvals', 'send')).stderr).toContain('--all-users');
  expect(await run('approvals', 'send', '--user', 'ben')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\w+ · renameBook · ben · ok\n$/),
  });
  expect((await run('approvals', 'send', '--all-users', '--json')).json()).toMatchObject([
    { user: 'ana', state: 'done', status: 'ok' },
  ]);
  expect([api.writes.length, api.authorizations.slice(-2)]).toEqual([2, ['ben', 'ana']]);
});

test('send --watch sends a write once it is approved, and ends on a signal', async () => {
  const { run, root, api } = await connectedProject({ approve: 'later' });
  const id = await park(run);
  const worker = spawn(process.execPath, [MAIN, 'approvals', 'send', '--watch'], { cwd: root, env: ENV });
  onTestFinished(() => void worker.kill());
  await run('approvals', 'approve', id, '--user', 'boss');
  expect(String((await once(worker.stdout, 'data'))[0])).toContain(`${id} · renameBook · u1 · ok`);
  worker.kill();
  expect([(await once(worker, 'close'))[0], api.writes.length]).toEqual([0, 1]);
});

test('a denial reaches the requester with its reason', async () => {
  const { run } = await connectedProject({ approve: 'later' });
  const id = await park(run);
  await run('approvals', 'deny', id, '--user', 'maria', '--reason', 'Keep the title');
  expect((await run('approvals', 'resume', id)).stderr).toMatch(/"maria" denied it.*"Keep the title"/);
  expect((await run('approvals', 'list', '--all')).stdout).toContain('Keep the title');
});

test('with selfApproval off, no flag and no page approves a write for its own user', async () => {
  const { run, root, api } = await connectedProject({ selfApproval: false });
  const id = await park(run, '--approve', 'all');
  expect((await run('approvals', 'approve', id)).stderr).toContain('someone other than "u1"');
  const url = await startInspector(root);
  const headers = { authorization: `Bearer ${url.searchParams.get('token')}` };
  const post = async (name: string, body: object) =>
    (
      await fetch(new URL(`/api/${name}`, url), { method: 'POST', headers, body: JSON.stringify(body) })
    ).text();
  expect(await post('decide', { id, approved: true })).toContain('someone other than');
  expect(await post('call', { role: 'editor', ...RENAME })).toContain('"status":"pending"');
  expect(api.writes).toEqual([]);
  expect((await run('approvals', 'approve', id, '--user', 'boss')).code).toBe(0);
});

test('approve --set sends other values, once they fit', async () => {
  const { run, api } = await connectedProject({ approve: 'later' });
  const id = await park(run);
  expect((await run('approvals', 'approve', id, '--set', 'colour=red')).stderr).toContain('still waits');
  expect((await run('approvals', 'approve', id, '--set', 'title=Emma')).stdout).toContain('title: "Emma"');
  expect((await run('approvals', 'resume', id)).stdout).toContain('The approver changed this call');
  expect(api.writes).toEqual([{ id: '1', title: 'Emma' }]);
});

test("the config's rules come before its mode, and see the writes of earlier commands", async () => {
  const { run, write, api } = await connectedProject();
  write(
    'rules.js',
    `const oneADay = async ({ recentWrites }) => (await recentWrites()).length === 0 || 'ask';
    export default { catalog: 'catalog.json', endpoint: '${api.endpoint}', user: 'u1', role: 'editor', approve: [oneADay, 'later'] };`,
  );
  const statuses: string[] = [];
  for (const flags of [['--approve', 'none'], [], [], ['--approve', 'ask']]) {
    const args = JSON.stringify({ id: '1', title: String(statuses.length) });
    statuses.push(
      (await run('call', 'renameBook', args, '--config', 'rules.js', '--json', ...flags)).json().status,
    );
  }
  expect(statuses).toEqual(['denied', 'ok', 'pending', 'denied']);
});
