import { distance } from 'fastest-levenshtein';

const MAX_NAME_LENGTH = 200;

/** The choices that look most like `name`, best first. Unlike ones are left out. */
export function nearest(name: string, choices: Iterable<string>, limit = 3): string[] {
  const wanted = name.slice(0, MAX_NAME_LENGTH).toLowerCase();
  const scored: { choice: string; edits: number }[] = [];
  for (const choice of choices) {
    const candidate = choice.toLowerCase();
    const edits = distance(wanted, candidate);
    const nested =
      Math.min(wanted.length, candidate.length) > 2 &&
      (candidate.includes(wanted) || wanted.includes(candidate));
    if (nested || edits <= Math.floor(wanted.length * 0.4) + 1) scored.push({ choice, edits });
  }
  return scored
    .sort((a, b) => a.edits - b.edits)
    .slice(0, limit)
    .map(({ choice }) => choice);
}

/** A sentence to add to a developer's error, or '' when nothing is near. */
export function didYouMean(name: string, choices: Iterable<string>): string {
  const [match] = nearest(name, choices, 1);
  return match === undefined ? '' : ` Did you mean "${match}"?`;
}

/** As `didYouMean`, for the name of a tool, a role or an agent. */
export function closestMatch(name: string, choices: Iterable<string>): string {
  const [match] = nearest(name, choices, 1);
  return match === undefined ? '' : ` Closest match: "${match}".`;
}
