import type { ToolInput } from '../catalog/catalog.ts';
import type { Paging } from '../catalog/rows.ts';
import type { InputTypes } from '../catalog/input-types.ts';
import type { Repair } from '../catalog/result.ts';
import { movesOrDrops } from './describe-repairs.ts';
import type { FieldSet, TopLevel } from './field-set.ts';
import {
  LimitReached,
  MAX_ARGUMENT_CHARS,
  MAX_ARGUMENT_DEPTH,
  MAX_PROBLEMS,
  MAX_REPORTED_REPAIRS,
  TOO_DEEP,
  TOO_LARGE,
  TOO_WRONG,
} from './limits.ts';
import { repairValues, type RepairValues } from './repair-values.ts';

export type Path = (string | number)[];

export type RepairKind =
  | 'json-text'
  | 'sloppy-json'
  | 'extra-wrapper'
  | 'key-spelling'
  | 'path-key'
  | 'moved-key'
  | 'scalar-spelling'
  | 'enum-spelling'
  | 'one-for-list'
  | 'placeholder';

export interface Problem {
  path: Path;
  /** A function where the wording is costly: few problems are shown. */
  message: string | (() => string);
  /** The input object that it was found in, and how much of the path leads there. */
  owner: FieldSet;
  ownerDepth: number;
}

/** What the walk needs to know of a tool. */
export type CalledTool = ToolInput & { name: string; paging?: Paging };

export function formatPath(path: Path): string {
  let text = '';
  for (const step of path) {
    if (typeof step === 'number') text += `[${step}]`;
    else if (/^[\w$]{1,64}$/.test(step)) text += text === '' ? step : `.${step}`;
    else text += `${text === '' ? '' : '.'}${JSON.stringify(step.slice(0, 40))}`;
  }
  return text;
}

/** Where one pass over a call's arguments is, and what it has found. */
export class Walk {
  readonly path: Path = [];
  readonly repairs: Repair[] = [];
  readonly problems: Problem[] = [];
  readonly tool: CalledTool;
  readonly types: InputTypes;
  readonly variables: FieldSet;
  readonly writes: boolean;
  /** Null goes wherever the type allows it. */
  readonly takesNull: boolean;
  readonly nullMeansAbsent: boolean;
  owner: FieldSet;
  ownerDepth = 0;
  #chars = 0;

  constructor(tool: CalledTool, types: InputTypes, top: TopLevel, nullMeansAbsent: boolean) {
    this.tool = tool;
    this.variables = top.sent;
    this.owner = top.shown;
    this.types = types;
    this.writes = tool.kind === 'mutation';
    this.takesNull = !this.writes || tool.clearable === true;
    this.nullMeansAbsent = nullMeansAbsent;
  }

  enter(step: string | number): void {
    if (this.path.push(step) > MAX_ARGUMENT_DEPTH) throw new LimitReached(TOO_DEEP);
    this.count(typeof step === 'string' ? step.length + 4 : 2);
  }

  leave(): void {
    this.path.pop();
  }

  count(chars: number): void {
    this.#chars += chars;
    if (this.#chars > MAX_ARGUMENT_CHARS) throw new LimitReached(TOO_LARGE);
  }

  repair(kind: RepairKind, values: RepairValues, ...keys: string[]): void {
    // A move or a drop is always told, so too many of them are refused.
    if (this.repairs.length >= MAX_REPORTED_REPAIRS && !movesOrDrops(kind)) return;
    if (this.repairs.length >= MAX_PROBLEMS) throw new LimitReached(TOO_WRONG);
    const repair = { path: formatPath([...this.path, ...keys]), kind };
    this.repairs.push(repair);
    repairValues.set(repair, values);
  }

  refuse(message: Problem['message'], key?: string): undefined {
    const path = key === undefined ? [...this.path] : [...this.path, key];
    this.problems.push({ path, message, owner: this.owner, ownerDepth: this.ownerDepth });
    if (this.problems.length >= MAX_PROBLEMS) throw new LimitReached(TOO_WRONG);
    return undefined;
  }

  /** Makes `set` the object that later problems are found in. */
  open(set: FieldSet, depth = this.path.length): void {
    this.owner = set;
    this.ownerDepth = depth;
  }
}
