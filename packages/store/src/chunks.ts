// Both engines limit the parameters of one statement, and its size.
const ROWS_PER_STATEMENT = 500;
const CHARS_PER_STATEMENT = 16_000_000;

/** The rows, in as many parts as it takes statements. */
export function* chunks<Row>(rows: readonly Row[], charsOf: (row: Row) => number): Generator<Row[]> {
  let chunk: Row[] = [];
  let chars = 0;
  for (const row of rows) {
    chunk.push(row);
    chars += charsOf(row);
    if (chunk.length < ROWS_PER_STATEMENT && chars < CHARS_PER_STATEMENT) continue;
    yield chunk;
    chunk = [];
    chars = 0;
  }
  if (chunk.length > 0) yield chunk;
}
