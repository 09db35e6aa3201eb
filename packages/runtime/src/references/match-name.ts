import { shorten } from '../base/quote.ts';

/** A row that a finder gave. */
export interface Candidate {
  id: string | number;
  /** The values of its label fields: the parts of its name, then its handle. */
  labels: string[];
  row: unknown;
}

const MAX_LABEL_CHARS = 100;
const ARTICLES = new Set(['the', 'a', 'an', 'my', 'our', 's']);

/** Words without case, accents or punctuation. `+` and `#` stay, or C++ would be C#. */
export function plainWords(text: string): string[] {
  return (
    text
      .normalize('NFKD')
      .replaceAll(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+[+#]*/gu) ?? []
  );
}

/** The ways in which a row may be named in full: by any one label, or by the parts of its name together. */
function fullNamesOf({ labels }: Pick<Candidate, 'labels'>): string[] {
  return labels.length > 1 ? [labels.slice(0, 2).join(' '), ...labels] : labels;
}

/**
 * The rows that a name may mean. A stricter reading that finds any hides the looser ones, so "Alien" is not
 * "Aliens". `typeWords` may stand beside the name, as in "the Classics list".
 */
export function matchName(
  name: string,
  candidates: readonly Candidate[],
  typeWords: readonly string[],
): Candidate[] {
  const words = plainWords(name);
  const isFiller = (word: string): boolean =>
    ARTICLES.has(word) || typeWords.some((type) => word.length > 2 && type.endsWith(word));
  const essential = words.filter((word) => !isFiller(word));
  const sameWords = (label: string, wanted: string[], keep = (_word: string) => true): boolean =>
    wanted.length > 0 && plainWords(label).filter(keep).join(' ') === wanted.join(' ');
  const readings: ((label: string) => boolean)[] = [
    (label) => label.toLowerCase() === name.trim().toLowerCase(),
    (label) => sameWords(label, words),
    (label) => sameWords(label, essential, (word) => !isFiller(word)),
    (label) => essential.length > 0 && essential.every((word) => plainWords(label).includes(word)),
  ];
  for (const reads of readings) {
    const matches = candidates.filter((candidate) => fullNamesOf(candidate).some(reads));
    if (matches.length > 0) return matches;
  }
  const [bare, detail] = splitDetail(name);
  const hasDetail = ({ row }: Candidate): boolean =>
    Object.values(row as object).some((value) => plainWords(String(value))[0] === detail?.toLowerCase());
  return detail ? matchName(bare, candidates, typeWords).filter(hasDetail) : [];
}

/** A word in brackets tells one row from others of its name, as in "Dune (2021)". */
export function splitDetail(name: string): [bare: string, detail?: string] {
  const [, bare, detail] = /^(.+) \((\w+)\)$/.exec(name) ?? [];
  return bare ? [bare, detail] : [name];
}

export function labelOf({ labels }: Pick<Candidate, 'labels'>): string {
  return shorten(
    labels.map((label, at) => (at > 0 && label.includes('@') ? `<${label}>` : label)).join(' '),
    MAX_LABEL_CHARS,
  );
}
