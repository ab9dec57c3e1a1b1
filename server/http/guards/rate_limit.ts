/** Counts what each address does in a sliding minute. */
import type { Context } from "hono";
import { type Message, message } from "../../../game/core/message.ts";
import { LibraryError } from "../../../game/library/library_error.ts";
import { clientOf } from "./client_address.ts";

const WINDOW_MS = 60_000;

export class RateLimit {
  /** Each address's times, oldest first. The address that has been quiet longest comes first. */
  #times = new Map<string, number[]>();

  /** `perMinute` is 0 for no limit. */
  constructor(readonly perMinute: number, readonly proxies: number) {}

  /** Refuses a request whose address has used up its minute. Each `subject` has its own. */
  check(c: Context, subject?: string, reason?: (seconds: number) => Message): void {
    const seconds = this.wait(this.#sender(c, subject), performance.now());
    if (seconds === 0) return;
    throw tooMany(
      c,
      seconds,
      reason?.(seconds) ?? message("server.rateLimited", { limit: this.perMinute, seconds }),
    );
  }

  isUsedUp(c: Context, subject?: string): boolean {
    return this.wait(this.#sender(c, subject), performance.now()) > 0;
  }

  count(c: Context, subject?: string): void {
    this.record(this.#sender(c, subject), performance.now());
  }

  /** The whole seconds until an address may act again; 0 if it may now. */
  wait(address: string, now: number): number {
    const times = this.#times.get(address) ?? [];
    if (this.perMinute === 0 || times.length < this.perMinute) return 0;
    return Math.max(0, Math.ceil((times[0] + WINDOW_MS - now) / 1000));
  }

  record(address: string, now: number): void {
    const times = this.#times.get(address) ?? [];
    if (times.push(now) > this.perMinute) times.shift();
    this.#times.delete(address);
    this.#times.set(address, times);
    for (const [quiet, earlier] of this.#times) {
      if (earlier.length > 0 && now - earlier.at(-1)! < WINDOW_MS) break;
      this.#times.delete(quiet);
    }
  }

  #sender(c: Context, subject = ""): string {
    return `${clientOf(c, this.proxies)} ${subject}`;
  }
}

export function tooMany(c: Context, seconds: number, reason: Message): LibraryError {
  c.header("Retry-After", String(seconds));
  return new LibraryError("rate_limited", reason);
}
