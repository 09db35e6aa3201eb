import { stemmer } from 'stemmer';
import { memoize } from '../../base/memoize.ts';
import type { Tool } from '../../tools/tool.ts';
import { splitWords } from '../../base/words.ts';
import { type Action, STOP_WORDS } from './english.ts';

const NAMED_ACTIONS = new Map<string, Action>([
  ['get', 'read'],
  ['create', 'create'],
  ['add', 'create'],
  ['insert', 'create'],
  ['update', 'update'],
  ['edit', 'update'],
  ['set', 'update'],
  ['change', 'update'],
  ['delete', 'delete'],
  ['remove', 'delete'],
]);

/** The words of a tool's name, apart from those that many tools share. */
const subjectWords = memoize(({ name }: Tool) =>
  splitWords(name).filter((word) => word.length > 2 && !STOP_WORDS.has(word) && !NAMED_ACTIONS.has(word)),
);

export const subjectStems = memoize((tool: Tool) => subjectWords(tool).map(stemmer));

export function actionsOfTool({ name, kind }: Tool): Action[] {
  const named = splitWords(name).flatMap((word) => NAMED_ACTIONS.get(word) ?? []);
  return kind === 'query' ? ['read'] : named;
}

/** What people write for two neighbouring words of a name: "purchaseorder", or "po" when the pair is common. */
export function shorthandsOf(tools: readonly Tool[]): Map<string, string[]> {
  const pairs = tools.flatMap((tool) =>
    subjectWords(tool).flatMap((word, at, all) => (at > 0 ? [[all[at - 1] ?? '', word]] : [])),
  );
  const shorthands = new Map<string, string[]>();
  // Initials that fit several pairs stand for the commonest.
  const groups = [...Map.groupBy(pairs, String).values()].sort((a, b) => b.length - a.length);
  for (const [pair = [], ...repeats] of groups) {
    const initials = repeats.length > 1 ? [pair.map((word) => word[0]).join('')] : [];
    for (const short of [stemmer(pair.join('')), ...initials]) {
      if (!shorthands.has(short)) shorthands.set(short, pair.map(stemmer));
    }
  }
  return shorthands;
}

/**
 * High for a short name about something that much of the catalog is about. Most requests are for
 * these tools, and people often call their subject something else.
 */
export function centrality(tools: readonly Tool[]): number[] {
  const subjects = tools.map(subjectStems);
  const mentions = Map.groupBy(subjects.flat(), String);
  return subjects.map(
    (words) =>
      Math.max(0, ...words.map((word) => Math.sqrt(mentions.get(word)?.length ?? 0))) / (words.length || 1),
  );
}
