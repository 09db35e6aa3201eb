import { valueAt, withValueAt } from '../../base/paths.ts';
import type { Tool } from '../../tools/tool.ts';
import { firstSentence } from '../../view/wording.ts';
import type { Clue, Draft, Use } from './clues.ts';
import type { Input } from './inputs.ts';
import type { Span } from './sentence.ts';

/** How a tool's inputs stand in the call: as its own, as the new values of a row, or as the filters of that row's list. */
export type Role = 'own' | 'new' | 'list';

export function setValue(draft: Draft, path: string, value: unknown): void {
  draft.values.set(path, [...(draft.values.get(path) ?? []), value]);
}

export function useOf(tool: Tool, input: Input, role: Role, value: unknown): Use {
  const { path, name, field, isRequired } = input;
  return {
    name: role === 'new' ? `new ${name}` : name,
    hint: firstSentence(field.description ?? '').replace(/\.$/, ''),
    isFilter: tool.kind === 'query',
    isRequired,
    apply(draft) {
      if (role !== 'list') return setValue(draft, path, value);
      if ((valueAt(draft.listArguments, path) ?? value) !== value) draft.hasClash = true;
      draft.listArguments = withValueAt(draft.listArguments, path, value);
    },
  };
}

/** Some words of a request, as the value of one input. */
export interface InputValue extends Partial<
  Pick<Clue, 'label' | 'isShared' | 'isKind' | 'isPart' | 'isId' | 'isNumbered' | 'negator' | 'records'>
> {
  span: Span;
  /** Undefined where the words are about the input, and give it no value. */
  value: unknown;
}
