import type { ToolDefinition } from '../catalog/catalog.ts';
import { fieldNamesOf } from './aliases.ts';
import { adviceAfterCut, cutNote } from './cut-note.ts';
import { cutToSize, sizeOf, type Cut } from './cut.ts';
import { shorten } from '../base/quote.ts';

/** A table is rarely more than this many times shorter than its JSON. */
const MAX_SAVING = 5;
const MAX_ATTEMPTS = 8;

/** The data in at most `maxChars`. The work depends on that limit, not on the size of the data. */
export function formatData(
  data: unknown,
  tool: ToolDefinition,
  write: (data: unknown) => string,
  maxChars: number,
): string {
  const ceiling = maxChars * MAX_SAVING;
  const size = sizeOf(data, ceiling);
  if (size <= ceiling) {
    const whole = write(data);
    if (whole.length <= maxChars) return whole;
  }
  // The length in writing is nearly proportional to the room given, so each try scales the last.
  let room = Math.min(size, maxChars);
  let best: string | undefined;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const cuts: Cut[] = [];
    const body = write(cutToSize(data, room, [], { cuts, isNamed: fieldNamesOf(tool) }));
    const note = cutNote(tool, cuts);
    const length = body.length + 1 + note.length;
    if (length <= maxChars) {
      const isNearEnough = best !== undefined || length > maxChars * 0.9;
      if (length > (best?.length ?? 0)) best = `${body}\n${note}`;
      if (isNearEnough) break;
    } else if (best !== undefined) break;
    room = Math.floor(
      Math.min((room * (maxChars - note.length) * 0.97 ** (1 + attempt * attempt)) / body.length, ceiling),
    );
  }
  return best ?? `The result is too large to show. ${adviceAfterCut(tool, [])}`;
}

/** Plain text in at most `maxChars`, ending at a line break where one is near. */
export function formatText(text: string, tool: ToolDefinition, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const note = (shown: number): string =>
    cutNote(tool, [{ path: [], unit: 'characters', shown, total: text.length }]);
  const room = Math.max(maxChars - note(0).length - String(maxChars).length - 2, 0);
  const lineEnd = text.lastIndexOf('\n', room);
  const shown = lineEnd > room / 2 ? lineEnd : room;
  return `${shorten(text, shown)}\n${note(shown)}`;
}
