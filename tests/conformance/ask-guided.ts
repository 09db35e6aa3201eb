import { defineAgent } from '@movie-agent/agents';
import { ollamaDriver } from '@movie-agent/ollama';
import { memoryStore } from '@movie-agent/runtime';
import { wordsOf } from '@movie-agent/runtime/internal';
import { startScriptedModel } from '@movie-agent/testing';
import { onTestFinished } from 'vitest';
import { serve } from '../executor/served.ts';

/** Makes records of a table whose column names are given with spaces between them. */
export const rows = (keys, data) =>
  data.map((row) => Object.fromEntries(keys.split(' ').map((key, at) => [key, row[at]])));

/**
 * Gives a function that puts a request to an API in a guided turn, on Saturday 2 January 2027. `writes` has what each
 * mutation returns. The model is scripted: it picks the first of `tool` that is offered, fills in `answers`, and ends with
 * `reply` or by quoting its results. Several requests are one conversation, whose last turn is reported.
 */
export function askerOf({ sdl, reads, writes, timeZone = 'UTC' }) {
  return async (request, tool, { answers = {}, reply } = {}) => {
    const written = [];
    const offered = [];
    const mutations = Object.entries(writes).map(([name, row]) => [
      name,
      (args) => written.push([name, structuredClone(args)]) && row,
    ]);
    const { executor } = await serve(
      sdl,
      { ...reads, ...Object.fromEntries(mutations) },
      {},
      { store: memoryStore() },
    );
    const server = await startScriptedModel(({ format, messages }) => {
      if (!format) return reply ?? messages.at(-1).content;
      const actions = format.properties.action?.enum;
      if (actions)
        return JSON.stringify({
          action: [tool]
            .flat()
            .map((name) => wordsOf(name ?? ''))
            .find((name) => actions.includes(name)),
        });
      const choices = format.properties.tool?.enum;
      offered.push(...(choices ?? []));
      return JSON.stringify(
        choices
          ? { tool: [tool].flat().find((name) => choices.includes(name)) }
          : typeof answers === 'function'
            ? answers(format)
            : answers,
      );
    });
    onTestFinished(() => server.close());
    const driver = ollamaDriver({ model: 'scripted', baseUrl: server.baseUrl, guided: true });
    const options = { now: '2027-01-02T12:00:00Z', timeZone, approve: () => true };
    const agent = defineAgent({ driver, executor });
    let text;
    for (const turn of [request].flat()) {
      written.length = 0;
      ({ text } = await agent.chat(turn, { ...options, memoryId: 'talk' }));
    }
    return { text, written, offered, modelCalls: server.requests.length };
  };
}
