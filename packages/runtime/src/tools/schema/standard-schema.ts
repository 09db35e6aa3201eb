import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import type { JsonSchema } from '../../catalog/catalog.ts';
import { ConfigError, messageOf } from '../../base/errors.ts';

/** The JSON Schema of what a Standard Schema accepts. Throws a ConfigError when it has none. */
export function jsonSchemaOf(schema: StandardSchemaV1): JsonSchema {
  const standard: Partial<StandardJSONSchemaV1.Props> | undefined = schema?.['~standard'];
  if (!standard) throw new ConfigError('Expected a Standard Schema, such as z.object({ … }).');
  if (!standard.jsonSchema) {
    throw new ConfigError(
      `This ${standard.vendor} schema cannot describe itself as JSON Schema. Use Zod 4.2 or later ` +
        "(not zod/mini), ArkType, or Valibot's toStandardJsonSchema(schema).",
    );
  }
  try {
    const { $schema: _dialect, ...described } = standard.jsonSchema.input({ target: 'draft-2020-12' });
    return described;
  } catch (cause) {
    throw new ConfigError(`The schema must take JSON alone: ${messageOf(cause)}`, { cause });
  }
}
