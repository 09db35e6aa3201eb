import type { JsonSchema } from '../../catalog/catalog.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Question } from './clues.ts';
import { fieldName } from './row-clues.ts';
import { inputsOf } from './inputs.ts';

const NO_TOOL = 'none';
const MAX_LISTED_NAMES = 8;

export function objectOf(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

/** The tools by what they do. A model chooses one from its line, and never sees its schema. */
export function menuOf(tools: readonly Tool[]): string {
  const line = (tool: Tool): string => {
    const gives = Object.keys(tool.rows?.fields ?? {}).map((path) => fieldName(path.split('.')[0] ?? ''));
    const changes = inputsOf(tool)
      .filter(({ isRequired }) => !isRequired)
      .map(({ name }) => name);
    const names = [...new Set(tool.kind === 'query' ? gives : changes)].filter(
      (name) => name && name !== 'name',
    );
    return `- ${tool.name}: ${tool.description}${names.length > 0 ? ` (${names.slice(0, MAX_LISTED_NAMES).join(', ')})` : ''}`;
  };
  const section = (title: string, kind: Tool['kind']): string[] => {
    const lines = tools.filter((tool) => tool.kind === kind).map(line);
    return lines.length > 0 ? [title, ...lines] : [];
  };
  return [
    'Every tool finds things by name itself, so go straight to the tool that does what is asked.',
    ...section('Tools that give information, and can count, total and rank:', 'query'),
    ...section('Tools that change something:', 'mutation'),
    `To choose one, reply {"kind": "information" or "change", "tool": its name, or "${NO_TOOL}" if no tool does that}.`,
  ].join('\n');
}

/** Saying first whether anything is to change keeps a model from reading when it should write. */
export function choiceFormat(tools: readonly Tool[], readsOnly = false): JsonSchema {
  const branch = (kind: string, toolKind: Tool['kind']): JsonSchema =>
    objectOf({
      kind: { type: 'string', enum: [kind] },
      tool: {
        type: 'string',
        enum: [...tools.filter((tool) => tool.kind === toolKind).map(({ name }) => name), NO_TOOL],
      },
    });
  const reads = branch('information', 'query');
  return readsOnly ? reads : { anyOf: [reads, branch('change', 'mutation')] };
}

export function questionsFormat(questions: readonly Question[]): JsonSchema {
  const schemaOf = ({ choices, type, isOptional }: Question): JsonSchema => {
    const value: JsonSchema = choices ? { type: 'string', enum: choices } : { type };
    return isOptional ? { anyOf: [value, { type: 'null' }] } : value;
  };
  return objectOf(Object.fromEntries(questions.map((question) => [question.key, schemaOf(question)])));
}

/** The format is not shown to the model, so the prompt spells it out. */
export function questionsPrompt(questions: readonly Question[]): string {
  const lines = questions.map(({ key, hint, choices, type, isOptional }) => {
    const values = choices?.map((choice) => JSON.stringify(choice)) ?? [
      type === 'string' ? 'its exact words' : type,
    ];
    return `${JSON.stringify(key)}: ${[...values, ...(isOptional ? ['null'] : [])].join(' or ')}${hint ? ` (${hint})` : ''}`;
  });
  return `From the request, reply in JSON with:\n${lines.join('\n')}`;
}
