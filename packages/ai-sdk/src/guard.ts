import type { JsonSchema, Run, StopReason } from '@movie-agent/runtime';
import { loopSteps, type LoopSteps } from '@movie-agent/runtime/adapter';
import { wrapLanguageModel, type ProviderMetadata } from 'ai';
import type { CallSignals } from './calls.ts';
import type { GivenModel, Model } from './provider-types.ts';
import { streamStep } from './stream-step.ts';
import { identify } from './identity.ts';
import { generateStep } from './generate-step.ts';
import { guardedTools, type GuardedTools } from './tools.ts';

export interface GuardSettings extends GuardedTools {
  model: Model;
  stopWhen: () => boolean;
  abortSignal: AbortSignal | undefined;
}

/**
 * A run's tools and hooks, as settings of `generateText`, `streamText` or `ToolLoopAgent`.
 *
 * @example
 * const result = await generateText({ ...guardSettings(run, model), prompt });
 */
export function guardSettings(run: Run, model: GivenModel): GuardSettings {
  return settingsOf(loopSteps(run), model);
}

export function settingsOf(steps: LoopSteps, given: GivenModel, outputSchema?: JsonSchema): GuardSettings {
  const signals: CallSignals = new Map();
  const { tools, toolApproval } = guardedTools(steps, signals);
  const guarded = new Set(Object.keys(tools));
  const turn = { steps, identity: identify(given), guarded, signals, outputSchema };
  return {
    model: wrapLanguageModel({
      model: given,
      middleware: {
        wrapGenerate: ({ model, params }) =>
          generateStep({
            ...turn,
            model,
            options: params,
            generate: async (options) => model.doGenerate(options),
          }),
        wrapStream: async ({ model, params }) => ({
          stream: streamStep({ ...turn, model, options: params }),
        }),
      },
    }),
    tools,
    toolApproval,
    // The run's budget ends the loop, with a reason and a last turn.
    stopWhen: () => false,
    abortSignal: steps.run.signal,
  };
}

/** Why a guarded loop ended, from its final step. */
export function stopReasonOf({ providerMetadata }: { providerMetadata?: ProviderMetadata }): StopReason {
  return (providerMetadata?.movieAgent?.stopReason as StopReason | undefined) ?? 'pending';
}
