import { isRecord, type Json } from '../base/json.ts';
import { wordsOf } from '../base/words.ts';
import type { InputField, InputFields, InputTypes } from './input-types.ts';
import { isRequired, namedType, resolveType } from './resolve-type.ts';

/** A field's arguments as its operation writes them. `{ $: 'name' }` stands for a variable. */
export type WrittenArguments = Record<string, Json>;

/** The inputs of a write that choose which rows it changes. */
export interface RowFilter {
  arguments: WrittenArguments;
  /** The argument that holds `keys`, when they are not arguments themselves. In a list, each item does. */
  within?: string;
  /** A row is changed when it meets all of these. */
  keys: string[];
}

/** A field that a mutation calls with arguments. */
export interface FieldCall {
  name: string;
  arguments: WrittenArguments;
  isRoot: boolean;
}

interface Input {
  name: string;
  /** Unknown for a literal and for a bound variable. */
  typeName?: string;
  isList: boolean;
  isOptional: boolean;
  /** Those of an input object, as far as they are known. */
  fields?: () => Input[];
}

const REMOVES =
  /\b(?:delete|remove|destroy|purge|erase|drop|clear|prune|wipe|trash|archive|cancel|close|revoke|expire)\b/;
const EDITS = /\b(?:update|edit|patch|modify|change)\b/;
const ADDS = /\b(?:create|insert|add|save|upsert)\b/;
const READS = /\b(?:export|search|preview|count)\b/;
const REPLACES = /\b(?:set|sync|refresh|import|generate|reorder|replace|upload)\b/;
const PLURAL =
  /\b(?!(?:settings|preferences|details|options|credentials|alias|news|series)\b)\w{2,}[^\Wsui]s\b/;

const FILTER_NAME = /^(?:where|filters?|conditions?|criteria|match|selector|query)$/;
const FILTER_TYPE = /\b(?:bool exp|where|filters?)(?: unique)?(?: input)?$/;
const EXCLUDES = /^(?:not|except|exclude|excluding|unless|without|keep)\b/;
const NEW_VALUES =
  /^(?:set|inc|update|input|object|values?|changes|fields|attributes)$|\b(?:patch|data)$|^(?:new|set|to)\b/;
const CHOOSES_NO_ROW =
  /^(?:client mutation id|idempotency key|reason|note|comment|dry run|force|confirm(?:ed)?|notify|cascade|hard|soft|permanent(?:ly)?|limit|at most|first|take|skip|offset|order by|sort(?: by)?|error policy)$|^(?:include|send|notify|skip|return) /;

/** Whether a write's name says that it is for many rows. */
export function namesManyRows(name: string): boolean {
  const words = wordsOf(name);
  if (/ by (?:pk|id)$/.test(words)) return false;
  return /\b(?:many|bulk|batch|multiple)\b/.test(words) || PLURAL.test(words);
}

export function variableIn(value: unknown): string | undefined {
  return isRecord(value) && typeof value.$ === 'string' ? value.$ : undefined;
}

function typedInput(name: string, field: InputField, types: InputTypes): Input {
  const resolved = resolveType(field.type, types);
  const { name: typeName, type } = namedType(resolved);
  const input = { name, typeName, isList: resolved.list, isOptional: !isRequired(field) };
  if (type.kind !== 'object') return input;
  const fields = (): Input[] =>
    Object.entries(type.fields).map(([key, inner]) => typedInput(key, inner, types));
  return { ...input, fields };
}

function writtenInputs(written: WrittenArguments, variables: InputFields, types: InputTypes): Input[] {
  return Object.entries(written).map(([name, value]) => {
    const variable = variableIn(value);
    const field = variable === undefined ? undefined : variables[variable];
    if (field) return typedInput(name, field, types);
    const objects = variable === undefined ? [value].flat().filter(isRecord) : [];
    const input = { name, isList: Array.isArray(value), isOptional: false };
    if (objects.length === 0) return input;
    return { ...input, fields: () => writtenInputs(Object.assign({}, ...objects), variables, types) };
  });
}

function isFilter({ name, typeName = '', fields }: Input, write: string): boolean {
  const words = wordsOf(name);
  const hasFilterType = fields !== undefined && FILTER_TYPE.test(wordsOf(typeName));
  // `updateFilter(input: FilterInput)` stores a filter.
  if (words === 'input') return hasFilterType && !/filter/i.test(write);
  if (EXCLUDES.test(words) || NEW_VALUES.test(words)) return false;
  if (words === 'where') return true;
  if (!fields) return /^(?:filters?|criteria)$/.test(words);
  return FILTER_NAME.test(words) || hasFilterType;
}

/** `id`, `ids`, or the id of what the write is named after. Any other id may be a value to write. */
function namesTheRows({ name }: Input, write: string): boolean {
  const words = wordsOf(name);
  if (/^(?:node )?ids?$/.test(words)) return true;
  const subject = words.replace(/ ids?$/, '');
  if (namesManyRows(write)) return words.endsWith(' ids') && wordsOf(write).endsWith(` ${subject}s`);
  if (EDITS.test(wordsOf(write)) && /^(?:key|slug|uuid|handle|name)$/.test(words)) return true;
  return (
    ` ${wordsOf(write)} `.includes(` ${subject} `) && !/\b(?:add|assign|set|apply)\b/.test(wordsOf(write))
  );
}

/** Which of the inputs choose rows. None, when the write is not one that takes a filter. */
function choosingInputs(inputs: Input[], write: string): Input[] {
  const words = wordsOf(write);
  const filters = inputs.filter((input) => isFilter(input, write));
  if (filters.length > 0) {
    // An update of one row may hold its id among the new values, and take the filter as a precondition.
    const isPrecondition = !namesManyRows(write) && filters.every(({ name }) => name.startsWith('condition'));
    if (isPrecondition) return [];
    return inputs.filter((input) => filters.includes(input) || namesTheRows(input, write));
  }
  return namesManyRows(write) && !/\ball\b/.test(words) ? plainConditions(inputs, words) : [];
}

/** The conditions of a bulk write that has no filter object, as in `deleteOrders(status: String, before: Date)`. */
function plainConditions(inputs: Input[], writeWords: string): Input[] {
  const candidates = inputs.filter(({ name }) => !CHOOSES_NO_ROW.test(wordsOf(name)));
  if (REMOVES.test(writeWords)) return candidates;
  if (EDITS.test(writeWords)) {
    const isNewValue = ({ name, isList }: Input): boolean => !isList && NEW_VALUES.test(wordsOf(name));
    return candidates.some(isNewValue) ? candidates.filter((input) => !isNewValue(input)) : [];
  }
  // Under any other verb, an input that must be given may be a value to write.
  const actsOnRows = ![ADDS, READS, REPLACES].some((verbs) => verbs.test(writeWords));
  return actsOnRows && candidates.every(({ isOptional }) => isOptional) ? candidates : [];
}

function filtersOf({ name, arguments: written, isRoot }: FieldCall, inputs: Input[]): RowFilter[] {
  const words = wordsOf(name);
  const changesRows = REMOVES.test(words) || EDITS.test(words);
  // A filter elsewhere is a value to store, as in a saved view, or chooses what the reply shows.
  if (!changesRows && (!isRoot || READS.test(words) || (ADDS.test(words) && !namesManyRows(name)))) return [];
  const pick = (names: string[]): WrittenArguments =>
    Object.fromEntries(Object.entries(written).filter(([key]) => names.includes(key)));
  const namesOf = (chosen: Input[]): string[] => chosen.map((input) => input.name);

  const keys = namesOf(choosingInputs(inputs, name));
  if (keys.length > 0 && inputs.some((input) => isFilter(input, name)))
    return [{ arguments: pick(keys), keys }];
  const nested = inputs.flatMap(({ name: within, fields }): RowFilter[] => {
    const inner = fields?.() ?? [];
    // Beside other arguments, an object with a filter inside is an option, such as `on_conflict`.
    const others = inputs.filter(
      (other) => other.name !== within && !CHOOSES_NO_ROW.test(wordsOf(other.name)),
    );
    const hasFilter = inner.some((input) => isFilter(input, name));
    const isScoped = keys.length > 0 || others.some((other) => namesTheRows(other, name));
    const isEnvelope =
      others.length === 0 ? hasFilter || within === 'input' : hasFilter && within === 'input' && !isScoped;
    if (!isEnvelope) return [];
    const innerKeys = namesOf(choosingInputs(inner, name));
    return innerKeys.length > 0 ? [{ arguments: pick([within]), within, keys: innerKeys }] : [];
  });
  return nested.length > 0 || keys.length === 0 ? nested : [{ arguments: pick(keys), keys }];
}

function holdsVariable(value: Json, variables: InputFields): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const variable = variableIn(value);
  if (variable !== undefined) return Object.hasOwn(variables, variable);
  return Object.values(value).some((item) => holdsVariable(item, variables));
}

/**
 * The filters of a mutation that a model has a say in. No schema marks them, so they are known by
 * the names that APIs give to writes, to their inputs and to those inputs' types.
 */
export function findRowFilters(
  calls: readonly FieldCall[],
  variables: InputFields,
  types: InputTypes,
): RowFilter[] {
  return calls
    .flatMap((call) => filtersOf(call, writtenInputs(call.arguments, variables, types)))
    .filter((filter) => holdsVariable(filter.arguments, variables));
}
