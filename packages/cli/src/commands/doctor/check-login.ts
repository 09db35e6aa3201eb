import type { CallResult, Catalog, Executor, HeaderValues, RunOptions } from '@movie-agent/runtime';
import { runOptions, withExecutor } from '../../open-executor.ts';
import { resolveHeaders } from '../../settings/credentials.ts';
import type { Settings } from '../../settings/settings.ts';
import { PROBE_TIMEOUT_MS, type Finding } from './finding.ts';

export const LOGIN_REMEDY = "Check --header, and the config's headers and login.";

const REFUSED_LOGIN =
  /unauth|forbidden|authenticat|authoriz|credential|log(?:ged |-)?in|token|jwt|signature|denied|permission|\b40[13]\b/i;
/** A tool that says who is calling. Many servers answer it with null when they do not know. */
const NAMES_CALLER =
  /^(?:get_?)?(?:me|viewer|who_?am_?i|(?:current|active)_?(?:user|customer|admin\w*|account))$/i;
const MAX_SAMPLES = 6;

type LoginCheck = Omit<Finding, 'name'>;

export function isRefusedLogin({ status, errors, text }: CallResult, { errorCodes }: Settings): boolean {
  if (status !== 'failed' && status !== 'partial') return false;
  const ownCodes = [...(errorCodes?.expired ?? []), ...(errorCodes?.forbidden ?? [])];
  if (errors?.some(({ code = '' }) => ownCodes.includes(code))) return true;
  // The text of a partial result holds data too.
  const said = status === 'partial' ? JSON.stringify(errors) : text;
  return REFUSED_LOGIN.test(said) && !/introspection/i.test(said);
}

/**
 * Most servers answer introspection for anyone. So this tries a few reads that take no input, and looks for
 * one that works with the credentials and not without them.
 */
export async function checkLogin(
  settings: Settings,
  endpoint: string,
  catalog: Catalog,
): Promise<LoginCheck> {
  const headers = await resolveHeaders(settings, endpoint);
  const { timeoutMs = PROBE_TIMEOUT_MS } = settings;
  const reading = { ...settings, timeoutMs, store: undefined, onEvent: undefined, approve: 'none' as const };
  const options = { ...runOptions(reading), budget: undefined, headers };
  return withExecutor(reading, async (executor) => {
    const isShutOut = (result: CallResult, name: string): boolean =>
      isRefusedLogin(result, settings) || (NAMES_CALLER.test(name) && isAllNull(result));
    const call = (name: string, headers: HeaderValues): Promise<CallResult> =>
      executor.startRun({ ...options, headers }).call(name, {});
    const hasCredentials = Object.keys(headers).length > 0;
    const refused: string[] = [];
    let answered = false;
    for (const name of sampleReads(executor, options, catalog)) {
      const result = await call(name, headers);
      if (isShutOut(result, name)) {
        refused.push(name);
      } else if (result.status === 'ok') {
        answered = true;
        if (hasCredentials && isShutOut(await call(name, withoutLogin(headers)), name)) {
          return { status: 'ok', detail: `It accepts the credentials for ${name}.` };
        }
      }
    }
    if (refused.length > 0) {
      // A guest may be meant to use the public tools alone.
      const status = answered && !hasCredentials ? 'warn' : 'fail';
      return {
        status,
        detail: `It does not know the caller, or refuses ${refused.join(', ')}. ${LOGIN_REMEDY}`,
      };
    }
    if (!hasCredentials) return { status: 'ok', detail: 'No credentials are set.' };
    return { status: 'warn', detail: 'The credentials are unproven: no read that was tried needs them.' };
  });
}

function sampleReads(executor: Executor, options: RunOptions, { tools }: Catalog): string[] {
  const allowed = new Set(executor.startRun(options).tools.map(({ name }) => name));
  const names = tools
    .filter(({ name, kind, approval }) => allowed.has(name) && kind === 'query' && !approval)
    .filter(({ inputSchema }) => !inputSchema.required?.length)
    .map(({ name }) => name);
  const callerFirst = names.toSorted((a, b) => Number(NAMES_CALLER.test(b)) - Number(NAMES_CALLER.test(a)));
  return callerFirst.slice(0, MAX_SAMPLES);
}

function isAllNull({ status, data }: CallResult): boolean {
  return status === 'ok' && Object.values(data ?? {}).every((value) => value === null);
}

/** The other headers stay, or a gateway's refusal would pass for proof of the token. */
function withoutLogin(headers: HeaderValues): HeaderValues {
  const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'authorization');
  return others.length < Object.keys(headers).length ? Object.fromEntries(others) : {};
}
