export { defineConfig, type Config, type GenerateConfig, type LoginContext } from './settings/config.ts';
export type { Attempt, EvalConfig, Sandbox, Trial } from './settings/eval-config.ts';
