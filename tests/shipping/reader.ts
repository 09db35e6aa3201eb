import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');

export interface Desk {
  folder: string;
  /** Where the scripted model is. */
  modelUrl: string;
  /** What stands in for each address or port in the page. */
  standIns: Record<string, string>;
  /** Stops whatever the page left running. */
  signal: AbortSignal;
}

/**
 * Does what a page of the docs says, block by block. A block that starts with a file's name in a comment is saved.
 * An `sh` block is run in a terminal, and must succeed, or print the `text` block that follows it.
 */
export async function follow(page: string, desk: Desk): Promise<void> {
  let markdown = readFileSync(join(ROOT, 'docs', page), 'utf8');
  for (const [shown, real] of Object.entries(desk.standIns)) markdown = markdown.replaceAll(shown, real);
  const blocks = [...markdown.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, kind, text]) => ({ kind, text }));

  let approvalId = '';
  for (const [at, { kind, text }] of blocks.entries()) {
    // Installing is slow, so install.test.ts covers it.
    if (kind === 'text' || text.includes('npm install')) continue;
    if (kind !== 'sh') {
      const [, file] = /^(?:\/\/|#) (\S+)\n/.exec(text);
      writeFileSync(join(desk.folder, file), text);
    } else if (text.endsWith(' &\n')) {
      await startServer(text, desk);
    } else {
      const { screen, code } = await runInTerminal(text.replace('APPROVAL_ID', approvalId), desk);
      approvalId = /approvals approve (\w+)/.exec(screen)?.[1] ?? approvalId;
      const next = blocks[at + 1];
      if (next?.kind === 'text') expect(screen).toMatch(patternOf(next.text));
      else expect({ code, screen }).toMatchObject({ code: 0 });
    }
  }
}

/** The lines come in this order, perhaps among others, and `…` stands for anything. */
function patternOf(output: string): RegExp {
  const escaped = output.trim().replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(escaped.replaceAll('…', '.*').replaceAll('\n', '[^]*'));
}

function start(command: string, args: string[], { folder, modelUrl, standIns, signal }: Desk) {
  const PATH = [join(ROOT, 'node_modules/.bin'), dirname(process.execPath), process.env.PATH].join(delimiter);
  // The sample shop listens on PORT, in place of its 5050.
  const env = { PATH, OLLAMA_HOST: modelUrl, clone: ROOT, PORT: standIns['5050'] };
  const child = spawn(command, args, { cwd: folder, env });
  signal.addEventListener('abort', () => child.kill());
  return { child, closed: once(child, 'close') };
}

/** Runs the commands until the test ends, and waits for the last one to print its address. */
function startServer(commands: string, desk: Desk): Promise<void> {
  const { child, closed } = start('sh', ['-ec', commands.replace(/^(.*) &$/m, 'exec $1 2>&1')], desk);
  return new Promise((resolve, reject) => {
    let output = '';
    child.stdout.on('data', (chunk) => (output += chunk).includes('http://') && resolve());
    void closed.then(() => reject(new Error(`The server stopped: ${output}`)));
  });
}

/** Types what the pages tell a reader to: `y` to approve, and an empty line to leave `ask`. */
async function runInTerminal(commands: string, desk: Desk) {
  const { child, closed } = start('script', ['-qec', `set -e\n${commands}`, '/dev/null'], desk);
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    const text = stripVTControlCharacters(chunk);
    screen += text;
    if (text.includes('[y/N]')) child.stdin.write('y\n');
    else if (text.endsWith('> ')) child.stdin.write('\n');
  });
  const [code] = await closed;
  return { screen, code };
}
