/** Line breaks that JSON leaves raw, and the markers of chat templates, such as `<|im_end|>`. */
export const LOOKS_LIKE_STRUCTURE = /[\u0085\u2028\u2029]|<(?=[|｜]|\/?(?:tool_|think>|\w+_of_turn>))/;

const EVERY_LOOKALIKE = new RegExp(LOOKS_LIKE_STRUCTURE, 'g');

export function escapeLookalikes(text: string): string {
  // Few texts have any, and a test is far cheaper than a replacement that finds none.
  if (!LOOKS_LIKE_STRUCTURE.test(text)) return text;
  return text.replace(EVERY_LOOKALIKE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Minified JSON on one line, in which no text can end a line or a turn of the conversation. */
export function quote(value: unknown): string {
  return escapeLookalikes(JSON.stringify(value));
}

export function quoteKey(key: string): string {
  return /^[A-Za-z_]\w*$/.test(key) ? key : quote(key);
}

export function pathText(path: readonly (string | number)[]): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${quoteKey(step)}`));
  return shorten(steps.join('').replace(/^\./, ''), 120);
}

export function shorten(text: string, maxChars: number): string {
  return text.length <= maxChars ? text : `${text.slice(0, maxChars).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
