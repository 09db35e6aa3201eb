import { describeRepairs } from '../arguments/describe-repairs.ts';
import type { ApprovalRequest } from './approver.ts';
import { escapeLine } from '../base/escape.ts';

type Write = Pick<ApprovalRequest, 'tool' | 'document' | 'variables' | 'repeatsUncertain'> &
  Partial<Pick<ApprovalRequest, 'user' | 'role' | 'records' | 'repairs'>>;

/** Everything that a person needs to decide on a write, with nothing cut and nothing invisible. */
export function describeWrite(write: Write): string {
  const { tool, document, variables, user, role, records = [] } = write;
  const indented = (text: string): string[] => text.split(/\r?\n/).map((line) => `    ${line}`);
  const lines = [
    `${tool} (user: ${user ?? 'none'}, role: ${role ?? 'none'})`,
    ...(document ? ['  Operation:', ...indented(document)] : []),
    '  Variables:',
    ...indented(JSON.stringify(variables, undefined, 2)),
    ...(records.length > 0 ? ['  Records:'] : []),
    ...records.map(
      ({ type, label, id }) => `    ${type} ${JSON.stringify(label)} (id ${JSON.stringify(id)})`,
    ),
    ...cautionsOf(write).map((caution) => `  ! ${caution}`),
  ];
  return lines.map(escapeLine).join('\n');
}

/** What is easy to miss in a write. */
export function cautionsOf({ variables, repeatsUncertain, repairs = [] }: Write): string[] {
  const cautions = nullPaths(variables, '').map(
    (path) => `${path} is null, which may erase a value or widen a filter.`,
  );
  cautions.push(...describeRepairs(repairs));
  if (repeatsUncertain)
    cautions.push('This repeats a write whose outcome is uncertain. It may already have happened.');
  return cautions;
}

function nullPaths(value: unknown, path: string): string[] {
  if (value === null) return [path];
  if (typeof value !== 'object') return [];
  if (Array.isArray(value)) return value.flatMap((item, index) => nullPaths(item, `${path}[${index}]`));
  return Object.entries(value).flatMap(([key, item]) => nullPaths(item, path ? `${path}.${key}` : key));
}
