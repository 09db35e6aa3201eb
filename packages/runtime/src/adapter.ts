// What an adapter for a framework is made of. docs/writing-an-adapter.md explains each name.
export { eitherSignal } from './base/abort.ts';
export type { ModelRequest } from './model/ask-model.ts';
export type { DriverOptions } from './model/driver.ts';
export type { LoopStep, ModelReply, ModelTurn } from './model/hooks.ts';
export type { ProviderData } from './model/messages.ts';
export { explainFailure, type ModelDescription, type ModelIdentity } from './model/model-error.ts';
export { nativeHistory } from './model/native-history.ts';
export { providerName, readFinishReasons, toolSpec, type OllamaSettings } from './model/providers.ts';
export { drive, loopSteps, type LoopSteps } from './model/steps.ts';
