export interface Bounds {
  entries: number;
  /** Of all values together, as JSON. */
  chars: number;
}

/** A map of JSON values. Past its bounds it drops those that were set longest ago, if `mayDrop` lets it. */
export class BoundedMap<Value> {
  readonly #items = new Map<string, { value: Value; chars: number }>();
  readonly #bounds: Bounds;
  readonly #mayDrop: (value: Value) => boolean;
  #chars = 0;

  constructor(bounds: Bounds = { entries: Infinity, chars: Infinity }, mayDrop = (_value: Value) => true) {
    this.#bounds = bounds;
    this.#mayDrop = mayDrop;
  }

  get(key: string): Value | undefined {
    return this.#items.get(key)?.value;
  }

  /** The one that was set last comes last. */
  values(): Value[] {
    return Array.from(this.#items.values(), ({ value }) => value);
  }

  set(key: string, value: Value): void {
    this.delete(key);
    if (this.#fullness() >= 1) this.#makeRoom();
    const chars = JSON.stringify(value).length;
    this.#items.set(key, { value, chars });
    this.#chars += chars;
  }

  delete(key: string): void {
    this.#chars -= this.#items.get(key)?.chars ?? 0;
    this.#items.delete(key);
  }

  #fullness(): number {
    return Math.max(this.#items.size / this.#bounds.entries, this.#chars / this.#bounds.chars);
  }

  /** Frees a tenth at once, so that the values that must stay are not looked at for each new one. */
  #makeRoom(): void {
    for (const [key, { value }] of this.#items) {
      if (this.#fullness() < 0.9) return;
      if (this.#mayDrop(value)) this.delete(key);
    }
  }
}
