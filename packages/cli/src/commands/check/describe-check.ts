import { shorten } from '@movie-agent/runtime/internal';
import type { CheckReport } from './check-project.ts';

const MAX_PROBLEM_CHARS = 500;

export function describeBroken(broken: CheckReport['broken']): string[] {
  return broken.map(({ tool, problems }) => `${tool}: ${shorten(problems.join(' '), MAX_PROBLEM_CHARS)}`);
}

export function describeCheck(report: CheckReport): string {
  if (report.ok) return 'The generated files are up to date.';
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`)] : [];
  const gains = report.gainedWrites.map(
    ({ role, tool }) => `${role === undefined ? 'everyone' : `role ${role}`} can now call ${tool}`,
  );
  return [
    ...section('Stale or missing', report.stale),
    ...section('Broken by the schema', describeBroken(report.broken)),
    ...section('Added', report.added),
    ...section('Removed', report.removed),
    ...section(
      'Changed',
      report.changed.map(({ name, parts }) => `${name} (${parts.join(', ')})`),
    ),
    ...section('Gained a write', gains),
    report.error ?? 'Run `movie-agent generate`, and commit the result.',
  ].join('\n');
}
