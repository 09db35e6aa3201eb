import { namesId } from '../references/id-inputs.ts';
import { idText, leavesOf } from '../writes/card-values.ts';
import type { GivenId } from '../writes/card.ts';
import type { Ready } from './call.ts';

export const FREE_TEXT_REFUSED =
  'One of its ids came only from free text in a result, and only a person who was told so can approve that.';

/** The ids in a model's write that stand only in a result's prose, which is where an injected order puts them. */
export function freeTextIdsOf({ run, tool, fromModel, variables, bound = {}, found = [] }: Ready): GivenId[] {
  const { isOnlyInFreeText } = run;
  if (!fromModel || !isOnlyInFreeText) return [];
  const referring = new Set(tool.references?.map(({ path }) => path));
  const named = new Set(found.flatMap(({ record, isNamed }) => (isNamed ? String(record.id) : [])));
  return leavesOf(variables).flatMap(({ steps, path, value }) => {
    const id = idText(value);
    // A function tool has no references, so the names of its inputs must tell.
    const isId = (referring.has(path) || namesId(path)) && !Object.hasOwn(bound, steps[0] ?? '');
    return isId && value && !named.has(id) && isOnlyInFreeText(id) ? { path, id } : [];
  });
}
