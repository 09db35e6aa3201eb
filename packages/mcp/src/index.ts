export { serveHttp, type HttpOptions, type HttpServer } from './http/serve.ts';
export {
  createHttpHandler,
  type CallerHook,
  type HttpHandler,
  type HttpHandlerOptions,
} from './http/handler.ts';
export type { OAuthOptions, VerifiedToken } from './http/oauth.ts';
export type { Caller, McpOptions, WindowBudget } from './options.ts';
export { serveStdio, type StdioOptions } from './stdio.ts';
