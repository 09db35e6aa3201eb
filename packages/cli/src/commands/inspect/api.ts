import {
  describeWrite,
  parseVariables,
  type Approval,
  type Executor,
  type Run,
  type RunOptions,
  type Variables,
} from '@movie-agent/runtime';
import {
  escapeLine,
  isRecord,
  needsApproval,
  readJson,
  type StoredEvent,
} from '@movie-agent/runtime/internal';
import { runOptions } from '../../open-executor.ts';
import { DIALECTS } from '../../settings/config.ts';
import type { Settings } from '../../settings/settings.ts';
import { reportTools } from '../tools/report.ts';
import { directCalls } from './direct-calls.ts';
import { evalTask } from './eval-task.ts';
import type { Api, ParkedView, RunKey } from './protocol.ts';
import { eventView, resultView, writeView } from './views.ts';

const MAX_FINISHED_WRITES = 20;
/** Whom the audit trail names when the page runs as no user and is given no name. */
const UNNAMED_DECIDER = 'inspect page';

interface Inspected {
  /** Gives another executor once a store has been made. */
  currentExecutor: () => Promise<Executor>;
  settings: Settings;
  signal: AbortSignal;
}

export async function createApi({ currentExecutor, settings, signal }: Inspected): Promise<Api> {
  const { user } = settings;
  const readOnly = settings.approve === 'none';
  // Every executor has the same tools.
  const first = await currentExecutor();
  // Fails now, not in the page, when the role is unknown.
  const { role: firstRole } = first.startRun({ role: settings.role });

  async function startRun({
    role,
    dialect,
    approve,
  }: Pick<RunOptions, 'role' | 'dialect' | 'approve'>): Promise<Run> {
    const options = runOptions({ ...settings, role });
    return (await currentExecutor()).startRun({ ...options, dialect, signal, ...(!readOnly && { approve }) });
  }

  async function eventsOf({ runId, user }: RunKey): Promise<StoredEvent[]> {
    const events = (await (await currentExecutor()).store?.audit.events(runId)) ?? [];
    return events.filter((event) => (event.user ?? '') === (user ?? ''));
  }

  function parkedView(approval: Approval): ParkedView {
    const { id, state, runId, createdAt, expiresAt, decidedBy, needsOtherApprover, result } = approval;
    const facts = { id, state, runId, user: approval.user, createdAt, expiresAt, needsOtherApprover };
    const variables = approval.maskedVariables ?? approval.variables;
    return {
      ...facts,
      decidedBy: decidedBy && escapeLine(decidedBy),
      write: writeView({ ...approval, variables }, describeWrite(approval)),
      result: result && state !== 'sending' ? resultView(result) : undefined,
      canSend: !readOnly && approval.user === user,
    };
  }

  function requireWrites(): void {
    if (readOnly) throw new Error('Writes are turned off (--approve none).');
  }

  return {
    ...directCalls({
      start: async ({ role, dialect, tool, args }, approve) =>
        (await startRun({ role, dialect, approve })).call(tool, args, { fromModel: true }),
      canPark: async () => user !== undefined && (await currentExecutor()).store !== undefined,
      decidedBy: user ?? UNNAMED_DECIDER,
    }),
    overview: async () => ({
      endpoint: URL.parse(settings.endpoint ?? '')?.host,
      user,
      role: firstRole,
      roles: first.roles,
      dialect: first.dialect,
      dialects: DIALECTS,
      toolNames: first.tools.map(({ name }) => name),
    }),
    async tools({ role, everyRole, dialect }) {
      const { tools } = everyRole ? first : first.startRun({ role });
      return reportTools(tools, dialect).tools.map((report, index) => {
        const tool = tools[index];
        const document = tool?.document;
        return { ...report, document, needsApproval: tool !== undefined && needsApproval(tool) };
      });
    },
    runs: async (filter) => (await (await currentExecutor()).store?.audit.runs(filter)) ?? [],
    events: async (key) => (await eventsOf(key)).map(eventView),
    task: async (key) => evalTask(await eventsOf(key), (role) => first.startRun({ role }).tools),
    async inbox({ id }) {
      const { store, approvals } = await currentExecutor();
      const waiting = await approvals.list({ states: ['pending', 'approved', 'sending'] });
      const finished = await approvals.list({
        states: ['done', 'denied', 'expired'],
        limit: MAX_FINISHED_WRITES,
      });
      const named = (id !== undefined && (await approvals.get(id))) || [];
      // A write that ends between two of these reads is in both.
      const byId = new Map([...waiting, ...finished].concat(named).map((each) => [each.id, each]));
      return { hasStore: store !== undefined, writes: [...byId.values()].map(parkedView) };
    },
    async decide({ id, approved, decidedBy, reason, variables }) {
      if (approved) requireWrites();
      const answer =
        approved === true ? approvalWith(variables) : reason?.trim() ? { deny: reason.trim() } : false;
      const { approvals } = await currentExecutor();
      return parkedView(await approvals.decide(id, answer, { decidedBy: decidedBy?.trim() || user }));
    },
    async send({ id }) {
      requireWrites();
      const role = (await (await currentExecutor()).approvals.get(id))?.role;
      return resultView(await (await startRun({ role })).resume(id));
    },
  };
}

/** It covers a repeat too, since the write's card says so when it repeats an uncertain one. */
function approvalWith(json: string | undefined): 'repeat' | { variables: Variables; repeat: true } {
  if (json === undefined) return 'repeat';
  if (!isRecord(readJson(json)))
    throw new Error('The changed values must be a JSON object. The write still waits.');
  return { variables: parseVariables(json), repeat: true };
}
