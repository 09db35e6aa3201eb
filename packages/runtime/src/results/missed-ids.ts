import type { InputFields, InputTypes } from '../catalog/input-types.ts';
import { isRequired, resolveType, type ResolvedType } from '../catalog/resolve-type.ts';
import { isRecord, type Variables } from '../base/json.ts';
import type { Outcome } from '../catalog/result.ts';
import type { Tool } from '../call/run.ts';
import { splitWords } from '../base/words.ts';
import { userErrorsIn } from './user-errors.ts';

const ABOUT_AN_ID = /not.?found|not exist|no such|\bid\b/i;
const SELECTS_AN_ID = /^ *id$/m;
const MAX_ADVISED_IDS = 3;

/** Small models make ids up, and after a bare `null` they give up or try the same one again. */
export interface IdAdvice {
  /** The ids that the call gave. */
  ids: string[];
  /** Says how to get the right ones. */
  text: string;
  /** The tools that `text` names for that. */
  finders: string[];
  /** What to do once they have answered. */
  retry: string;
}

interface GivenId {
  name: string;
  value: string;
  /** The other ways to say which thing is meant, when the id is one field of a @oneOf input. */
  alternatives: string[];
}

function formOf(type: ResolvedType): string | undefined {
  return type.list ? formOf(type.item) : type.type.kind === 'scalar' ? type.type.form : undefined;
}

/** A payload that holds more than its errors may be that of a write that partly ran. */
function showsWork(data: unknown): boolean {
  const isWork = ([key, value]: [string, unknown]): boolean =>
    !/error|^(?:__typename|message|code)$/i.test(key) && [value].flat().some(Boolean);
  return Object.values(data ?? {}).some(
    (payload) => !isRecord(payload) || Object.entries(payload).some(isWork),
  );
}

/** Whether the call found nothing, or was refused over an id. Never after a write that may have run. */
export function mayHaveMissed({ status, data, errors = [] }: Outcome, tool: Tool): boolean {
  if (!('document' in tool)) return false;
  const writes = tool.kind === 'mutation';
  if (writes && status === 'ok') {
    return userErrorsIn(data, tool).some((error) => ABOUT_AN_ID.test(error)) && !showsWork(data);
  }
  if (writes && status !== 'failed') return false;
  if (isRecord(data) && Object.values(data).some((value) => value !== null)) return false;
  return status === 'ok' || errors.some(({ message, code }) => ABOUT_AN_ID.test(`${code} ${message}`));
}

function idsIn(values: Variables, fields: InputFields, types: InputTypes, oneOf = false): GivenId[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const value = Object.hasOwn(values, name) ? values[name] : null;
    if (value === null) return [];
    const type = resolveType(field.type, types);
    if (!type.list && type.type.kind === 'object' && isRecord(value)) {
      return idsIn(value, type.type.fields, types, type.type.oneOf);
    }
    const alternatives = oneOf ? Object.keys(fields).filter((other) => other !== name) : [];
    return formOf(type) === 'id' ? { name, value: [value].flat().map(String).join(' '), alternatives } : [];
  });
}

const nounsOf = (text: string): string[] => splitWords(text).map((word) => word.replace(/s$/, ''));

/** The query most likely to give the id of `subject`: one that needs no id, and best of all takes a name. */
function finderOf(subject: string, tools: readonly Tool[], types: InputTypes): Tool | undefined {
  const scoreOf = (tool: Tool): number => {
    if (tool.kind !== 'query' || !('document' in tool) || !SELECTS_AN_ID.test(tool.document)) return 0;
    const needs = Object.values(tool.variables)
      .filter(isRequired)
      .map(({ type }) => formOf(resolveType(type, types)));
    const says = (text: string): boolean => nounsOf(text).includes(subject);
    if (needs.some((form) => form !== 'string') || !says(`${tool.name} ${tool.description}`)) return 0;
    return 1 + Number(says(tool.name)) + 2 * Math.sign(needs.length);
  };
  return tools.filter((tool) => scoreOf(tool) > 0).sort((a, b) => scoreOf(b) - scoreOf(a))[0];
}

/** `orderId` is an order's. A bare `id` is that of what the tool's name ends in. */
function subjectOf(idName: string, tool: Tool): string | undefined {
  const nouns = nounsOf(`${tool.name} ${idName}`);
  return nouns.findLast((word) => word !== 'id' && word !== 'by');
}

/** What to do after a miss, or nothing when the call had no id. */
export function adviceOnIds(
  tool: Tool,
  variables: Variables,
  offered: readonly Tool[],
  types: InputTypes,
): IdAdvice | undefined {
  const ids = idsIn(variables, tool.variables, types).slice(0, MAX_ADVISED_IDS);
  if (ids.length === 0) return undefined;
  const others = offered.filter((other) => other !== tool);
  const steps = new Set(['Do not guess an id.']);
  const sources = new Map<string, string>();
  for (const { name, alternatives } of ids) {
    const finder = finderOf(subjectOf(name, tool) ?? name, others, types)?.name;
    if (alternatives.length > 0) {
      steps.add(`Call ${tool.name} again, with ${alternatives.join(' or ')}.`);
    } else if (finder) {
      steps.add(`Call ${finder} to get the right ${name}.`);
      sources.set(name, finder);
    }
  }
  const found = Array.from(sources, ([name, finder]) => `the ${name} that ${finder} gave`);
  return {
    ids: ids.map(({ value }) => value),
    text: [...steps].join(' '),
    finders: [...sources.values()],
    retry: `Call ${tool.name} again with ${found.join(' and ')}.`,
  };
}
