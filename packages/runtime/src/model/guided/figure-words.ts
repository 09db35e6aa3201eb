// The words that ask for a count, a total or a ranking.
export const COUNTS = /\bhow many\b|(?<=^|\b(?:the|total|average|a) )number of\b|\b(?:head)?count\b/;
/** "How much is Ann's rent" asks for one value, and "how much does she owe" for a sum. */
export const TOTALS =
  /\btotal\b|(?<=^(?:[\w-]+ )?)hours(?= (?:across|for|on|in|logged|last|this)\b)|\bhow much (?:\w+ )?(?:came|has come) in\b|^(?:dollar )?value of\b|(?<=\bthe )value of (?=everything|(?:the|our|all) (?:\w+ ){0,2}\w+s\b)|\bcost us\b(?=.*\b(?:so far|to date|overall|(?:last|this) (?:week|month|year))\b)|\b(?:revenue|takings)\b(?= (?:for|from|in|so|last|this)\b)|\bsum\b|\bwhat did all\b(?=.* cost\b)|\bhow much\b(?! do we (?:charge|sell))(?=.*\b(?:we|us|owe[sd]?|spen[dt]|paid|outstanding|worth)\b)|\bhow much (?:(?:\w+ )?(?:did|have)|has(?= .* \w+ed\b)|money|of)\b|(?<=\b(?:salary|wage) )bill\b|(?<=\brent )roll\b|(?<=^(?:\w+ ){1,2})spend(?= (?:for|in|on|last|this)\b)|\ball told\b|\baltogether\b|\bcombined\b|\bin all\b|\badd up\b|\ball together\b|\bcomes? to\b|\bworth\b(?! (?:more|less|over|under|at |above|below|between))|\bwhat (?:did|have|has) (?:\w+ ){1,2}spen[dt]\b|\ball in\W*$|\bwhat (?:did|have|do) we (?:\w+ly )?(?:spen[dt]|pa(?:y|id) out|taken?|ma[kd]e|earn|bill|invoice|owe)(?!.*\bper hour)/;
export const LEFT_OUT = /\b(?:not (?:counting|including)|excluding|without|before) (?:the |any )?\w+/gi;
export const AVERAGES = /\baverage\b|\bavg\b|(?<!\b(?:i|you|we) )\bmean\b/;
export const FIGURES = new RegExp([COUNTS, TOTALS, AVERAGES].map(({ source }) => source).join('|'));
export const RANKS =
  /\b(?<!\bat )(?:most|least|top|best|worst|max(?:imum)?|min(?:imum)?|(?!inter|requ|sugg|inv|harv|cont|for)\w{3,}est)\b/;
export const SPARE = /\b(?:spare|unused|unsold|left|remaining)\b/;
export const BEST_SELLER = /\bsells? (?:the )?(?:best|most|least)\b|\b(?:best|top)[- ]sell\w+/gi;
