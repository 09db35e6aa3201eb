import type { Json } from '../base/json.ts';
import type { InputFields, InputTypes } from './input-types.ts';
import type { Finder, GivenRecords, Reference } from './references.ts';
import type { PayloadFacts } from './payloads.ts';
import type { RowFilter } from './row-filters.ts';
import type { InnerList, Paging, RowFacts } from './rows.ts';

/** The part of JSON Schema that views and output schemas use. */
export type JsonSchema = {
  type?: 'object' | 'array' | 'string' | 'integer' | 'number' | 'boolean' | 'null';
  description?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  enum?: Json[];
  anyOf?: JsonSchema[];
  [keyword: string]: unknown;
};

/** What a model is shown of a tool. */
export interface OfferedTool {
  name: string;
  description: string;
  inputSchema: JsonSchema;
  /** The schema follows OpenAI's strict rules. */
  strict?: true;
}

/** A tool's full input: what calls are repaired and validated against. */
export interface ToolInput {
  kind: 'query' | 'mutation';
  /** The variables that the model may set. Bound ones are not among them. */
  variables: InputFields;
  /** The only variable, when it is a required input object. Its fields are shown in its place. */
  flat?: string;
  /** Null is offered wherever the type allows it. */
  clearable?: true;
  /** What chooses the rows of a write. A call is refused when one of these matches every row. */
  filters?: RowFilter[];
  /** Its inputs that take ids. */
  references?: Reference[];
  /** The author allows a write to every row, so it has no `filters`. */
  allRows?: true;
}

/** What GraphQL tools and function tools have in common. */
export interface ToolDefinition extends OfferedTool, ToolInput {
  /** The roles that may call it, in lower case. Absent: everyone. */
  roles?: string[];
  /** A query that needs approval, as every mutation does. */
  approval?: true;
  outputSchema?: JsonSchema;
  /** The fields that the application gets and the model does not. A path holds keys of the data, and passes through lists. */
  privatePaths?: string[][];
  /** `inputSchema` leaves out optional inputs, which stay callable. */
  partial?: true;
  /** Variables that the application sets: each one's key in the run's `bind`. */
  bind?: Record<string, string>;
  paging?: Paging;
  /** The list that a query gives. */
  rows?: RowFacts;
  /** The other lists in the data that may be cut. */
  innerLists?: InnerList[];
  /** How a write's reply says that it was declined. Absent in format 1, where names must do. */
  payloads?: PayloadFacts[];
  /** The types of record that it finds by name. */
  finds?: Finder[];
  gives?: GivenRecords;
  /** What an approver is told of it. */
  card?: {
    /** The author's own words for what it does. Each `{path}` stands for that input. */
    wording?: string;
    /** The arguments that the operation writes out, by field and dotted path. */
    fixed?: Record<string, Json>;
    /** The root fields, where it calls several. */
    fields?: string[];
  };
  /** The keys of the data that stand for a field of another name. */
  aliases?: [alias: string, field: string][];
  /** Neither the author nor the schema describes it, so `description` only spells out its name. */
  undescribed?: true;
}

export interface CatalogTool extends ToolDefinition {
  /** The exact text that is sent. */
  document: string;
  /** The lower-case hex SHA-256 of `document`. */
  hash: string;
  operationName: string;
}

/** The compile-time types of each tool's arguments and data, and the path of its rows. */
export type ToolTypes = Record<string, { args: unknown; data: unknown; rows?: string }>;

export interface Catalog<Types extends ToolTypes = ToolTypes> {
  /** Format 1 is migrated as it is read. */
  formatVersion: 1 | 2;
  tools: CatalogTool[];
  types: InputTypes;
  /** Carries the types of a generated module. Never present at run time. */
  readonly '~types'?: Types;
}

export type Dialect = 'default' | 'openai-strict';
