import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeOutputs } from '../src/index.ts';
import { OPERATIONS, SHOP } from '../../../tests/shop/schema.ts';
import { build, project, ROOT } from './support.ts';

const USAGE = `
import { createExecutor } from '@movie-agent/runtime';
import { expectTypeOf } from 'vitest';
import type { z } from 'zod';
import { catalog, type Tools } from './tools.ts';
import { schemas } from './tools.zod.ts';

const run = createExecutor({ catalog, endpoint: 'http://localhost' }).startRun();

const mine = await run.call('myOrders');
if (mine.status === 'ok') {
  expectTypeOf(mine.data).toEqualTypeOf<{
    page: { nodes: { id: string; state: 'LOST' | 'OPEN' | 'PAID'; lines?: { quantity: number }[] }[] };
  }>();
}
for (const hit of (await run.call('search', { text: 'a', since: '9007199254740993' })).data?.search ?? []) {
  if (hit.__typename === 'Order') expectTypeOf(hit.sequence).toEqualTypeOf<string | number | null>();
  else expectTypeOf(hit.name).toEqualTypeOf<string>();
}
expectTypeOf<Tools['deleteOrders']['data']>().toEqualTypeOf<{ deleteOrders: number }>();
const [line] = (await run.rows('orders_lines')).rows;
expectTypeOf(line?.quantity).toEqualTypeOf<number | undefined>();
expectTypeOf(line?.order).toEqualTypeOf<{ id: string } | undefined>();

await run.call('ping');
await run.call('search', { text: 'a', since: null, options: { any: [1] } });
await run.call('placeOrder', { who: { id: '1' }, grid: [[1]] });
await run.call('placeOrder', { input: { who: { email: 'a' } } });
await run.call('deleteOrders', { and: [{ total: { in: [1] } }] });
await run.call('annotate', { id: '1', patch: { note: null, address: { city: 'a', line2: null } } });

// @ts-expect-error no such tool
await run.call('ordr', { id: '1' });
// @ts-expect-error a required argument is missing
await run.call('order', {});
// @ts-expect-error the wrong type
await run.call('order', { id: true });
// @ts-expect-error it takes no arguments
await run.call('ping', { loud: true });
// @ts-expect-error a bound variable
await run.call('myOrders', { tenant: 'other' });
// @ts-expect-error no such enum value
await run.call('deleteOrders', { state: 'GONE' });
// @ts-expect-error two choices of a @oneOf
await run.call('placeOrder', { who: { id: '1', email: 'a' } });
// @ts-expect-error null was not offered in this mutation
await run.call('editOrder', { id: '1', patch: { note: null } });
// @ts-expect-error nor on this field
await run.call('annotate', { id: '1', patch: { tags: null } });
// @ts-expect-error a flat mutation with no arguments
await run.call('deleteOrders', {});
// @ts-expect-error a non-null with a default may be absent, but not null
await run.call('search', { text: 'a', limit: null });

expectTypeOf<z.infer<typeof schemas.order>>().toEqualTypeOf<{ id: string }>();
expectTypeOf(schemas.editOrder.parse({}).patch.address?.city).toEqualTypeOf<string | undefined>();
await run.call('placeOrder', schemas.placeOrder.parse({}));
`;

test('the compiler checks calls and infers data from the generated modules', async () => {
  const tsconfig = {
    extends: join(ROOT, 'tsconfig.json'),
    compilerOptions: { noUnusedLocals: true },
    include: ['*.ts'],
  };
  const cwd = project({ 'usage.ts': USAGE, 'tsconfig.json': JSON.stringify(tsconfig) });
  const outputs = ['tools.ts', 'tools.zod.ts'].map((path) => ({ path: join(cwd, path) }));
  await writeOutputs(
    build(SHOP, {
      operations: `${OPERATIONS} query orders_lines { orders { nodes { id lines { quantity } } } }`,
      all: true,
    }),
    outputs,
  );
  const { stdout, status } = spawnSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc')], {
    cwd,
    encoding: 'utf8',
  });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

test('schema text stays text in the generated modules', async () => {
  const text = '`; throw 1; ${boom} */ \\u \\` $& \u2028 "quoted" </script>';
  const quoted = JSON.stringify(text);
  const generation = build(`type Query { ${quoted} a(${quoted} x: String = ${quoted}): Int }`);
  const cwd = project({});
  await writeOutputs(
    generation,
    ['tools.ts', 'tools.zod.ts'].map((path) => ({ path: join(cwd, path) })),
  );
  const { catalog } = await import(join(cwd, 'tools.ts'));
  const { schemas } = await import(join(cwd, 'tools.zod.ts'));
  expect(catalog).toEqual(generation.catalog);
  expect(catalog.tools[0].variables.x.default).toBe(text);
  expect(schemas.a.shape.x.unwrap().description).toContain('${boom} */');
});
