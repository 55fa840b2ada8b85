/**
 * Remembers what `derive` makes of each object, for as long as that object lives. A game asks about the same thing
 * step after step, so the latest answer is kept to hand.
 */
export function derived<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  let latest: { key: Key; value: Value } | undefined;
  return (key) => {
    if (latest?.key !== key) {
      const value = known.get(key);
      latest = { key, value: value ?? derive(key) };
      if (value === undefined) known.set(key, latest.value);
    }
    return latest.value;
  };
}
