import { guardSettings } from '@movie-agent/ai-sdk';
import type { Executor, RunOptions } from '@movie-agent/runtime';
import { convertToModelMessages, streamText, type LanguageModel, type UIMessage } from 'ai';

export interface Services {
  executor: Pick<Executor, 'startRun'>;
  model: Exclude<LanguageModel, string>;
  /** The application's own login. Nothing in a request's body says who is calling. */
  authenticate(request: Request): Pick<RunOptions, 'user' | 'role' | 'headers'>;
}

/** POST /api/chat, as `useChat` calls it. It is the only route: `'ask'` passes each write on to the person there. */
export async function chat(services: Services, request: Request): Promise<Response> {
  // Another site's page can post a form here with the person's cookies, but not JSON.
  if (!request.headers.get('content-type')?.startsWith('application/json')) {
    return new Response('Send JSON.', { status: 415 });
  }
  const caller = services.authenticate(request);
  const { messages } = (await request.json()) as { messages: UIMessage[] };
  const run = services.executor.startRun({ ...caller, approve: () => 'ask', signal: request.signal });
  const guard = guardSettings(run, services.model);
  const result = streamText({
    ...guard,
    messages: await convertToModelMessages(messages, { tools: guard.tools }),
  });
  return result.toUIMessageStreamResponse({ originalMessages: messages });
}
