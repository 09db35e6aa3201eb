import type { AllowList } from './allow-list.ts';
import type { Candidate } from './candidates.ts';
import { isGuarded } from './operations/directives.ts';
import type { AuthoredOperation } from './operations/library.ts';
import { rootFieldsOf } from './operations/usage.ts';
import { didYouMean } from './problems.ts';
import type { Field } from './schema/fields.ts';
import { qualifiedName, type OperationKind } from './schema/root-fields.ts';

export interface Choice {
  candidate: Candidate;
  roles?: string[];
}

export interface SkippedField {
  name: string;
  kind: OperationKind;
  reason: string;
}

export function chooseListed(
  candidates: readonly Candidate[],
  allow: AllowList,
  problems: string[],
): Choice[] {
  const byName = new Map<string, Candidate>();
  const operationNames = new Set(
    candidates.filter((candidate) => 'operation' in candidate).map(({ name }) => name),
  );
  for (const candidate of candidates) {
    // `order` means the operation `Order`, whose guards a generated tool would lack.
    for (const { name } of 'operation' in candidate ? namesakesOf(candidate.operation) : []) {
      if (!operationNames.has(name)) byName.set(name, candidate);
    }
    const qualified = 'root' in candidate ? [qualifiedName(candidate.kind, candidate.root.field.name)] : [];
    for (const name of [candidate.name, candidate.toolName, ...qualified]) {
      if (!byName.has(name)) byName.set(name, candidate);
    }
  }
  const choices = new Map<Candidate, Choice>();
  for (const { name, roles, at } of allow) {
    const candidate = byName.get(name);
    const earlier = candidate && choices.get(candidate);
    if (!candidate) {
      problems.push(
        `${at}: No operation or root field is named "${name}".${didYouMean(name, byName.keys())}`,
      );
    } else if (candidate.kind === 'subscription') {
      problems.push(`${at}: "${name}" is a subscription, and a tool gives one answer. Use a query instead.`);
    } else if (earlier && Boolean(earlier.roles) !== Boolean(roles)) {
      problems.push(`${at}: "${name}" is listed both with roles and for everyone. Keep one of the lines.`);
    } else {
      choices.set(candidate, {
        candidate,
        ...(roles && { roles: [...new Set([...(earlier?.roles ?? []), ...roles])].sort() }),
      });
    }
  }
  return [...choices.values()];
}

/** Every operation and, with `all`, every root field that is usable and has no operation in its place. */
export function chooseUnlisted(
  candidates: readonly Candidate[],
  all: boolean,
  skipped: SkippedField[],
): Choice[] {
  const replaced = new Set(
    candidates.flatMap((candidate) =>
      'operation' in candidate ? fieldsReplacedBy(candidate.operation) : [],
    ),
  );
  const reasonToSkip = (candidate: Candidate): string | undefined => {
    if ('operation' in candidate && candidate.operation.isLocal) return "asks only for a client's own state";
    if ('operation' in candidate) return candidate.kind === 'subscription' ? 'subscription' : undefined;
    return replaced.has(candidate.root.field) ? 'has a hand-written operation' : candidate.root.skipped;
  };
  const choices: Choice[] = [];
  for (const candidate of candidates.filter((each) => all || 'operation' in each)) {
    const reason = reasonToSkip(candidate);
    if (reason === undefined) choices.push({ candidate });
    else skipped.push({ name: candidate.name, kind: candidate.kind, reason });
  }
  return choices;
}

/** The root field that it is named after, and any that it guards: a generated twin would get round that. */
function fieldsReplacedBy(operation: AuthoredOperation): Field[] {
  return isGuarded(operation.node) ? rootFieldsOf(operation.usage) : namesakesOf(operation);
}

function namesakesOf({ name, usage }: AuthoredOperation): Field[] {
  return rootFieldsOf(usage).filter((field) => field.name.toLowerCase() === name.toLowerCase());
}
