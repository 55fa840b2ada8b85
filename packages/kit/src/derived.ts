/**
 * Remembers what `derive` makes of each object, for as long as that object lives. A game asks about the same thing
 * step after step, so the latest answer is kept to hand.
 *
 * Each remembered object slows the garbage collector. If answers are cheap to make again, and most objects are used for a
 * while and then never, remember only one answer in `oneIn`: an object that keeps coming back is soon among them.
 */
export function derived<Key extends object, Value>(derive: (key: Key) => Value, oneIn = 1): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  let latest: { key: Key; value: Value } | undefined;
  let made = 0;
  return (key) => {
    if (latest?.key !== key) {
      const value = known.get(key);
      latest = { key, value: value ?? derive(key) };
      if (value === undefined && ++made % oneIn === 0) known.set(key, latest.value);
    }
    return latest.value;
  };
}
