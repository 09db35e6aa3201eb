// Controls move the cursor, bidi marks reorder what is read, and the rest are invisible.
const HIDDEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
// Prose needs its line ends and tabs, and the joiners and selectors that spell emoji and Persian.
const PROSE = new Set(['\n', '\t', '\u200c', '\u200d', '\ufe0e', '\ufe0f']);

/** JSON's own notation, so that escaped JSON still parses to the same value. */
function spell(character: string): string {
  return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Makes text safe to write to a terminal, keeping its lines. */
export function escapeText(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(HIDDEN, (found) => (PROSE.has(found) ? found : spell(found)));
}

/** Makes text one line in which every character can be seen. */
export function escapeLine(text: string): string {
  return text.replace(HIDDEN, spell);
}
