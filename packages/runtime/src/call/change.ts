import { prepareArguments } from '../arguments/prepare.ts';
import { ConfigError } from '../base/errors.ts';
import { fingerprint } from '../base/fingerprint.ts';
import { isRawNumber, isRecord, type Variables } from '../base/json.ts';
import { valueAt, withValueAt } from '../base/paths.ts';
import { quote, shorten } from '../base/quote.ts';
import { sameJson } from '../base/same-json.ts';
import { MASK, maskSecrets, maskText, textsIn } from '../base/secrets.ts';
import type { NamedRecord } from '../catalog/references.ts';
import { maskVariables } from '../catalog/secret-inputs.ts';
import { idText, leavesOf, placeOf } from '../writes/card-values.ts';
import type { CardFacts } from '../writes/card.ts';
import type { LedgerEntry } from '../writes/entry.ts';
import { handlerContextOf, type Found, type Ready } from './call.ts';
import type { RunContext } from './context.ts';
import { identityOf } from './entry.ts';

// An approver may send a write with other values than the model gave.

const MAX_CHANGES_CHARS = 600;

type Checked = { variables: Variables; input: unknown } | { problem: string };

/** The call with an approver's values, or why it cannot have them. */
export async function changeCall(call: Ready, given: Variables): Promise<Ready | { problem: string }> {
  const { tool, variables, records, found } = call;
  const { masked } = maskVariables(variables, tool);
  const wanted = wantedValues(given, variables, masked, Object.keys(call.bound ?? {}));
  const checked = 'problem' in wanted ? wanted : await checkValues(call, wanted.variables);
  if ('problem' in checked) return checked;
  if (sameJson(checked.variables, variables)) return call;
  const isKept = isRecordIn(checked.variables);
  return {
    ...call,
    ...checked,
    records: records?.filter(isKept),
    found: found?.filter(({ record }) => isKept(record)),
    asked: call.asked ?? { askedVariables: masked, askedFingerprint: identityOf(call).fingerprint },
  };
}

/**
 * A parked write with an approver's values. An executor that lacks the tool, as it does an agent's own,
 * can check only the bound ones. The run that sends the write checks the rest again in any case.
 */
export async function changeEntry(
  run: RunContext,
  entry: LedgerEntry,
  given: Variables,
): Promise<LedgerEntry> {
  const { id, tool: name, variables: before, maskedVariables = maskSecrets(before), card, eachOf } = entry;
  const refusal = (problem: string): ConfigError =>
    new ConfigError(`The parked write ${id} cannot take these values, and still waits. ${problem}`);
  const tool = run.tools.get(name);
  if (!tool && entry.secretsDigest) throw refusal(`It holds secrets, and this executor has no tool ${name}.`);
  const call = tool && { run, tool, name, args: {}, paid: true, write: undefined, eachOf };
  const wanted = wantedValues(given, before, maskedVariables, entry.boundNames ?? []);
  const checked = 'problem' in wanted || !call ? wanted : await checkValues(call, wanted.variables);
  if ('problem' in checked) throw refusal(checked.problem);
  const { variables } = checked;
  if (sameJson(variables, before)) return entry;

  const masked = tool ? maskVariables(variables, tool).masked : maskSecrets(variables);
  return {
    ...entry,
    secretsDigest: undefined,
    ...(tool
      ? identityOf({ name, tool, variables, bound: undefined })
      : { fingerprint: fingerprint(name, masked) }),
    variables,
    maskedVariables: masked,
    askedVariables: entry.askedVariables ?? maskedVariables,
    askedFingerprint: entry.askedFingerprint ?? entry.fingerprint,
    records: entry.records?.filter(isRecordIn(variables)),
    // A preview speaks of the old values, and only the user's own run could make a new one.
    document: card?.hasPreview ? '' : entry.document,
    card: card && changeCard(card, variables),
  };
}

/** Nobody here has the user's credentials to look a new id up, so the card gives only its type. */
function changeCard(card: CardFacts, variables: Variables): CardFacts {
  const records = card.records.filter(isRecordIn(variables));
  const typeByPath = new Map([...card.records, ...card.unfound].map(({ path, type }) => [path, type]));
  const ids = leavesOf(variables).flatMap(({ path, value }) => {
    const type = typeByPath.get(path);
    return type && value !== null ? { path, type, id: idText(value) } : [];
  });
  // Where an id is listed twice, the card goes by the later, which may say why it has no record.
  return { ...card, records, unfound: [...ids, ...card.unfound] };
}

/** Fills in what an approver may leave out: the bound values, and the secrets that it was shown masked. */
function wantedValues(
  given: Variables,
  before: Variables,
  masked: Variables,
  boundNames: readonly string[],
): { variables: Variables } | { problem: string } {
  const variables = unmask(given, before, masked) as Variables;
  const own = Object.entries(variables).filter(([name]) => !boundNames.includes(name));
  const moved = boundNames.find((name) => name in variables && !sameJson(variables[name], before[name]));
  if (moved !== undefined) return { problem: `${moved} is set by the application, and cannot be changed.` };
  if (textsIn(own).some((text) => text.includes(MASK)))
    return { problem: `${MASK} stands for a secret. Leave that value as it is, or write it out.` };
  return { variables: Object.fromEntries([...own, ...boundNames.map((name) => [name, before[name]])]) };
}

function unmask(given: unknown, real: unknown, masked: unknown): unknown {
  if (sameJson(given, masked)) return real;
  const part = (whole: unknown, key: string | number): unknown =>
    whole && typeof whole === 'object' && Object.hasOwn(whole, key) ? (whole as Variables)[key] : undefined;
  if (Array.isArray(given)) return given.map((item, at) => unmask(item, part(real, at), part(masked, at)));
  if (!isRecord(given) || isRawNumber(given)) return given;
  const set = Object.entries(given).filter(([, item]) => item !== undefined);
  return Object.fromEntries(
    set.map(([key, item]) => [key, unmask(item, part(real, key), part(masked, key))]),
  );
}

/** Holds an approver's values to the same checks as a model's arguments. */
export async function checkValues(
  call: Found & Pick<Ready, 'eachOf'>,
  variables: Variables,
): Promise<Checked> {
  const { tool, eachOf } = call;
  if (eachOf !== undefined) return checkRows({ ...call, eachOf: undefined }, variables, eachOf);
  const isBound = ([name]: [string, unknown]): string =>
    Object.hasOwn(tool.bind ?? {}, name) ? 'bound' : 'own';
  const { bound = [], own = [] } = Object.groupBy(Object.entries(variables), isBound);
  const prepared = prepareArguments(tool, tool.types, Object.fromEntries(own));
  const refusal = (text: string): Checked => ({
    problem: maskText(text, maskVariables(variables, tool).secrets),
  });
  if (!prepared.ok) return refusal(prepared.text);
  // Nobody would see a value that a repair moved or dropped.
  if (prepared.notice) return { problem: `They do not fit as they are. ${prepared.notice}` };
  const fitted = { ...prepared.variables, ...Object.fromEntries(bound) };
  const validation = await tool.handler.validate?.(fitted, handlerContextOf(call));
  if (validation && !validation.ok) return refusal(validation.text);
  return { variables: fitted, input: validation ? validation.value : fitted };
}

async function checkRows(
  call: Found & Pick<Ready, 'eachOf'>,
  given: Variables,
  eachOf: string,
): Promise<Checked> {
  const ids = valueAt(given, eachOf);
  if (!Array.isArray(ids) || ids.length === 0)
    return { problem: `${eachOf} takes a list of one or more ids.` };
  const rows: Variables[] = [];
  for (const id of ids) {
    const row = await checkValues(call, withValueAt(given, eachOf, id));
    if ('problem' in row) return row;
    rows.push(row.variables);
  }
  const variables = withValueAt(rows[0], eachOf, [...new Set(rows.map((row) => valueAt(row, eachOf)))]);
  return { variables, input: variables };
}

function isRecordIn(variables: Variables): (record: NamedRecord) => boolean {
  return ({ path, id }) => [valueAt(variables, path)].flat(Infinity).map(idText).includes(String(id));
}

/** Tells the model what was sent in place of what it asked for. Both have their secrets masked. */
export function describeChange(asked: Variables, sent: Variables): string {
  const [before, after] = [asked, sent].map(
    (variables) => new Map(leavesOf(variables).map(({ steps, value }) => [placeOf(steps), quote(value)])),
  ) as [Map<string, string>, Map<string, string>];
  const changes = [...new Set([...after.keys(), ...before.keys()])].flatMap((place) => {
    const [was, is] = [before.get(place), after.get(place)];
    if (was === is) return [];
    return is === undefined ? `${place} is left out` : `${place} is ${is}${was ? `, not ${was}` : ''}`;
  });
  const listed = shorten(changes.join('; ') || 'a secret is another', MAX_CHANGES_CHARS);
  return `The approver changed this call: ${listed}. Tell the user so, and do not make up the difference.`;
}
