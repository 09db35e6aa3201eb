import { parseVariables, readRecord } from '../base/json.ts';
import { MASK, maskSecrets, maskText, textsIn } from '../base/secrets.ts';
import { maskVariables } from '../catalog/secret-inputs.ts';
import { refuse, type Ended, type Ready, type Requested } from './call.ts';

/** A stored conversation holds a mask in place of each secret, and a model may copy that into a call. */
export function refuseMaskedValues(call: Ready): Ready | Ended {
  if (!call.run.scope.onSecrets || !textsIn(call.variables).some((text) => text.includes(MASK))) return call;
  const text = `Not run: ${MASK} stands for a secret that was not kept. Look it up, or ask the user for it again.`;
  return refuse(call, 'invalid', text);
}

/** The secrets among a call's variables, or among its arguments if it was refused before it had any. */
export function secretsOf({ tool, variables, args }: Requested & Partial<Ready>): string[] {
  try {
    return maskVariables(variables ?? readRecord(args), tool ?? { variables: {}, types: {} }).secrets;
  } catch {
    // Arguments that were refused may be too deep to walk.
    return [];
  }
}

/** Tells a scope that stores the call's messages what to keep out of them. */
export function reportSecrets(call: Requested & Partial<Ready>, data?: unknown): void {
  const { onSecrets } = call.run.scope;
  if (!onSecrets) return;
  const secrets = secretsOf(call);
  storableData(data, secrets);
  onSecrets(secrets);
}

/** Masks the data's own secrets, which it adds to `secrets`, and any echo of those that were sent. */
export function storableData(data: unknown, secrets: string[]): unknown {
  const hide = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? maskText(value, secrets) : typeof value === 'bigint' ? String(value) : value;
  try {
    return maskSecrets(parseVariables(JSON.stringify({ data }, hide)), undefined, secrets).data;
  } catch {
    // A function tool may return what JSON cannot hold. The outcome is recorded all the same.
    return undefined;
  }
}
