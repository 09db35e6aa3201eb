import type { InnerList, InputFields, Paging } from '@movie-agent/runtime/internal';
import { Kind } from 'graphql';
import type { ResponseField, ResponseTree } from '../data/response-tree.ts';
import type { CatalogOptions } from '../options.ts';
import { pagingPaths } from '../schema/paging.ts';
import { holdsJson } from '../schema/secrets.ts';
import type { DraftContext, ToolDraft } from './draft.ts';
import { partFactsOf, partsNamed } from './part-facts.ts';
import { payloadFactsOf, writtenPayloadFacts } from './payload-facts.ts';
import { isPrivateIn } from './private-fields.ts';
import { allLists, listFactsOf, mainList, rowFactsOf, writtenAt, type FoundList } from './row-facts.ts';

/** What the runtime must know of a tool's result. It is read off the document, whoever wrote that. */
export function resultFactsOf(
  name: string,
  draft: Omit<ToolDraft, 'tree'>,
  tree: ResponseTree,
  { schema, problems }: DraftContext,
  { scalars, rejected = {} }: CatalogOptions,
): Pick<ToolDraft, 'paging' | 'rows' | 'innerLists' | 'payloads'> {
  const { kind, variables, privatePaths } = draft;
  const { roots } = tree;
  const isPrivate = isPrivateIn(privatePaths);
  const list = kind === 'query' ? mainList(roots) : undefined;
  const innerLists = allLists(roots).flatMap((found) =>
    found.owner === list?.owner || isPrivate(found.row.path)
      ? []
      : (innerListOf(found, variables, isPrivate) ?? []),
  );
  const cut = innerLists.length > 0 && { innerLists };
  if (kind === 'mutation') {
    // JSON has no types to read, so the runtime judges it by the names in it.
    if (!Object.hasOwn(rejected, name) && roots.every(({ field }) => holdsJson(field))) return {};
    const payloads = Object.hasOwn(rejected, name)
      ? writtenPayloadFacts(rejected[name], tree)
      : payloadFactsOf(roots, schema);
    if (typeof payloads !== 'string') return { ...cut, payloads };
    problems.push(`rejected.${name} ${payloads}`);
    return {};
  }
  const named = list && partsNamed(name, list);
  const parts = named && !isPrivate(named.path) ? named : undefined;
  const paging = {
    ...(list ? listPaging(list.owner, variables) : outermostPaging(roots, variables)),
    ...draft.paging,
  };
  return {
    ...(Object.keys(paging).length > 0 && { paging }),
    ...(list && {
      rows: parts ? partFactsOf(list, parts, scalars, isPrivate) : rowFactsOf(list, scalars, isPrivate),
    }),
    ...cut,
  };
}

export function aliasesOf({ uses }: ResponseTree): Pick<ToolDraft, 'aliases'> {
  const pairs = new Set(
    uses.flatMap(({ node }) => (node.alias ? `${node.alias.value} ${node.name.value}` : [])),
  );
  return pairs.size > 0 ? { aliases: Array.from(pairs, (pair) => pair.split(' ') as [string, string]) } : {};
}

/** Undefined for a list of which nothing could show that it goes on. */
function innerListOf(
  found: FoundList,
  variables: InputFields,
  isPrivate: (path: string) => boolean,
): InnerList | undefined {
  const { path, total, hasMore, limit } = listFactsOf(found, isPrivate);
  const size = pagingOf(found.owner, variables)?.size;
  if (!(total ?? hasMore ?? limit ?? size)) return undefined;
  const within = found.owner.parent?.path ?? '';
  const below = (each: string): string => each.slice(within === '' ? 0 : within.length + 1);
  return {
    within,
    path: below(path),
    ...(total && { total: below(total) }),
    ...(hasMore && { hasMore: below(hasMore) }),
    ...(limit && { limit }),
    ...(size && { size }),
  };
}

/** The variables, or the fields of them, that the document puts into a field's paging arguments. */
function pagingOf(owner: ResponseField, variables: InputFields): Paging | undefined {
  const parts = Object.entries(pagingPaths(owner.field)).flatMap(([part, path]) => {
    const [value, rest] = writtenAt(owner, path.split('.'));
    return value?.kind === Kind.VARIABLE && Object.hasOwn(variables, value.name.value)
      ? [[part, [value.name.value, ...rest].join('.')] as const]
      : [];
  });
  return parts.length > 0 ? Object.fromEntries(parts) : undefined;
}

/** A namespace may take the page for whichever of its lists is asked for. */
function listPaging(owner: ResponseField, variables: InputFields): Paging | undefined {
  return pagingOf(owner, variables) ?? (owner.parent && listPaging(owner.parent, variables));
}

function outermostPaging(fields: readonly ResponseField[], variables: InputFields): Paging | undefined {
  if (fields.length === 0) return undefined;
  const own = fields.map((field) => pagingOf(field, variables)).find(Boolean);
  return (
    own ??
    outermostPaging(
      fields.flatMap(({ children }) => children),
      variables,
    )
  );
}
