import { defineAgent } from '@movie-agent/agents';
import { ollamaDriver } from '@movie-agent/ollama';
import { startScriptedModel } from '@movie-agent/testing';
import { onTestFinished } from 'vitest';
import { serve } from '../executor/served.ts';

/**
 * Gives a function that puts a request to an API in a guided turn, on Saturday 2 January 2027. `writes` has what each
 * mutation returns. The model is scripted: it picks `tool` if that is offered, fills in `answers`, and ends with
 * `reply` or by quoting its results.
 */
export function askerOf({ sdl, reads, writes, timeZone = 'UTC' }) {
  return async (request, tool, { answers = {}, reply } = {}) => {
    const written = [];
    const offered = [];
    const mutations = Object.entries(writes).map(([name, row]) => [
      name,
      (args) => written.push([name, structuredClone(args)]) && row,
    ]);
    const { executor } = await serve(sdl, { ...reads, ...Object.fromEntries(mutations) });
    const server = await startScriptedModel(({ format, messages }) => {
      if (!format) return reply ?? messages.at(-1).content;
      offered.push(...(format.properties.tool?.enum ?? []));
      return JSON.stringify(format.properties.tool ? { tool } : answers);
    });
    onTestFinished(() => server.close());
    const driver = ollamaDriver({ model: 'scripted', baseUrl: server.baseUrl, guided: true });
    const options = { now: '2027-01-02T12:00:00Z', timeZone, approve: () => true };
    const { text } = await defineAgent({ driver, executor }).chat(request, options);
    return { text, written, offered, modelCalls: server.requests.length };
  };
}
