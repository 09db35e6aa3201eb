import { styleText } from 'node:util';
import { escapeText } from '@movie-agent/runtime/internal';

type Style = Parameters<typeof styleText>[0];

/** Writes a result to stdout, escaped. */
export function print(text: string): void {
  process.stdout.write(`${escapeText(text)}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** Writes anything that is not a result to stderr, escaped. */
export function note(text: string, style: Style = []): void {
  process.stderr.write(`${styleText(style, escapeText(text), { stream: process.stderr })}\n`);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Lines up rows in columns. Each cell must be one line. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, cell.length)));
  const line = (row: readonly string[]): string =>
    row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}
