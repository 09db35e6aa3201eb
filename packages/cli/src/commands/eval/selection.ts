import { parse, type SelectionSetNode } from '@0no-co/graphql.web';

/** The keys that data can have at one level, each with those below it. */
export type Selection = Map<string, Selection>;

/** The keys of an operation's data. The members of a union are taken together. */
export function selectionOf(document: string): Selection {
  const { definitions } = parse(document);
  const fragments = definitions.filter((each) => each.kind === 'FragmentDefinition');

  function collect(set: SelectionSetNode | undefined, into: Selection = new Map()): Selection {
    for (const node of set?.selections ?? []) {
      if (node.kind === 'Field') {
        const key = (node.alias ?? node.name).value;
        into.set(key, collect(node.selectionSet, into.get(key)));
      } else if (node.kind === 'InlineFragment') {
        collect(node.selectionSet, into);
      } else {
        collect(fragments.find(({ name }) => name.value === node.name.value)?.selectionSet, into);
      }
    }
    return into;
  }
  return collect(definitions.find((each) => each.kind === 'OperationDefinition')?.selectionSet);
}
