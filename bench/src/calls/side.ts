// One side of the comparison. In a shared process, each side would pay to collect the other's garbage.
import { createExecutor } from '@movie-agent/runtime';
import { cpuPerCall } from '../measure.ts';
import { catalogOf, guarded, handWired, RUN, type Load } from './api.ts';

const [side, endpoint = ''] = process.argv.slice(2);
const call =
  side === 'ours'
    ? guarded(createExecutor({ catalog: catalogOf(10), endpoint }).startRun(RUN))
    : handWired(endpoint);

process.on('message', ([tool, args, calls, concurrency]: Load) => {
  void cpuPerCall(() => call(tool, args), calls, concurrency).then((cpu) => process.send?.(cpu));
});
process.on('disconnect', () => process.exit());
