import { memoize } from '@movie-agent/runtime/internal';
import {
  getNamedType,
  isAbstractType,
  isCompositeType,
  isInterfaceType,
  isObjectType,
  type GraphQLAbstractType,
  type GraphQLCompositeType,
  type GraphQLSchema,
} from 'graphql';
import { isInaccessible, isList, isRootType, type Field, type TypeWithFields } from '../schema/fields.ts';
import { isAggregate, isConnection, pagingArguments } from '../schema/paging.ts';
import { sortByName } from '../text.ts';
import { selectMembers } from './abstract.ts';
import { planSelection, type Detail } from './plan.ts';
import { RANK } from './rank.ts';
import { selectableFields } from './selectable.ts';
import { selectionSet, selectLeaf, TYPENAME, type Selected, type SelectedField } from './selection.ts';

/** Levels of objects below the root field. At the last, only scalars are selected. */
const MAX_DEPTH = 4;
const MAX_DETAILED_MEMBERS = 10;

/** Gives what a generated operation selects below a root field. */
export function createSelector(schema: GraphQLSchema, pageSize: number): (field: Field) => Selected[] {
  const fieldsOf = memoize((type: TypeWithFields) => selectableFields(type, schema));
  const leaf = memoize<Field, SelectedField>(selectLeaf);
  const selections = new Map<string, Selected[]>();

  function select(type: GraphQLCompositeType, detail: Detail, depth: number): Selected[] {
    const key = `${type.name} ${detail} ${depth}`;
    let selected = selections.get(key);
    if (!selected) {
      // A connection's own levels are free, so a connection of connections must end here.
      selections.set(key, []);
      selected = isAbstractType(type) ? selectAbstract(type, detail, depth) : selectOwn(type, detail, depth);
      selections.set(key, selected);
    }
    return selected;
  }

  function selectAbstract(type: GraphQLAbstractType, detail: Detail, depth: number): Selected[] {
    const shared = isInterfaceType(type) ? selectOwn(type, detail, depth) : [];
    const possible = sortByName(schema.getPossibleTypes(type)).filter(
      (member) => !isRootType(member, schema) && !isInaccessible(member),
    );
    const many = possible.length > MAX_DETAILED_MEMBERS;
    const sharedSuffices = detail === 'reference' ? many || shared.length > 1 : many && depth > 1;
    if (shared.length > 0 && sharedSuffices) return selectMembers(shared, []);
    const hasName = (member: TypeWithFields): boolean =>
      fieldsOf(member).leaves.some(({ rank }) => rank === RANK.name);
    const members = many && shared.length > 0 ? possible.filter(hasName) : possible;
    // A member of an interface adds scalars alone, except directly below the root.
    const memberDepth = many || (shared.length > 0 && depth > 1) ? MAX_DEPTH : depth;
    return selectMembers(
      shared,
      members.map((member) => [member, select(member, many ? 'reference' : detail, memberDepth)]),
    );
  }

  function selectOwn(type: TypeWithFields, detail: Detail, depth: number): Selected[] {
    if (isConnection(type)) return selectConnection(type, detail === 'reference' ? detail : 'row', depth);
    const fields = fieldsOf(type);
    const { leaves, children } = planSelection(type, fields, detail);
    if (depth >= MAX_DEPTH) return leaves.map(leaf);
    return [
      ...leaves.map(leaf),
      ...children.flatMap((child) => nested(child.field, child.detail, depth + 1)),
      ...(detail === 'reference' ? [] : fields.errors.flatMap((field) => nested(field, 'row', MAX_DEPTH))),
    ];
  }

  function selectConnection(type: TypeWithFields, detail: Detail, depth: number): Selected[] {
    const { leaves, objects } = fieldsOf(type);
    const [nodes, edges, pageInfo] = [/^(?:nodes|items)$/, /^edges$/, /^pageInfo$/].map((name) =>
      objects.find((field) => name.test(field.name)),
    );
    const edge = edges ? selectEdge(edges, detail, depth) : [];
    // An edge is worth its extra level only when it says something of its own, such as a role.
    const rows = nodes && edge.length <= 1 ? nested(nodes, detail, depth) : composite(edges, edge);
    return [...leaves.map(({ field }) => leaf(field)), ...rows, ...nested(pageInfo, 'row', MAX_DEPTH)];
  }

  function selectEdge(edges: Field, detail: Detail, depth: number): Selected[] {
    const type = getNamedType(edges.type);
    if (!isCompositeType(type)) return [];
    const fields = isObjectType(type) || isInterfaceType(type) ? fieldsOf(type) : undefined;
    const node = fields?.objects.find(({ name }) => name === 'node');
    if (!fields || !node) return select(type, detail, depth);
    const own = fields.leaves.filter(({ field }) => field.name !== 'cursor').map(({ field }) => leaf(field));
    return [...own, ...nested(node, detail, depth)];
  }

  function nested(field: Field | undefined, detail: Detail, depth: number): Selected[] {
    const type = getNamedType(field?.type);
    return isCompositeType(type) ? composite(field, select(type, detail, depth)) : [];
  }

  function composite(field: Field | undefined, selected: readonly Selected[]): Selected[] {
    if (!field || selected.length === 0) return [];
    const size = isAggregate(getNamedType(field.type)) ? undefined : pagingArguments(field).size;
    const head = size === undefined ? field.name : `${field.name}(${size}: ${pageSize})`;
    const own = leaf(field);
    const { text, node } = selectionSet(selected);
    return [{ ...own, text: `${head} ${text}`, node: { ...own.node, selectionSet: node } }];
  }

  return (field) => {
    const type = getNamedType(field.type);
    if (!isCompositeType(type)) return [];
    const selected = select(type, isList(field.type) ? 'row' : 'full', 1);
    return selected.length > 0 ? selected : [TYPENAME];
  };
}
