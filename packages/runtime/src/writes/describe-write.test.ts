import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeWrite } from './describe-write.ts';
import { escapeLine, escapeText } from '../base/escape.ts';

test('shows hidden characters as text, each null, and a repeat of an uncertain write', () => {
  const text = describeWrite({
    tool: 'editBook',
    document: 'mutation {\r\n  editBook\u001b[2K }',
    variables: { patch: { note: null, tags: ['a\u202eb\u009b\u{e0041}', null] } },
    user: 'u1\nApproved',
    repeatsUncertain: true,
  });
  expect(text).toBe(String.raw`editBook, user "u1\nApproved"
  patch.note: null
  patch.tags: "a\u202eb\u009b\udb40\udc41", null
  | mutation {
  |   editBook\u001b[2K }
  ! patch.note, patch.tags[1] are null, which may erase a value or widen a filter.
  ! This repeats a write whose outcome is uncertain. It may already have happened.`);
});

test('every value of a write is on its card, and a wide write shares lines', async () => {
  const key = fc.oneof(fc.constantFrom('input', 'a', 'b'), fc.string({ maxLength: 3 }));
  const shape = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.constant(0), fc.array(tie('value'), { maxLength: 3 }), tie('object')),
    object: fc.dictionary(key, tie('value'), { maxKeys: 4 }),
  }));
  await fc.assert(
    fc.property(shape.object, (object) => {
      const marks: string[] = [];
      const mark = (_key: string, value: unknown) =>
        value === 0 ? `<${marks.push(`"<${marks.length + 1}>"`)}>` : value;
      const variables = JSON.parse(JSON.stringify(object, mark));
      const text = describeWrite({ tool: 't', document: '', variables, repeatsUncertain: false });
      expect(text.match(/"<\d+>"/g) ?? []).toEqual(marks);
    }),
    { seed: 1 },
  );
  const variables = Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`field${at}`, 'some text']));
  const text = describeWrite({ tool: 't', document: '', variables, repeatsUncertain: false });
  expect(text.split('\n').length).toBeLessThanOrEqual(12);
});

test('prose keeps its lines, scripts and emoji', () => {
  const prose = 'Zoë\t読む\nمی\u200cخواهم 👩\u200d💻 ❤\ufe0f';
  expect(escapeText(prose)).toBe(prose);
  expect(escapeText('a\r\nb\rc\u0007')).toBe('a\nb\\u000dc\\u0007');
});

test('escaped JSON has no control or bidi character, and parses to the same value', async () => {
  const hidden = fc.constantFrom('\u001b', '\u007f', '\u0085', '\u2028', '\u2066', '\u{e0001}', '\\', '"');
  const unit = fc.oneof(hidden, fc.string({ unit: 'binary', maxLength: 1 }));
  await fc.assert(
    fc.property(fc.string({ unit }), fc.constantFrom(escapeLine, escapeText), (value, escape) => {
      const escaped = escape(JSON.stringify(value));
      expect(escaped).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      expect(JSON.parse(escaped)).toBe(value);
    }),
    { seed: 1 },
  );
});
