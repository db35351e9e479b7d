/**
 * Computes something once for an object, and keeps it on that object. For short-lived objects this beats a WeakMap, whose
 * values survive minor collections: every keystroke's garbage would be copied twice and then fill the old generation.
 */
export function keptOn<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const slot = Symbol();
  return (key: Key & { [slot]?: Value }) => {
    if (!(slot in key)) Object.defineProperty(key, slot, { value: compute(key) });
    return key[slot] as Value;
  };
}
