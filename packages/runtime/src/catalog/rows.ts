/** The inputs that page through a tool's result. Each is a dotted path into the variables, such as `options.take`. */
export interface Paging {
  size?: string;
  after?: string;
  backwardSize?: string;
  before?: string;
  /** How many rows to skip. */
  offset?: string;
  /** The number of a page. */
  page?: string;
  /** Sent when the model gives no size. A default in the document would break paging backwards. */
  defaultSize?: number;
}

/** `decimal` and `money` may travel as digits in a string. A `date` is ISO 8601 text, or Unix time. */
export type FieldKind = 'id' | 'text' | 'number' | 'decimal' | 'money' | 'date' | 'enum' | 'boolean';

/** A list in a tool's data. Each path is dotted, and goes by the keys of the response. */
export interface ListFacts {
  /** Leads to the rows, through the list and any edge: `orders.edges.node`. */
  path: string;
  /** The server's count of the rows on all pages. */
  total?: string;
  /** The server's word on whether another page follows. */
  hasMore?: string;
  /** The most rows that a reply holds when the call sets no size: from the document or the schema. */
  limit?: number;
}

/** A paged list beside or inside a query's own. Its paths start at each object that `within` leads to. */
export interface InnerList extends ListFacts {
  within: string;
  /** The input that sets its size. */
  size?: string;
}

/** The list that a query is about. */
export interface RowFacts extends ListFacts {
  /** The GraphQL type of a row. */
  type: string;
  /** The selected leaves of a row. One that lies in a list of the row has several values. */
  fields: Record<string, FieldKind>;
  /** The unit of each field that has one, such as "In cents". */
  units?: Record<string, string>;
  /** The field that tells rows apart. */
  id?: string;
  /** What the schema says of each of the row's own fields, in a sentence. */
  about?: Record<string, string>;
  /** By the path of its id, the type of each record that a row refers to. */
  related?: Record<string, string>;
  /** What `paging.after` takes for the next page. Where the path passes through the list, its last value. */
  cursor?: string;
  /**
   * Set where the rows lie at `key` in each item of the list, as lines do in orders. The list's own facts are then of
   * those items, and each row is given its item, without the rows, as `owner`.
   */
  parts?: { key: string; owner: string; ownerId?: string };
}

type Step<Value, Key extends string> = Value extends readonly (infer Item)[]
  ? Step<Item, Key>
  : Key extends keyof Value
    ? Value[Key]
    : never;

type Items<Value> = Value extends readonly (infer Item)[] ? Items<Item> : NonNullable<Value>;

/** The type of the rows at a path of the data. */
export type RowAt<Data, Path extends string> = Path extends `${infer Key}.${infer Rest}`
  ? RowAt<Step<Data, Key>, Rest>
  : Items<Step<Data, Path>>;
