import { repairValues } from '../arguments/repair-values.ts';
import { readJson, type Variables } from '../base/json.ts';
import { valueAt } from '../base/paths.ts';
import { MASK, maskSecrets, textsIn } from '../base/secrets.ts';
import type { CallResult, Repair } from '../catalog/result.ts';
import { maskVariables } from '../catalog/secret-inputs.ts';
import type { Reading } from '../rows/reading.ts';
import type { Tool } from '../tools/tool.ts';
import type { Ready, Requested } from './call.ts';
import type { RunContext } from './context.ts';
import { secretsOf, storableData } from './secrets.ts';
import { secretsNamedIn } from './transcript-secrets.ts';
import type { Transcript } from './transcript.ts';

const MAX_REPAIRS = 50;
const MAX_FIRST_ROWS = 20;

/** A value as JSON, whatever it is. Empty for none. */
function jsonText(value: unknown): string {
  try {
    return JSON.stringify(value) ?? '';
  } catch {
    return '(It is not JSON, or is too deep.)';
  }
}

/** Arguments as they were written, but for their secrets, which the transcript learns. */
export function argumentsText(transcript: Transcript, args: unknown, tool?: Tool): string {
  const text = typeof args === 'string' ? args : jsonText(args);
  const found = secretsNamedIn(text, tool);
  const masked = storableData(readJson(text), found);
  // A value may be JSON text in its turn.
  found.push(...textsIn(masked).flatMap((inner) => secretsNamedIn(inner, tool)));
  transcript.learn(found);
  return found.length > 0 && masked !== undefined ? jsonText(masked) : text;
}

export function transcribeCall(
  transcript: Transcript,
  call: Requested & Partial<Ready>,
  result: CallResult,
  spanId: string,
): void {
  const { run, args, tool, resumes } = call;
  const secrets = secretsOf(call);
  const repairs = result.repairs.slice(0, MAX_REPAIRS);
  const values = repairs.map((repair) => maskedValues(repair, secrets));
  const given = resumes === undefined ? argumentsText(transcript, args, tool) : '';
  storableData(result.data, secrets);
  transcript.learn(secrets);
  const [before, after] = [values.map(([value]) => value), values.map(([, value]) => value)];
  const content = { arguments: given, result: result.text, before, after };
  transcript.add(run, { type: 'tool-text', spanId, repairs, content });
}

/** A secret may have been spelt otherwise before its repair, so that spelling joins `secrets`. */
function maskedValues(repair: Repair, secrets: string[]): [before: string, after: string] {
  const { before, after } = repairValues.get(repair) ?? {};
  if (typeof after !== 'object' && textsIn(after).some((text) => secrets.includes(text))) {
    secrets.push(...textsIn(before));
    return [MASK, MASK];
  }
  return [jsonText(storableData(before, secrets)), jsonText(storableData(after, secrets))];
}

interface LookUp {
  add(rows: readonly unknown[]): void;
  end(stopped: Reading['stopped']): void;
}

/** Of the rows it keeps only the first ids and labels, since the rest may be private and no model saw it. */
export function transcribeLookUp(
  transcript: Transcript,
  run: RunContext,
  tool: Tool,
  given: Variables,
): LookUp {
  const startedAt = performance.now();
  const paths = [...new Set([tool.rows?.id ?? 'id', ...(tool.finds?.[0]?.labels ?? [])])];
  const firstRows: string[] = [];
  let rows = 0;
  return {
    add(page) {
      rows += page.length;
      for (const row of page.slice(0, MAX_FIRST_ROWS - firstRows.length)) {
        const shown = maskSecrets(Object.fromEntries(paths.map((path) => [path, valueAt(row, path)])));
        firstRows.push(textsIn(shown).join(' '));
      }
    },
    end(stopped) {
      const { masked, secrets } = maskVariables(given, tool);
      transcript.learn(secrets);
      const content = {
        variables: jsonText(masked),
        firstRows: firstRows.filter(Boolean),
        problem: stopped?.text,
      };
      transcript.add(run, {
        type: 'look-up',
        tool: tool.name,
        rows,
        durationMs: performance.now() - startedAt,
        content,
      });
    },
  };
}
