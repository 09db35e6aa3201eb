// What an adapter for a framework is made of.
export { resultMessage, resumePending } from './model/answer-calls.ts';
export type { ModelRequest } from './model/ask-model.ts';
export { latestResults } from './model/history.ts';
export { explainFailure, type ModelIdentity } from './model/model-error.ts';
export { nativeHistory } from './model/native-history.ts';
export { fetchWithSettings, functionTool, ollamaUrl, strictOllamaFetch } from './model/ollama.ts';
export { drive, loopSteps, type LoopSteps } from './model/steps.ts';
export { eitherSignal } from './base/abort.ts';
export type { LoopStep, ModelReply, ModelTurn, TokenUsage } from './model/hooks.ts';
export type { OllamaSettings } from './model/ollama.ts';
