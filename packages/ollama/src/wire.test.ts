import { expect, it } from 'vitest';
import { ollamaUrl } from './wire.ts';

it.each([
  [undefined, 'http://127.0.0.1:11434'],
  ['box', 'http://box:11434'],
  ['box:8080', 'http://box:8080'],
  ['box:80', 'http://box'],
  [' http://box:8080/ ', 'http://box:8080'],
  ['http://box:8080/api/', 'http://box:8080'],
  ['https://box/ollama/v1', 'https://box/ollama'],
])('reads the base URL %j', (given, expected) => {
  expect(ollamaUrl(given)).toBe(expected);
});

it.each(['', 'ftp://box', 'http://ada:secret@box'])('refuses the base URL %j', (given) => {
  expect(() => ollamaUrl(given)).toThrow('The base URL of Ollama must be like');
});
