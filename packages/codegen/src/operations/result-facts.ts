import type { InputFields, Paging } from '@movie-agent/runtime/internal';
import { Kind, type GraphQLSchema } from 'graphql';
import { responseTree, type ResponseField } from '../data/response-tree.ts';
import type { CatalogOptions } from '../options.ts';
import { pagingPaths } from '../schema/paging.ts';
import type { ToolDraft } from './draft.ts';
import { mainList, rowFactsOf, writtenAt } from './row-facts.ts';

/** What the runtime must know of a tool's result. It is read off the document, whoever wrote that. */
export function resultFactsOf(
  { kind, document, variables, paging: drafted, privatePaths = [] }: ToolDraft,
  schema: GraphQLSchema,
  scalars: CatalogOptions['scalars'],
): Pick<ToolDraft, 'paging' | 'rows'> {
  if (kind !== 'query') return {};
  const roots = responseTree(document, schema);
  const list = mainList(roots);
  const paging = {
    ...(list ? listPaging(list.owner, variables) : outermostPaging(roots, variables)),
    ...drafted,
  };
  return {
    ...(Object.keys(paging).length > 0 && { paging }),
    ...(list && {
      rows: rowFactsOf(
        list,
        scalars,
        privatePaths.map((path) => path.join('.')),
      ),
    }),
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
