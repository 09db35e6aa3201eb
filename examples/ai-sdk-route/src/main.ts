// Plays the browser against the two routes: it asks, approves the parked write, and replays its answer.
// pnpm --filter example-ai-sdk-route start [OLLAMA_MODEL]
import { ollamaModel } from '@movie-agent/ai-sdk/ollama';
import { createExecutor, memoryStore } from '@movie-agent/runtime';
import { escapeText } from '@movie-agent/runtime/internal';
import { startScriptedModel } from '@movie-agent/testing';
import { DefaultChatTransport, isToolUIPart, readUIMessageStream, type UIMessage } from 'ai';
import { startMovieDb } from 'movie-db';
import { catalog } from '../../../generated/tools.ts';
import { approval, chat, type App } from './routes.ts';

const [modelName] = process.argv.slice(2);
const scripted = modelName
  ? undefined
  : await startScriptedModel((_request, index) =>
      index === 0
        ? { calls: [{ name: 'createWatchlist', arguments: { name: 'Rainy days' } }] }
        : 'The watchlist is ready.',
    );
if (scripted) console.log('The model is scripted. Name an Ollama model to use a real one.');

const movieDb = await startMovieDb();
// With `openStore`, each request can go to another replica.
const executor = createExecutor({ catalog, endpoint: movieDb.endpoint, store: memoryStore() });
const app: App = {
  executor,
  model: ollamaModel({ model: modelName ?? 'scripted', baseUrl: scripted?.baseUrl }),
  authenticate: () => ({ user: 'demo', role: 'concierge', headers: () => movieDb.login('demo') }),
};

const origin = 'https://app.example';
const transport = new DefaultChatTransport({
  api: `${origin}/chat`,
  fetch: (url, init) => chat(app, new Request(url, init)),
});
const question: UIMessage = {
  id: 'question',
  role: 'user',
  parts: [{ type: 'text', text: 'Create a watchlist named "Rainy days".' }],
};

async function send(label: string, earlier?: UIMessage): Promise<UIMessage | undefined> {
  const stream = await transport.sendMessages({
    chatId: 'demo-1',
    trigger: 'submit-message',
    messageId: undefined,
    abortSignal: undefined,
    messages: earlier ? [question, earlier] : [question],
  });
  let reply: UIMessage | undefined;
  for await (reply of readUIMessageStream({
    message: structuredClone(earlier),
    stream,
    terminateOnError: true,
  }));
  const states = reply?.parts.filter(isToolUIPart).map(({ state }) => state);
  const rows = movieDb.database.prepare("SELECT id FROM watchlists WHERE name = 'Rainy days'").all();
  console.log(`${label}: ${states?.join(', ')}, rows written: ${rows.length}`);
  return reply;
}

try {
  const reply = await send('Asked');
  for (const part of reply?.parts.filter(isToolUIPart) ?? []) {
    if (part.state !== 'approval-requested') continue;
    const id = part.approval.requestReason ?? '';
    const url = `${origin}/approvals/${id}`;
    console.log(escapeText(`Approving ${await (await approval(app, new Request(url), id)).text()}`));
    await approval(app, new Request(url, { method: 'POST', body: '{"approved":true}' }), id);
    // What `addToolApprovalResponse` does in `useChat`.
    Object.assign(part, { state: 'approval-responded', approval: { ...part.approval, approved: true } });
  }
  await send('Answered', reply);
  await send('Replayed', reply);
} finally {
  await Promise.all([executor.close(), movieDb.close(), scripted?.close()]);
}
