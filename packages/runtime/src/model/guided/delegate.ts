// A small supervisor cannot word a brief: it reports as done what it should ask for. So each agent gets a part of
// the person's own request, and the model says only whose part it is, what "it" means, and whether a condition holds.
import { shorten } from '../../base/quote.ts';
import { splitWords } from '../../base/words.ts';
import type { Team } from '../driver.ts';
import { STOP_WORDS } from '../search/english.ts';
import { partsOf } from './parts.ts';
import { conditionPrompt, memberPrompt, referentPrompt, type Ask, type Prompt } from './prompts.ts';
import { stemsOf } from './sentence.ts';

const PRONOUN = /\b(?:it|them|him|that one)\b(?!['’])/i;
const MAX_ANSWER_CHARS = 800;
const MAX_NAME_CHARS = 80;

/** Which agent is asked what next. With no agent, the message is for the person. */
export async function delegate(
  { members, task, earlier, rounds }: Team,
  ask: Ask,
): Promise<{ agent?: string; message: string }> {
  const parts = partsOf(task, new Set());
  const [part, last] = [parts[rounds.length], rounds.at(-1)];
  const end = (...notes: string[]): { message: string } => ({
    message: [...rounds.map(({ text }) => text), ...notes].join('\n'),
  });
  if (!part) return end();
  // An agent that asks something back waits for the person.
  if (last?.text.trimEnd().endsWith('?'))
    return end(
      `This was left: ${parts
        .slice(rounds.length)
        .map(({ text }) => text)
        .join('; ')}`,
    );

  const known = shorten(last?.text ?? earlier, MAX_ANSWER_CHARS);
  const knowing = ({ text, format }: Prompt): Prompt => ({ text: `Result: ${known}\n${text}`, format });
  if (part.followsCondition) {
    const [, said] = /\b(?:unless|if not)\b/i.test(task)
      ? []
      : (/^(yes|no)\b[,.]/.exec(known.toLowerCase()) ?? []);
    const answer = said ?? (await ask(knowing(conditionPrompt(task)))).answer;
    if (answer !== 'yes') return end('Nothing was changed, as the condition does not hold.');
  }

  let message = part.text;
  if (known && PRONOUN.test(message)) {
    // The record that a condition was about is the one to act on.
    const asked = PRONOUN.test(parts[rounds.length - 1]?.text ?? '')
      ? /"([^"]+)"/.exec(last?.input ?? '')?.[1]
      : undefined;
    const answer = asked ?? (await ask(knowing(referentPrompt(message)))).name;
    const name = typeof answer === 'string' ? answer : '';
    const isKnown = asked || (name.length <= MAX_NAME_CHARS && !/["\n]/.test(name) && known.includes(name));
    if (name && isKnown) message = message.replace(PRONOUN, () => `"${name}"`);
  }
  const likely = speakingOf(part.text, members);
  const { agent } =
    likely.length === 1 ? { agent: likely[0]?.name } : await ask(memberPrompt(message, likely));
  return typeof agent === 'string' && members.some(({ name }) => name === agent)
    ? { agent, message: part.isCondition ? `Find out whether ${message}` : message }
    : end('No agent of mine can do that.');
}

/** The members whose descriptions have a word of the request, or all of them when none has. */
function speakingOf(request: string, members: Team['members']): Team['members'] {
  const telling = (text: string): string[] =>
    splitWords(text)
      .filter((word) => !STOP_WORDS.has(word))
      .flatMap(stemsOf);
  const said = telling(request);
  const some = members.filter(({ name, description }) =>
    telling(`${name} ${description}`).some((stem) => said.includes(stem)),
  );
  return some.length > 0 ? some : members;
}
