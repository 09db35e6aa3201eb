import { memoize } from '@movie-agent/runtime/internal';
import {
  getNamedType,
  isAbstractType,
  isCompositeType,
  isInterfaceType,
  type GraphQLAbstractType,
  type GraphQLCompositeType,
} from 'graphql';
import { isErrorType } from '../schema/error-types.ts';
import {
  hasFields,
  isInaccessible,
  isList,
  isRootType,
  type Field,
  type TypeWithFields,
} from '../schema/fields.ts';
import { rowsFieldOf, sizePathOf } from '../schema/lists.ts';
import type { NestedList } from '../schema/nested-lists.ts';
import { isConnection } from '../schema/paging.ts';
import { sortByName } from '../text.ts';
import { isHolder, isValue, isWrapper, planRecord, planWrapper, type Detail, type Plan } from './plan.ts';
import { RANK } from './rank.ts';
import { selectableFields, type SelectionSettings } from './selectable.ts';
import {
  selectLeaf,
  selectMembers,
  selectObject,
  sizeArgument,
  TYPENAME,
  type Selected,
  type SelectedField,
} from './selection.ts';
import { isAbout, topicOf, type Topic } from './topic.ts';

/** Levels of objects below the root field. At the last, only scalars and values are selected. */
const MAX_DEPTH = 4;
const MAX_DETAILED_MEMBERS = 10;

/** Where an object stands in a result. */
interface Place {
  detail: Detail;
  depth: number;
  /** Passes through payloads, pages and unions, as far as the first record. */
  topic?: Topic | undefined;
  /** The record that it belongs to, which need not be named again. */
  owner?: TypeWithFields | undefined;
  /** Of each row, only its name and this list are wanted. */
  parts?: NestedList | undefined;
}

export interface Selector {
  /** What a tool selects below its field, which is a root field or a list of `owner`. */
  below(field: Field, kind: Topic['kind'], owner?: TypeWithFields): Selected[];
  /** What a tool for a list selects of the list's owner: its id and label, and any paging info. */
  beside(owner: TypeWithFields): Selected[];
  /** What a tool for the parts of every row selects below the rows' root field. */
  across(parts: NestedList): Selected[];
}

export function createSelector(settings: SelectionSettings): Selector {
  const { schema, rules, pageSize } = settings;
  const fieldsOf = memoize((type: TypeWithFields) => selectableFields(type, settings));
  const leaf = memoize<Field, SelectedField>(selectLeaf);
  const selections = new Map<string, Selected[]>();

  /** Tools share selections, which keeps generation fast and the generated types small. */
  function shared(key: string, compute: () => Selected[]): Selected[] {
    let selected = selections.get(key);
    if (!selected) {
      // A page's own levels are free, so a page of pages must end here.
      selections.set(key, []);
      selections.set(key, (selected = compute()));
    }
    return selected;
  }

  function select(type: GraphQLCompositeType, place: Place): Selected[] {
    if (!isAbstractType(type)) return selectOwn(type, place);
    // Many records refer to one union, which is then the same for each.
    const own = place.detail === 'reference' ? { ...place, owner: undefined } : place;
    return shared(`members ${keyOf(type, own)}`, () => selectAbstract(type, own));
  }

  function selectAbstract(type: GraphQLAbstractType, place: Place): Selected[] {
    const { detail, depth } = place;
    const common = isInterfaceType(type) ? selectOwn(type, place) : [];
    const possible = sortByName(schema.getPossibleTypes(type)).filter(
      (member) => !isRootType(member, schema) && !isInaccessible(member) && !rules.excludesType(member),
    );
    const many = possible.filter((member) => !isErrorType(member)).length > MAX_DETAILED_MEMBERS;
    const isLabelled = isInterfaceType(type) && fieldsOf(type).isNamed;
    const commonSuffices = detail === 'reference' ? many || isLabelled : many && depth > 1;
    if (common.length > 0 && commonSuffices) return selectMembers(common, []);
    // Naming each of dozens of members, in a list inside a record, would dwarf the record.
    if (many && detail === 'part') return [];
    const members =
      many && common.length > 0 ? possible.filter((member) => fieldsOf(member).isNamed) : possible;
    // Below the root, a member of an interface or of a record's mixed list adds scalars alone.
    const scalarsOnly = depth > 1 && (common.length > 0 || detail === 'part');
    const memberPlace: Place = many
      ? { detail: 'reference', depth: MAX_DEPTH }
      : { ...place, depth: scalarsOnly ? MAX_DEPTH : depth };
    return selectMembers(
      common,
      members.map((member) => [member, select(member, memberPlace)]),
    );
  }

  function selectOwn(type: TypeWithFields, place: Place): Selected[] {
    const { detail, depth, topic, owner } = place;
    const fields = fieldsOf(type);
    if (place.parts?.owner === type) return selectParts(place.parts);
    if (isConnection(type) || (detail === 'part' && rowsFieldOf(type)))
      return shared(keyOf(type, place), () => selectPage(type, place));
    if (isWrapper(type, fields, detail))
      return shared(keyOf(type, place), () =>
        selectPlanned(planWrapper(fields, detail, topic), type, place, true),
      );

    const about = topic ? fieldsAbout(topic, type, detail !== 'part') : [];
    const wanted = [...new Set(about.map(([field]) => field))];
    const waysBack = owner
      ? fields.objects.filter(({ field }) => !isList(field.type) && getNamedType(field.type) === owner)
      : [];
    const wayBack = waysBack.length === 1 && owner !== type ? waysBack[0]?.field : undefined;
    const aboutKey = about.map((path) => path.map(({ name }) => name).join('.')).join();
    const key = `record ${type.name} ${detail} ${depth} ${wayBack?.name} ${aboutKey}`;
    return shared(key, () =>
      selectPlanned(planRecord({ type, fields, detail, wanted, wayBack }, schema), type, place, false),
    );
  }

  function selectParts({ owner, field }: NestedList): Selected[] {
    const type = getNamedType(field.type) as TypeWithFields;
    return [...naming(owner), selectObject(leaf(field), select(type, { detail: 'row', depth: 1, owner }))];
  }

  function naming(owner: TypeWithFields): Selected[] {
    const { leaves, labels } = fieldsOf(owner);
    return leaves.flatMap(({ field, rank }) =>
      rank === RANK.id || labels.has(field.name) ? leaf(field) : [],
    );
  }

  /** The paths of the fields that a topic speaks of: the type's own and, with `inHolders`, those one level down. */
  function fieldsAbout(topic: Topic, type: TypeWithFields, inHolders: boolean): [Field, ...Field[]][] {
    const { leaves, objects } = fieldsOf(type);
    const paths: [Field, ...Field[]][] = [];
    for (const { field } of leaves) if (isAbout(topic, field, type)) paths.push([field]);
    for (const { field } of objects) {
      const inner = inHolders && isHolder(field) ? getNamedType(field.type) : undefined;
      const below = hasFields(inner) ? fieldsAbout(topic, inner, false) : [];
      // A scalar such as `name` is in every holder, and so says nothing of any.
      const holdsTopic = below.some(([held]) => isCompositeType(getNamedType(held.type)));
      if (!holdsTopic && !isAbout(topic, field, type)) continue;
      paths.push([field]);
      for (const path of below) paths.push([field, ...path]);
    }
    return paths;
  }

  function selectPlanned(
    { leaves, children }: Plan,
    type: TypeWithFields,
    place: Place,
    wraps: boolean,
  ): Selected[] {
    const { detail, depth, topic } = place;
    // A price that is cut off above its amount would say nothing.
    if (depth >= MAX_DEPTH + (detail === 'reference' && isValue(type) ? 1 : 0)) return leaves.map(leaf);
    const placeOf = ({ detail: inner, isOnTopic }: Plan['children'][number]): Place => {
      if (wraps) return { ...place, detail: inner, depth: depth + 1 };
      return isOnTopic && detail !== 'part'
        ? { detail: inner, depth, topic, owner: type }
        : { detail: inner, depth: depth + 1, owner: type };
    };
    const errors = detail === 'reference' ? [] : fieldsOf(type).errors;
    return [
      ...leaves.map(leaf),
      ...children.flatMap((child) => nested(child.field, placeOf(child))),
      ...errors.flatMap((field) => nested(field, { detail: 'row', depth: MAX_DEPTH })),
    ];
  }

  function selectPage(type: TypeWithFields, place: Place): Selected[] {
    const { leaves, objects } = fieldsOf(type);
    const rowPlace: Place = { ...place, detail: place.detail === 'full' ? 'row' : place.detail };
    const find = (fits: (field: Field) => boolean): Field | undefined =>
      objects.find(({ field }) => fits(field))?.field;
    const edges = find(({ name }) => name === 'edges');
    const nodes = find(
      (field) => field !== edges && (field === rowsFieldOf(type) || /^(?:nodes|items)$/.test(field.name)),
    );
    const edge = edges ? selectEdge(edges, rowPlace) : [];
    // An edge is worth its extra level only when it says something of its own, such as a role.
    const rows = nodes && edge.length <= 1 ? nested(nodes, rowPlace) : composite(edges, edge);
    if (rows.length === 0 && place.detail === 'part') return [];
    const info = find(({ name }) => /^(?:page_?info|pagination)$/i.test(name));
    return [...leaves.map(({ field }) => leaf(field)), ...rows, ...selectPageInfo(info, place)];
  }

  /** A list inside a record takes no cursor, so it only says whether it goes on. */
  function selectPageInfo(info: Field | undefined, { detail }: Place): Selected[] {
    const type = getNamedType(info?.type);
    const goesOn = detail === 'part' && hasFields(type) ? type.getFields().hasNextPage : undefined;
    return goesOn ? composite(info, [leaf(goesOn)]) : nested(info, { detail: 'row', depth: MAX_DEPTH });
  }

  function selectEdge(edges: Field, place: Place): Selected[] {
    const type = getNamedType(edges.type);
    if (!isCompositeType(type)) return [];
    const fields = hasFields(type) ? fieldsOf(type) : undefined;
    const node = fields?.objects.find(({ field }) => field.name === 'node')?.field;
    if (!fields || !node) return hasFields(type) && 'node' in type.getFields() ? [] : select(type, place);
    const own = fields.leaves.filter(({ field }) => field.name !== 'cursor').map(({ field }) => leaf(field));
    return [...own, ...nested(node, place)];
  }

  function nested(field: Field | undefined, place: Place): Selected[] {
    const type = getNamedType(field?.type);
    return isCompositeType(type) ? composite(field, select(type, place)) : [];
  }

  function composite(field: Field | undefined, selected: readonly Selected[]): Selected[] {
    if (!field || selected.length === 0) return [];
    const path = sizePathOf(field);
    return [selectObject(leaf(field), selected, path && [sizeArgument(path, pageSize)])];
  }

  return {
    below(field, kind, owner) {
      const type = getNamedType(field.type);
      if (!isCompositeType(type)) return [];
      const detail = isList(field.type) ? 'row' : 'full';
      const selected = select(type, { detail, depth: 1, topic: topicOf(field, kind), owner });
      return selected.length > 0 ? selected : [TYPENAME];
    },
    beside(owner) {
      const info = fieldsOf(owner).objects.find(({ field }) => /^page_?info$/i.test(field.name))?.field;
      return [...naming(owner), ...nested(info, { detail: 'row', depth: MAX_DEPTH })];
    },
    across(parts) {
      const { type } = parts.parent;
      return select(getNamedType(type) as GraphQLCompositeType, {
        detail: isList(type) ? 'row' : 'full',
        depth: 1,
        parts,
      });
    },
  };
}

function keyOf(type: GraphQLCompositeType, { detail, depth, topic, owner, parts }: Place): string {
  const about = topic ? `${topic.kind} ${topic.name} ${[...topic.inputs].sort().join()}` : '';
  return `${type.name} ${detail} ${depth} ${owner?.name} ${parts?.field.name} ${about}`;
}
