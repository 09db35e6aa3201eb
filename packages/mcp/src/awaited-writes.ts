import type { Approval, Executor } from '@movie-agent/runtime';
import { ownerOf, type Caller } from './options.ts';
import { SharedValues } from './shared-values.ts';

const MAX_FOR_ONE_TOOL = 100;
/** How long after a write's expiry the same call still gets its outcome. */
const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

type Awaited = Pick<Approval, 'id' | 'expiresAt'>;

/**
 * The parked writes whose outcome a caller has not been told. A client has no conversation that the outcome could
 * reach, so its next identical call gets that outcome, and only the call after that is a new write.
 */
export class AwaitedWrites {
  readonly #lists: SharedValues<Awaited[]>;

  constructor(executor: Executor) {
    this.#lists = new SharedValues(executor, 'awaited');
  }

  async idsOf(caller: Caller, tool: string): Promise<string[]> {
    const list = (await this.#lists.get(ownerOf(caller) + tool)) ?? [];
    return list.flatMap(({ id, expiresAt }) => (Date.now() < expiresAt + KEPT_FOR_MS ? id : []));
  }

  /** Says whether an earlier call awaited it already. */
  async add(caller: Caller, { id, tool, expiresAt }: Approval): Promise<boolean> {
    let wasAwaited = false;
    await this.#lists.update(ownerOf(caller) + tool, (list = []) => {
      wasAwaited = list.some((each) => each.id === id);
      return wasAwaited ? list : [...list, { id, expiresAt }].slice(-MAX_FOR_ONE_TOOL);
    });
    return wasAwaited;
  }

  async remove(caller: Caller, { id, tool }: Approval): Promise<void> {
    await this.#lists.update(ownerOf(caller) + tool, (list = []) => list.filter((each) => each.id !== id));
  }
}
