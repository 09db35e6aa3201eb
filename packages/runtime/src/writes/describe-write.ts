import { describeRepairs } from '../arguments/describe-repairs.ts';
import { escapeLine } from '../base/escape.ts';
import { memoize } from '../base/memoize.ts';
import { quote } from '../base/quote.ts';
import { namesSecret } from '../base/secret-names.ts';
import { MASK, maskText, textsIn } from '../base/secrets.ts';
import { fillWording } from '../catalog/card-wording.ts';
import type { ApprovalRequest } from './approver.ts';
import { idText, leavesOf, placeOf, showValue, type Leaf } from './card-values.ts';
import type { CardFacts } from './card.ts';
import type { LedgerEntry } from './entry.ts';

/** Past this many lines, values that belong together share one. */
const MAX_LINES = 12;
const SHARED_LINE_CHARS = 110;
const LACKS = { absent: ', which was not found', failed: ', which could not be looked up' };

type Write = Pick<ApprovalRequest, 'tool' | 'document' | 'variables' | 'repeatsUncertain'> &
  Partial<Pick<ApprovalRequest, 'user' | 'role' | 'records' | 'repairs' | 'freeTextIds'>> &
  Partial<Pick<LedgerEntry, 'card' | 'state'>>;

/** One value on a card. */
interface Entry {
  /** The place of the object or list that holds it. */
  parent: string;
  key: string;
  text: string;
  isRecord: boolean;
}

/**
 * A write's card: what will be done, to which records, and every value that will be sent, secrets aside.
 * Whatever a server or a model wrote is quoted, so it can neither start a line nor pass for another part.
 */
export function describeWrite(write: Write): string {
  const { tool, document, user, role, state = 'pending' } = write;
  // A write that an earlier release parked has no facts, so only its operation tells its approver what it does.
  const isOpen = state === 'pending' || state === 'approved';
  const card = write.card ?? { ...NO_FACTS, hasPreview: isOpen, records: write.records ?? [] };
  const leaves = leavesOf(write.variables);
  const who = [...(user ? [`user ${quote(user)}`] : []), ...(role ? [`role ${quote(role)}`] : [])];
  const heading = card.title
    ? `${titleOf(card, leaves)} (${[tool, ...who].join(', ')})`
    : [tool, ...who].join(', ');
  const secrets = leaves.flatMap((leaf) => (isSecret(leaf, card) ? textsIn(leaf.value) : []));
  const previewed = card.hasPreview && document ? maskText(document, secrets).split(/\r?\n/) : [];
  const preview = previewed.map((line) => `| ${line}`);
  const cautions = cautionsOf(write).map((caution) => `! ${caution}`);
  const calls = card.fields ? [`Calls ${card.fields.join(', then ')}`] : [];
  const values = layOut(entriesOf(leaves, card), MAX_LINES - 1 - calls.length - cautions.length);
  return [heading, ...[...calls, ...values, ...preview, ...cautions].map((line) => `  ${line}`)]
    .map(escapeLine)
    .join('\n');
}

const NO_FACTS: CardFacts = { title: '', records: [], unfound: [], fixed: {}, money: {}, secretPaths: [] };

/** What is easy to miss in a write. */
function cautionsOf({ variables, repeatsUncertain, repairs = [], freeTextIds = [] }: Write): string[] {
  const leaves = leavesOf(variables);
  const nulls = leaves.flatMap(({ steps, value }) => (value === null ? placeOf(steps) : []));
  // An approver may have put another id in its place.
  const stillGiven = new Set(leaves.flatMap((leaf) => itemAt(leaf, freeTextIds) ?? []));
  const cautions = [...stillGiven].map(
    ({ path, id }) =>
      `The id ${quote(id)} in ${path} came only from free text in a result, which anyone may have written.`,
  );
  if (nulls.length > 0) {
    const verb = nulls.length > 1 ? 'are' : 'is';
    cautions.push(`${nulls.join(', ')} ${verb} null, which may erase a value or widen a filter.`);
  }
  cautions.push(...describeRepairs(repairs));
  if (repeatsUncertain)
    cautions.push('This repeats a write whose outcome is uncertain. It may already have happened.');
  return cautions;
}

function titleOf(card: CardFacts, leaves: Leaf[]): string {
  if (!card.isWorded) return card.title;
  return fillWording(card.title, (path) => {
    const shown = leaves
      .filter((leaf) => leaf.path === path)
      .map((leaf) => {
        const label = itemAt(leaf, card.records)?.label;
        return label && !isSecret(leaf, card) ? quote(label) : exactValue(leaf, card);
      });
    return shown.join(', ') || '(not given)';
  });
}

function entriesOf(leaves: Leaf[], card: CardFacts): Entry[] {
  const records = leaves.flatMap((leaf) => itemAt(leaf, card.records) ?? []);
  const present = Map.groupBy(
    records.flatMap((record) => Object.entries(record.present ?? {})),
    ([place]) => place,
  );
  // One new value for several records has no single present value, so each record's line gives its own.
  const isShared = (place: string): boolean => (present.get(place)?.length ?? 0) > 1;
  const depth = wrapperDepth(leaves);
  const given = leaves.map((leaf, index): Entry => {
    const steps = leaf.steps.slice(depth);
    const entry = { parent: placeOf(steps.slice(0, -1)), key: placeOf(steps.slice(-1)) };
    if (isSecret(leaf, card)) return { ...entry, text: MASK, isRecord: false };
    const record = describeId(leaf, card, isShared);
    const place = holderOf(leaf);
    const next = leaves[index + 1];
    const [now] = isShared(place) || (next && holderOf(next) === place) ? [] : (present.get(place) ?? []);
    const text = (record ?? exactValue(leaf, card)) + (now ? ` (currently ${now[1]})` : '');
    return { ...entry, text, isRecord: record !== undefined };
  });
  const fixed = Object.entries(card.fixed).flatMap(([path, value]): Entry[] => {
    // An approver may have given a value in place of a default.
    if (leaves.some(({ steps }) => steps[0] === path)) return [];
    const text = exactValue({ steps: path.split('.'), path, value }, card);
    return [{ parent: '', key: path, text: `${text} (set by the tool)`, isRecord: false }];
  });
  return [...given, ...fixed];
}

/** The place of a value, or of the list that it is an item of. */
function holderOf({ steps }: Leaf): string {
  return placeOf(typeof steps.at(-1) === 'number' ? steps.slice(0, -1) : steps);
}

/** How many steps of each place say nothing, as `input` does when all the values are in it. */
function wrapperDepth(leaves: Leaf[]): number {
  const [first, last] = [leaves[0]?.steps ?? [], leaves.at(-1)?.steps ?? []];
  if (first[0] !== last[0] || !/^(?:input|data|args|params)$/.test(String(first[0]))) return 0;
  if (typeof first[1] === 'string') return 1;
  return first[1] === last[1] && typeof first[2] === 'string' ? 2 : 0;
}

function isSecret({ steps, path, value }: Leaf, { secretPaths }: CardFacts): boolean {
  if (value === null || typeof value === 'boolean') return false;
  const keys = steps.filter((step) => typeof step === 'string');
  // An object called `token` is as often a coin, whose amount must show.
  const holders = keys.slice(0, -1).filter((key) => !/^(?:tokens?|pass|pin)$/.test(key));
  return secretPaths.includes(path) || [...holders, ...keys.slice(-1)].some(namesSecret);
}

function exactValue(leaf: Leaf, card: CardFacts): string {
  if (isSecret(leaf, card)) return MASK;
  return showValue(leaf.value, Object.hasOwn(card.money, leaf.path) ? card.money[leaf.path] : undefined);
}

/** A write may have thousands of ids, so they are indexed. */
const byPathAndId = memoize(
  (list: readonly { path: string; id: string | number }[]) =>
    new Map(list.map((each) => [`${each.path} ${each.id}`, each])),
);

function itemAt<Item extends { path: string; id: string | number }>(
  { path, value }: Leaf,
  list: readonly Item[],
): Item | undefined {
  return byPathAndId(list).get(`${path} ${idText(value)}`) as Item | undefined;
}

function describeId(
  leaf: Leaf,
  card: CardFacts,
  showsPresent: (place: string) => boolean,
): string | undefined {
  const id = `id ${quote(leaf.value)}`;
  const record = itemAt(leaf, card.records);
  if (record) {
    const { type, label, details = [], present = {} } = record;
    const now = Object.entries(present).flatMap(([place, value]) =>
      showsPresent(place) ? `${place.split('.').at(-1)} currently ${value}` : [],
    );
    return [`${type} ${label ? `${quote(label)} ` : ''}(${id})`, ...details, ...now].join(', ');
  }
  const unfound = itemAt(leaf, card.unfound);
  return unfound && `${unfound.type} (${id})${unfound.lack ? LACKS[unfound.lack] : ''}`;
}

function layOut(entries: Entry[], room: number): string[] {
  const lines: string[] = [];
  for (const [index, { parent, key, text, isRecord }] of entries.entries()) {
    const before = entries[index - 1];
    const isItem = key.startsWith('[');
    const part = isItem ? text : `${key}: ${text}`;
    const last = lines.at(-1) ?? '';
    const isBeside = before?.parent === parent && !before.isRecord && !isRecord;
    const isShared = isItem || entries.length > room;
    if (isShared && isBeside && last.length + part.length < SHARED_LINE_CHARS)
      lines.push(`${lines.pop()}, ${part}`);
    else if (isItem) lines.push(`${parent}: ${part}`);
    else lines.push(parent ? `${parent}.${part}` : part);
  }
  return lines;
}
