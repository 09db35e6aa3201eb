// One replica. It imports the built packages, so that a hundred starts stay quick.
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { createExecutor } from '@movie-agent/runtime';
import { openStore } from '@movie-agent/store';

const [{ catalog, endpoint, location, ids, sweeps, limit, firstAmount }] = await once(process, 'message');
const store = await openStore(location);
const executor = createExecutor({ catalog, endpoint, store });
const run = (approve, user = 'u1') => executor.startRun({ user, role: 'clerk', approve });
const credentials = () => ({});
const report = (...words) => writeSync(1, `${words.join(' ')}\n`);

await run().call('order', { id: 'warm-up' });
process.send('ready');
await once(process, 'message');

for (const id of ids ?? []) report((await run().resume(id)).status, id);
if (sweeps) await executor.sendApproved({ credentials });

// Steps of three writes, until the rule that all the replicas share says no.
const underLimit = async ({ recentWrites }) => (await recentWrites()).length < limit;
for (let isOpen = limit !== undefined; isOpen;) {
  const step = run(underLimit);
  const results = await Promise.all([1, 2, 3].map((amount) => step.call('pay', { amount })));
  isOpen = results.some(({ status }) => status === 'ok');
}

// Until it is killed: a worker sends what anyone left approved, while more steps are answered one by one.
// A changed write has the negative of its amount.
if (firstAmount !== undefined) executor.startWorker({ credentials, pollMs: 5 });
const rule = async ({ recentWrites }) => (await recentWrites()) && 'ask';
async function person({ writes }) {
  const [, second] = await writes();
  return [true, { variables: { amount: -second.variables.amount } }, 'later', 'later'];
}
for (let first = firstAmount; first !== undefined; first += 4) {
  const step = run([rule, person], `user of ${firstAmount}`);
  const pay = async (amount) => {
    const { status, changedTo, approvalId } = await step.call('pay', { amount });
    report(status, changedTo?.amount ?? amount);
    process.send('progress');
    return approvalId;
  };
  const [, , plain, changed] = await Promise.all([0, 1, 2, 3].map((at) => pay(first + at)));
  await executor.approvals.decide(plain, true);
  report('approved', first + 2);
  await executor.approvals.decide(changed, { variables: { amount: -(first + 3) } });
  report('approved', -(first + 3));
  await step.resume(changed);
}

await executor.close();
await store.close();
process.disconnect();
