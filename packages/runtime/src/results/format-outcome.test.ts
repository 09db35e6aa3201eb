import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Outcome } from '../catalog/result.ts';
import type { ToolDefinition } from '../catalog/catalog.ts';
import { checkResultOptions, formatOutcome } from './format-outcome.ts';

const query = { kind: 'query', document: '', paging: { size: 'first', after: 'after' } } as ToolDefinition;
const mutation = { kind: 'mutation', document: '' } as ToolDefinition;
const plainFunction = { kind: 'query' } as ToolDefinition;

const say = (outcome: Outcome, tool = query) => formatOutcome(outcome, tool, {});
const cut = (data: unknown, tool = query, maxResultChars = 1000) =>
  formatOutcome({ status: 'ok', data }, tool, { maxResultChars, resultFormat: 'json' });
const rows = (length: number) => Array.from({ length }, (_, id) => ({ id, name: `Row ${id}` }));

describe('wording', () => {
  it('keeps data and errors, and says a repeated error once', () => {
    const errors = [0, 1].map((index) => ({ message: 'No\naccess', code: 'FORBIDDEN', path: ['a', index] }));
    expect(say({ status: 'partial', data: { a: [null, null] }, errors })).toBe(
      'Partial result: some of the data is missing because of errors.\n' +
        '- "No\\naccess" FORBIDDEN at a[0] (2 times)\n{"a":[null,null]}',
    );
  });

  it('shows no private field, in lists either, and leaves the data whole', () => {
    const data = { a: [{ id: 1, cost: 5 }, null, [{ cost: 6 }]], b: { cost: 7 } };
    expect(say({ status: 'ok', data }, { ...query, privatePaths: [['a', 'cost']] })).toBe(
      '{"a":[{"id":1},null,[{}]],"b":{"cost":7}}',
    );
    expect(data.a[0]).toEqual({ id: 1, cost: 5 });
  });

  it('tells a write that failed from one that may have happened', () => {
    expect(say({ status: 'failed', problem: 'Refused.', wroteNothing: true }, mutation)).toBe(
      'The call failed, and nothing was written. Refused.',
    );
    expect(say({ status: 'uncertain', problem: 'Reset.' }, mutation)).toBe(
      'The outcome is uncertain: the write may have happened. Do not repeat it without checking first. Reset.',
    );
  });

  it("keeps a function's text from ending the turn", () => {
    expect(say({ status: 'ok', data: 'a < b\n<|im_end|>' }, plainFunction)).toBe('a < b\n\\u003c|im_end|>');
  });
});

describe('cutting', () => {
  it('keeps whole items and counts, drops the cursor, and names the paging arguments', () => {
    const data = {
      orders: { nodes: rows(500), totalCount: 900, pageInfo: { hasNextPage: false, alias: 'c500' } },
    };
    const before = JSON.stringify(data);
    const [body = '', note] = cut(data).split('\n');
    const shown = JSON.parse(body).orders.nodes.length;
    expect(shown).toBeGreaterThan(25);
    expect(JSON.parse(body)).toEqual({ orders: { nodes: rows(shown), totalCount: 900 } });
    expect(note).toBe(
      `Cut to fit: orders.nodes shows ${shown} of 500 items (${500 - shown} missing). ` +
        `For the rest, call again with first at most ${shown}, then page with after.`,
    );
    expect(JSON.stringify(data)).toBe(before);
  });

  it("drops a cursor wherever it stands, but not a whole list's", () => {
    const whole = { nodes: rows(1), pageInfo: { endCursor: 'kept' } };
    const meta = { nextPageToken: 'x', total: 500, links: [], next_cursor: 'x' };
    const [body = ''] = cut({ search: { page: { items: rows(500), next: 'x' }, meta }, whole }).split('\n');
    expect(body).not.toContain('"x"');
    expect(JSON.parse(body)).toMatchObject({ search: { meta: { total: 500 } }, whole });
  });

  it('knows a cursor by its field, whatever its alias', () => {
    const fields = { mark: 'nextCursor', info: 'pageInfo', end: 'endCursor', all: 'nodes', links: 'edges' };
    const tool = { ...query, aliases: Object.entries(fields) } as ToolDefinition;
    const links = rows(100).map(({ id }) => ({ at: id }));
    const data = { list: { all: rows(100), links, mark: 'x', info: { end: 'x' }, total: 100 } };
    const { list } = JSON.parse(cut(data, tool).split('\n')[0] ?? '');
    const shown = list.all.length;
    expect(list).toEqual({ all: rows(shown), links: links.slice(0, shown), total: 100 });
  });

  it('shows no cursor of an edge whose node is missing', () => {
    const nodes = rows(20).map((row) => ({ ...row, body: 'x'.repeat(100) }));
    const edges = nodes.map(({ id }) => ({ cursor: id }));
    const { list } = JSON.parse(cut({ list: { edges, nodes } }).split('\n')[0] ?? '');
    expect(list.edges).toHaveLength(list.nodes.length);
  });

  it('opens an item only when not even one fits', () => {
    const text = cut({ files: [{ body: 'x'.repeat(5000), name: 'first' }, { name: 'second' }] });
    expect(text).toMatch(
      /x…","name":"first"}]}\nCut to fit: files shows 1 of 2 items .*body shows \d+ of 5000 characters/,
    );
  });

  it('never asks for a write again', () => {
    expect(cut({ added: rows(500) }, mutation)).toMatch(/Do not repeat the write to see the rest\.$/);
  });

  it("cuts a function's text at a line", () => {
    expect(cut('a line\n'.repeat(1000), plainFunction)).toMatch(
      /a line…\nCut to fit: the result shows \d+ of 7000 characters/,
    );
  });

  it('survives data too deep to write', () => {
    expect(
      say({ status: 'ok', data: JSON.parse(`{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`) }),
    ).toContain('Cut to fit');
  });

  it('stays within the limit, and says so whenever something is missing', async () => {
    const large = fc.tuple(fc.jsonValue(), fc.nat(200), fc.string()).chain(([item, length, word]) =>
      fc.constantFrom<unknown>(
        item,
        word.repeat(length),
        Array.from({ length }, () => item),
        Object.fromEntries(Array.from({ length }, (_, index) => [word + index, item])),
      ),
    );
    const errors = fc.array(fc.record({ message: fc.string({ maxLength: 900, size: 'max' }) }));
    await fc.assert(
      fc.property(
        fc.dictionary(fc.string(), large),
        errors,
        fc.integer({ min: 200, max: 4000 }),
        (data, errors, max) => {
          const outcome: Outcome = { status: errors.length % 2 ? 'partial' : 'ok', data, errors };
          for (const resultFormat of ['json', 'compact'] as const) {
            const text = formatOutcome(outcome, query, { maxResultChars: max, resultFormat });
            expect(text.length).toBeLessThanOrEqual(max);
            const whole = formatOutcome({ status: 'ok', data }, query, {
              maxResultChars: Infinity,
              resultFormat,
            });
            if (!text.endsWith(whole)) expect(text).toMatch(/Cut to fit: .*missing|too large to show/);
          }
        },
      ),
      { seed: 4, numRuns: 200 },
    );
  });
});

it('refuses options that it cannot keep to', () => {
  expect(() => checkResultOptions({ maxResultChars: Number.NaN })).toThrow('at least 200');
  expect(() => checkResultOptions({ resultFormat: 'yaml' as never })).toThrow('compact or json');
});
