import type { CatalogTool } from '@movie-agent/runtime';
import { Kind, parse, print, visit, type ArgumentNode, type VariableDefinitionNode } from 'graphql';

/**
 * A generated tool as an operation to edit. A hand-written operation is sent no default size, so that moves into the
 * text. A server refuses a size for both directions at once, so the variables that page backwards go.
 */
export function renderOperationFile({
  description,
  undescribed,
  document,
  paging = {},
}: CatalogTool): string {
  const comment = undescribed ? '' : `# ${description}\n`;
  const { size, defaultSize, backwardSize, before } = paging;
  if (defaultSize === undefined) return `${comment}${document}\n`;
  const isBackward = (name: string): boolean => name === backwardSize || name === before;
  const sized = visit(parse(document), {
    VariableDefinition(node): VariableDefinitionNode | null {
      const name = node.variable.name.value;
      if (isBackward(name)) return null;
      return name === size ? { ...node, defaultValue: { kind: Kind.INT, value: String(defaultSize) } } : node;
    },
    Argument: (node): ArgumentNode | null =>
      node.value.kind === Kind.VARIABLE && isBackward(node.value.name.value) ? null : node,
  });
  return `${comment}${print(sized)}\n`;
}
