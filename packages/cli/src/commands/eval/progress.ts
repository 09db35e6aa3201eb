import { escapeLine } from '@movie-agent/runtime/internal';
import { note } from '../../terminal/output.ts';
import type { TaskResult } from './run-task.ts';

const BAR_WIDTH = 24;

export interface Progress {
  advance(arm: string, result: TaskResult): void;
  end(): void;
}

/** One line for each task, on stderr. In a terminal, a bar stays below them. */
export function showProgress(total: number): Progress {
  const { stderr } = process;
  let done = 0;
  const draw = (line: string): void => {
    if (stderr.isTTY) stderr.write(`\r\u001B[K${line}`);
  };
  const bar = (): string =>
    `${'█'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░')} ${done}/${total}`;
  draw(bar());
  return {
    advance(arm, { id, passed, failures }) {
      done++;
      draw('');
      const line = `[${done}/${total}] ${passed ? 'pass' : 'FAIL'} ${id} (${arm}) ${failures[0] ?? ''}`;
      note(escapeLine(line.trimEnd()), passed ? 'dim' : 'yellow');
      draw(bar());
    },
    end: () => draw(''),
  };
}
