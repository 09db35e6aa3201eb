// A small supervisor cannot word a brief: it reports as done what it should ask for. So each agent gets a part of
// the person's own request, and the model says only whose part it is, what "it" means, and whether a condition holds.
import { shorten } from '../../base/quote.ts';
import { splitWords } from '../../base/words.ts';
import type { Team } from '../driver.ts';
import { STOP_WORDS } from '../search/english.ts';
import { partsOf, type Part } from './parts.ts';
import { conditionPrompt, memberPrompt, referentPrompt, type Ask, type Prompt } from './prompts.ts';
import { stemsOf } from './sentence.ts';

const PRONOUN = /\b(?:it|them|him|that one)\b(?!['’])/i;
const QUOTED = /"([^"]+)"/;
const CHECK = 'Find out whether ';
/** The first value of each row in a listing. */
const ROW_NAME = /^- [\w ]+: ([^;"\n]+)(?=;|$)/gm;
const MAX_CHECKS = 3;
const MAX_ANSWER_CHARS = 800;
const MAX_NAME_CHARS = 80;

/** Which agent is asked what next. With no agent, the message is for the person. */
export async function delegate(
  { members, task, earlier, rounds }: Team,
  ask: Ask,
): Promise<{ agent?: string; message: string }> {
  const parts = partsOf(task, new Set());
  // A condition may be checked for several records in turn.
  const checks = rounds.filter(({ input }) => input.startsWith(CHECK));
  const done =
    rounds.length - (parts.some(({ isCondition }) => isCondition) ? Math.max(0, checks.length - 1) : 0);
  const [part, last] = [parts[done], rounds.at(-1)];
  const end = (...notes: string[]): { message: string } => ({
    message: [...rounds.map(({ text }) => text), ...notes].join('\n'),
  });
  const handOut = async (asked: Part, message: string): ReturnType<typeof delegate> => {
    const likely = speakingOf(asked.text, members);
    const { agent } =
      likely.length === 1 ? { agent: likely[0]?.name } : await ask(memberPrompt(message, likely));
    return typeof agent === 'string' && members.some(({ name }) => name === agent)
      ? { agent, message: asked.isCondition ? CHECK + message : message }
      : end('No agent of mine can do that.');
  };
  if (!part) return end();
  // An agent that asks something back waits for the person.
  if (last?.text.trimEnd().endsWith('?'))
    return end(
      `This was left: ${parts
        .slice(done)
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
    const other =
      answer === 'yes' ? undefined : untried(parts[done - 2], rounds[done - 2]?.text ?? '', checks);
    const condition = parts[done - 1];
    if (other && condition)
      return handOut(
        condition,
        condition.text.replace(PRONOUN, () => `"${other}"`),
      );
    if (answer !== 'yes') return end('Nothing was changed, as the condition does not hold.');
  }

  let message = part.text;
  if (known && PRONOUN.test(message)) {
    // The record that a condition was about is the one to act on.
    const asked = PRONOUN.test(parts[done - 1]?.text ?? '') ? QUOTED.exec(last?.input ?? '')?.[1] : undefined;
    const answer = asked ?? (await ask(knowing(referentPrompt(message)))).name;
    const name = typeof answer === 'string' ? answer : '';
    const isKnown = asked || (name.length <= MAX_NAME_CHARS && !/["\n]/.test(name) && known.includes(name));
    if (name && isKnown) message = message.replace(PRONOUN, () => `"${name}"`);
  }
  return handOut(part, message);
}

/** Any row that was `found` will do for "find a film", so the next one is tried when a condition fails. */
function untried(search: Part | undefined, found: string, checks: Team['rounds']): string | undefined {
  const tried = checks.flatMap(({ input }) => QUOTED.exec(input)?.[1] ?? []);
  const names = Array.from(found.matchAll(ROW_NAME), ([, name = '']) => name);
  const isOfAny = /^\w+ (?:me )?(?:an?|one|some) /i.test(search?.text ?? '');
  return isOfAny && tried.length > 0 && tried.length < MAX_CHECKS
    ? names.find((name) => name.length <= MAX_NAME_CHARS && !tried.some((each) => each.includes(name)))
    : undefined;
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
