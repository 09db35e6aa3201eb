import { hash } from 'node:crypto';
import { createExecutor, type CallResult, type Catalog, type CatalogTool } from '@movie-agent/runtime';
import { describeError } from '../../errors.ts';
import { headersFor, resolveHeaders } from '../../settings/credentials.ts';
import type { Settings } from '../../settings/settings.ts';
import { counted } from '../../terminal/output.ts';
import { describeBroken } from '../check/describe-check.ts';
import { checkLogin, isRefusedLogin, LOGIN_REMEDY } from './check-login.ts';
import { failure, finding, PROBE_TIMEOUT_MS, skipped, type Finding } from './finding.ts';

// Introspection, so that a server that takes only the catalog's documents still answers.
const document = 'query Doctor { __schema { queryType { name } } }';
const PROBE: CatalogTool = {
  name: 'Doctor',
  operationName: 'Doctor',
  kind: 'query',
  description: '',
  inputSchema: { type: 'object', properties: {} },
  variables: {},
  document,
  hash: hash('sha256', document),
};

export async function checkEndpoint(settings: Settings, catalog: Catalog | undefined): Promise<Finding[]> {
  const { endpoint } = settings;
  const noDrift = skipped('It needs the endpoint.', 'drift');
  if (endpoint === undefined) {
    return [
      finding('endpoint', 'fail', 'None is set. Pass --endpoint URL, or set it in the config.'),
      ...noDrift,
    ];
  }
  // A URL's user and query may hold credentials.
  const { origin, pathname } = new URL(endpoint);
  const shown = origin + pathname;
  let result: CallResult;
  try {
    result = await probe(settings, endpoint);
  } catch (error) {
    return [failure('endpoint', error), ...noDrift];
  }
  const refusedLogin = isRefusedLogin(result, settings);
  if (refusedLogin || (result.status !== 'ok' && !result.errors)) {
    const remedy = refusedLogin ? LOGIN_REMEDY : 'Check the URL, and that the server is running.';
    return [finding('endpoint', 'fail', `${shown}: ${result.text}\n${remedy}`), ...noDrift];
  }
  const reached = `${shown} answers GraphQL.`;
  if (!catalog) {
    const unproven = finding('endpoint', 'warn', `${reached} Trying the credentials needs the catalog.`);
    return [unproven, ...skipped('It needs the catalog.', 'drift')];
  }
  const answers = await checkLogin(settings, endpoint, catalog).then(
    ({ status, detail }) => finding('endpoint', status, `${reached} ${detail}`),
    (error: unknown) => failure('endpoint', error),
  );
  if (result.status !== 'ok') return [answers, unknownDrift(result.text)];
  return [answers, await checkDrift(settings, endpoint, catalog)];
}

/** Goes through the executor, to meet the same proxy, certificates and login as a real call. */
async function probe(settings: Settings, endpoint: string): Promise<CallResult> {
  const { ca, errorCodes, timeoutMs = PROBE_TIMEOUT_MS } = settings;
  const catalog: Catalog = { formatVersion: 2, tools: [PROBE], types: {} };
  const executor = createExecutor({ catalog, endpoint, ca, errorCodes, timeoutMs });
  try {
    return await executor.startRun({ headers: headersFor(settings, endpoint) }).call(PROBE.name, {});
  } finally {
    await executor.close();
  }
}

async function checkDrift(settings: Settings, endpoint: string, catalog: Catalog): Promise<Finding> {
  try {
    const { checkDocuments, loadProjectSchema } = await import('@movie-agent/codegen');
    const live = await loadProjectSchema(endpoint, { headers: await resolveHeaders(settings, endpoint) });
    const broken = checkDocuments(catalog, live);
    if (broken.length === 0) return finding('drift', 'ok', 'The live schema accepts every tool.');
    const opening = `The live schema breaks ${counted(broken.length, 'tool')}. Generate again from it.`;
    return finding('drift', 'fail', [opening, ...describeBroken(broken)].join('\n'));
  } catch (error) {
    return unknownDrift(describeError(error));
  }
}

function unknownDrift(reason: string): Finding {
  return finding('drift', 'warn', `The live schema cannot be read, so use \`movie-agent check\`. ${reason}`);
}
