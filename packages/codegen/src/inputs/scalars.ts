import { ConfigError } from '@movie-agent/runtime';
import type { ScalarForm, ScalarType } from '@movie-agent/runtime/internal';
import type { GraphQLScalarType } from 'graphql';
import type { ScalarConfig } from '../options.ts';
import { oneLine, wordsOf } from '../text.ts';

type Scalar = Omit<ScalarType, 'kind'>;

const FORMS: readonly ScalarForm[] = [
  'string',
  'id',
  'integer',
  'int64',
  'decimal',
  'number',
  'boolean',
  'object',
  'any',
];

const formatted = (format: string): Scalar => ({ form: 'string', constraints: { format } });
const worded = (description: string): Scalar => ({ form: 'string', description });
const TIME_OF_DAY = worded('Like 09:30:00');

/** Servers mean different things by these names, so the scalar's description has the first word. */
const AMBIGUOUS = /^(?:date|time|timestamp|duration)$/;
const DESCRIBED: readonly (readonly [RegExp, Scalar])[] = [
  [/\d-\d\d[T ]\d\d:|\bdate-time string/i, formatted('date-time')],
  [/\b\d\d:\d\d:\d\d/, TIME_OF_DAY],
  [/^(?!.*\b(?:ISO|RFC)).*\bmilliseconds\b/i, { form: 'number', description: 'In milliseconds' }],
  [
    /^(?!.*\b(?:ISO|RFC)).*\b(?:number of seconds|unix|epoch)\b/i,
    { form: 'number', description: 'In seconds' },
  ],
];

/** Matched against the words of a scalar's name. The first match wins. */
const KNOWN: readonly (readonly [RegExp, Scalar])[] = [
  [/^id$/, { form: 'id' }],
  [/^bool(?:ean)?$/, { form: 'boolean' }],
  [/^(?:local|naive) date ?time$/, worded('Like 2024-01-31T09:30:00')],
  [/\bdate ?time or duration$|\bdate or duration$/, worded('ISO 8601 date or duration')],
  [/\b(?:date ?time|timestamptz|instant)\b/, formatted('date-time')],
  [/\b(?:unix|epoch)\b/, { form: 'number', description: 'Unix time' }],
  [/^aws timestamp$/, { form: 'integer', description: 'Unix seconds' }],
  [/\btimestamp$/, formatted('date-time')],
  [/\bdate$/, formatted('date')],
  [/^(?:local time|naive time|timetz)$/, TIME_OF_DAY],
  [/^time$/, worded('ISO 8601 time, with its date if it has one')],
  [/\bduration$/, formatted('duration')],
  [/\b(?:uuid|guid)(?: v? ?\d)?$/, formatted('uuid')],
  [/\be ?mail(?: address)?$/, formatted('email')],
  [/\b(?:url|uri)$/, formatted('uri')],
  [/^(?:big ?int(?:eger)?|long|u? ?int 64|[iu] 64|int 8|bigserial|unsigned int 64)$/, { form: 'int64' }],
  [/^positive int(?:eger)?$/, { form: 'integer', constraints: { minimum: 1 } }],
  [/^(?:non negative|unsigned|u) ?int(?:eger)?(?: 32)?$/, { form: 'integer', constraints: { minimum: 0 } }],
  [/^negative int(?:eger)?$/, { form: 'integer', constraints: { maximum: -1 } }],
  [/^non positive int(?:eger)?$/, { form: 'integer', constraints: { maximum: 0 } }],
  [/^port$/, { form: 'integer', constraints: { minimum: 0, maximum: 65_535 } }],
  [/^safe int$/, { form: 'number', constraints: { multipleOf: 1 } }],
  [/\b(?:int|integer|smallint|short|year|day|hour|minute)(?: (?:2|4|16|32))?$/, { form: 'integer' }],
  [/^positive float$/, { form: 'number', constraints: { exclusiveMinimum: 0 } }],
  [/^(?:non negative|unsigned) float$/, { form: 'number', constraints: { minimum: 0 } }],
  [/^latitude$/, { form: 'number', constraints: { minimum: -90, maximum: 90 } }],
  [/^longitude$/, { form: 'number', constraints: { minimum: -180, maximum: 180 } }],
  [/\b(?:decimal|numeric|big float|big number)$/, { form: 'decimal' }],
  [/\b(?:float|double|real)(?: \d+)?$/, { form: 'number' }],
  [/^(?:json string|awsjson)$/, worded('JSON, as text')],
  [
    /^(?:json ?object|object|map|dict|dictionary|hash map|metadata|geometry|geography|geo json)$/,
    { form: 'object' },
  ],
  [/\b(?:jsonb?|any|generic scalar|mixed|void)\b|\binput$/, { form: 'any' }],
  [/^non empty string$/, { form: 'string', constraints: { minLength: 1 } }],
  [/\b(?:base 64|bytes)\b/, worded('Base64')],
  [
    /\b(?:string|text|citext|bpchar|varchar|html|markdown|cursor|id|(?:ref)?name|code|slug|locale|time ?zone)$/,
    { form: 'string' },
  ],
];

function knownScalar({ name, description }: GraphQLScalarType): Scalar | undefined {
  const words = wordsOf(name.replace(/^AWS(?!Timestamp|JSON)/, ''));
  const text = (AMBIGUOUS.test(words) && oneLine(description)) || '';
  return (
    DESCRIBED.find(([pattern]) => pattern.test(text)) ?? KNOWN.find(([pattern]) => pattern.test(words))
  )?.[1];
}

/** What the config says of a scalar, else what its name does. Undefined when neither tells. */
export function describeScalar(
  type: GraphQLScalarType,
  scalars: Record<string, ScalarConfig> = {},
): Scalar | undefined {
  const { name } = type;
  const known = knownScalar(type);
  if (!Object.hasOwn(scalars, name)) return known;
  const config = scalars[name];
  const {
    type: form,
    description,
    ...constraints
  } = typeof config === 'object' ? { ...config } : { type: config };
  if (form === undefined || !FORMS.includes(form)) {
    throw new ConfigError(
      `scalars.${name} must be one of ${FORMS.join(', ')}, or an object with such a "type". ` +
        `It is ${JSON.stringify(config)}.`,
    );
  }
  if (config === known?.form) return known;
  return {
    form,
    ...(description && { description }),
    ...(Object.keys(constraints).length > 0 && { constraints }),
  };
}
