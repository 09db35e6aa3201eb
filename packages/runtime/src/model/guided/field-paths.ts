// A row's fields go by dotted paths. An amount that is an object, as in `total.amount`, is one field to a person.
const AMOUNT_IN_OBJECT =
  /(?<=(?:price|total|cost|salary|balance|fee|rent|rate|amount|value|due|paid|budget|limit|wage|premium|excess|outstanding|money|commission|credit|refund|deposit|discount|tax|tip|shipping|spen[dt]|revenue|owed|net|gross|estimate|[ma]rr|income|pay|earnings|awarded|requested|claimed|raised|target|goal|allowance|fare|dues|duty|retainer|margin|profit|valuation))\.(?:amount\w*|value|cents|pence)\b|\.(?:amountMinor|minorUnits|centAmount)\b/gi;

export function withoutAmountKey(path: string): string {
  return path.replaceAll(AMOUNT_IN_OBJECT, '');
}

export function keysOf(path: string): string[] {
  return withoutAmountKey(path).split('.');
}

export function lastKeyOf(path: string): string {
  return keysOf(path).at(-1) ?? '';
}

/** It is the row's own, and not a related record's. */
export function isOwnField(path: string): boolean {
  return keysOf(path).length === 1;
}
