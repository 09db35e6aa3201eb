import { randomUUID } from 'node:crypto';
import { arithmetic, chain, defineAgent, type ChatResult } from '@movie-agent/agents';
import { createDriver } from '../../create-driver.ts';
import { describeError, UsageError } from '../../errors.ts';
import { interruptSignal } from '../../interrupt.ts';
import {
  existingStore,
  requireEndpoint,
  runOptions,
  storeLocation,
  withExecutor,
} from '../../open-executor.ts';
import type { Settings } from '../../settings/settings.ts';
import { conversationDisplay, type ConversationDisplay } from '../../terminal/conversation-display.ts';
import { note, printJson } from '../../terminal/output.ts';
import { nextSteps } from '../../terminal/print-result.ts';
import { hasTerminal, readLine } from '../../terminal/prompt.ts';
import { chooseMode, type AskFlags } from './mode.ts';

export async function run(given: Settings & AskFlags, ...words: string[]): Promise<boolean> {
  const { json, conversation } = given;
  const request = words.join(' ').trim() || undefined;
  const interactive = hasTerminal() && process.stdout.isTTY && !json;
  if (request === undefined && conversation === undefined && !interactive) {
    throw new UsageError('Give a request, as in: movie-agent ask "What can you do?"');
  }
  const display = conversationDisplay();
  const { name, settings, system, hint } = await chooseMode(given, display.afterCall);
  const driver = await createDriver(settings);
  const signal = interruptSignal();
  const options = {
    ...runOptions(settings),
    signal,
    memoryId: conversation ?? randomUUID(),
    onEvent: display.onEvent,
    onText: json ? () => {} : display.onText,
  };
  const store = conversation === undefined ? existingStore(settings) : storeLocation(settings);

  return withExecutor({ ...settings, store, transcripts: settings.transcripts ?? true }, async (executor) => {
    display.heading(driver, executor.startRun(options));
    if (hint) note(hint, 'dim');
    if (settings.role === undefined && executor.roles.length > 0) {
      note(`More tools come with --role ${executor.roles.join('|')}.`, 'dim');
    }
    const agent = chain({
      // A sum needs no endpoint, so that is asked for second.
      before: [arithmetic, () => requireEndpoint(settings)],
      agent: defineAgent({ name, system, driver, executor }),
    });
    const again = `ask${name === 'project' ? ' --project' : ''} --conversation ${options.memoryId}`;

    let last: ChatResult | undefined;
    const showTurn = async (turn: Promise<ChatResult>): Promise<void> => {
      last = await turn.finally(display.endLine);
      report(last, display, again, json);
    };
    if (request !== undefined) await showTurn(agent.chat(request, options));
    else if (conversation !== undefined) await showTurn(agent.resume(options));
    while (interactive) {
      const reply = (await readLine('> ', signal))?.trim();
      if (!reply) break;
      // A model that fails once must not cost the person their conversation.
      await showTurn(agent.chat(reply, options)).catch((error: unknown) =>
        note(`error: ${describeError(error)}`),
      );
    }
    if (executor.store && last?.stopReason === 'done')
      note(`To reply, with the same flags: movie-agent ${again} "…"`, 'dim');
    return !last || last.stopReason === 'done';
  });
}

function report(
  result: ChatResult,
  display: ConversationDisplay,
  again: string,
  json: boolean | undefined,
): void {
  const { text, stopReason, usage, memoryId, approvalIds, writes } = result;
  display.endTurn(stopReason, result);
  if (stopReason === 'pending') note(nextSteps(approvalIds, again));
  if (json) printJson({ text, stopReason, usage, conversationId: memoryId, approvalIds, writes });
}
