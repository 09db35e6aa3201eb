export { defineAgent, type AgentOptions } from './agent/define-agent.ts';
export { DEFAULT_SYSTEM_MESSAGE } from './agent/system-message.ts';
export { chain, type AfterStage, type BeforeStage, type ChainOptions } from './chain.ts';
export type { Invocation, Scope } from './steps/scope.ts';
export type {
  AgentStopReason,
  ChatOptions,
  ChatResult,
  ForgetOptions,
  Member,
  Step,
  StepOptions,
} from './steps/step.ts';
export { arithmetic } from './tools/arithmetic.ts';
export { calculator } from './tools/calculator.ts';
export { supervisor, type SupervisorOptions } from './supervisor/supervisor.ts';
export { askPerson, type AskPersonOptions } from './workflows/ask-person.ts';
export { conditional } from './workflows/conditional.ts';
export { loop, type LoopOptions } from './workflows/loop.ts';
export type { Failure, Recovery, WorkflowOptions } from './workflows/options.ts';
export { parallel } from './workflows/parallel.ts';
export { planner, type NextSteps, type PlannerOptions } from './workflows/planner.ts';
export { sequence } from './workflows/sequence.ts';
export { documentSearch, type DocumentOptions, type DocumentSearch } from './documents/document-search.ts';
export type { DocumentStats, FoundPassage } from './documents/document-index.ts';
