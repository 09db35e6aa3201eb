import type { CatalogTool } from '@movie-agent/runtime';
import { Kind, parse, print, visit, type ArgumentNode, type VariableDefinitionNode } from 'graphql';
import { sizeValue } from '../selection/selection.ts';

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
  const [sized, ...inside] = size?.split('.') ?? [];
  const operation = visit(parse(document), {
    VariableDefinition(node): VariableDefinitionNode | null {
      const name = node.variable.name.value;
      if (isBackward(name)) return null;
      const takesDefault = name === sized && node.type.kind !== Kind.NON_NULL_TYPE;
      return takesDefault ? { ...node, defaultValue: sizeValue(inside, defaultSize) } : node;
    },
    Argument: (node): ArgumentNode | null =>
      node.value.kind === Kind.VARIABLE && isBackward(node.value.name.value) ? null : node,
  });
  return `${comment}${print(operation)}\n`;
}
