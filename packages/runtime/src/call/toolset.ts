import type { Dialect } from '../catalog/catalog.ts';
import type { InputTypes } from '../catalog/input-types.ts';
import { ConfigError } from '../base/errors.ts';
import type { FunctionTool } from '../tools/function-tool.ts';
import type { Embedder } from '../model/driver.ts';
import { nearest } from '../base/nearest.ts';
import { createToolbox, type Toolbox } from '../model/search/toolbox.ts';
import { BUILT_IN_TOOL_NAMES } from '../catalog/built-in-names.ts';
import type { Tool } from './run.ts';

export interface OfferOptions {
  /** The form of the schemas that the model is shown. @defaultValue 'default' */
  dialect?: Dialect;
  /** Makes tool search match by meaning as well as by words. */
  embedder?: Embedder;
  /** Above this many tokens of tools, the model is offered the best ones and a search tool. */
  maxToolTokens?: number;
}

/** What every toolset of one executor shares. */
export interface ToolsetScope extends OfferOptions {
  types: InputTypes;
  /** Every tool of the executor, whatever its roles. */
  all: ReadonlyMap<string, Tool>;
}

const MAX_KEPT_VIEWS = 64;
const MAX_LISTED_TOOLS = 20;

const identities = new WeakMap<FunctionTool, number>();
let lastIdentity = 0;

function identityOf(tool: FunctionTool): number {
  if (!identities.has(tool)) identities.set(tool, ++lastIdentity);
  return identities.get(tool) ?? 0;
}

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

/** The tools that one role, or one narrowed view of it, may call. Views are kept, with their search index. */
export class Toolset {
  readonly tools: readonly Tool[];
  readonly toolbox: Toolbox;
  readonly #byName: Map<string, Tool>;
  readonly #scope: ToolsetScope;
  readonly #roles: readonly (string | undefined)[];
  readonly #views = new Map<string, Toolset>();

  /** Keeps the candidates that every one of `roles` may call. */
  constructor(scope: ToolsetScope, candidates: readonly Tool[], roles: readonly (string | undefined)[]) {
    const allowed = (tool: Tool): boolean =>
      roles.every((role) => !tool.roles || (role !== undefined && tool.roles.includes(role)));
    this.#byName = indexByName(candidates.filter(allowed));
    this.#scope = scope;
    this.#roles = roles;
    this.tools = Object.freeze([...this.#byName.values()]);
    this.toolbox = createToolbox({ ...scope, tools: this.tools });
  }

  get(name: string): Tool | undefined {
    return this.#byName.get(name);
  }

  narrow(
    role: string | undefined,
    only: readonly string[] | undefined,
    add: readonly FunctionTool[],
  ): Toolset {
    if (role === undefined && !only && add.length === 0) return this;
    const key = JSON.stringify([role, only, add.map(identityOf)]);
    let view = this.#views.get(key);
    if (!view) {
      const kept = only ? only.flatMap((name) => this.#named(name, add)) : this.tools;
      view = new Toolset(this.#scope, [...kept, ...add], role ? [...this.#roles, role] : this.#roles);
      if (this.#views.size >= MAX_KEPT_VIEWS) this.#views.clear();
      this.#views.set(key, view);
    }
    return view;
  }

  /** Built from this set alone, so that a tool outside the role answers exactly as an unknown one does. */
  unknownToolText(name: string): string {
    const opening = `No tool named ${JSON.stringify(name)}.`;
    const closest = nearest(name, this.#byName.keys());
    if (this.tools.length === 0) return `${opening} You have no tools: answer in words.`;
    if (closest.length > 0) return `${opening} Closest: ${closest.join(', ')}.`;
    if (this.tools.length > MAX_LISTED_TOOLS) return `${opening} Use a tool that you were offered.`;
    return `${opening} The tools are: ${[...this.#byName.keys()].join(', ')}.`;
  }

  #named(name: string, add: readonly FunctionTool[]): Tool[] {
    const tool = this.#byName.get(name);
    if (tool) return [tool];
    if (this.#scope.all.has(name) || add.some((added) => added.name === name)) return [];
    const [closest] = nearest(name, this.#scope.all.keys());
    throw new ConfigError(`No tool named "${name}".${closest ? ` Closest match: "${closest}".` : ''}`);
  }
}
