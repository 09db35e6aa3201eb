import type { ConversationSessions } from './conversation-sessions.ts';
import type { Deadline } from './deadline.ts';
import type { Login } from './login.ts';
import type { HeaderValues } from './options.ts';
import { Redactor } from './redactor.ts';
import type { Secret } from './secrets.ts';
import { ServerSession, type Handout } from './server-session.ts';

/** The headers of a request, and the logins that they were made from. */
export interface Grant {
  headers: HeaderValues;
  redactor: Redactor;
  shared: HeaderValues;
  own: HeaderValues;
}

/** What all runs of an executor have in common. */
export interface SharedCredentials {
  baseHeaders: HeaderValues;
  endpointSecrets: readonly Secret[];
  login: Login;
  conversations: ConversationSessions;
}

/** A run's login, laid over the executor's, and the session that the server opened for it. */
export class Credentials {
  session: ServerSession | undefined;
  readonly #shared: SharedCredentials;
  readonly #own: Login;
  #grant: Grant | undefined;

  constructor(shared: SharedCredentials, own: Login) {
    this.#shared = shared;
    this.#own = own;
  }

  /** Undefined while a login is needed. */
  get grant(): Grant | undefined {
    const shared = this.#shared.login.current;
    const own = this.#own.current;
    if (!shared || !own) return undefined;
    if (this.#grant?.shared !== shared || this.#grant.own !== own) {
      const headers = { ...this.#shared.baseHeaders, ...shared, ...own };
      this.#grant = { headers, redactor: this.redactor(), shared, own };
    }
    return this.#grant;
  }

  /** For every credential seen so far. */
  redactor(): Redactor {
    const { login, endpointSecrets } = this.#shared;
    return new Redactor([
      ...this.#own.secrets,
      ...login.secrets,
      ...endpointSecrets,
      ...(this.session?.secrets ?? []),
    ]);
  }

  /** Goes on with the conversation's session or, if it has none, gives it this run's. */
  join(conversation: string, { own }: Grant): void {
    this.session = this.#shared.conversations.join(conversation, own, this.session);
  }

  /** Masks what a reply hands out and, if it `isCurrent`, sends it with later requests. */
  async keep(handout: Handout, url: URL, grant: Grant, isCurrent: boolean): Promise<void> {
    this.session ??= new ServerSession();
    this.session.mask(handout);
    if (isCurrent) await this.session.keep(handout, url, grant.headers);
  }

  /** Rejects with what a headers function throws. */
  async logIn(deadline: Deadline): Promise<void> {
    await deadline.race(Promise.all([this.#shared.login.obtain(), this.#own.obtain()]));
    if (deadline.stopped !== 'timeout') return;
    this.#shared.login.giveUp();
    this.#own.giveUp();
  }

  /** Says whether a new login may help. A 401 does not tell which of the two expired. */
  reject(grant: Grant): boolean {
    const sharedRenews = this.#shared.login.reject(grant.shared);
    return this.#own.reject(grant.own) || sharedRenews;
  }

  /** As `reject`, for a refusal that may be a plain lack of permission. */
  doubt(grant: Grant, tool: string): boolean {
    const sharedRenews = this.#shared.login.doubt(grant.shared, tool);
    return this.#own.doubt(grant.own, tool) || sharedRenews;
  }

  confirmRenewal(tool: string): void {
    this.#shared.login.confirmRenewal(tool);
    this.#own.confirmRenewal(tool);
  }
}
