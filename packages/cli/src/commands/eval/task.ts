import { z } from 'zod';

const text = z.string().trim().min(1);
/** YAML reads an unquoted 1999 as a number. */
const word = z.union([text, z.number().transform(String)], { error: 'expected text' });
const fields = z.record(z.string(), z.unknown());
/** One wording, or several of which any will do. */
const fact = z.union([word.transform((one) => [one]), z.array(word).min(1)], {
  error: 'expected text, or a list of wordings',
});

const callCheck = z.strictObject({
  tool: text,
  arguments: fields.optional(),
  status: z.enum(['ok', 'partial', 'rejected', 'failed', 'denied']).default('ok'),
});

const dataCheck = z
  .strictObject({
    tool: text,
    arguments: fields.optional(),
    has: fields.optional(),
    exactly: fields.optional(),
    lacks: fields.optional(),
  })
  .refine(({ has, exactly, lacks }) => has ?? exactly ?? lacks, 'expected "has", "exactly" or "lacks"');

export const taskSchema = z
  .strictObject({
    id: word,
    prompt: text,
    tags: z.array(word).default([]),
    user: word.optional(),
    role: text.optional(),
    writes: z.array(text).default([]),
    approve: z.boolean().default(true),
    calls: z.array(callCheck).optional(),
    facts: z.array(fact).default([]),
    data: z.array(dataCheck).default([]),
    answer: z.strictObject({ has: z.array(fact).default([]), lacks: z.array(word).default([]) }).prefault({}),
  })
  .refine(
    ({ calls = [], facts, data, answer }) =>
      calls.length + facts.length + data.length + answer.has.length + answer.lacks.length > 0,
    'expected a check: "calls", "facts", "data" or "answer"',
  );

export type Task = z.output<typeof taskSchema>;
