const MOST_KEPT = 64;

/** Makes a value the first time that its key is asked for, and keeps the latest few dozen. */
export function cached<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    const kept = made.get(key);
    if (kept !== undefined) return kept;
    const [oldest] = made.keys();
    if (oldest !== undefined && made.size >= MOST_KEPT) made.delete(oldest);
    const value = make(key);
    made.set(key, value);
    return value;
  };
}
