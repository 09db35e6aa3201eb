// How the tools' records hang together, as far as their lists tell.
import type { AllowedTools } from '../../tools/allowed-tools.ts';
import { findersIn, type FoundBy } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Evidence } from './evidence.ts';
import { inputsOf, nameOf } from './inputs.ts';
import { stemsOf } from './sentence.ts';

/** The list of the type that a tool is named for: `pets`, for `pet(id)` and for `createPet`. */
export function listOfType(tools: AllowedTools, { name }: Tool): FoundBy | undefined {
  const words = ` ${stemsOf(name).join(' ')} `;
  return [...findersIn(tools).values()]
    .filter(({ finder }) => words.includes(` ${stemsOf(finder.type).join(' ')} `) && !finder.only)
    .sort((a, b) => b.finder.type.length - a.finder.type.length)[0];
}

/** The list that has the record which a query reads by its id, if it is such a query. */
export function listBehind(tools: AllowedTools, tool: Tool): FoundBy | undefined {
  const [input, ...more] = inputsOf(tool).filter(({ isRequired }) => isRequired);
  const by = tool.kind === 'query' && !tool.rows && more.length === 0 ? listOfType(tools, tool) : undefined;
  return by && by.finder.type === input?.reference?.type ? by : undefined;
}

/** It only counts or sums a list that can be worked through, with any condition. */
export function onlyCounts(tools: AllowedTools, tool: Tool): boolean {
  return (
    tool.kind === 'query' && /count$|aggregate/i.test(tool.name) && listOfType(tools, tool) !== undefined
  );
}

export interface Relation {
  /** The field of a row that has the related record's id. */
  idPath: string;
  by: FoundBy;
}

/** A related record that has a field which the request asks for and these rows lack: the phone of a pet's owner. */
export function relationAskedOf(evidence: Evidence, { rows }: Tool): Relation | undefined {
  const { tools } = evidence.reader.run;
  const paths = Object.keys(rows?.fields ?? {});
  const held = new Set(paths.map((path) => path.split('.').at(-1)));
  for (const idPath of paths.filter((path) => /^\w+\.id$/.test(path))) {
    const name = nameOf(idPath);
    const type = tools.list.flatMap(inputsOf).find((input) => input.name === name && input.reference?.type)
      ?.reference?.type;
    const by = [...findersIn(tools).values()].find(({ finder }) =>
      type ? finder.type === type : nameOf(finder.type) === name,
    );
    const fields = Object.keys(by?.tool.rows?.fields ?? {}).filter(
      (path) => !path.includes('.') && !held.has(path),
    );
    if (by && fields.some((path) => evidence.says(path.replace(/Name$/, '')))) return { idPath, by };
  }
  return undefined;
}
