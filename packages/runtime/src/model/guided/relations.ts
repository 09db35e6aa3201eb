// How the tools' records hang together, as far as their lists tell.
import { splitWords, wordsOf } from '../../base/words.ts';
import type { AllowedTools } from '../../tools/allowed-tools.ts';
import { findersIn, recordWordsIn, type FoundBy } from '../../tools/finders.ts';
import { needsApproval, type Tool } from '../../tools/tool.ts';
import { inputsOf, nameOf, type Input } from './inputs.ts';
import { stemsOf } from './sentence.ts';

const CREATES = /^(?:create|add|insert|new|open|register|book|raise)$/;
const READS = new Set(stemsOf('get find fetch one details'));

/** The list of the type that a tool is named for: `pets`, for `pet(id)` and for `createPet`. */
export function listOfType(tools: AllowedTools, { name }: Tool): FoundBy | undefined {
  const words = ` ${stemsOf(name).join(' ')} `;
  return [...findersIn(tools).values()]
    .filter(
      ({ finder }) =>
        words.includes(` ${stemsOf(recordWordsIn(tools, finder.type)).join(' ')} `) && !finder.only,
    )
    .sort((a, b) => b.finder.type.length - a.finder.type.length)[0];
}

/** A tool's inputs. One that takes a record's number or code refers to that record, as an id does. */
export function keyedInputsOf(tools: AllowedTools, tool: Tool): Input[] {
  const own = listOfType(tools, tool);
  const picksOwn =
    tool.kind === 'query' ? !tool.rows : !splitWords(tool.name).some((word) => CREATES.test(word));
  const finders = [...findersIn(tools).values()];
  // `order(id: ID, number: String)` needs one of the two, and the id takes a number too.
  const id =
    tool.kind === 'query' &&
    picksOwn &&
    inputsOf(tool).every(
      ({ isRequired, path }) => !isRequired && Object.hasOwn(own?.tool.rows?.fields ?? {}, path),
    ) &&
    inputsOf(tool).find(
      ({ path, reference }) => path === 'id' && reference?.findable && reference.type === own?.finder.type,
    );
  if (id) return [{ ...id, isRequired: true }];
  return inputsOf(tool).map((input) => {
    if (!input.isRequired || input.isList || (input.kind !== 'text' && input.kind !== 'number')) return input;
    const keyOf = (by: FoundBy): string | undefined =>
      by.finder.labels.find(
        (label) =>
          !/\.|name$|title|subject|summary|description|address|mail/i.test(label) &&
          (input.name === `${nameOf(by.finder.type)} ${nameOf(label)}` ||
            ((label === by.tool.rows?.id || (picksOwn && !own && /^(?:barcode|sku|isbn)$/.test(label))) &&
              input.name === nameOf(label)) ||
            (by === own &&
              picksOwn &&
              input.name === nameOf(label) &&
              (tool.kind === 'query' || !tool.references?.some(({ subject }) => subject)))),
      );
    const by = finders.find((each) => keyOf(each) && (each === own || tool.kind === 'mutation'));
    if (!by || (by === own && !picksOwn)) return input;
    const reference = { path: input.path, type: by.finder.type, findable: true } as const;
    return { ...input, kind: 'reference', name: nameOf(by.finder.type), reference, key: keyOf(by) };
  });
}

/** The list that has the record which a query reads by its id or its key, if it is such a query. */
export function listBehind(tools: AllowedTools, tool: Tool): FoundBy | undefined {
  if (tool.kind !== 'query' || tool.rows) return undefined;
  const [input, ...more] = keyedInputsOf(tools, tool).filter(({ isRequired }) => isRequired);
  const by = more.length === 0 ? listOfType(tools, tool) : undefined;
  return by && by.finder.type === input?.reference?.type ? by : undefined;
}

/** The query that gives one row of a list in full. */
export interface Detail {
  tool: Tool;
  /** The input that picks the record, and the field of a row that it takes. */
  path: string;
  field: string;
}

export function detailOf(tools: AllowedTools, { rows }: Tool): Detail | undefined {
  const words = stemsOf(rows?.type ?? '');
  // `orderHistory(id)` gives something else than the order.
  const tool = tools.list.find(
    (each) =>
      stemsOf(each.name.replace(/_?by(?:[A-Z_]\w*)?$|By\w+$/, '')).every(
        (stem) => words.includes(stem) || READS.has(stem),
      ) &&
      !needsApproval(each) &&
      listBehind(tools, each)?.finder.type === rows?.type,
  );
  const input = tool && keyedInputsOf(tools, tool).find(({ isRequired }) => isRequired);
  return input && { tool, path: input.path, field: input.key ?? rows?.id ?? 'id' };
}

/** It only counts or sums a list that can be worked through, with any condition. */
export function onlyCounts(tools: AllowedTools, tool: Tool): boolean {
  if (tool.kind !== 'query') return false;
  if (/count$|aggregate/i.test(tool.name)) return listOfType(tools, tool) !== undefined;
  const lists = tools.list.filter(({ rows }) => rows?.id);
  return tool.rows
    ? lists.some((list) => countsGroupsOf(tool, list))
    : lists.some((list) => sharesFilter(tool, list));
}

/** Its rows are the counts for each value of one of the list's choices. */
function countsGroupsOf({ name, rows }: Tool, list: Tool): boolean {
  const fields = Object.keys(rows?.fields ?? {});
  return (
    /summary|stats|breakdown/i.test(name) &&
    !rows?.id &&
    fields.includes('count') &&
    fields.some((path) => list.rows?.fields[path] === 'enum')
  );
}

/** It takes the list's own filter, and not to give the first row that fits. */
function sharesFilter({ name, variables }: Tool, list: Tool): boolean {
  const own = Object.values(list.variables).map(({ type }) => type);
  return (
    !/\b(?:first|one)\b/.test(wordsOf(name)) &&
    Object.values(variables).some(
      ({ type }) => /(?:filter|where|bool_exp)\w*$/i.test(type) && own.includes(type),
    )
  );
}
