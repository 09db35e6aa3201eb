import { parseArgs } from 'node:util';
import { ADAPTERS, describeError, note } from '@movie-agent/cli/kit';
import { runDemo, type DemoOptions } from './run-demo.ts';

const USAGE = `Usage: npm start -- [--adapter ${ADAPTERS.join('|')}] [--model NAME] [--base-url URL] [--inspect] [--record]`;

function readOptions(): DemoOptions & { help?: boolean } {
  const { values } = parseArgs({
    options: {
      adapter: { type: 'string', default: 'ollama' },
      model: { type: 'string' },
      'base-url': { type: 'string' },
      inspect: { type: 'boolean' },
      record: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const adapter = ADAPTERS.find((name) => name === values.adapter);
  if (!adapter) throw new Error(`No adapter is named "${values.adapter}".`);
  const { model, inspect, record, help } = values;
  return { adapter, model, baseUrl: values['base-url'], inspect, record, help };
}

let options: ReturnType<typeof readOptions> | undefined;
try {
  options = readOptions();
  if (options.help) console.log(USAGE);
  else if (!(await runDemo(options))) process.exitCode = 1;
} catch (error) {
  note(`error: ${describeError(error)}`);
  if (!options) note(USAGE);
  process.exitCode = options ? 1 : 2;
}
