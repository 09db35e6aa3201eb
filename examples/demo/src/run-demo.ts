import { join } from 'node:path';
import { defineAgent } from '@movie-agent/agents';
import {
  conversationDisplay,
  createDriver,
  hasTerminal,
  note,
  print,
  terminalApprover,
  type Adapter,
} from '@movie-agent/cli/kit';
import { createExecutor, type Approver, type Driver, type Store } from '@movie-agent/runtime';
import { startRecorder, startReplay } from '@movie-agent/testing';
import { startMovieDb, type MovieDb } from 'movie-db';
import { catalog } from '../../../generated/tools.ts';
import { chooseModel } from './choose-model.ts';
import { playThenInspect } from './inspect.ts';

const RECORDING = join(import.meta.dirname, '../recording.json');
const TITLE = 'The Matrix';
const LIST = 'To watch this weekend';
const REQUEST = `Add ${TITLE} to my ${LIST} watchlist.`;

export interface DemoOptions {
  adapter: Adapter;
  model?: string;
  baseUrl?: string;
  /** Serves the inspect page on this run and its database afterwards. */
  inspect?: boolean;
  /** Saves the model's turns, for the runs that have no model. */
  record?: boolean;
}

/** Runs the demo on a database of its own. False means that the model did not do the task. */
export async function runDemo({ adapter, inspect, record, ...wanted }: DemoOptions): Promise<boolean> {
  const chosen = await chooseModel(wanted, () => startReplay(RECORDING));
  if (!chosen.live) {
    note(
      "The model's turns below are replayed from a recording. The tools, guards and database are real.\n",
      'yellow',
    );
  }
  const movieDb = await startMovieDb();
  const recorder = record && chosen.live ? await startRecorder({ upstream: chosen.baseUrl }) : undefined;
  try {
    const { baseUrl } = recorder ?? chosen;
    const model = chosen.live ? chosen.model : 'replayed';
    const driver = await createDriver({ adapter, model, baseUrl, options: { temperature: 0 } });
    const play = async (store?: Store): Promise<boolean> => {
      const { denied } = await converse(driver, movieDb, store);
      await recorder?.save(RECORDING);
      if (showList(movieDb) || denied) return true;
      note(`${model} did not add ${TITLE}. Try another with --model.`, 'yellow');
      return false;
    };
    return await (inspect ? playThenInspect(play, movieDb) : play());
  } finally {
    await recorder?.close();
    await movieDb.close();
    await chosen[Symbol.asyncDispose]();
  }
}

async function converse(driver: Driver, movieDb: MovieDb, store?: Store): Promise<{ denied: boolean }> {
  let denied = false;
  const approve: Approver = async (request) => {
    if (!hasTerminal()) {
      note(`Needs approval: ${await request.summary()}`, 'yellow');
      note('There is no terminal, so the demo approves this write to its own sandbox.', 'yellow');
      return true;
    }
    const answer = await terminalApprover(request);
    denied = answer !== true;
    return answer;
  };
  const display = conversationDisplay();
  const executor = createExecutor({
    catalog,
    endpoint: movieDb.endpoint,
    store,
    transcripts: store !== undefined,
  });
  const run = executor.startRun({
    user: 'demo',
    role: 'concierge',
    headers: () => movieDb.login('demo'),
    approve,
    onEvent: display.onEvent,
  });
  try {
    display.heading(driver, run);
    note(`> ${REQUEST}`, 'bold');
    const result = await defineAgent({ driver, executor }).chat(REQUEST, { run, onText: display.onText });
    display.endTurn(result.stopReason, result);
    return { denied };
  } finally {
    await executor.close();
  }
}

/** Prints the list's rows straight from SQLite, and says whether the title is among them. */
function showList({ database }: MovieDb): boolean {
  const rows = database.all<{ watchlist_id: string; title_id: string; name: string }>(
    `SELECT watchlist_id, title_id, titles.name FROM watchlist_entries AS entries
     JOIN watchlists ON watchlists.id = watchlist_id JOIN titles ON titles.id = title_id
     WHERE watchlists.name = ? ORDER BY entries.rowid`,
    LIST,
  );
  print(`\nThe rows of "${LIST}" in the database:`);
  for (const row of rows) print(`  ${row.watchlist_id}  ${row.title_id.padEnd(4)} ${row.name}`);
  return rows.some(({ name }) => name === TITLE);
}
