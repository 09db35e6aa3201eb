import type { Executor } from '@movie-agent/runtime';
import { boundedStore, fingerprint, withLease, type ConversationStore } from '@movie-agent/runtime/internal';

const LEASE_MS = 2000;

/** Small JSON values that all replicas see through the store. With no store, they last as long as the process. */
export class SharedValues<Value> {
  readonly #store: ConversationStore;
  readonly #kind: string;

  /** `kind` keeps these values apart from all others in the store. */
  constructor({ store = boundedStore() }: Executor, kind: string) {
    this.#store = store.conversations;
    this.#kind = kind;
  }

  get(name: string): Promise<Value | undefined> {
    return this.#store.load(this.#keyOf(name)) as Promise<Value | undefined>;
  }

  /** Replaces a value atomically, and gives the new one. `undefined` forgets it. */
  async update<Next extends Value | undefined>(
    name: string,
    change: (value: Value | undefined) => Next,
  ): Promise<Next> {
    const key = this.#keyOf(name);
    for (;;) {
      const saved = await withLease(
        this.#store,
        { key, leaseMs: LEASE_MS, signal: undefined },
        async (holder) => {
          const next = change(await this.get(name));
          // The save fails only if this process was so slow that another took the lease.
          return (await this.#store.save(key, holder, next)) && { next };
        },
      );
      if (saved) return saved.next;
    }
  }

  #keyOf(name: string): string {
    return `mcp:${fingerprint(this.#kind, name)}`;
  }
}
