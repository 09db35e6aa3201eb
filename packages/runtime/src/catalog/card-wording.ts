import { didYouMean } from '../base/nearest.ts';
import type { ToolDefinition } from './catalog.ts';
import type { InputFields, InputTypes } from './input-types.ts';
import { namedType, resolveType } from './resolve-type.ts';

const PLACEHOLDER = /\{([^{}]*)\}/g;

/** An author's wording of a card, with each `{path}` replaced. What is put in is not searched again. */
export function fillWording(wording: string, textAt: (path: string) => string): string {
  return wording.replaceAll(PLACEHOLDER, (_placeholder, path: string) => textAt(path));
}

/** The wording with each `{path}` written out from the variables, and what is wrong with it. */
export function readWording(
  written: string,
  { variables, flat, bind = {} }: Pick<ToolDefinition, 'variables' | 'flat' | 'bind'>,
  types: InputTypes,
): { wording: string; problems: string[] } {
  const problems: string[] = [];
  const wording = fillWording(written, (given) => {
    const keys = given.trim().split('.');
    if (Object.hasOwn(bind, keys[0] ?? '')) return `{${keys.join('.')}}`;
    if (flat !== undefined && keys[0] !== flat) keys.unshift(flat);
    let fields: InputFields | undefined = variables;
    for (const key of keys) {
      const input: InputFields[string] | undefined =
        fields && Object.hasOwn(fields, key) ? fields[key] : undefined;
      if (!input) {
        problems.push(`{${given}} is no input of the tool.${didYouMean(key, Object.keys(fields ?? {}))}`);
        return '';
      }
      const { type } = namedType(resolveType(input.type, types));
      fields = type.kind === 'object' ? type.fields : undefined;
    }
    if (fields) problems.push(`{${given}} is an object. Name one of its fields.`);
    return `{${keys.join('.')}}`;
  });
  return { wording, problems };
}
