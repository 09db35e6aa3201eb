export { ConfigError, ToolError } from './base/errors.ts';
export { parseVariables, type Json, type Variables } from './base/json.ts';
export type { Budget, Usage } from './call/budget.ts';
export type { CallOptions } from './call/call.ts';
export type { Catalog, CatalogTool, Dialect, JsonSchema, OfferedTool, ToolTypes } from './catalog/catalog.ts';
export type { EventListener, RunEvent } from './catalog/events.ts';
export { loadCatalog } from './catalog/load-catalog.ts';
export type { CallResult, CallStatus, Denial, Repair, RowOutcome, ServerError } from './catalog/result.ts';
export { createExecutor, type Executor, type ExecutorOptions } from './executor.ts';
export type { Driver, DriverRequest, DriverResult, Embedder } from './model/driver.ts';
export { finalText } from './model/history.ts';
export type { StopReason } from './model/hooks.ts';
export type {
  AssistantMessage,
  Message,
  MessageWindow,
  SystemMessage,
  ToolCall,
  ToolMessage,
  UserMessage,
} from './model/messages.ts';
export { ModelError, type ModelErrorCode } from './model/model-error.ts';
export type { NarrowOptions, Run, RunOptions, TypedRun } from './model/run.ts';
export type { SendAttempt, SendOptions, Worker, WorkerCredentials, WorkerOptions } from './model/worker.ts';
export type { AnalysisResult, AnalysisSpec } from './rows/analysis.ts';
export type { RowsOptions, RowsResult } from './rows/reading.ts';
export { memoryStore } from './store/memory-store.ts';
export type { RunSummary, Store } from './store/store.ts';
export type { AnalyzeArguments } from './tools/analyze-tool.ts';
export { defineTool, type ToolOptions } from './tools/define-tool.ts';
export type { FunctionTool } from './tools/function-tool.ts';
export { jsonSchemaOf } from './tools/schema/standard-schema.ts';
export type { ToolContext } from './tools/tool-context.ts';
export type { Tool } from './tools/tool.ts';
export type { HeadersSource, HeaderValues } from './transport/options.ts';
export { inDialect } from './view/dialect.ts';
export { estimateTokens } from './view/tokens.ts';
export type { ApprovalAnswer, ApprovalRequest, Approver, Approvers, AskedWrite } from './writes/approver.ts';
export { describeWrite } from './writes/describe-write.ts';
export type { ApprovalFilter, ApprovalState } from './writes/entry.ts';
export type { RecentWrite, Write } from './writes/history.ts';
export type { Approval, Approvals } from './writes/inbox.ts';
export type { NamedRecord } from './catalog/references.ts';
