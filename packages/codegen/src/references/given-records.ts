import type { CatalogTool } from '@movie-agent/runtime';
import { isRequired, type RecordFacts } from '@movie-agent/runtime/internal';
import { getNamedType } from 'graphql';
import type { ResponseField } from '../data/response-tree.ts';
import { allLists, fieldFactsOf, mainList } from '../operations/row-facts.ts';
import { isPrivateIn } from '../operations/private-fields.ts';
import type { CatalogOptions } from '../options.ts';
import { hasFields, isList } from '../schema/fields.ts';
import { labelPaths } from '../schema/labels.ts';

type Query = Pick<CatalogTool, 'variables' | 'references' | 'privatePaths'>;

/**
 * The records in a query's data that the card of some write may have to name. `wanted` has the types that
 * writes refer to, each with whether a finder lists it.
 */
export function givenRecordsOf(
  { variables, references = [], privatePaths }: Query,
  roots: readonly ResponseField[],
  wanted: ReadonlyMap<string, boolean>,
  scalars: CatalogOptions['scalars'],
): CatalogTool['gives'] {
  const isPrivate = isPrivateIn(privatePaths);
  const factsOf = (row: ResponseField, within = ''): RecordFacts | undefined => {
    const type = getNamedType(row.field.type);
    const { id = '', fields, units } = fieldFactsOf(row, scalars, isPrivate, leavesNear(row));
    if (!hasFields(type) || !Object.hasOwn(fields, id)) return undefined;
    const labels = labelPaths(type)
      .map((keys) => keys.join('.'))
      .filter((path) => path in fields);
    return {
      type: type.name,
      path: row.path.slice(within.length),
      id,
      labels,
      fields,
      ...(units && { units }),
    };
  };
  const lacksFinder = ({ field }: ResponseField): boolean =>
    wanted.get(getNamedType(field.type).name) === false;

  const [root] = roots;
  if (!root || roots.length > 1) return undefined;
  const required = Object.keys(variables).filter((name) => isRequired(variables[name] ?? { type: '' }));
  const typeName = getNamedType(root.field.type).name;
  const byId = references.find(
    ({ path, type }) => type === typeName && required.every((name) => `${path}.`.startsWith(`${name}.`)),
  );
  const by = isList(root.field.type) ? undefined : byId?.path;
  const main = by ? root : (mainList(roots)?.row ?? root);
  const parts = allLists(main.children).flatMap(({ owner, row }) =>
    owner.parent === main && lacksFinder(row) ? (factsOf(row, `${main.path}.`) ?? []) : [],
  );
  const isWanted = parts.length > 0 || (by ? wanted.has(typeName) : lacksFinder(main));
  const facts = isWanted ? factsOf(main) : undefined;
  return facts && { ...facts, ...(by && { by }), ...(parts.length > 0 && { parts }) };
}

/** A record's own leaves, and those of the single records beside it. */
function leavesNear({ children }: ResponseField): ResponseField[] {
  const near = children.flatMap((child) =>
    isList(child.field.type) || child.children.length === 0 ? child : child.children,
  );
  return near.filter((each) => each.children.length === 0);
}
