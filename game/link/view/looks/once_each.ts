/** Loads each thing once, however many ask for it. One that failed is tried again when next asked for. */
export function onceEach<Key, Value>(
  load: (key: Key) => Promise<Value>,
): (key: Key) => Promise<Value> {
  const started = new Map<Key, Promise<Value>>();
  return (key) => {
    if (!started.has(key)) {
      started.set(key, load(key));
      started.get(key)!.catch(() => started.delete(key));
    }
    return started.get(key)!;
  };
}
