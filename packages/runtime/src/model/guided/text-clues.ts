import { valueAt } from '../../base/paths.ts';
import { splitWords } from '../../base/words.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import { plainWords } from '../../references/match-name.ts';
import type { Condition } from '../../rows/conditions.ts';
import { findersIn } from '../../tools/finders.ts';
import { choicesIn } from './choices.ts';
import type { Clue, Use } from './clues.ts';
import { lastKeyOf } from './field-paths.ts';
import { countriesIn, languagesIn } from './iso-codes.ts';
import type { ListedRows } from './listed-rows.ts';
import { isNumbered, namesIn, sizesIn } from './mentions.ts';
import { leadsToDate, ownDatesOf } from './periods.ts';
import { nounsIn } from './qualifiers.ts';
import { valuesAt } from './sample.ts';
import { covers, overlaps, stemsOf, type Span } from './sentence.ts';

/** The fields whose texts can say which rows are meant. */
function textPathsOf({ pathsOf, by, sample }: ListedRows): string[] {
  return pathsOf((kind) => kind === 'text' || kind === 'enum').filter(
    (path) =>
      // To take a thing off a list is not to delete the list that has it.
      !(by && sample.some((row) => Array.isArray(valueAt(row, path)))) &&
      // What a row could become is not what it is.
      !/^(?:next|allowed|possible|available)[A-Z_]\w+s$/.test(path),
  );
}

export function isChoice({ fields }: RowFacts, path: string): boolean {
  return fields[path] === 'enum' || /(?:^|\.)(?:state|status)$/.test(path);
}

/** A state of a related record counts only where the words beside it say whose it is: "an active member". */
function isOfRelated({ evidence, isJoined }: ListedRows, path: string, span: Span): boolean {
  const { sentence } = evidence;
  const keys = path.split('.');
  const isState = /^(?:state|status)$/.test(keys.at(-1) ?? '');
  if (keys.length === 1 || (!isJoined(path) && !isState)) return true;
  const isBeside = keys
    .slice(-2)
    .flatMap((key) => [...evidence.placesOf(key), ...evidence.nounsOf(key)])
    .some(({ start }) => start === span.end || (start < span.start && start >= span.start - 3));
  return (
    isBeside ||
    (!isState &&
      (sentence.isCapitalised(span.start) ||
        /[^s]s$/.test(sentence.textOf(span)) ||
        /^(?:in|from|for|many|which)$/.test(sentence.before(span, 1))))
  );
}

/** The names, states and other texts of the rows that a request holds. */
export function textClues(listed: ListedRows): Clue[] {
  const { evidence, tool, rows, by, labels, sample, valuesOf, denied, clue } = listed;
  const { sentence } = evidence;
  const clues = textPathsOf(listed).flatMap((path): Clue | Clue[] => {
    const values = valuesAt(sample, path);
    const languages = /language|locale/i.test(path) ? languagesIn(sentence, values) : [];
    if (languages.length > 0)
      return denied(path, ...languages).map((found) => clue(found, path, [{ op: 'eq', value: found.value }]));
    if (isChoice(rows, path)) {
      // "The current sprint" is the active one.
      const active =
        path.includes('.') && valuesOf(path).find((value) => /^(?:active|current)$/i.test(value));
      const [current] = active
        ? stemsOf('current this').flatMap((word) =>
            sentence.find([word, ...stemsOf(path.split('.').at(-2) ?? '')], 'stem'),
          )
        : [];
      if (current)
        return clue({ start: current.start, end: current.start + 1 }, path, [{ op: 'eq', value: active }]);
      return denied(
        path,
        ...choicesIn(sentence, valuesOf(path), true).filter(
          (found) =>
            isOfRelated(listed, path, found) &&
            // "Which stylist" asks for one, of whatever level.
            !(
              sentence.before(found, 1) === 'which' &&
              path.startsWith(`${sentence.words[found.start]?.plain}.`)
            ) &&
            !leadsToDate(evidence, found, ownDatesOf(rows)),
        ),
      ).map((found) => {
        // What was sent in May may be paid by now.
        const draft = valuesOf(path).find((value) => /^draft$/i.test(value));
        const isEvent =
          /^(?:sent|issued|submitted)$/i.test(found.value) && leadsToDate(evidence, found, [found.value]);
        return clue(found, path, [
          draft && isEvent && !by && found.negator === undefined
            ? { op: 'ne', value: draft }
            : { op: 'eq', value: found.value },
        ]);
      });
    }
    const sizes = (path.endsWith('size') ? sizesIn(sentence, values) : []).filter(
      // "A large stock" is no size.
      ({ end }) =>
        !evidence.isOfTools(end) || covers(evidence.allNouns, end) || sentence.words[end]?.plain === 'size',
    );
    if (sizes.length > 0)
      return denied(path, ...sizes).map((found) => clue(found, path, [{ op: 'eq', value: found.value }]));
    if (/country(?:_?code)?$/i.test(path))
      return denied(path, ...countriesIn(sentence, values)).map((found) =>
        clue(found, path, [{ op: 'eq', value: found.value }]),
      );
    const isName =
      labels[0] === path ||
      isLabelOfRelated(listed, path) ||
      /(?:^|\.)(?:\w*name|title|label|address|model|owner|manager|assigned_?to|assignee)$/i.test(path);
    const mentions = namesIn(sentence, values, evidence.isTelling).filter(
      // Every reference has the "RX" of "the RX numbers".
      (found) =>
        found.isWhole ||
        (isName &&
          !(values.length > 2 && found.partOf?.length === values.length) &&
          !evidence.dates.some((date) => overlaps(date, found))),
    );
    // Once the request speaks of a field, one word of its text will do: "specialises in surgery".
    if (
      !by &&
      !isName &&
      !listed.isJoined(path) &&
      mentions.length === 0 &&
      evidence.says(splitWords(path).at(-1) ?? '')
    ) {
      const held = new Set(values.flatMap(plainWords));
      const start = sentence.words.findIndex(
        ({ plain }, at) => held.has(plain) && evidence.isTelling(at) && !/^\d+$/.test(plain),
      );
      if (start >= 0)
        return clue({ start, end: start + 1 }, path, [
          { op: 'contains', value: sentence.words[start]?.plain },
        ]);
    }
    return denied(path, ...mentions).map((found) => {
      const { isWhole, partOf = [], value, start, end } = found;
      // A row is matched by its own spelling: "Zoe" is not in "Zoë".
      const said = plainWords(value);
      const spelt = (partOf[0]?.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).filter((word) =>
        said.includes(plainWords(word).join('')),
      );
      const isInside = partOf.some((name) => name.includes(spelt.join(' ')));
      const conditions: Omit<Condition, 'field'>[] =
        isWhole || found.negator !== undefined
          ? [{ op: 'eq', value: isWhole ? value : partOf }]
          : (isInside ? [spelt.join(' ')] : spelt).map((part) => ({ op: 'contains', value: part }));
      // "The projector ticket" and "her VPN" name a row by one word.
      const isBeforeNoun =
        nounsIn(evidence, tool).some((noun) => noun.start === end) || /^\p{Lu}[\p{Lu}\d]/u.test(value);
      const isPlain =
        isBeforeNoun ||
        end - start > 1 ||
        (start === 0 &&
          (partOf.length === 1 || sentence.after(found, 1) === 's') &&
          /^\p{Lu}\p{Ll}{3}/u.test(value)) ||
        sentence.isCapitalised(start) ||
        sentence.followsHonorific(start);
      const isSure =
        isWhole ||
        partOf.some((name) => name.toLowerCase() === value.toLowerCase()) ||
        isPlain ||
        path.includes('.') ||
        (!by &&
          (sentence.after(found, 1) === 's' || (partOf.length === 1 && sentence.before(found, 1) === 'the')));
      return {
        ...clue(found, path, conditions, isSure),
        isPart: !isWhole,
        isNumbered: isNumbered(sentence, found),
        namesRow: labels.includes(path) && !path.includes('.'),
        isShared: sample.filter((row) => partOf.includes(String(valueAt(row, path)))).length > 1,
      };
    });
  });
  // A related record's field takes only the words that no nearer one has.
  const distanceOf = ({ where }: Clue): number => {
    const path = where?.[0]?.field ?? '';
    return listed.isJoined(path) ? path.split('.').length : 0;
  };
  const isNearer = (a: Clue, b: Clue): boolean =>
    overlaps(a, b) &&
    distanceOf(a) < distanceOf(b) &&
    a.end - a.start >= b.end - b.start &&
    (!a.isPart || b.isPart === true);
  const whole = withWholeNames(listed, clues);
  return whole.filter((each) => !whole.some((other) => isNearer(other, each)));
}

function isLabelOfRelated({ evidence, rows }: ListedRows, path: string): boolean {
  const type = rows.related?.[path.replace(/\w+$/, 'id')] ?? '';
  return findersIn(evidence.reader.run.tools).get(type)?.finder.labels[0] === lastKeyOf(path);
}

/** Joins a row's first name with the last name after it, or a longer clue would take both words. */
function withWholeNames({ labels: [first, last = ''], evidence, clue }: ListedRows, clues: Clue[]): Clue[] {
  const isWhole = (each: Clue, field = ''): boolean =>
    each.where?.[0]?.field === field && each.namesRow === true && !each.isPart && each.negator === undefined;
  const pairs = clues.flatMap((given) => {
    const family =
      isWhole(given, first) && clues.find((each) => isWhole(each, last) && each.start === given.end);
    return family && /name$/i.test(last) && evidence.sentence.gapBefore(family.start) === ' '
      ? [[given, family] as const]
      : [];
  });
  const joined = pairs.map(([given, family]): Clue => {
    const span = { start: given.start, end: family.end };
    const apply: Use['apply'] = (draft) => [given, family].forEach(({ uses }) => uses[0]?.apply(draft));
    return {
      ...clue(span, first ?? '', [...(given.where ?? []), ...(family.where ?? [])]),
      uses: given.uses.map((use) => ({ ...use, apply })),
      namesRow: true,
    };
  });
  return [...clues.filter((each) => !pairs.flat().includes(each)), ...joined];
}
