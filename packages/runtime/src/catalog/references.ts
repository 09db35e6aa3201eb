import type { RowFacts } from './rows.ts';

/** An input that takes a record's id, or a list of them. */
export interface Reference {
  /** Its dotted path in the variables. Lists on the way are passed through. */
  path: string;
  /** The record's GraphQL type. Absent when the schema does not tell. */
  type?: string;
  /** Some tool of the catalog finds records of that type, so a model may give a name. */
  findable?: true;
  /** It says which record a write changes, so a model may also describe the rows. */
  subject?: true;
}

/** How a query that lists rows finds the records of one type. Its keys are dotted paths into a row. */
export interface Finder {
  type: string;
  /** Of the finders that a role has for a type, the one with the lowest rank is used. */
  rank: number;
  /** The fields that label a row: the parts of its name, then its handle. */
  labels: string[];
  /** The inputs that narrow the list by text: by one label, or by anything when it names none. */
  searches: { path: string; label?: string; wildcard?: true }[];
  /** Where the rows are of several types: what tells a row of this type from the others. */
  only?: { has?: string; lacks?: string; typeNames?: string[] };
}

/** The records of one type at a dotted path, and the fields that label them. */
export interface RecordFacts extends Pick<RowFacts, 'type' | 'path' | 'id' | 'fields' | 'units'> {
  labels: string[];
}

/** The records in a query's data that a card may have to name. */
export interface GivenRecords extends RecordFacts {
  /** The input that takes the id, where the query gives one record. */
  by?: string;
  /** Those in a list of each record, of types that no finder lists. Their paths start at the record. */
  parts?: RecordFacts[];
}

/** A record that a call's id stands for. */
export interface NamedRecord {
  /** The dotted path of the input. */
  path: string;
  type: string;
  id: string | number;
  /** The server's own text. */
  label: string;
}
