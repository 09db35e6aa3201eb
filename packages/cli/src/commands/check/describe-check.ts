import type { CatalogDiff } from '@movie-agent/codegen';
import { shorten } from '@movie-agent/runtime/internal';
import type { CheckReport } from './check-project.ts';

const MAX_PROBLEM_CHARS = 500;

export function describeBroken(broken: CheckReport['broken']): string[] {
  return broken.map(({ tool, problems }) => `${tool}: ${shorten(problems.join(' '), MAX_PROBLEM_CHARS)}`);
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`)] : [];
}

export function describeDiff({ added, removed, changed, fields, gainedWrites }: CatalogDiff): string[] {
  const changes = changed.flatMap(({ name, parts }) => {
    const { gained = [], lost = [] } = fields.find(({ tool }) => tool === name) ?? {};
    return [
      `${name} (${parts.join(', ')})`,
      ...gained.map((field) => `  + ${field}`),
      ...lost.map((field) => `  - ${field}`),
    ];
  });
  const gains = gainedWrites.map(
    ({ role, tool }) => `${role === undefined ? 'everyone' : `role ${role}`} can now call ${tool}`,
  );
  return [
    ...section('Added', added),
    ...section('Removed', removed),
    ...section('Changed', changes),
    ...section('Gained a write', gains),
  ];
}

export function describeCheck(report: CheckReport): string {
  if (report.ok) return 'The generated files are up to date.';
  return [
    ...section('Stale or missing', report.stale),
    ...section('Broken by the schema', describeBroken(report.broken)),
    ...describeDiff(report),
    report.error ?? 'Run `movie-agent generate`, and commit the result.',
  ].join('\n');
}
