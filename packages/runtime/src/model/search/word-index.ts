import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import type { JsonSchema } from '../../catalog/catalog.ts';
import type { Tool } from '../../tools/tool.ts';
import { splitWords } from '../../base/words.ts';
import { STOP_WORDS, SYNONYMS } from './english.ts';
import { shorthandsOf, subjectStems } from './names.ts';
import type { Reading } from './request.ts';

const FIELD_WEIGHTS = { name: 1.3, description: 1, inputs: 0.5, columns: 1.5 };
/** Rows have many fields, which count only where a figure is asked for. */
const PLAIN_FIELDS = ['name', 'description', 'inputs'];
const SYNONYM_WEIGHT = 0.7;
/** An everyday verb is mostly weighed as an action, by the ranker. */
const VERB_WEIGHT = 0.4;
/** Of `deleteUser` and `deleteUserAvatar`, the one whose whole name was said wins by up to this much. */
const WHOLE_NAME_BONUS = 1.5;
const MAX_INPUT_DEPTH = 2;

const synonyms = new Map<string, string[]>();
for (const [said, written] of SYNONYMS) {
  for (const stem of said.map(stemmer))
    synonyms.set(stem, [...(synonyms.get(stem) ?? []), ...written.map(stemmer)]);
}

function inputWords(
  { properties = {}, items, anyOf = [], enum: values = [] }: JsonSchema,
  depth = 0,
): string[] {
  if (depth > MAX_INPUT_DEPTH) return [];
  return [
    ...values.filter((value) => typeof value === 'string'),
    ...[...anyOf, ...(items ? [items] : [])].flatMap((part) => inputWords(part, depth)),
    ...Object.entries(properties).flatMap(([name, part]) => [name, ...inputWords(part, depth + 1)]),
  ];
}

function indexTools(tools: readonly Tool[]): MiniSearch {
  const index = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: (text) => [...new Set(splitWords(text))].filter((word) => !STOP_WORDS.has(word)),
    processTerm: stemmer,
    searchOptions: {
      boost: FIELD_WEIGHTS,
      processTerm: (stem) => stem,
      weights: { prefix: 0.5, fuzzy: 0.45 },
      bm25: { k: 1.2, b: 0.5, d: 0.5 },
    },
  });
  index.addAll(
    tools.map(({ name, description, inputSchema, rows }, id) => ({
      id,
      name,
      description,
      inputs: inputWords(inputSchema).join(' '),
      columns: Object.keys(rows?.fields ?? {})
        .map((path) => path.split('.')[0])
        .join(' '),
    })),
  );
  return index;
}

/** Scores each tool by the words that it shares with a request. Zero means none. */
export function createWordIndex(tools: readonly Tool[]): (request: Reading) => number[] {
  const index = indexTools(tools);
  const shorthands = shorthandsOf(tools);
  const otherStems = (stem: string): string[] => [
    ...(synonyms.get(stem) ?? []),
    ...(shorthands.get(stem) ?? []),
    // To unstar may be to remove a star.
    ...(/^un.../.test(stem) ? [stem.slice(2)] : []),
  ];

  return ({ words, verb, asksFigure }) => {
    const fields = asksFigure ? Object.keys(FIELD_WEIGHTS) : PLAIN_FIELDS;
    const scores = tools.map(() => 0);
    const said = new Set<string>();
    for (const word of new Set(words)) {
      const stem = stemmer(word);
      const loosely = { prefix: stem.length > 2, fuzzy: stem.length > 7 ? 2 : stem.length > 5 ? 1 : 0 };
      // A word counts once for a tool, by its best reading.
      const best = new Map<number, number>();
      for (const term of new Set([stem, ...otherStems(stem)])) {
        const weight = term !== stem ? SYNONYM_WEIGHT : word === verb ? VERB_WEIGHT : 1;
        for (const { id, score, terms } of index.search(term, { fields, ...(term === stem && loosely) })) {
          best.set(id, Math.max(best.get(id) ?? 0, score * weight));
          for (const found of terms) said.add(found);
        }
      }
      for (const [id, score] of best) scores[id] = (scores[id] ?? 0) + score;
    }
    return tools.map((tool, id) => {
      const unsaid = subjectStems(tool).filter((stem) => !said.has(stem));
      return (scores[id] ?? 0) * (1 + WHOLE_NAME_BONUS / (1 + unsaid.length));
    });
  };
}
