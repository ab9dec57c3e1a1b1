import { type Message, Refusal } from "../core/message.ts";

/**
 * A library call that failed. `code` is the API's error code, such as `stale` or `not_found`;
 * or `unreachable` when the server did not answer; or `storage` when the browser's store failed.
 */
export class LibraryError extends Refusal {
  constructor(readonly code: string, reason: Message) {
    super(reason);
  }
}
