import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import type { Path } from '../../arguments/walk.ts';

type FindLost = (given: unknown, kept: unknown, path?: Path) => Path[];

function describeOutput(schema: StandardSchemaV1): string {
  const standard: Partial<StandardJSONSchemaV1.Props> = schema['~standard'];
  try {
    return JSON.stringify(standard.jsonSchema?.output({ target: 'draft-2020-12' }));
  } catch {
    // It has a transform, which is free to drop or rename keys.
    return '';
  }
}

/** Finds the keys that a union of objects has silently stripped, for belonging to another of its branches. */
export function lostKeyFinder(schema: StandardSchemaV1): FindLost | undefined {
  const output = describeOutput(schema);
  const find: FindLost = (given, kept, path = []) => {
    if (typeof given !== 'object' || given === null || typeof kept !== 'object' || kept === null) return [];
    return Object.entries(given).flatMap(([key, value]) => {
      const place = [...path, Array.isArray(given) ? Number(key) : key];
      if (key in kept) return find(value, kept[key as keyof object], place);
      return output.includes(`${JSON.stringify(key)}:{`) ? [place] : [];
    });
  };
  return /"(?:anyOf|oneOf)":/.test(output) ? find : undefined;
}
