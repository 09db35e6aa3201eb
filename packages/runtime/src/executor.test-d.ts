import { expectTypeOf } from 'vitest';
import { z } from 'zod';
import { createExecutor, defineTool, type Catalog, type Executor, type Run } from './index.ts';

declare const catalog: Catalog<{
  book: { args: { id: string }; data: { book: { title: string } | null } };
  books: { args: { year?: number }; data: { books: string[] } };
  shelf: {
    args: { first: number };
    data: { shelf: { edges: ({ node: { id: string } | null } | null)[] } | null };
    rows: 'shelf.edges.node';
  };
}>;
declare const untyped: Catalog;
declare const fromModel: string;

const double = defineTool({
  name: 'double',
  description: 'Doubles a number.',
  input: z.object({ n: z.number() }),
  execute: ({ n }) => n * 2,
});
const executor = createExecutor({ catalog, endpoint: '', tools: [double] });
const run = executor.startRun();

const book = await run.call('book', { id: '7' });
expectTypeOf(book.data).toEqualTypeOf<{ book: { title: string } | null } | undefined>();
if (book.status === 'ok') expectTypeOf(book.data).toEqualTypeOf<{ book: { title: string } | null }>();
expectTypeOf((await run.call('double', { n: 2 })).data).toEqualTypeOf<number | undefined>();
expectTypeOf((await run.call(fromModel, 3)).data).toBeUnknown();
if (book.status === 'rejected') expectTypeOf(book.data).toEqualTypeOf<{ book: { title: string } | null }>();
expectTypeOf((await run.rows('shelf')).rows).toEqualTypeOf<{ id: string }[]>();
expectTypeOf((await run.rows(fromModel)).rows).toEqualTypeOf<unknown[]>();
await run.call('books');
await run.call('book', '{"id":"7"}');
await createExecutor({ catalog: untyped }).startRun().call('anything', { at: 'all' });

// @ts-expect-error No such tool.
await run.call('boook', { id: '7' });
// @ts-expect-error The id is required.
await run.call('book', {});
// @ts-expect-error The arguments are required.
await run.call('book');
// @ts-expect-error No such argument.
await run.call('books', { year: 1999, colour: 'red' });
// @ts-expect-error A year is a number.
await run.call('books', { year: '1999' });

// Adapters and agents take any executor and any run.
expectTypeOf(run).toExtend<Run>();
expectTypeOf(executor).toExtend<Executor>();
