export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function oneLine(text: string | null | undefined): string | undefined {
  return text?.replaceAll(/\s+/g, ' ').trim() || undefined;
}

/**
 * graphql-codegen sorts a schema and our own loader does not, so nothing may depend on the order of
 * declaration, nor on the locale.
 */
export function sortByName<Item extends { name: string }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => (a.name < b.name ? -1 : a.name > b.name ? 1 : 0));
}

export function sortKeys<Value>(record: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** `name`, or `name2`, `name3` and so on until one is free. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let candidate = name;
  for (let suffix = 2; isTaken(candidate); suffix++) candidate = `${name}${suffix}`;
  return candidate;
}

/** The words of a type's name without what frameworks add to it, as Graphene does in `CustomerType`. */
export function withoutTypeSuffix(words: string): string {
  return words.replace(/ (?:type|node|entity|object|dto)$/, '');
}
