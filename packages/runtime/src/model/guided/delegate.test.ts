import { expect, it } from 'vitest';
import { delegate } from './delegate.ts';

const members = [
  { name: 'finder', description: 'Finds things.' },
  { name: 'judge', description: 'Says what is urgent.' },
  { name: 'clerk', description: 'Deletes things.' },
];
const FOUND = 'Found 2 job records.\n- name: Fence; price: 20\n- name: Gutters; price: 300';

/** The model is scripted: it takes "it" for the first row. */
async function briefsFor(task, urgent) {
  const rounds = [];
  for (;;) {
    const { agent, message } = await delegate({ members, task, earlier: '', rounds }, async () => ({
      name: 'Fence',
    }));
    if (!agent) return rounds.map(({ input }) => input);
    const verdict = message.includes(urgent) ? 'Yes, it is.' : 'No, it is not.';
    rounds.push({ input: message, text: { finder: FOUND, judge: verdict, clerk: 'Gone.' }[agent] });
  }
}

const CHECKS = ['Find out whether "Fence" is urgent', 'Find out whether "Gutters" is urgent'];

it.each([
  ['Find a job', 'Gutters', [...CHECKS, 'delete "Gutters"']],
  ['Find a job', 'Roof', CHECKS],
  ['Find the cheapest job', 'Gutters', CHECKS.slice(0, 1)],
])('tries the next row only where any will do: %s, with %s urgent', async (search, urgent, briefs) => {
  expect(await briefsFor(`${search}, and if it is urgent, delete it`, urgent)).toEqual([search, ...briefs]);
});
