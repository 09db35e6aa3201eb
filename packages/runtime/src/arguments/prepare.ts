import type { InputTypes } from '../catalog/input-types.ts';
import type { Variables } from '../base/json.ts';
import type { Repair } from '../catalog/result.ts';
import { describeRepairs } from './describe-repairs.ts';
import { refuseOpenFilters } from './open-filters.ts';
import { topLevelOf, type TopLevel } from './field-set.ts';
import { fitObject } from './fit.ts';
import { LimitReached } from './limits.ts';
import { hoistStrayKeys } from './moves.ts';
import { splitKey } from './pieces.ts';
import { refusalText } from './refusal.ts';
import { readArguments } from './unwrap.ts';
import { Walk, type CalledTool } from './walk.ts';

export type PreparedArguments =
  | {
      ok: true;
      /** Shares no object with the raw arguments. */
      variables: Variables;
      repairs: Repair[];
      /** A line that must lead the result's text. */
      notice?: string;
    }
  | { ok: false; text: string };

function fitVariables(walk: Walk, { sent, shown }: TopLevel, given: Variables): Variables | undefined {
  const { flat, allRows } = walk.tool;
  const namesInput = (key: string): boolean =>
    !shown.slots.has(key) && sent.spell(splitKey(key)[0]).some((name) => name === flat);
  if (flat === undefined || Object.keys(given).some(namesInput)) {
    return fitObject(walk, sent, hoistStrayKeys(walk, sent, given));
  }

  const input = fitObject(walk, shown, given) ?? {};
  // Sending no arguments at all is no way to ask for `input: {}`.
  if (walk.writes && !allRows && walk.problems.length === 0 && Object.keys(input).length === 0) {
    walk.refuse('a write needs at least one of its fields');
  }
  return { [flat]: input };
}

/** Repairs and validates a model's arguments in one walk over the tool's input types. */
export function prepareArguments(
  tool: CalledTool,
  types: InputTypes,
  raw: unknown,
  options: { nullMeansAbsent?: boolean } = {},
): PreparedArguments {
  const top = topLevelOf(tool, types);
  const walk = new Walk(tool, types, top, options.nullMeansAbsent ?? false);
  let variables: Variables | undefined;
  try {
    const given = readArguments(walk, top, raw);
    variables = given && fitVariables(walk, top, given);
    if (variables && tool.filters && walk.problems.length === 0) refuseOpenFilters(walk, variables);
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    walk.problems.unshift({ path: [], message: error.message, owner: top.shown, ownerDepth: 0 });
  }
  if (!variables || walk.problems.length > 0) return { ok: false, text: refusalText(tool.name, walk) };

  const { repairs } = walk;
  const notice = repairs.length > 0 ? describeRepairs(repairs).join(' ') : '';
  return notice === '' ? { ok: true, variables, repairs } : { ok: true, variables, repairs, notice };
}
