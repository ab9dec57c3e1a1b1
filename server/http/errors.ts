/** Turns whatever was thrown into the API's `{"error": {"code", "message", …}}`. */
import type { Context } from "hono";
import { message, Refusal } from "../../game/core/message.ts";
import { inEnglish } from "../../game/level/english.ts";
import { ERROR_STATUS, type ErrorCode, LibraryError } from "../../game/library/library_error.ts";
import { report } from "../report.ts";

export function errorResponse(error: Error, c: Context): Response {
  const { code, reason, path } = explain(error, c);
  c.header("X-Content-Type-Options", "nosniff");
  if (code === "unauthorized") c.header("WWW-Authenticate", "Bearer");
  // `reason` is the message as data, which a page puts into its own language.
  const body = { code, message: inEnglish(reason), path: path || undefined, reason };
  return c.json({ error: body }, ERROR_STATUS[code as ErrorCode]);
}

function explain(error: Error, c: Context): LibraryError {
  if (error instanceof LibraryError) return error;
  if (error instanceof Refusal) return new LibraryError("invalid", error.reason, error.path);
  report(`${c.req.method} ${c.req.path} failed: ${error.message}`);
  return new LibraryError("internal", message("server.internal"));
}
