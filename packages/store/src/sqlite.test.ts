import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { openSqlite } from './sqlite.ts';

async function openNotes() {
  const folder = await mkdtemp(join(tmpdir(), 'movie-agent-sqlite-'));
  const file = join(folder, 'store.db');
  const { db } = await openSqlite(file);
  onTestFinished(() => db.destroy().then(() => rm(folder, { recursive: true })));
  await sql`create table notes (note text)`.execute(db);
  const add = (note: string, on = db) => sql`insert into notes values (${note})`.execute(on);
  const notes = async () => (await sql`select note from notes order by note`.execute(db)).rows;
  return { file, db, add, notes };
}

it('goes on with timers and reads while writes wait for a lock', async () => {
  const { file, db, add, notes } = await openNotes();
  const other = new DatabaseSync(file);
  other.exec('begin immediate');
  const writes = Promise.all([add('a'), db.transaction().execute((inside) => add('b', inside))]);
  await sleep(50);
  expect(await notes()).toEqual([]);
  other.close();
  await writes;
  expect(await notes()).toEqual([{ note: 'a' }, { note: 'b' }]);
});

it("keeps a statement out of another caller's transaction", async () => {
  const { db, add, notes } = await openNotes();
  let outside: Promise<unknown> | undefined;
  const failing = db.transaction().execute(async (inside) => {
    await add('undone', inside);
    outside = add('kept');
    await sleep(10);
    throw new Error('Undo.');
  });
  await expect(failing).rejects.toThrow('Undo.');
  await outside;
  expect(await notes()).toEqual([{ note: 'kept' }]);
});
