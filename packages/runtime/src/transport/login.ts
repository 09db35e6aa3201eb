import { checkHeaders } from './headers.ts';
import type { HeadersSource, HeaderValues } from './options.ts';
import { secretsIn, type Secret } from './secrets.ts';

/** Calls in flight may still carry, and be told about, the last few logins. */
const REMEMBERED_LOGINS = 4;
/** Within this time, a refusal that may be a lack of permission renews a login once a tool, for a few tools. */
const DOUBT_PERIOD_MS = 30_000;
const MAX_DOUBTED_TOOLS = 3;

/** The headers of one source. A function is called once, and again only after they are rejected. */
export class Login {
  /** Undefined until the function has answered, and after its answer was rejected. */
  current: HeaderValues | undefined;
  readonly #source: HeadersSource;
  #recent: HeaderValues[] = [];
  #secrets: Secret[] | undefined;
  #pending: Promise<void> | undefined;
  /** Headers that are being renewed, though they may be good. They stay in use if the function fails. */
  #doubted: HeaderValues | undefined;
  /** When each tool last caused a renewal that is not known to have helped. */
  #doubtedAt: Map<string, number> | undefined;

  constructor(source: HeadersSource) {
    this.#source = source;
    if (typeof source !== 'function') this.#accept(source);
  }

  get secrets(): readonly Secret[] {
    return (this.#secrets ??= ([] as Secret[]).concat(...this.#recent.map(secretsIn)));
  }

  /** Sets `current`. Callers share one attempt. */
  obtain(): Promise<void> | undefined {
    const source = this.#source;
    if (this.current || typeof source !== 'function') return undefined;
    if (this.#pending) return this.#pending;
    const attempt: Promise<void> = this.#ask(source).finally(() => {
      if (this.#pending === attempt) this.#pending = undefined;
    });
    this.#pending = attempt;
    return attempt;
  }

  /** Lets the next call start afresh, and not wait on an attempt that hangs. */
  giveUp(): void {
    this.#pending = undefined;
    this.current ??= this.#doubted;
  }

  /** Says whether other headers can be had. A late rejection of old ones leaves the new ones alone. */
  reject(headers: HeaderValues): boolean {
    if (typeof this.#source !== 'function') return false;
    if (this.current === headers) this.current = undefined;
    if (this.#doubted === headers) this.#doubted = undefined;
    return true;
  }

  /** As `reject`, for a refusal of `tool` that may be a plain lack of permission. */
  doubt(headers: HeaderValues, tool: string): boolean {
    if (typeof this.#source !== 'function') return false;
    if (this.current !== headers) return true;
    const now = Date.now();
    const lately = new Map([...(this.#doubtedAt ?? [])].filter(([, at]) => now - at < DOUBT_PERIOD_MS));
    if (lately.has(tool) || lately.size >= MAX_DOUBTED_TOOLS) return false;
    this.#doubtedAt = lately.set(tool, now);
    this.#doubted = headers;
    this.current = undefined;
    return true;
  }

  /** The tool was let through after a renewal, so its next refusal deserves another. */
  confirmRenewal(tool: string): void {
    this.#doubtedAt?.delete(tool);
  }

  async #ask(source: Exclude<HeadersSource, HeaderValues>): Promise<void> {
    try {
      const headers = await source({ refresh: this.#recent.length > 0 });
      // An attempt that was given up on may answer after its successor.
      if (!this.current) this.#accept(headers);
    } catch (error) {
      this.current ??= this.#doubted;
      if (!this.current) throw error;
    }
  }

  #accept(headers: unknown): void {
    this.current = checkHeaders(headers);
    this.#recent = [this.current, ...this.#recent].slice(0, REMEMBERED_LOGINS);
    this.#secrets = undefined;
    this.#doubted = undefined;
  }
}
