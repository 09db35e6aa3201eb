import type { Attempt, Trial } from '@movie-agent/cli';
import type { CallStatus, CatalogTool, Variables } from '@movie-agent/runtime';
import { messageOf } from '@movie-agent/runtime/internal';
import { ollamaUrl } from '@movie-agent/ollama/wire';
import { generateText, isStepCount, tool, type StepResult, type Tool, type ToolSet } from 'ai';
import { ClientError, GraphQLClient } from 'graphql-request';
import { createOllama } from 'ollama-ai-provider-v2';
import { catalog } from '../../../generated/tools.ts';
import { SCHEMAS } from './baseline-schemas.ts';

const DENIED = 'The user denied this write. It was not run.';

/**
 * The stack that a team wires by hand: Zod tools under the AI SDK, and graphql-request.
 * It has the catalog's operations, descriptions and roles, and asks before each write.
 */
export async function handWired(trial: Trial): Promise<Attempt> {
  const { model, role, headers } = trial;
  if (model.provider !== 'ollama') throw new Error('This baseline runs on Ollama only.');
  const client = new GraphQLClient(trial.endpoint ?? '', {
    headers: typeof headers === 'function' ? await headers({ refresh: false }) : headers,
  });
  const operations = catalog.tools.filter(({ roles }) => role !== undefined && roles?.includes(role));
  const { steps, totalUsage, finishReason } = await generateText({
    model: createOllama({ baseURL: `${ollamaUrl(model.baseUrl)}/api` })(model.model),
    providerOptions: { ollama: { options: model.options as Record<string, number> } },
    instructions: trial.system,
    prompt: trial.prompt,
    tools: Object.fromEntries(operations.map((each) => [each.name, toolFor(each, client, trial)])),
    stopWhen: isStepCount(trial.budget.modelCalls),
    abortSignal: trial.signal,
  });

  const { inputTokens = 0, outputTokens = 0 } = totalUsage;
  const attempt: Attempt = {
    messages: [{ role: 'user', content: trial.prompt }],
    calls: [],
    usage: { modelCalls: steps.length, inputTokens, outputTokens },
    stopReason: finishReason,
  };
  for (const step of steps) record(step, attempt);
  return attempt;
}

function toolFor(
  { name, kind, description, document }: CatalogTool,
  client: GraphQLClient,
  trial: Trial,
): Tool {
  const inputSchema = SCHEMAS[name];
  if (!inputSchema) throw new Error(`Add a schema for ${name} to baseline-schemas.ts.`);
  return tool({
    description,
    inputSchema,
    async execute(variables) {
      if (kind === 'mutation' && !trial.approve({ tool: name })) return DENIED;
      const data = await client.request(document, variables).catch((error: unknown) => {
        // The client's own message also holds the whole request, which would cost the baseline tokens.
        const errors = error instanceof ClientError ? error.response.errors : undefined;
        throw errors ? new Error(errors.map(({ message }) => message).join('\n')) : error;
      });
      return JSON.stringify(data, undefined, 2);
    },
  });
}

/** Writes a step down in the form that the evaluation grades. */
function record(step: StepResult<ToolSet>, { messages, calls }: Attempt): void {
  const toolCalls = step.toolCalls.map((call) => ({
    id: call.toolCallId,
    name: call.toolName,
    arguments: call.input,
  }));
  messages.push({ role: 'assistant', content: step.text, toolCalls });
  for (const part of step.content) {
    if (part.type !== 'tool-result' && part.type !== 'tool-error') continue;
    const { toolCallId: callId, toolName: name } = part;
    const isInvalid = step.toolCalls.some((call) => call.toolCallId === callId && call.invalid);
    const content = part.type === 'tool-result' ? String(part.output) : messageOf(part.error);
    let status: CallStatus = content === DENIED ? 'denied' : 'ok';
    if (part.type === 'tool-error') status = isInvalid ? 'invalid' : 'failed';
    messages.push({ role: 'tool', callId, name, content, status });
    calls.push({
      tool: name,
      variables: isInvalid ? undefined : (part.input as Variables),
      status,
      repairs: 0,
    });
  }
}
