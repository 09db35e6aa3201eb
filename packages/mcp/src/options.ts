import {
  ConfigError,
  type Approval,
  type Approvers,
  type Budget,
  type EventListener,
  type RunOptions,
} from '@movie-agent/runtime';
import { LONGEST_TIMER_MS, tenantOf } from '@movie-agent/runtime/internal';

/** Who a request is served as. */
export type Caller = Pick<RunOptions, 'user' | 'role' | 'bind' | 'headers'>;

/** Whose budget a call spends. Two tenants may each have a user of one id. */
export function accountOf({ user, bind = {}, headers }: Caller): string {
  return JSON.stringify([user, tenantOf({ bind, headers })]);
}

/** Whom a session or a question belongs to. */
export function ownerOf(caller: Caller): string {
  return JSON.stringify([accountOf(caller), caller.role]);
}

/** The calls that one caller may make in one window. */
export type WindowBudget = Pick<Budget, 'toolCalls' | 'lookups'>;

export interface McpOptions {
  /** The name that clients show. @defaultValue 'movie-agent' */
  name?: string;
  /** Decides writes before the client's user, who is asked about those that it passes on. */
  approve?: Approvers;
  /**
   * The page of yours where the user of a client that cannot elicit logs in and decides a parked write. The model
   * reads this link. @defaultValue a page on this machine, unless there is `oauth` or `caller`
   */
  approvalUrl?: (approval: Approval) => string | Promise<string>;
  /** How long the client's user has to answer. @defaultValue ten minutes */
  approvalTimeoutMs?: number;
  /** For each user, in each window. @defaultValue 120 tool calls and 60 lookups */
  budget?: Partial<WindowBudget>;
  /** @defaultValue one minute */
  windowMs?: number;
  /** Above this many tokens, the tool list gives way to search. @defaultValue 10_000 */
  maxListedTokens?: number;
  onEvent?: EventListener;
  /** Hears of broken messages, and of what the caller hook throws. */
  onError?: (error: Error) => void;
}

/** The one caller of a server that has no caller hook. Its credentials are the executor's. */
export type SoleCaller = Omit<Caller, 'headers'>;

export function checkedDuration(name: keyof McpOptions, value: number): number {
  if (value > 0 && value <= LONGEST_TIMER_MS) return value;
  throw new ConfigError(`${name} must be a number of milliseconds, above 0 and under 24 days.`);
}
