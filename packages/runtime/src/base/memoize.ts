/** Computes once for each object, and lets the result go when the object does. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined && !values.has(key)) values.set(key, (value = compute(key)));
    return value as Value;
  };
}

/** Computes once for each name. Names may come from a model, so only so many short ones are kept. */
export function memoizeByName<Value>(compute: (name: string) => Value): (name: string) => Value {
  const values = new Map<string, Value>();
  return (name) => {
    const known = values.get(name);
    if (known !== undefined) return known;
    const value = compute(name);
    if (values.size < 20_000 && name.length < 100) values.set(name, value);
    return value;
  };
}
