import type { ToolView } from '../api.ts';

/** Best first: by how well the name fits, then reads before writes, then short names. */
export function matching(tools: readonly ToolView[], search: string): readonly ToolView[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return tools;
  const whole = words.join('');
  const hasAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const ranked = tools.flatMap((tool) => {
    const name = tool.name.toLowerCase();
    const fits = [
      name === whole,
      name.startsWith(whole),
      hasAll(name),
      hasAll(`${name} ${tool.description}`),
    ];
    return fits.includes(true)
      ? { tool, rank: 2 * fits.indexOf(true) + Number(tool.kind === 'mutation') }
      : [];
  });
  return ranked
    .sort((a, b) => a.rank - b.rank || a.tool.name.length - b.tool.name.length)
    .map(({ tool }) => tool);
}
