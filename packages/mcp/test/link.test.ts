import open from 'open';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { connect, PROTOCOLS, RENAME, start } from './kit.ts';

vi.mock('open', () => ({ default: vi.fn(async () => {}) }));
beforeEach(() => void vi.mocked(open).mockClear());

const textAt = async (url: string, method = 'GET') => (await fetch(url, { method })).text();

describe.each(PROTOCOLS)('a client that cannot elicit, on the %s protocol', (protocol) => {
  async function parked(title = 'Emma', options = {}) {
    const server = await start(options);
    const client = await connect(server.url, { protocol });
    const call = () => client.callTool({ ...RENAME, arguments: { id: '1', title } });
    const result = await call();
    const link = /http\S+/.exec(result.content[0].text)![0];
    const visit = () => textAt(link).then(() => vi.mocked(open).mock.calls[0][0]);
    return { ...server, call, result, link, visit };
  }

  it("gets a link that opens the write's card in the browser, where it is approved once", async () => {
    const { call, link, visit, write } = await parked('<b>Emma</b>');
    expect((await call()).content[0].text).toContain(link);
    const page = await visit();
    expect(await textAt(page)).toContain('title: "&#60;b&#62;Emma&#60;/b&#62;"');
    await Promise.all([textAt(`${page}/approve`, 'POST'), textAt(`${page}/approve`, 'POST')]);
    expect((await call()).structuredContent.status).toBe('ok');
    expect(write).toHaveBeenCalledOnce();
  });

  it('is told of a denial there, which a later approval cannot undo', async () => {
    const { call, visit, write } = await parked();
    const page = await visit();
    for (const action of ['deny', 'approve'])
      expect(await textAt(`${page}/${action}`, 'POST')).toContain('Not sent');
    expect((await call()).content[0].text).toContain('did not approve');
    expect(write).not.toHaveBeenCalled();
  });

  it('can neither read nor approve the write with what it is given', async () => {
    const { call, result, link, visit, write } = await parked();
    const page = await visit();
    const urls = [link, `${link}/approve`, `${link}/${'0'.repeat(48)}/approve`, new URL(link).origin];
    const seen = await Promise.all(urls.flatMap((url) => [textAt(url), textAt(url, 'POST')]));
    expect(seen.join()).not.toContain('Emma');
    expect(JSON.stringify([seen, result])).not.toContain(page.slice(link.length));
    await textAt(`${page}/approve`);
    expect((await call()).structuredContent.status).toBe('pending');
    expect(write).not.toHaveBeenCalled();
    expect(open).toHaveBeenCalledOnce();
  });

  it("gets the application's own link, where its callers are remote", async () => {
    const { call, link, executor, write } = await parked('Emma', {
      caller: () => ({ user: 'ann', role: 'editor' }),
      approvalUrl: ({ id }) => `https://app.test/approvals/${id}`,
    });
    await executor.approvals.decide(link.split('/').at(-1)!, true, { decidedBy: 'ann' });
    expect((await call()).structuredContent.status).toBe('ok');
    expect(write).toHaveBeenCalledOnce();
  });
});
