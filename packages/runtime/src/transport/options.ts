export type HeaderValues = Record<string, string>;

/** A function is called before the first request, and again, with `refresh`, when its login is refused. */
export type HeadersSource =
  | HeaderValues
  | ((context: { refresh: boolean }) => HeaderValues | Promise<HeaderValues>);

/** A server's own error codes. Letter case, `_` and `-` do not matter. */
export interface ErrorCodes {
  /** The login has expired, so it is renewed. */
  expired?: readonly string[];
  /** The login has expired or lacks a permission, so it is renewed unless that was tried lately. */
  forbidden?: readonly string[];
  /** There were too many requests, so the call waits. */
  throttled?: readonly string[];
}

/** By the name of a response header that holds a session's token: the request headers that send it back. */
export type SessionHeaders = Record<string, (token: string) => HeaderValues>;

export interface TransportOptions {
  /** The GraphQL server's URL. */
  endpoint: string;
  /** The deadline of one call, retries included. @defaultValue 30_000 */
  timeoutMs?: number;
  /** Credentials for every run. */
  headers?: HeadersSource;
  /** Error codes to know beside those of well-known servers. */
  errorCodes?: ErrorCodes;
  /** Session tokens to keep beside cookies and those of well-known servers. */
  sessionHeaders?: SessionHeaders;
  /** Sends requests in place of the built-in connection pool. */
  fetch?: typeof globalThis.fetch;
  /** Sends a document's hash first (`apq`) or alone (`documentId`). @defaultValue the full text */
  persisted?: 'apq' | 'documentId';
  /** The largest response that is read, after decompression. @defaultValue 32 MiB */
  maxResponseBytes?: number;
  /** PEM certificates to trust beside Node's own. */
  ca?: string;
}
