import { ConfigError } from '@movie-agent/runtime';
import {
  memoize,
  SAYS_DATE,
  SCALAR_FORMS,
  unitSentence,
  wordsOf,
  type ScalarForm,
  type ScalarType,
} from '@movie-agent/runtime/internal';
import { isScalarType, type GraphQLScalarType } from 'graphql';
import type { ScalarConfig } from '../options.ts';
import { oneLine } from '../text.ts';

type Scalar = Omit<ScalarType, 'kind'>;

const formatted = (format: string): Scalar => ({ form: 'string', constraints: { format } });
const worded = (description: string): Scalar => ({ form: 'string', description });
const TIME_OF_DAY = worded('Like 09:30:00');

/** Servers mean different things by these names, so the scalar's description has the first word. */
const AMBIGUOUS = /^(?:date|time|timestamp|duration)$|\bday$/;
const DESCRIBED: readonly (readonly [RegExp, Scalar])[] = [
  [/\d-\d\d[T ]\d\d:|\bdate-time string/i, formatted('date-time')],
  [/\b\d\d:\d\d:\d\d/, TIME_OF_DAY],
  [SAYS_DATE, formatted('date')],
  [/^(?!.*\b(?:ISO|RFC)).*\bmilliseconds\b/i, { form: 'number', description: 'In milliseconds' }],
  [
    /^(?!.*\b(?:ISO|RFC)).*\b(?:number of seconds|unix|epoch)\b/i,
    { form: 'number', description: 'In seconds' },
  ],
];

const JSON_AS_TEXT = worded('JSON, as text');
const SAYS_JSON_IS_TEXT =
  /stringified|\bstring (?:that |which )?(?:hold|contain|encod)\w* (?:\w+ )?JSON|^(?:an? )?JSON[- ](?:\w+ed )?string\b|\bJSON[- ](?:encoded|formatted|serialized) string|(?:serialized|encoded) as a (?:JSON )?string/i;

/** What its description says of a scalar whose name says nothing. The first match wins. */
const SELF_DESCRIBED: readonly (readonly [RegExp, Scalar])[] = [
  // Vendure's Money. Its description speaks of fractions, but the server counts in minor units.
  [
    /^The `Money` scalar type represents monetary values and supports signed/,
    { form: 'integer', description: 'In minor units: 1050 is 10.50' },
  ],
  [SAYS_DATE, formatted('date')],
  [
    /^(?!.*\b(?:string|object|\{)).*\b(?:amount|dollars|pounds|euros)\b.*\b(?:number|decimal places)\b/i,
    { form: 'number' },
  ],
  [/\bdecimal (?:string|number|amount)\b/i, { form: 'decimal' }],
  [/^(?!.*\bstring).*\b(?:double-precision|floating[- ]point)\b/i, { form: 'number' }],
  [
    /^(?!.*\bstring).*\b(?:an integer|whole number|(?:in|of) (?:\w+ )?(?:cents|pence|minor units))\b/i,
    { form: 'integer' },
  ],
];

const NUMERIC_FORMS: readonly ScalarForm[] = ['integer', 'number', 'int64', 'decimal'];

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
  [/\bcents$/, { form: 'integer', description: 'In cents' }],
  [/\b(?:pence|pennies)$/, { form: 'integer', description: 'In pence' }],
  [/^port$/, { form: 'integer', constraints: { minimum: 0, maximum: 65_535 } }],
  [/^safe int$/, { form: 'number', constraints: { multipleOf: 1 } }],
  [/\b(?:int|integer|smallint|short|year|day|hour|minute)(?: (?:2|4|16|32))?$/, { form: 'integer' }],
  [/^positive float$/, { form: 'number', constraints: { exclusiveMinimum: 0 } }],
  [/^(?:non negative|unsigned) float$/, { form: 'number', constraints: { minimum: 0 } }],
  [/^latitude$/, { form: 'number', constraints: { minimum: -90, maximum: 90 } }],
  [/^longitude$/, { form: 'number', constraints: { minimum: -180, maximum: 180 } }],
  [/\b(?:decimal|numeric|big float|big number)$/, { form: 'decimal' }],
  [/\b(?:float|double|real)(?: \d+)?$/, { form: 'number' }],
  [/^(?:json string|awsjson)$/, JSON_AS_TEXT],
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

function firstMatch(table: typeof KNOWN, text: string): Scalar | undefined {
  return table.find(([pattern]) => pattern.test(text))?.[1];
}

const knownScalar = memoize(({ name, description }: GraphQLScalarType): Scalar | undefined => {
  const words = wordsOf(name.replace(/^AWS(?!Timestamp|JSON)/, ''));
  const text = oneLine(description) ?? '';
  const named = firstMatch(DESCRIBED, AMBIGUOUS.test(words) ? text : '') ?? firstMatch(KNOWN, words);
  if (!named) {
    const scalar = firstMatch(SELF_DESCRIBED, text);
    return scalar && { description: text, ...scalar };
  }
  if (named.form === 'any' && SAYS_JSON_IS_TEXT.test(text)) return JSON_AS_TEXT;
  const unit = NUMERIC_FORMS.includes(named.form) ? unitSentence(description ?? '') : undefined;
  return unit && !named.description ? { ...named, description: unit } : named;
});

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
  if (form === undefined || !SCALAR_FORMS.includes(form)) {
    throw new ConfigError(
      `scalars.${name} must be one of ${SCALAR_FORMS.join(', ')}, or an object with such a "type". ` +
        `It is ${JSON.stringify(config)}.`,
    );
  }
  if (config === known?.form) return known;
  // A known scalar's own description is mostly boilerplate, and may describe another form.
  const words = description ?? (known ? unitSentence(known.description ?? '') : oneLine(type.description));
  return {
    form,
    ...(words && { description: words }),
    ...(Object.keys(constraints).length > 0 && { constraints }),
  };
}

/** The sentence that says in which unit a scalar is counted. */
export function unitOf(type: unknown, scalars: Record<string, ScalarConfig> | undefined): string | undefined {
  const description = isScalarType(type) && describeScalar(type, scalars)?.description;
  return description ? unitSentence(description) : undefined;
}
