import { hasCode } from "../library_error.ts";

const PAUSE_MS = 2000;

/** Asks again for as long as the server or its database is away, and tells `onAway` meanwhile. */
export async function patiently<T>(
  request: () => Promise<T>,
  signal: AbortSignal,
  onAway?: () => void,
): Promise<T> {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!hasCode(error, "unreachable") && !hasCode(error, "busy")) throw error;
      onAway?.();
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS * (0.5 + Math.random())));
    signal.throwIfAborted();
  }
}
