/** Word between the editor's tabs that a draft was discarded, since one may have it open. */
const channel = new BroadcastChannel("linkshot-discards");

export function tellOfDiscard(key: string): void {
  channel.postMessage(key);
}

/** Hears the other tabs, until the function that it returns is called. */
export function listenForDiscards(onDiscard: (key: string) => void): () => void {
  const listening = new AbortController();
  channel.addEventListener("message", ({ data }) => onDiscard(data), listening);
  return () => listening.abort();
}
