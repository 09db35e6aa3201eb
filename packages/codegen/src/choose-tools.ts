import { didYouMean } from '@movie-agent/runtime/internal';
import { getNamedType, type GraphQLSchema } from 'graphql';
import type { AllowList } from './allow-list.ts';
import { listCandidates, type Candidate } from './candidates.ts';
import { isGuarded } from './operations/directives.ts';
import type { AuthoredOperation } from './operations/library.ts';
import { rootFieldsOf } from './operations/usage.ts';
import { readFieldRules, type FieldRules } from './schema/field-rules.ts';
import type { Field } from './schema/fields.ts';
import { rowTypeOf } from './schema/lists.ts';
import { chooseNestedLists, nestedToolName, type NestedList } from './schema/nested-lists.ts';
import { qualifiedName, WITHHELD, type OperationKind } from './schema/root-fields.ts';
import { fitName } from './schema/tool-name.ts';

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
  rules: FieldRules,
  problems: string[],
): Choice[] {
  const byName = new Map<string, Candidate>();
  const operationNames = new Set(
    candidates.filter((candidate) => 'operation' in candidate).map(({ name }) => name),
  );
  for (const candidate of candidates) {
    // `order` means the operation `Order`, whose guards a generated tool would lack.
    for (const { name } of 'operation' in candidate ? namesakesOf(candidate.operation) : []) {
      // The operation `sync_mutation` stands for `Mutation.sync`, while `sync` is the query.
      const isSecond = candidate.name === `${name}_${candidate.kind}`;
      if (isSecond) byName.set(qualifiedName(candidate.kind, name), candidate);
      else if (!operationNames.has(name)) byName.set(name, candidate);
    }
    // Likewise `project.issues` means the operation `project_issues`.
    const written =
      'root' in candidate && candidate.list && byName.get(fitName(nestedToolName(candidate.list)));
    if (written && 'operation' in written) byName.set(candidate.name, written);
    const qualified =
      'root' in candidate && !candidate.list
        ? [qualifiedName(candidate.kind, candidate.root.field.name)]
        : [];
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
    } else if (isExcluded(candidate, rules)) {
      problems.push(`${at}: "${name}" is both listed and left out by "exclude". Keep one of the two.`);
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
  rules: FieldRules,
  schema: GraphQLSchema,
  skipped: SkippedField[],
): Choice[] {
  const operations = candidates.flatMap((candidate) => ('operation' in candidate ? candidate.operation : []));
  const guarded = new Set(operations.filter(hasGuards).flatMap(({ usage }) => rootFieldsOf(usage)));
  const replaced = new Set([...guarded, ...operations.flatMap(namesakesOf)]);
  const reasonToSkip = (candidate: Candidate): string | undefined => {
    if ('operation' in candidate && candidate.operation.isLocal) return "asks only for a client's own state";
    if ('operation' in candidate) return candidate.kind === 'subscription' ? 'subscription' : undefined;
    if (replaced.has(candidate.root.field)) return 'has a hand-written operation';
    if (isExcluded(candidate, rules)) return 'excluded';
    const { field, type, skipped: reason } = candidate.root;
    return reason === WITHHELD && rules.includes(field, type) ? undefined : reason;
  };
  const choices: Choice[] = [];
  for (const candidate of candidates.filter((each) => 'operation' in each || (all && !each.list))) {
    const reason = reasonToSkip(candidate);
    if (reason === undefined) choices.push({ candidate });
    else skipped.push({ name: candidate.name, kind: candidate.kind, reason });
  }
  if (!all) return choices;

  const queries = candidates.flatMap((each) => ('root' in each && each.kind === 'query' ? each : []));
  const usable = new Set(
    queries.flatMap((each) =>
      each.list || each.root.skipped || guarded.has(each.root.field) || isExcluded(each, rules)
        ? []
        : each.root.field,
    ),
  );
  // The lines of every order would get round the guards of an operation that reads those of one.
  const guardedTypes = new Set(operations.filter(hasGuards).flatMap(({ usage }) => [...usage.types]));
  const isGuardedPart = ({ isOfEveryRow, owner, field }: NestedList): boolean =>
    isOfEveryRow === true && (guardedTypes.has(owner) || guardedTypes.has(getNamedType(field.type)));
  // Nor are the members of bands to show more than the author's own list of pupils, or of bands, does.
  const listed = new Set([...usable].map(rowTypeOf));
  const rewritten = new Set([...replaced].map(rowTypeOf));
  const isRewritten = ({ isOfEveryRow, owner, field }: NestedList): boolean =>
    isOfEveryRow === true &&
    listed.has(rowTypeOf(field)) &&
    (rewritten.has(owner) || rewritten.has(rowTypeOf(field)));
  const nested = queries.filter(
    ({ root, list }) => list && usable.has(root.field) && !isGuardedPart(list) && !isRewritten(list),
  );
  const { chosen, others } = chooseNestedLists(
    nested.flatMap(({ list }) => list ?? []),
    [...usable].filter(rowTypeOf),
    rules,
    schema,
  );
  const written = new Set(operations.map(({ name }) => name));
  for (const candidate of nested) {
    const { name, kind, list } = candidate;
    if (!list || written.has(fitName(nestedToolName(list)))) continue;
    if (chosen.has(list)) choices.push({ candidate });
    else if (others.includes(list)) skipped.push({ name, kind, reason: 'one of many lists under a parent' });
  }
  return choices;
}

/** The lists under a parent that `all` makes tools of, as an allow-list names them. */
export function listNestedLists(schema: GraphQLSchema): string[] {
  const choices = chooseUnlisted(
    listCandidates(schema, []),
    true,
    readFieldRules({}, schema, [], new Set()),
    schema,
    [],
  );
  return choices.flatMap(({ candidate }) => ('root' in candidate && candidate.list ? candidate.name : []));
}

function isExcluded(candidate: Candidate, rules: FieldRules): boolean {
  if (!('root' in candidate) || !rules.excludesAnything) return false;
  const { root, list } = candidate;
  const { field } = list ?? root;
  return (
    rules.excludes(root.field, root.type) ||
    (list !== undefined && rules.excludes(list.field, list.owner)) ||
    rules.excludesType(rowTypeOf(field) ?? getNamedType(field.type))
  );
}

/** A generated twin would get round the operation's bound variables, its approval or its private fields. */
function hasGuards({ node, privatePaths }: AuthoredOperation): boolean {
  return isGuarded(node) || privatePaths.length > 0;
}

/** The root field that an operation is named after, or whose generated tool it is named after. */
function namesakesOf({ name, node, usage }: AuthoredOperation): Field[] {
  return rootFieldsOf(usage).filter((field) =>
    [field.name, fitName(field.name), fitName(`${field.name}_${node.operation}`)].some(
      (own) => own.toLowerCase() === name.toLowerCase(),
    ),
  );
}
