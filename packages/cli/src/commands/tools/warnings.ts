import type { Tool } from '@movie-agent/runtime';
import { splitWords } from '@movie-agent/runtime/internal';

const MAX_NAMED = 3;
// Words that do not tell one tool from another.
const FILLER = /^(?:an?|the|its|their|(?:get|find|list|load|read|return|retrieve)s?|fetch(?:es)?)$/;

/** What may lead a model to the wrong tool, by tool name. */
export function warningsOf(tools: readonly Tool[]): Map<string, string[]> {
  const warnings = new Map(
    tools.map((tool) => [tool.name, isDescribed(tool) ? [] : ['It has no description.']]),
  );
  const warnOfAlike = (part: string, candidates: readonly Tool[], keyOf: (tool: Tool) => string): void => {
    for (const group of Map.groupBy(candidates, keyOf).values()) {
      if (group.length < 2) continue;
      const more = group.length > MAX_NAMED + 1 ? ` and ${group.length - MAX_NAMED - 1} more` : '';
      for (const tool of group) {
        const others = group.slice(0, MAX_NAMED + 1).filter((other) => other !== tool);
        const names = others.slice(0, MAX_NAMED).map(({ name }) => name);
        warnings.get(tool.name)?.push(`Its ${part} looks like that of ${names.join(', ')}${more}.`);
      }
    }
  };
  warnOfAlike('name', tools, ({ name }) => gist(name));
  warnOfAlike('description', tools.filter(isDescribed), ({ description }) => gist(description));
  return warnings;
}

function isDescribed(tool: Tool): boolean {
  return tool.description.trim() !== '' && !('undescribed' in tool);
}

function gist(text: string): string {
  const words = splitWords(text).filter((word) => !FILLER.test(word));
  return words.sort().join(' ') || text;
}
