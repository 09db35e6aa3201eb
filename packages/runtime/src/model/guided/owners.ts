// Where a row and a related record have the same field, the words around a value say whose it is.
import type { FieldKind } from '../../catalog/rows.ts';
import type { Clue } from './clues.ts';
import type { ListedRows, Said } from './listed-rows.ts';
import { valuesAt } from './sample.ts';
import type { Span } from './sentence.ts';

const SUPERIORS = ['manager', 'lineManager', 'supervisor', 'teamLead', 'reportsTo'];
const LEADS_TO_VALUE = /^(?:in|at|from|who|whose|that|which|with|is|earning|based)\b/;
const MAX_LEAD = 4;

/** Moves each condition to the record that it is said of: "a manager in London", "a part-time manager". */
export function withOwners(listed: ListedRows, clues: readonly Clue[]): Clue[] {
  const { evidence, rows, clue } = listed;
  const { sentence } = evidence;
  const relations = Object.keys(rows.related ?? {}).flatMap((id) => /^(\w+)\.\w+$/.exec(id)?.[1] ?? []);
  return clues.map((each) => {
    const field = each.where?.[0]?.field ?? '';
    const isSaidOf = ({ start, end }: Span): boolean =>
      /^(?:an?|whose|their)$/.test(sentence.before({ start: Math.min(start, each.start), end }, 1)) &&
      (start === each.end ||
        (end < each.start &&
          each.start - end <= MAX_LEAD &&
          LEADS_TO_VALUE.test(sentence.after({ start, end }))));
    const owner = relations.find(
      (name) => Object.hasOwn(rows.fields, `${name}.${field}`) && evidence.placesOf(name).some(isSaidOf),
    );
    if (!owner) return teamClue(listed, each) ?? each;
    const { where, uses } = clue({ start: each.start, end: each.end }, `${owner}.${field}`, saidBy(each));
    return { ...each, where, uses, namesRow: false, isOfRelated: true };
  });
}

/** "Ann's team" are those whom she manages, and "Ann's department" those who share hers. */
function teamClue({ evidence, rows, by, sample, fitting, clue }: ListedRows, name: Clue): Clue | undefined {
  const { sentence } = evidence;
  const [, group = ''] = /^s (?:direct )?(\w+)/.exec(sentence.after(name, 3)) ?? [];
  const isDirect = sentence.after(name, 3) === 's direct reports';
  const isAmong =
    isDirect || /\b(?:in|on|of|for|by|from|across|list|show(?: me)?)$/.test(sentence.before(name, 2));
  const reportsTo = /\breport(?:s|ing)? (?:directly )?to$/.test(sentence.before(name));
  // The person is the row itself, or a record that it refers to.
  const [, person, label] = /^(\w+\.|)(\w*name)$/i.exec(name.where?.[0]?.field ?? '') ?? [];
  if (person === undefined || by || name.negator !== undefined || !(reportsTo || (group && isAmong)))
    return undefined;
  const span =
    reportsTo && evidence.has(/^who\b/, [])
      ? { start: name.start - 2, end: name.end }
      : { start: name.start, end: reportsTo ? name.end : name.end + 2 + Number(isDirect) };
  const shared = [`${person}${group}.name`, person + group].find((path) => isText(rows.fields[path]));
  if (shared && /^(?:team|department|office|branch|group|crew)$/.test(group)) {
    const [value, ...others] = valuesAt(fitting(name, sample), shared);
    return value && others.length === 0 ? clue(span, shared, [{ op: 'eq', value }]) : undefined;
  }
  const path = SUPERIORS.map((superior) => `${person}${superior}.${label}`).find((each) =>
    isText(rows.fields[each]),
  );
  return path && (reportsTo || /^(?:team|reports|staff)$/.test(group))
    ? clue(span, path, saidBy(name))
    : undefined;
}

function isText(kind: FieldKind | undefined): boolean {
  return kind === 'text' || kind === 'enum';
}

/** A clue's conditions without their field. They have been through any denial already. */
function saidBy({ where = [] }: Clue): Said[] {
  return where.map(({ op, value }) => ({ op, value }));
}
