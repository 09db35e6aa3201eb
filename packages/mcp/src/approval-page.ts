import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describeWrite, type Approval, type CallResult, type Executor } from '@movie-agent/runtime';
import { escapeText } from '@movie-agent/runtime/internal';
import type { McpOptions } from './options.ts';

const MIN_OPEN_GAP_MS = 3000;
const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy':
    "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
};
const STYLE = `:root { color-scheme: light dark; font: 1rem/1.5 system-ui }
body { max-width: 46rem; margin: 3rem auto; padding: 0 1rem }
pre { white-space: pre-wrap; overflow-wrap: anywhere; border: 1px solid GrayText; border-radius: .4rem; padding: 1rem }
button { font: inherit; padding: .4rem 1.2rem; margin: 1rem .5rem 0 0 }`;

interface Waiting {
  /** The secret part of its page's address. */
  key: string;
  openedAt: number;
  answer(isApproved: boolean): Promise<CallResult>;
}

interface Page {
  status?: number;
  title: string;
  html: string;
}

const NOT_FOUND: Page = {
  status: 404,
  title: 'Nothing waits here',
  html: '<p>This link is wrong or has expired. Ask the assistant to make the call again.</p>',
};

/**
 * Lets the person at this machine approve the writes of a client that cannot elicit.
 *
 * The model reads the link and may be able to fetch it, so the link itself shows nothing and approves nothing. A
 * visit only makes this process open the real page in the person's browser, at an address that no response holds.
 */
export class ApprovalPages {
  readonly #executor: Executor;
  readonly #onError: McpOptions['onError'];
  readonly #byId = new Map<string, Waiting>();
  #server: Promise<Server> | undefined;

  constructor(executor: Executor, onError: McpOptions['onError']) {
    this.#executor = executor;
    this.#onError = onError;
  }

  async linkTo({ id, expiresAt }: Approval, answer: Waiting['answer']): Promise<string> {
    if (!this.#byId.has(id)) {
      this.#byId.set(id, { key: randomBytes(24).toString('hex'), openedAt: 0, answer });
      setTimeout(() => this.#byId.delete(id), expiresAt - Date.now()).unref();
    }
    const { port } = (await (this.#server ??= this.#listen())).address() as AddressInfo;
    return `http://127.0.0.1:${port}/${id}`;
  }

  async close(): Promise<void> {
    (await this.#server?.catch(() => undefined))?.close().closeAllConnections();
  }

  async #listen(): Promise<Server> {
    const server = createServer((request, response) => {
      void this.#pageFor(request)
        .catch((error: Error): Page => {
          this.#onError?.(error);
          return {
            status: 500,
            title: 'Internal error',
            html: '<p>Reload this page to see where the call stands.</p>',
          };
        })
        .then((page) => response.writeHead(page.status ?? 200, HEADERS).end(documentOf(page)));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return server;
  }

  async #pageFor({ url = '', method, headers, socket }: IncomingMessage): Promise<Page> {
    const host = `127.0.0.1:${socket.localPort}`;
    const [, id = '', key, action] =
      /^\/(\w+)(?:\/([\da-f]{48})(?:\/(approve|deny))?)?(?:\?|$)/.exec(url) ?? [];
    const waiting = headers.host === host ? this.#byId.get(id) : undefined;
    const approval = waiting && (await this.#executor.approvals.get(id));
    if (!approval) return NOT_FOUND;
    if (key === undefined) return openPage(approval, waiting, `http://${host}/${id}/${waiting.key}`);
    if (!timingSafeEqual(Buffer.from(key), Buffer.from(waiting.key))) return NOT_FOUND;
    if (method === 'POST' && action) return outcomePage(await waiting.answer(action === 'approve'));
    return approval.state === 'pending'
      ? questionPage(approval, `/${id}/${key}`)
      : outcomePage(approval.result);
  }
}

async function openPage({ state }: Approval, waiting: Waiting, address: string): Promise<Page> {
  if (state !== 'pending') return outcomePage(undefined);
  if (Date.now() - waiting.openedAt >= MIN_OPEN_GAP_MS) {
    waiting.openedAt = Date.now();
    process.stderr.write(`Approve or deny the call at ${address}\n`);
    const { default: open } = await import('open');
    // Where no browser starts, the address is in the log.
    open(address).catch(() => {});
  }
  return {
    title: 'Continue in the new tab',
    html: `<p>The call is opening in this computer's default browser. You can close this tab.</p>
<p>If nothing opens, its address is in this MCP server's log.</p>`,
  };
}

function questionPage(approval: Approval, path: string): Page {
  return {
    title: 'Approve this call?',
    html: `<pre>${escapeHtml(describeWrite(approval))}</pre>
<details><summary>The operation</summary><pre>${escapeHtml(approval.document)}</pre></details>
<form method="post">
<button formaction="${path}/deny">Deny</button><button formaction="${path}/approve">Approve and send</button>
</form>`,
  };
}

function outcomePage(result: CallResult | undefined): Page {
  const next = '<p>Tell the assistant that you have decided.</p>';
  if (!result) return { title: 'This call no longer waits', html: next };
  if (result.status === 'denied') return { title: 'Not sent', html: next };
  const title = result.status === 'ok' ? 'Done' : `Approved, with the result "${result.status}"`;
  return { title, html: `<pre>${escapeHtml(result.text)}</pre>${next}` };
}

function documentOf({ title, html }: Page): string {
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<title>${title}</title><style>${STYLE}</style><main><h1>${title}</h1>${html}</main></html>`;
}

function escapeHtml(text: string): string {
  return escapeText(text).replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`);
}
