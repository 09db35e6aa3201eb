import type { CatalogTool, JsonSchema } from '@movie-agent/runtime';
import { firstSentence, joinSentences, wordsOf } from '@movie-agent/runtime/internal';
import type { DataSchemas } from '../data/data-schema.ts';
import type { ResponseTree } from '../data/response-tree.ts';
import type { InputCollector } from '../inputs/input-collector.ts';
import type { Field } from '../schema/fields.ts';
import type { SelectionSettings } from '../selection/selectable.ts';
import { capitalize } from '../text.ts';

/** What an operation says of its tool. The rest follows from it, or from the allow-list. */
export type ToolDraft = Omit<CatalogTool, 'name' | 'hash' | 'inputSchema' | 'flat' | 'roles'> & {
  /** Worked out only for the outputs that need it. */
  dataSchema: () => JsonSchema;
  tree: ResponseTree;
};

export interface DraftContext extends SelectionSettings {
  inputs: InputCollector;
  dataSchemas: DataSchemas;
  problems: string[];
  warnings: Set<string>;
}

/** The schema's words for the root fields. Providers refuse an empty description, so the name stands in. */
export function describeFromSchema(
  name: string,
  fields: readonly Field[],
): Pick<ToolDraft, 'description' | 'undescribed'> {
  const sentences = fields.flatMap(({ description }) =>
    description?.trim() ? firstSentence(description) : [],
  );
  if (sentences.length > 0) return { description: joinSentences(...new Set(sentences)) };
  return { description: `${capitalize(wordsOf(name) || name)}.`, undescribed: true };
}
