import { eitherSignal } from '../base/abort.ts';
import { shorten } from '../base/quote.ts';
import { namesSecretIn, namesSensitive, namesSensitiveIn } from '../base/secret-names.ts';
import { wordsOf } from '../base/words.ts';
import { namedType, resolveType } from '../catalog/resolve-type.ts';
import { moneyScaleOf, soleCurrency } from '../references/money.ts';
import { fieldChangedBy, type FetchedRecord } from '../references/record-details.ts';
import { inputAt } from '../rows/page-inputs.ts';
import { findersIn } from '../tools/finders.ts';
import type { Tool } from '../tools/tool.ts';
import { firstSentence } from '../view/wording.ts';
import { idText, leavesOf, placeOf, type Leaf } from '../writes/card-values.ts';
import type { CardFacts } from '../writes/card.ts';
import type { Ready } from './call.ts';
import { cardRecordOf, fieldsOf } from './card-records.ts';
import { factsOfFinder, fetchRecords, type Fetched } from './fetch-records.ts';

const MAX_TITLE_CHARS = 100;
/** A card with bare ids serves a person better than one that does not come. */
const LOOK_UP_MS = 10_000;
/** The values of such a write are those of something new, and replace none of the record's own. */
const MAKES_SOMETHING = /\b(?:create|insert|add|append|post|send|refund|pay|charge|duplicate|copy|clone)\b/;

/** An id among a write's values. */
interface IdLeaf extends Leaf {
  type: string;
  /** It says which record the write changes. */
  isSubject: boolean;
  record?: FetchedRecord;
  lack?: Fetched['lack'];
}

/** Gathers what a write's card shows. It may send look-ups, so call it only when someone will read the card. */
export async function cardFactsOf(call: Ready, document: string): Promise<CardFacts> {
  const { tool, variables } = call;
  const { wording, fixed, fields } = tool.card ?? {};
  const leaves = leavesOf(variables);
  const secretPaths = [...new Set(leaves.map(({ path }) => path))].filter((path) => isSecretAt(tool, path));
  const ids = await withRecords(
    call,
    idsAmong(leaves, tool).filter(({ path }) => !secretPaths.includes(path)),
  );
  const subjectPath = ids.find(({ isSubject }) => isSubject)?.path;
  const changes = Map.groupBy(
    leaves.filter(({ path }) => path !== subjectPath && !secretPaths.includes(path)),
    itemOf,
  );
  const defaults = Object.entries(tool.variables).flatMap(([name, input]) =>
    input.default == null || name in variables ? [] : [[name, input.default] as const],
  );
  return {
    title: wording ?? shorten(firstSentence(tool.description).replace(/\.$/, ''), MAX_TITLE_CHARS),
    ...(wording !== undefined && { isWorded: true }),
    hasPreview: document !== tool.document && document !== tool.description,
    fields,
    records: ids.flatMap((id) =>
      id.record ? cardRecordOf(id, id.record, (id.isSubject && changes.get(itemOf(id))) || []) : [],
    ),
    unfound: ids.flatMap(({ path, value, type, record, lack }) =>
      record ? [] : { path, id: idText(value), type, lack },
    ),
    fixed: { ...Object.fromEntries(defaults), ...fixed },
    money: moneyAmong([...leaves, ...leavesOf(Object.fromEntries(defaults))], ids, tool),
    secretPaths,
  };
}

function idsAmong(leaves: readonly Leaf[], { name, references = [] }: Tool): IdLeaf[] {
  const said = ` ${wordsOf(name)} `;
  const isNamed = (type = ''): boolean => said.includes(` ${wordsOf(type)} `);
  // In `assignTask(taskId, assigneeId)`, only the tool's name tells which record is changed.
  const subject = references.find((each) => each.subject) ?? references.find(({ type }) => isNamed(type));
  return leaves.flatMap((leaf) => {
    const reference = references.find(({ path }) => path === leaf.path);
    if (!reference?.type || leaf.value === null || Array.isArray(leaf.value)) return [];
    return { ...leaf, type: reference.type, isSubject: reference === subject && !MAKES_SOMETHING.test(said) };
  });
}

async function withRecords({ run, signal, found = [] }: Ready, ids: IdLeaf[]): Promise<IdLeaf[]> {
  if (ids.length === 0) return ids;
  const reader = { run, signal: eitherSignal(signal, AbortSignal.timeout(LOOK_UP_MS)) };
  const byType = new Map(
    [...Map.groupBy(ids, ({ type }) => type)].map(([type, own]) => [
      type,
      [...new Set(own.map(({ value }) => idText(value)))],
    ]),
  );
  const fetchType = async (type: string, wanted: string[]): Promise<[string, Fetched]> => {
    const by = findersIn(run.tools).get(type);
    const known = new Map(
      found.flatMap(({ record, row }) =>
        by && record.type === type ? [[String(record.id), { facts: factsOfFinder(by), row }]] : [],
      ),
    );
    const others = wanted.filter((id) => !known.has(id));
    const fetched = others.length > 0 ? await fetchRecords(reader, type, others, byType) : undefined;
    return [type, { lack: fetched?.lack, records: new Map([...known, ...(fetched?.records ?? [])]) }];
  };
  const fetched = new Map(await Promise.all([...byType].map(([type, wanted]) => fetchType(type, wanted))));
  return ids.map((id) => {
    const { records, lack } = fetched.get(id.type) ?? {};
    return { ...id, record: records?.get(idText(id.value)), lack };
  });
}

/** The place of the item of a list of changes that a value is in. Empty outside such a list. */
function itemOf({ steps }: Leaf): string {
  return placeOf(steps.slice(0, steps.slice(0, -1).findLastIndex((step) => typeof step === 'number') + 1));
}

function moneyAmong(leaves: readonly Leaf[], ids: readonly IdLeaf[], tool: Tool): CardFacts['money'] {
  const ofRecords = ids.flatMap(({ record }) => (record ? fieldsOf(record) : []));
  const namesCurrency = leaves.some((leaf) => soleCurrency([leaf]));
  const currency = soleCurrency(namesCurrency ? leaves : ofRecords);
  const subject = ids.find(({ isSubject }) => isSubject)?.record;
  const scales = [...new Set(leaves.map(({ path }) => path))].flatMap((path) => {
    const input = inputAt(tool, path);
    const scalar = input && namedType(resolveType(input.type, tool.types));
    const changed = subject?.facts.units?.[fieldChangedBy(path, subject) ?? ''];
    const about = [input?.unit, input?.description, scalar?.type.description, changed];
    const scale = moneyScaleOf(path, about.join(' '), currency);
    return scale ? [[path, scale] as const] : [];
  });
  return Object.fromEntries(scales);
}

/** A password or a bound credential. An account number is what the approver most needs to see, so it is not one. */
function isSecretAt(tool: Tool, path: string): boolean {
  const keys = path.split('.');
  const [name = '', key = ''] = [keys[0], keys.at(-1)];
  if (tool.bind?.[name] !== undefined) return [...keys, tool.bind[name]].some(namesSensitive);
  const holder = inputAt(tool, keys.slice(0, -1).join('.'));
  const parentName = holder ? namedType(resolveType(holder.type, tool.types)).name : tool.name;
  const isPersonalNumber = namesSensitiveIn(key, parentName) && !namesSecretIn(key, parentName);
  return inputAt(tool, path)?.secret === true && !isPersonalNumber;
}
