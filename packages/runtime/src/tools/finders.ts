import { memoize } from '../base/memoize.ts';
import { recordWords } from '../base/words.ts';
import type { Finder } from '../catalog/references.ts';
import { isRequired } from '../catalog/resolve-type.ts';
import type { AllowedTools } from './allowed-tools.ts';
import type { Tool } from './tool.ts';

export interface FoundBy {
  tool: Tool;
  finder: Finder;
}

/** The best finder of each type, among the tools that a run may call. */
export const findersIn = memoize(({ list }: AllowedTools): Map<string, FoundBy> => {
  const all = list.flatMap((tool) => (tool.finds ?? []).map((finder) => ({ tool, finder })));
  return new Map(all.sort((a, b) => b.finder.rank - a.finder.rank).map((each) => [each.finder.type, each]));
});

export function canList({ tool, finder }: FoundBy): boolean {
  return !finder.searches.some(
    ({ path }) => path in tool.variables && isRequired(tool.variables[path] ?? { type: '' }),
  );
}

/** The words for a type's records. Graphene calls a customer `CustomerType`, though its list is `customers`. */
export function recordWordsIn(tools: AllowedTools, type: string): string {
  const list = findersIn(tools).get(type)?.tool.name;
  return list && !/type/i.test(list) ? recordWords(type).replace(/ type$/, '') : recordWords(type);
}
