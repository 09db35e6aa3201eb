import type { Approval, Approver, Executor, Run } from '@movie-agent/runtime';
import { needsApproval } from '@movie-agent/runtime/internal';
import { rulesOf, runOptions } from '../../open-executor.ts';
import { DIALECTS } from '../../settings/config.ts';
import type { Settings } from '../../settings/settings.ts';
import { reportTools } from '../tools/report.ts';
import { directCalls } from './direct-calls.ts';
import type { Api, ParkedView } from './protocol.ts';
import { resultView, variablesText, writeView } from './views.ts';

const MAX_RUNS = 200;
const MAX_FINISHED_WRITES = 20;

interface Inspected {
  executor: Executor;
  settings: Settings;
  signal: AbortSignal;
}

export function createApi({ executor, settings, signal }: Inspected): Api {
  const { store, approvals } = executor;
  const { user } = settings;
  const readOnly = settings.approve === 'none';
  // Fails now, not in the page, when the role is unknown.
  const { role: firstRole } = executor.startRun({ role: settings.role });

  function startRun(role: string | undefined, approve?: Approver): Run {
    const options = runOptions({ ...settings, role });
    const approvers = approve && [...rulesOf(settings), approve];
    return executor.startRun({ ...options, signal, ...(!readOnly && { approve: approvers }) });
  }

  function parkedView(approval: Approval): ParkedView {
    const { id, state, runId, createdAt, expiresAt, decidedBy, result } = approval;
    const facts = { id, state, runId, createdAt, expiresAt, decidedBy };
    const canSend = !readOnly && approval.user === user;
    return { ...facts, write: writeView(approval), result: result && resultView(result), canSend };
  }

  function requireWrites(): void {
    if (readOnly) throw new Error('Writes are turned off (--approve none).');
  }

  return {
    ...directCalls(
      ({ role, tool, args }, approve) => startRun(role, approve).call(tool, args),
      store !== undefined && user !== undefined,
    ),
    overview: async () => ({
      endpoint: URL.parse(settings.endpoint ?? '')?.host,
      user,
      role: firstRole,
      roles: executor.roles,
      dialect: settings.dialect ?? 'default',
      dialects: DIALECTS,
      hasStore: store !== undefined,
    }),
    async tools({ role, everyRole, dialect }) {
      const { tools } = everyRole ? executor : executor.startRun({ role });
      return reportTools(tools, dialect).tools.map((report, index) => {
        const tool = tools[index];
        const document = tool?.document;
        return { ...report, document, needsApproval: tool !== undefined && needsApproval(tool) };
      });
    },
    runs: async () => (await store?.audit.runs({ limit: MAX_RUNS })) ?? [],
    async events({ runId }) {
      return ((await store?.audit.events(runId)) ?? []).map((event) =>
        'variables' in event && event.variables
          ? { ...event, variablesText: variablesText(event.variables) }
          : event,
      );
    },
    async inbox() {
      if (!store) return [];
      const waiting = await approvals.list({ states: ['pending', 'approved', 'sending'] });
      const finished = await approvals.list({
        states: ['done', 'denied', 'expired'],
        limit: MAX_FINISHED_WRITES,
      });
      return [...waiting, ...finished].map(parkedView);
    },
    async decide({ id, approved }) {
      if (approved) requireWrites();
      // The write's card says so when it repeats an uncertain one.
      return parkedView(await approvals.decide(id, approved === true && 'repeat', { decidedBy: user }));
    },
    async send({ id }) {
      requireWrites();
      return resultView(await startRun((await approvals.get(id))?.role).resume(id));
    },
  };
}
