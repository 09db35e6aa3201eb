import type { Json } from '../base/json.ts';
import type { Catalog, CatalogTool } from './catalog.ts';
import type { InputTypes } from './input-types.ts';
import { findRowFilters, type FieldCall, type WrittenArguments } from './row-filters.ts';

const PARTIAL_NOTE = 'describe_tool explains inputs not shown.';
// Format 1 printed each document with one selection to a line.
const ALIAS = /^ *(\w+): (\w+)/gm;
const TOKEN = /"""(?:\\"""|[^])*?"""|"(?:[^"\\]|\\.)*"|[\w$.+-]+|[()[\]{}]/g;

/** Format 1 held some facts only in its text. They are read out once, here. */
export function fromFormat1(catalog: Catalog): Catalog {
  return { ...catalog, formatVersion: 2, tools: catalog.tools.map((tool) => withFacts(tool, catalog.types)) };
}

function withFacts(tool: CatalogTool, types: InputTypes): CatalogTool {
  const aliases = Array.from(
    tool.document.matchAll(ALIAS),
    ([, alias = '', field = '']): [string, string] => [alias, field],
  );
  const filters =
    tool.kind === 'mutation' ? findRowFilters(fieldCallsIn(tool.document), tool.variables, types) : [];
  return {
    ...tool,
    ...(filters.length > 0 && { filters }),
    ...(aliases.length > 0 && { aliases }),
    ...(tool.inputSchema.description?.endsWith(PARTIAL_NOTE) && { partial: true }),
  };
}

/** The fields that a printed document gives arguments to. */
function fieldCallsIn(document: string): FieldCall[] {
  const tokens = (document.match(TOKEN) ?? []).reverse();
  const isBefore = (closing: string): boolean => {
    if (tokens.length > 0 && tokens.at(-1) !== closing) return true;
    tokens.pop();
    return false;
  };
  const readFields = (closing: string): WrittenArguments => {
    const fields: WrittenArguments = {};
    while (isBefore(closing)) fields[tokens.pop() ?? ''] = readValue();
    return fields;
  };
  const readValue = (): Json => {
    const token = tokens.pop() ?? '';
    if (token === '{') return readFields('}');
    if (token.startsWith('$')) return { $: token.slice(1) };
    if (token.startsWith('"""')) return token.slice(3, -3);
    if (token !== '[')
      return /^(?:["\d-]|(?:true|false|null)$)/.test(token) ? (JSON.parse(token) as Json) : token;
    const items: Json[] = [];
    while (isBefore(']')) items.push(readValue());
    return items;
  };

  const calls: FieldCall[] = [];
  let depth = 0;
  let inOperation = true;
  for (let name = '', token = tokens.pop(); token !== undefined; name = token, token = tokens.pop()) {
    if (token === '{') depth++;
    else if (token === '}') depth--;
    else if (token === 'fragment' && depth === 0) inOperation = false;
    else if (token === '(' && depth > 0) {
      calls.push({ name, arguments: readFields(')'), isRoot: inOperation && depth === 1 });
    }
  }
  return calls;
}
