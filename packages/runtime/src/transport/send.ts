import type { CatalogTool } from '../catalog/catalog.ts';
import type { Variables } from '../base/json.ts';
import type { Credentials } from './credentials.ts';
import type { Deadline } from './deadline.ts';
import { judgeFault, judgeStop } from './judge-fault.ts';
import { judgeReply } from './judge-reply.ts';
import { requestBody, type RequestForm } from './request-body.ts';
import { handoutIn, replacesLogin } from './server-session.ts';
import type { Settings } from './settings.ts';
import type { Verdict } from './verdict.ts';
import type { Wire } from './wire.ts';

const MAX_RETRIES = 3;
const MAX_THROTTLED_RETRIES = 5;
const MAX_REDIRECTS = 5;
const FIRST_BACKOFF_MS = 100;

export interface Call {
  tool: CatalogTool;
  variables: Variables;
  credentials: Credentials;
  conversation: string | undefined;
  deadline: Deadline;
}

/** Sends a call until it has an answer or no remedy is left. */
export async function send(call: Call, wire: Wire, settings: Settings): Promise<Verdict> {
  const { tool, variables, credentials, conversation, deadline } = call;
  const writes = tool.kind === 'mutation';
  let form: RequestForm = settings.persisted ?? 'text';
  let { url } = settings;
  let retries = 0;
  let redirects = 0;
  let loggedInAgain = false;

  let variablesJson: string;
  try {
    variablesJson = JSON.stringify(variables);
  } catch (cause) {
    return { mayHaveRun: false, problem: 'A bound variable cannot be written as JSON.', cause };
  }

  while (!deadline.stopped) {
    const { grant } = credentials;
    if (!grant) {
      try {
        await credentials.logIn(deadline);
      } catch (cause) {
        return { mayHaveRun: false, problem: 'The login failed, so the call was not made.', cause };
      }
      if (deadline.stopped) return judgeStop(deadline, settings, 'the login', false);
      continue;
    }

    const body = requestBody(tool, form, variablesJson);
    if (conversation) credentials.join(conversation, grant);
    const { session } = credentials;
    const headers = session?.addTo(grant.headers, url) ?? grant.headers;
    const reply = await wire.post({ url, headers, body, writes }, deadline);
    let verdict: Verdict;
    if ('fault' in reply) {
      verdict = judgeFault(reply, deadline, settings);
    } else {
      const handout = handoutIn(reply, settings.sessionHeaders);
      if (handout) {
        // Calls that set out together each open a session. That of a read must not replace that of a write.
        await credentials.keep(handout, url, grant, writes || session === credentials.session);
        if (conversation) credentials.join(conversation, grant);
      }
      const redactor = credentials.session ? credentials.redactor() : grant.redactor;
      verdict = judgeReply(reply, url, redactor, settings.refusalCodes);
      if (handout && replacesLogin(handout, grant.headers))
        verdict.remedy ??= { kind: 'log-in', doubtful: true };
    }

    const { remedy } = verdict;
    if (loggedInAgain && !remedy) credentials.confirmRenewal(tool.name);
    if (!remedy) return verdict;
    // Even when this call ends here, the next one should log in first.
    const canLogIn =
      remedy.kind === 'log-in' &&
      !loggedInAgain &&
      (remedy.doubtful ? credentials.doubt(grant, tool.name) : credentials.reject(grant));
    if (writes && verdict.mayHaveRun) return verdict;

    if (canLogIn) {
      loggedInAgain = true;
    } else if (remedy.kind === 'send-text' && form === 'apq') {
      form = remedy.form;
    } else if (remedy.kind === 'redirect' && redirects++ < MAX_REDIRECTS) {
      url = remedy.url;
    } else if (remedy.kind === 'wait' && (!writes || remedy.unsent || remedy.throttled)) {
      if (retries >= (remedy.throttled ? MAX_THROTTLED_RETRIES : MAX_RETRIES)) return verdict;
      const backoffMs = FIRST_BACKOFF_MS * 2 ** retries++ * (0.5 + Math.random() / 2);
      const waitMs = (remedy.retryAfterMs ?? 0) + backoffMs;
      if (waitMs >= deadline.leftMs) return verdict;
      await deadline.sleep(waitMs);
    } else {
      return verdict;
    }
  }
  return judgeStop(deadline, settings, 'the server', false);
}
