import { plainWords } from '../../references/match-name.ts';
import type { Mention } from './mentions.ts';
import type { Sentence } from './sentence.ts';

/** The words that cannot be told from the start of a country's name. */
const ALSO_CALLED: Record<string, string> = {
  GB: 'UK|Britain|British',
  US: 'USA|America|American',
  FR: 'French',
  NL: 'Dutch|Holland',
  IE: 'Irish',
  ES: 'Spanish',
  CH: 'Swiss',
  DK: 'Danish',
  SE: 'Swedish',
  FI: 'Finnish',
  NO: 'Norwegian',
  PL: 'Polish',
  GR: 'Greek',
};

/** Where a request names the countries of these ISO codes, as "Canada" and "Canadian" do for CA. */
export function countriesIn(sentence: Sentence, codes: readonly string[]): Mention[] {
  const names = new Intl.DisplayNames('en', { type: 'region' });
  return codes.flatMap((value) => {
    const name = plainWords(names.of(value) ?? value).join(' ');
    const adjective = `${name.replace(/(?:a|ia|y|o|ium|al)$/, '')}(?:i?an|u?ese)?`;
    const spans = [
      ...sentence.matches(new RegExp(`\\b(?:${name}|${adjective})\\b`, 'gi')),
      ...sentence.matches(new RegExp(`\\b(?:${value}|${ALSO_CALLED[value] ?? value})\\b`, 'g')),
    ];
    return spans.map(({ start, end }) => ({ start, end, value, isWhole: true }));
  });
}
