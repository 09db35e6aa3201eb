import { ConfigError } from '../base/errors.ts';
import { memoize } from '../base/memoize.ts';
import { closestMatch, nearest } from '../base/nearest.ts';
import { BUILT_IN_TOOL_NAMES } from '../catalog/built-in-names.ts';
import type { Tool } from './tool.ts';

const MAX_KEPT_SUBSETS = 64;
const MAX_LISTED_TOOLS = 20;

let toolsSeen = 0;
const serialNumberOf = memoize((_tool: Tool) => ++toolsSeen);

export function indexByName(tools: readonly Tool[]): Map<string, Tool> {
  const byName = new Map<string, Tool>();
  for (const tool of tools) {
    if ((byName.get(tool.name) ?? tool) !== tool) {
      throw new ConfigError(`Two tools are named "${tool.name}". Rename one of them.`);
    }
    if (BUILT_IN_TOOL_NAMES.includes(tool.name)) {
      throw new ConfigError(`"${tool.name}" is the name of a built-in tool. Rename yours.`);
    }
    byName.set(tool.name, tool);
  }
  return byName;
}

/** The tools that one role, or one narrowed view of it, may call. */
export class AllowedTools {
  readonly list: readonly Tool[];
  readonly #byName: Map<string, Tool>;
  readonly #executorTools: ReadonlyMap<string, Tool>;
  readonly #roles: readonly (string | undefined)[];
  /** Kept, so that each one's search index is built once. */
  readonly #subsets = new Map<string, AllowedTools>();

  /** Keeps the candidates that every one of `roles` may call. */
  constructor(
    executorTools: ReadonlyMap<string, Tool>,
    roles: readonly (string | undefined)[],
    candidates: readonly Tool[] = [...executorTools.values()],
  ) {
    const allowed = (tool: Tool): boolean =>
      roles.every((role) => !tool.roles || (role !== undefined && tool.roles.includes(role)));
    this.#byName = indexByName(candidates.filter(allowed));
    this.#executorTools = executorTools;
    this.#roles = roles;
    this.list = Object.freeze([...this.#byName.values()]);
  }

  get(name: string): Tool | undefined {
    return this.#byName.get(name);
  }

  narrow(role: string | undefined, only: readonly string[] | undefined, add: readonly Tool[]): AllowedTools {
    if (role === undefined && !only && add.length === 0) return this;
    const key = JSON.stringify([role, only, add.map(serialNumberOf)]);
    let subset = this.#subsets.get(key);
    if (!subset) {
      const kept = only ? only.flatMap((name) => this.#named(name, add)) : this.list;
      const roles = role ? [...this.#roles, role] : this.#roles;
      subset = new AllowedTools(this.#executorTools, roles, [...kept, ...add]);
      if (this.#subsets.size >= MAX_KEPT_SUBSETS) this.#subsets.clear();
      this.#subsets.set(key, subset);
    }
    return subset;
  }

  /** Built from this set alone, so that a tool outside the role answers exactly as an unknown one does. */
  unknownToolText(name: string): string {
    const opening = `No tool named ${JSON.stringify(name.slice(0, 100))}.`;
    const closest = nearest(name, this.#byName.keys());
    if (this.list.length === 0) return `${opening} You have no tools: answer in words.`;
    if (closest.length > 0) return `${opening} Closest: ${closest.join(', ')}.`;
    if (this.list.length > MAX_LISTED_TOOLS) return `${opening} Use a tool that you were offered.`;
    return `${opening} The tools are: ${[...this.#byName.keys()].join(', ')}.`;
  }

  #named(name: string, add: readonly Tool[]): Tool[] {
    const tool = this.#byName.get(name);
    if (tool) return [tool];
    if (this.#executorTools.has(name) || add.some((added) => added.name === name)) return [];
    throw new ConfigError(`No tool named "${name}".${closestMatch(name, this.#executorTools.keys())}`);
  }
}
