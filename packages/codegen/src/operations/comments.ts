import { TokenKind, type OperationDefinitionNode, type Token, type VariableDefinitionNode } from 'graphql';

/** Comments that are meant for a tool or a colleague, and say nothing of what an operation does. */
const NOT_A_DESCRIPTION =
  /^(?:[\w-]*(?:lint|prettier|biome|fmt|spell|checker)[\w-]*(?:-(?:disable|enable|ignore)|:)|eslint |noinspection |language=|@[\w-]|(?:TODO|FIXME|XXX|HACK)\b|(?:graphql|GraphQL|gql)$)/;

function textOf(comment: Token): string {
  const text = comment.value.replace(/^#+/, '').trim();
  return NOT_A_DESCRIPTION.test(text) ? '' : text;
}

/** What the author wrote of an operation or a variable: its description, else its `#` comment. */
export function authoredText(node: OperationDefinitionNode | VariableDefinitionNode): string | undefined {
  return (
    node.description?.value.trim() || commentAbove(node.loc?.startToken) || commentBeside(node) || undefined
  );
}

/** The lines directly above. A blank line ends them, so that a file's header describes nothing. */
function commentAbove(start: Token | undefined): string {
  const lines: string[] = [];
  for (let token = start; token?.prev?.kind === TokenKind.COMMENT; token = token.prev) {
    const comment = token.prev;
    const endsLineOfCode = comment.prev?.line === comment.line && comment.prev.kind !== TokenKind.PAREN_L;
    if (comment.line !== token.line - 1 || endsLineOfCode || /^\s*import\s.*["']/.test(comment.value)) break;
    lines.unshift(textOf(comment));
  }
  return lines.filter(Boolean).join(' ');
}

function commentBeside(node: OperationDefinitionNode | VariableDefinitionNode): string {
  const end = 'variable' in node ? node.loc?.endToken : undefined;
  return end?.next?.kind === TokenKind.COMMENT && end.next.line === end.line ? textOf(end.next) : '';
}
