import type { Variables } from '../base/json.ts';
import { valueAt, withValueAt } from '../base/paths.ts';
import type { ToolDefinition } from '../catalog/catalog.ts';
import type { InputField, InputTypes } from '../catalog/input-types.ts';
import { namedType, resolveType } from '../catalog/resolve-type.ts';

export type PagedTool = Pick<ToolDefinition, 'variables' | 'paging' | 'rows'> & { types: InputTypes };

/** The input at a dotted path of the variables. */
export function inputAt({ variables, types }: PagedTool, path: string | undefined): InputField | undefined {
  const [name = '', ...keys] = path?.split('.') ?? [];
  return keys.reduce<InputField | undefined>((input, key) => {
    const type = input && namedType(resolveType(input.type, types)).type;
    return type?.kind === 'object' ? type.fields[key] : undefined;
  }, variables[name]);
}

/** Sets a paging input. An input object that was left out starts from its default, which may hold a filter. */
export function withInput(
  tool: PagedTool,
  variables: Variables,
  path: string | undefined,
  value: unknown,
): Variables {
  if (path === undefined) return variables;
  const [name = ''] = path.split('.');
  const fallback = value !== undefined && variables[name] === undefined && tool.variables[name]?.default;
  return withValueAt(fallback ? { ...variables, [name]: fallback } : variables, path, value);
}

/** The variables without a page's size or position. */
export function withoutPaging(tool: PagedTool, variables: Variables): Variables {
  const { defaultSize: _size, ...paths } = tool.paging ?? {};
  return Object.values(paths).reduce((rest, path) => withValueAt(rest, path, undefined), variables);
}

/** The variables, with the default page size where they ask for none. */
export function withPageSize(tool: PagedTool, variables: Variables): Variables {
  const { size, backwardSize, before, page, offset, defaultSize } = tool.paging ?? {};
  const isGiven = (path: string | undefined): boolean => valueAt(variables, path) != null;
  if (defaultSize === undefined || isGiven(size) || isGiven(backwardSize)) return variables;
  // A server that takes both styles has another size for page numbers, and refuses a mix.
  if (offset !== undefined && isGiven(page)) return variables;
  const target = isGiven(before) ? (backwardSize ?? size) : (size ?? backwardSize);
  // A null that was given stays null, as any argument that fits does.
  return valueAt(variables, target) === null ? variables : withInput(tool, variables, target, defaultSize);
}
