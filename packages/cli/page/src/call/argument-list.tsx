import type { JsonSchema } from '@movie-agent/runtime';
import type { ReactNode } from 'react';

/** Inputs this deep start folded. */
const OPEN_DEPTH = 1;

/** The schema, its alternatives and its items, at any depth of lists. */
function partsOf(schema: JsonSchema): JsonSchema[] {
  return [schema, ...[...(schema.anyOf ?? []), ...(schema.items ? [schema.items] : [])].flatMap(partsOf)];
}

function typesOf({ type, items, anyOf = [] }: JsonSchema): string[] {
  const own = [type ?? []]
    .flat()
    .map((name) => (name === 'array' ? `list of ${typesOf(items ?? {}).join(' or ')}` : name));
  return [...new Set([...own, ...anyOf.flatMap(typesOf)])];
}

/** The required arguments, left blank. */
export function outline(schema: JsonSchema): unknown {
  const { properties = {}, required = [], items, enum: values, anyOf: [first] = [] } = schema;
  const types = typesOf(schema);
  if (types.includes('null')) return null;
  if (values) return values[0];
  if (items) return [outline(items)];
  if (first) return outline(first);
  if (types.includes('object'))
    return Object.fromEntries(required.map((name) => [name, outline(properties[name] ?? {})]));
  return types.includes('boolean') ? false : types.includes('integer') || types.includes('number') ? 0 : '';
}

function Argument({
  name,
  schema,
  isRequired,
  depth,
}: {
  name: string;
  schema: JsonSchema;
  isRequired: boolean;
  depth: number;
}): ReactNode {
  const parts = partsOf(schema);
  const values = parts.flatMap((part) => part.enum ?? []);
  const hasFields = parts.some(({ properties }) => properties);
  const heading = (
    <>
      <code>{name}</code>{' '}
      <span className="muted">
        {[typesOf(schema).join(' or '), isRequired && 'required'].filter(Boolean).join(', ')}
      </span>
    </>
  );
  const body = (
    <>
      <p>{parts.find(({ description }) => description)?.description}</p>
      {values.length > 0 && (
        <p className="muted">One of {values.map((value) => JSON.stringify(value)).join(', ')}</p>
      )}
    </>
  );
  if (!hasFields) {
    return (
      <li>
        {heading}
        {body}
      </li>
    );
  }
  return (
    <li>
      <details open={depth <= OPEN_DEPTH}>
        <summary>{heading}</summary>
        {body}
        <ArgumentList schema={schema} depth={depth + 1} />
      </details>
    </li>
  );
}

export function ArgumentList({ schema, depth = 0 }: { schema: JsonSchema; depth?: number }): ReactNode {
  const parts = partsOf(schema);
  // A field of one alternative is not required of the whole.
  const required =
    parts.filter(({ properties }) => properties).length === 1
      ? parts.flatMap((part) => part.required ?? [])
      : [];
  const fields = new Map(parts.flatMap(({ properties = {} }) => Object.entries(properties)));
  return (
    <ul className="arguments">
      {depth === 0 && schema.description && <li className="muted">{schema.description}</li>}
      {Array.from(fields, ([name, field]) => (
        <Argument key={name} name={name} schema={field} isRequired={required.includes(name)} depth={depth} />
      ))}
    </ul>
  );
}
