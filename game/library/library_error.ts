import { type Message, message, Refusal } from "../core/message.ts";

/** The API's error codes, each with its HTTP status. */
export const ERROR_STATUS = {
  bad_request: 400,
  unauthorized: 401,
  forbidden: 403,
  read_only: 403,
  not_found: 404,
  method_not_allowed: 405,
  timed_out: 408,
  exists: 409,
  closed: 409,
  not_started: 409,
  full: 409,
  stale: 412,
  too_large: 413,
  key_reused: 422,
  invalid: 422,
  broken: 422,
  version_required: 428,
  rate_limited: 429,
  internal: 500,
  busy: 503,
  storage: 507,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/**
 * A library call that failed. `code` is the API's error code, such as `stale` or `not_found`;
 * or `unreachable` when the server did not answer; or `storage` when the browser's store failed.
 */
export class LibraryError extends Refusal {
  constructor(readonly code: ErrorCode | "unreachable", reason: Message, path?: string) {
    super(reason, path);
  }
}

export function hasCode(error: unknown, code: LibraryError["code"]): error is LibraryError {
  return error instanceof LibraryError && error.code === code;
}

/** For a `catch`: what is not found is gone already, perhaps by a request whose answer was lost. */
export function ignoreNotFound(error: unknown): void {
  if (!hasCode(error, "not_found")) throw error;
}

export function noSuchLevel(): LibraryError {
  return new LibraryError("not_found", message("server.noLevel"));
}

export function noSuchRevision(): LibraryError {
  return new LibraryError("not_found", message("server.noRevision"));
}

export function noSuchScore(): LibraryError {
  return new LibraryError("not_found", message("server.noScore"));
}

export function notInTrash(): LibraryError {
  return new LibraryError("not_found", message("server.notInTrash"));
}

export function idTaken(): LibraryError {
  return new LibraryError("exists", message("server.exists"));
}

export function staleVersion(): LibraryError {
  return new LibraryError("stale", message("server.stale"));
}

export function badCursor(): LibraryError {
  return new LibraryError("bad_request", message("server.badCursor"), "after");
}

export function keyReused(): LibraryError {
  return new LibraryError("key_reused", message("server.keyReused"), "Idempotency-Key");
}

export function serverBusy(): LibraryError {
  return new LibraryError("busy", message("server.busy"));
}

export function shippedLevel(): LibraryError {
  return new LibraryError("read_only", message("server.readOnly"));
}
