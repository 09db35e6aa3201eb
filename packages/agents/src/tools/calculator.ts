import { ToolError, type FunctionTool } from '@movie-agent/runtime';
import { functionTool } from '@movie-agent/runtime/internal';
import { calculate } from './calculate.ts';

/** Exact arithmetic. Its data is the answer's digits, as text. */
export const calculator: FunctionTool<'calculator', { expression: string }, string> = functionTool({
  name: 'calculator',
  description: 'Works out arithmetic exactly: + - * / and parentheses.',
  variables: { expression: { type: 'String!', description: 'Such as (136 + 98.5) / 60' } },
  execute({ expression }: { expression: string }) {
    const result = calculate(expression);
    if ('problem' in result) throw new ToolError(result.problem);
    return result.value;
  },
});
