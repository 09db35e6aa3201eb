import { isRawNumber, isRecord } from './json.ts';
import { shorten } from './quote.ts';

/** The value itself if its JSON fits, or else its start, in about that many characters. `…` marks each cut. */
export function clipJson<Value>(value: Value, maxChars: number): Value {
  if ((JSON.stringify(value)?.length ?? 0) <= maxChars) return value;
  let left = maxChars;
  const clipText = (text: string): string => {
    const clipped = shorten(text, Math.max(16, Math.floor(left / 2)));
    left -= clipped.length + 3;
    return clipped;
  };
  const clip = (item: unknown): unknown => {
    if (typeof item === 'string') return clipText(item);
    left -= 8;
    if (isRawNumber(item)) return clipText(item.rawJSON);
    if (!Array.isArray(item) && !isRecord(item)) return item;
    const kept: [string, unknown][] = [];
    for (const [key, inner] of Object.entries(item)) {
      if (left <= 0) {
        kept.push(['…', '…']);
        break;
      }
      kept.push([Array.isArray(item) ? key : clipText(key), clip(inner)]);
    }
    return Array.isArray(item) ? kept.map(([, inner]) => inner) : Object.fromEntries(kept);
  };
  return clip(value) as Value;
}
