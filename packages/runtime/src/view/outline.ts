// Chooses what a view shows: first the least that is valid, then more, step by step, while it fits the budget.
import type { ToolInput } from '../catalog/catalog.ts';
import type { InputTypes } from '../catalog/input-types.ts';
import { namesDate } from '../catalog/usefulness.ts';
import { enumValues, SAMPLE_TOKENS, type Shape, shapesOf, type ViewField } from './fields.ts';

/** Optional objects deeper than this are only named. */
const MAX_DEPTH = 4;
const SMALL_OBJECT_FIELDS = 2;
const MAIN_FILTER_FIELDS = 5;

/** Upper bounds on the tokens of the fixed text that render.ts writes. */
const COST = {
  description: 3,
  requiredList: 4,
  leftOut: 8,
  andMore: 12,
  oneOf: 10,
  branch: 20,
  nullable: 18,
  cutList: 22,
  otherOperators: 10,
};

/** A field that the view shows, and how much of it. The root stands for the tool's arguments. */
export interface Outline {
  field: ViewField;
  parent: Outline | undefined;
  depth: number;
  /** Present on an input object. */
  shape: Shape | undefined;
  children: Map<ViewField, Outline>;
  showsProse: boolean;
  /** It lists every enum value, or names every field that it leaves out. Otherwise, the first few. */
  listsAll: boolean;
  nullable: boolean;
}

export function* walk(node: Outline): Generator<Outline> {
  yield node;
  for (const child of node.children.values()) yield* walk(child);
}

export function isOneOf(node: Outline | undefined): boolean {
  return node?.field.type.kind === 'object' && node.field.type.oneOf === true;
}

/** A comparator's other operators are named once for the whole tool, and not on each comparator. */
export function isComparator(node: Outline): boolean {
  return node.shape?.comparator !== undefined && node.parent !== undefined;
}

/** Whether the field's type is one that it already sits inside. */
function recurs(field: ViewField, parent: Outline | undefined): boolean {
  return parent !== undefined && (parent.field.type === field.type || recurs(field, parent.parent));
}

/** `{}` is no value of a @oneOf, so an outline that shows one with no branch cannot be used. */
function hasEmptyOneOf(node: Outline): boolean {
  return walk(node).some((part) => part.shape && isOneOf(part) && part.children.size === 0);
}

/** The tokens that a node adds to the view, apart from those of its children. */
function ownTokens(node: Outline): number {
  const { field, shape, children, listsAll } = node;
  let keywords = field.tokens + (node.nullable ? COST.nullable : 0);
  if (isOneOf(node.parent)) keywords += COST.branch + field.nameTokens;
  let words = node.showsProse ? field.proseTokens : 0;
  if (shape) {
    if (shape.hasRequired) keywords += COST.requiredList;
    words += shape.hintTokens + (isOneOf(node) ? COST.oneOf : 0);
    if (children.size < shape.fields.length && !isComparator(node)) {
      const names = children.keys().reduce((rest, shown) => rest - shown.nameTokens, shape.nameTokens);
      words += COST.leftOut + (listsAll ? names : Math.min(names, SAMPLE_TOKENS + COST.andMore));
    }
  } else if (field.type.kind === 'enum') {
    const { all, sample, allTokens, sampleTokens } = enumValues(field.type);
    keywords += listsAll ? allTokens : sampleTokens;
    if (!listsAll && sample !== all) words += COST.andMore;
  } else if (field.type.kind === 'object') words += COST.cutList;
  return keywords + words + (words > 0 || field.facts !== '' ? COST.description : 0);
}

/** The optional fields without which an argument, or the tool, would be of little use. */
function mainFields({ shape, depth, field }: Outline, tool: ToolInput): ViewField[] {
  if (!shape) return [];
  if (shape.isFilter && (field.name !== '' || tool.flat !== undefined))
    return shape.ranked.slice(0, MAIN_FILTER_FIELDS);
  if (depth === 0) return shape.ranked;
  if (shape.comparator) return [];
  // A mutation's object is what it writes. A query's is a sort order, or a filter of plain values.
  const values = shape.ranked.filter(({ type }) => type.kind !== 'object');
  return tool.kind === 'mutation' ? values : values.slice(0, MAIN_FILTER_FIELDS);
}

/** An outline that grows. Each step is taken only if the view then stays within `limit` tokens. */
export class Outliner {
  readonly root: Outline;
  /** Some step did not fit. */
  overflowed = false;
  #tokens: number;
  #leftOutOperators = new Set<string>();
  readonly #tool: ToolInput;
  readonly #types: InputTypes;

  constructor(field: ViewField, tool: ToolInput, types: InputTypes, overheadTokens: number) {
    this.#tool = tool;
    this.#types = types;
    this.#tokens = overheadTokens;
    this.root = this.#minimal(field, undefined, false);
    this.#payFor(this.root, 0, Infinity);
  }

  /** Adds what makes the tool usable, and names what is left out. */
  addEssentials(limit: number): void {
    const { root } = this;
    const showMain = (node: Outline): void => {
      for (const field of mainFields(node, this.#tool)) this.#show(node, field, limit, false);
    };
    const listAll = (which: (node: Outline) => boolean): void => {
      for (const node of walk(root).filter(which)) this.turnOn(node, 'listsAll', limit);
    };
    showMain(root);
    const objects = Map.groupBy(root.children.values(), (node) => node.shape?.isFilter);
    objects.get(true)?.forEach(showMain);
    listAll(({ shape, field }) => shape?.isFilter ?? field.required);
    listAll(() => true);
    objects.get(false)?.forEach(showMain);
    listAll(() => true);
    for (const node of root.children.values())
      if (node.field.required) this.turnOn(node, 'showsProse', limit);
  }

  /** Adds fields and their descriptions, level by level. */
  addDetail(limit: number, stopOnOverflow: boolean): void {
    for (let level = [this.root]; level.length > 0;) {
      for (const node of level) {
        for (const field of node.shape?.ranked ?? []) {
          if (stopOnOverflow && this.overflowed) return;
          this.#show(node, field, limit, true);
        }
      }
      level = level.flatMap((node) => [...node.children.values()]);
      level.sort((a, b) => Number(b.shape?.isFilter ?? 0) - Number(a.shape?.isFilter ?? 0));
      for (const node of level) this.turnOn(node, 'showsProse', limit);
    }
  }

  turnOn(node: Outline, detail: 'showsProse' | 'listsAll', limit: number): void {
    if (node[detail] || (detail === 'showsProse' && node.field.prose === '')) return;
    const before = ownTokens(node);
    node[detail] = true;
    node[detail] = this.#spend(ownTokens(node) - before, limit);
  }

  #show(parent: Outline, field: ViewField, limit: number, listsAll: boolean): void {
    if (parent.children.has(field)) return;
    const before = ownTokens(parent);
    const child = this.#addChild(parent, field, listsAll);
    if (child && !this.#payFor(child, ownTokens(parent) - before, limit)) parent.children.delete(field);
  }

  /** An optional object that recurs, lies too deep or would be blank is not added. */
  #addChild(parent: Outline, field: ViewField, listsAll: boolean): Outline | undefined {
    const isOptionalObject = !field.required && field.type.kind === 'object';
    if (isOptionalObject && (parent.depth >= MAX_DEPTH || recurs(field, parent))) return undefined;
    const child = this.#minimal(field, parent, listsAll);
    if (isOptionalObject && (child.children.size === 0 || hasEmptyOneOf(child))) return undefined;
    parent.children.set(field, child);
    return child;
  }

  /** The least that can be shown of a field: what it requires, and enough that no object is blank. */
  #minimal(field: ViewField, parent: Outline | undefined, listsAll: boolean): Outline {
    const { type, input, resolved } = field;
    // A required object can only recur through a list, so the cycle is cut there, with an empty one.
    const nests = type.kind === 'object' && !(resolved.list && recurs(field, parent));
    const shape = nests ? shapesOf(this.#types)(type.fields) : undefined;
    const offersNull =
      input.clearable === true || (this.#tool.clearable === true && this.#tool.kind === 'mutation');
    const nullable = offersNull && (input.nullable ?? !resolved.nonNull) && !isOneOf(parent);
    const depth = parent ? parent.depth + 1 : 0;
    const node: Outline = {
      field,
      parent,
      depth,
      shape,
      children: new Map(),
      showsProse: false,
      listsAll,
      nullable,
    };
    if (!shape) return node;
    // Naming a couple of values costs about as much as showing them.
    const isSmall = shape.fields.length <= SMALL_OBJECT_FIELDS;
    const { comparator } = shape;
    const operators = comparator && (namesDate(field.name) ? comparator.forDates : comparator.operators);
    for (const inner of shape.fields) {
      const isMain = operators?.includes(inner) || (isSmall && inner.type.kind !== 'object');
      if (inner.required || inner.input.authored || isMain) this.#addChild(node, inner, listsAll);
    }
    if (node.children.size > 0 || !parent) return node;
    if (shape.ranked.some((inner) => this.#addChild(node, inner, listsAll))) return node;
    if (!isOneOf(node) || !field.required) return node;
    // A required @oneOf shows a branch however deep it lies.
    const branch = shape.ranked
      .values()
      .filter((inner) => inner.resolved.list || !recurs(inner, node))
      .map((inner) => this.#minimal(inner, node, listsAll))
      .find((child) => !hasEmptyOneOf(child));
    if (branch) node.children.set(branch.field, branch);
    return node;
  }

  #payFor(subtree: Outline, parentTokens: number, limit: number): boolean {
    const operators = new Set(this.#leftOutOperators);
    let tokens = parentTokens;
    for (const node of walk(subtree)) {
      tokens += ownTokens(node);
      if (!node.shape || !isComparator(node)) continue;
      for (const field of node.shape.fields) {
        if (node.children.has(field) || operators.has(field.name)) continue;
        tokens += field.nameTokens + (operators.size === 0 ? COST.otherOperators : 0);
        operators.add(field.name);
      }
    }
    if (!this.#spend(tokens, limit)) return false;
    this.#leftOutOperators = operators;
    return true;
  }

  #spend(tokens: number, limit: number): boolean {
    const fits = tokens <= 0 || this.#tokens + tokens <= limit;
    if (fits) this.#tokens += tokens;
    else this.overflowed = true;
    return fits;
  }
}
