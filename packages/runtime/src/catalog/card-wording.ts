const PLACEHOLDER = /\{(\w+(?:\.\w+)*)\}/g;

/** An author's wording of a card, with each `{path}` replaced. What is put in is not searched again. */
export function fillWording(wording: string, textAt: (path: string) => string): string {
  return wording.replaceAll(PLACEHOLDER, (_placeholder, path: string) => textAt(path));
}
