// A format is not shown to the model, so each prompt spells its own out.
import type { Json } from '../../base/json.ts';
import { valueAt } from '../../base/paths.ts';
import { quote, shorten } from '../../base/quote.ts';
import { splitWords, wordsOf } from '../../base/words.ts';
import type { JsonSchema } from '../../catalog/catalog.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Write } from '../../writes/history.ts';
import type { Team } from '../driver.ts';
import type { Question } from './clues.ts';
import { fieldName, inputsOf } from './inputs.ts';

const MAX_LISTED_NAMES = 8;
const MAX_DESCRIPTION_CHARS = 200;
const MAX_VALUE_CHARS = 80;

export interface Prompt {
  text: string;
  format?: JsonSchema;
}

/** Puts a prompt to the model, and gives its reply. */
export type Ask = (prompt: Prompt) => Promise<Record<string, Json>>;

const YES_OR_NO = objectOf({ answer: { type: 'string', enum: ['no', 'yes'] } });

function objectOf(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

/** A model chooses a tool from its line, and never sees its schema. */
export function choicePrompt(
  request: string,
  wanted: string,
  choices: readonly { tool: Tool; gives: RowFacts | undefined }[],
  mayDecline: boolean,
): Prompt {
  const lines = choices.map(({ tool, gives: rows }) => {
    const gives = Object.keys(rows?.fields ?? {}).map((path) => fieldName(path.split('.')[0] ?? ''));
    const changes = inputsOf(tool).flatMap(({ name, isRequired, kind }) =>
      isRequired && (kind === 'reference' || !tool.undescribed) ? [] : name,
    );
    const names = [...new Set(tool.kind === 'query' ? gives : changes)].filter(
      (name) => name && name !== 'name',
    );
    const listed = names.length > 0 ? ` (${names.slice(0, MAX_LISTED_NAMES).join(', ')})` : '';
    return `- ${tool.name}${aboutOf(tool)}${listed}`;
  });
  return {
    text: `Tools:\n${lines.join('\n')}\nRequest: ${request}\nReply {"tool": the one that ${wanted}${mayDecline ? ', or "none"' : ''}}.`,
    format: objectOf({
      tool: {
        type: 'string',
        enum: [...choices.map(({ tool }) => tool.name), ...(mayDecline ? ['none'] : [])],
      },
    }),
  };
}

/** Shows every write, in one order and with no sign of which fits, so that the answer is the model's own opinion. */
export function actionPrompt(request: string, writes: readonly Tool[]): Prompt {
  const lines = writes.map((tool) => {
    const names = [...new Set(inputsOf(tool).map(({ name }) => name))].slice(0, MAX_LISTED_NAMES);
    return `- ${wordsOf(tool.name)}${aboutOf(tool)} (${names.join(', ')})`;
  });
  return {
    text: `Actions:\n${lines.join('\n')}\nRequest: ${request}\nReply {"action": the one that does this, or "none"}.`,
    format: objectOf({
      action: { type: 'string', enum: [...writes.map(({ name }) => wordsOf(name)), 'none'] },
    }),
  };
}

function aboutOf({ undescribed, description }: Tool): string {
  return undescribed ? '' : `: ${shorten(description, MAX_DESCRIPTION_CHARS)}`;
}

export function questionsPrompt(request: string, questions: readonly Question[]): Prompt {
  const lines = questions.map(({ key, hint, choices, type, isOptional }) => {
    const values = choices?.map((choice) => JSON.stringify(choice)) ?? [type === 'string' ? 'text' : type];
    return `${JSON.stringify(key)}: ${[...values, ...(isOptional ? ['null'] : [])].join(' or ')}${hint ? ` (${hint})` : ''}`;
  });
  const schemaOf = ({ choices, type, isOptional }: Question): JsonSchema => {
    const value: JsonSchema = choices ? { type: 'string', enum: choices } : { type };
    return isOptional ? { anyOf: [value, { type: 'null' }] } : value;
  };
  return {
    text: `Request: ${request}\nFill this in for the request, as JSON:\n${lines.join('\n')}`,
    format: objectOf(Object.fromEntries(questions.map((question) => [question.key, schemaOf(question)]))),
  };
}

export function translationPrompt(request: string): Prompt {
  return {
    text: `Translate this into English, and keep every name as it is: ${quote(request)}\nReply {"english": the translation}.`,
    format: objectOf({ english: { type: 'string' } }),
  };
}

export function memberPrompt(request: string, members: Team['members']): Prompt {
  const lines = members.map(({ name, description }) => `- ${name}: ${description}`);
  return {
    text: `Agents:\n${lines.join('\n')}\nRequest: ${request}\nReply {"agent": the one that does this}.`,
    format: objectOf({ agent: { type: 'string', enum: members.map(({ name }) => name) } }),
  };
}

export function referentPrompt(request: string): Prompt {
  return {
    text: `Request: ${request}\nReply {"name": the name alone of one record in the result that the request is about}.`,
    format: objectOf({ name: { type: 'string' } }),
  };
}

export function conditionPrompt(request: string): Prompt {
  return {
    text: `Request: ${request}\nGoing by the result, is its change to be made? Reply {"answer": "yes" or "no"}.`,
    format: YES_OR_NO,
  };
}

/** `records` has the fields of each kind of record. They come first, so that a server's cache holds them. */
export function restatementPrompt(request: string, records: ReadonlyMap<string, string[]>): Prompt {
  const lines = Array.from(records, ([kind, fields]) => `- ${kind}: ${fields.join(', ')}`);
  return {
    text: `Records:\n${lines.join('\n')}\nRewrite a request as one short, plain question, in the words of these records. Keep each name, number and condition. Leave out the chat.\nRequest: ${request}\nReply {"records": the kind that has the answer, "question": the plain question}.`,
    format: objectOf({
      records: { type: 'string', enum: [...records.keys()] },
      question: { type: 'string' },
    }),
  };
}

/** A write as the ledger has it, for the person. A small model would report what was asked, and not what was done. */
export function describeDone({ variables, records }: Write, tool: Tool): string {
  const values = inputsOf(tool).flatMap(({ path, name }) => {
    const given: unknown[] = [valueAt(variables, path)].flat().filter((value) => value != null);
    const named = given.map(
      (value) =>
        records.find((each) => each.path === path && String(each.id) === String(value))?.label ?? value,
    );
    return named.length > 0
      ? `${name} ${named.map((value) => shorten(quote(value), MAX_VALUE_CHARS)).join(', ')}`
      : [];
  });
  return `Done: ${splitWords(tool.name).join(' ')}${values.length > 0 ? ` (${values.join('; ')})` : ''}.`;
}
