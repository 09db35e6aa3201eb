import type { Approvals } from '@movie-agent/runtime';
import { isRecord, MASK, maskSecrets, maskText, readRecord, textsIn } from '@movie-agent/runtime/internal';
import type { Conversation } from './conversation.ts';

/** A shorter value would be found all over the conversation. It is masked only as an argument. */
const MIN_ECHO_LENGTH = 3;
/** These give a conversation its structure, whatever a secret happens to be. */
const STRUCTURE =
  /^(?:id|callId|turnId|role|name|status|approvalIds?|waitedFor|stopReason|stoppedBy|startedBy|abandoned|parkedIn|\w+Hash)$/;
/** Below these, every key is the model's or the application's. */
const FREE_FORM = /^(?:arguments|state|output)$/;
const POINTER = /\[masked \w+:\d+\]/g;

/**
 * Keeps the secrets of a conversation's calls out of what is stored, wherever they are echoed.
 *
 * The ledger has a parked write's exact variables for as long as it can be sent. So in a parked turn, such a secret
 * is stored as a pointer to that write, and the turn's later steps get it back.
 */
export class Secrets {
  readonly #found = new Set<string>();
  readonly #byPointer = new Map<string, string>();
  readonly #approvals: Approvals;

  constructor(approvals: Approvals) {
    this.#approvals = approvals;
  }

  readonly add = (secrets: readonly string[]): void => {
    for (const secret of secrets) this.#found.add(secret);
  };

  /** Learns the secrets that these parked writes still hold. */
  async readParked(approvalIds: readonly string[] = []): Promise<void> {
    for (const id of approvalIds) {
      const approval = await this.#approvals.get(id);
      if (approval?.state !== 'pending' && approval?.state !== 'approved') continue;
      const shown = new Set(textsIn(approval.maskedVariables ?? maskSecrets(approval.variables)));
      for (const [index, text] of textsIn(approval.variables).entries()) {
        if (shown.has(text)) continue;
        this.#byPointer.set(`[masked ${id}:${index}]`, text);
        this.#found.add(text);
      }
    }
  }

  /** A copy that is fit to store. */
  mask(conversation: Conversation): Conversation {
    const found = [...this.#found];
    // Calls of earlier turns, and calls that never ran, are known only by their arguments.
    // Text that is not JSON has no names to tell a secret by, so none of it is kept.
    const copy = mapTexts(
      conversation,
      (text) => text,
      (args) => maskSecrets(readRecord(args), undefined, found),
    );
    const json = JSON.stringify(copy);
    const echoed = [...new Set(found)].filter(
      (secret) =>
        secret.length >= MIN_ECHO_LENGTH &&
        !MASK.includes(secret) &&
        (/["\\\p{Cc}]/u.test(secret) || json.includes(secret)),
    );
    if (echoed.length === 0) return copy;
    const { unfinished, waiting, ...rest } = copy;
    const pointers = new Map(Array.from(this.#byPointer, ([pointer, secret]) => [secret, pointer]));
    return {
      ...mapTexts(rest, (text) => maskText(text, echoed)),
      ...mapTexts({ unfinished, waiting }, (text) => maskText(text, echoed, pointers)),
    };
  }

  async unmask(stored: Conversation): Promise<Conversation> {
    const { unfinished, waiting } = stored;
    for (const turn of [unfinished, ...(waiting ?? [])]) await this.readParked(turn?.approvalIds);
    const unmask = (text: string): string =>
      text.replace(POINTER, (pointer) => this.#byPointer.get(pointer) ?? MASK);
    return { ...stored, ...mapTexts({ unfinished, waiting }, unmask) };
  }
}

/** A copy with each free text changed, or with each call's arguments changed as a whole. */
function mapTexts<Value>(
  whole: Value,
  change: (text: string) => string,
  changeArguments?: (args: unknown) => unknown,
): Value {
  const map = (value: unknown, isFreeForm: boolean): unknown => {
    if (typeof value === 'string') return change(value);
    if (Array.isArray(value)) return value.map((item) => map(item, isFreeForm));
    if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
    const entries = Object.entries(value).map(([key, item]) => {
      if (isFreeForm) return [key, map(item, true)];
      if (key === 'arguments' && changeArguments) return [key, changeArguments(item)];
      return [key, STRUCTURE.test(key) ? item : map(item, FREE_FORM.test(key))];
    });
    return Object.fromEntries(entries);
  };
  return map(whole, false) as Value;
}
