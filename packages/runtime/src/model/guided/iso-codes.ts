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

/** Where a request names these countries, which are names or ISO codes. "Canada" and "Canadian" both stand for CA. */
export function countriesIn(sentence: Sentence, countries: readonly string[]): Mention[] {
  const names = new Intl.DisplayNames('en', { type: 'region' });
  return countries.flatMap((value) => {
    const code = /^[A-Z]{2}$/.test(value)
      ? value
      : Object.keys(ALSO_CALLED).find((each) => names.of(each) === value);
    const name = plainWords((code && names.of(code)) ?? value).join(' ');
    const adjective = `${name.replace(/(?:a|ia|y|o|ium|al)$/, '')}(?:i?an|u?ese)?`;
    const spans = [
      ...sentence.matches(new RegExp(`\\b(?:${name}|${adjective})\\b`, 'gi')),
      ...(code ? sentence.matches(new RegExp(`\\b(?:${code}|${ALSO_CALLED[code] ?? code})\\b`, 'g')) : []),
    ];
    // "Into German" and "the Spanish" are languages.
    return (name ? spans : [])
      .filter(
        (span) =>
          !/^(?:into|speaks?)$/.test(sentence.before(span, 1)) &&
          !/^(?:on|into)$/.test(sentence.after(span, 1)),
      )
      .map(({ start, end }) => ({ start, end, value, isWhole: true }));
  });
}

/** Likewise for languages, as "French" is FR. */
export function languagesIn(sentence: Sentence, values: readonly string[]): Mention[] {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  return values.flatMap((value) =>
    (/^[a-z]{2}$/i.test(value) ? sentence.find(plainWords(names.of(value) ?? '')) : []).map((span) => ({
      ...span,
      value,
      isWhole: true,
    })),
  );
}
