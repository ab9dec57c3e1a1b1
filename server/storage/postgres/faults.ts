/** Tells what is wrong with a PostgreSQL database. */
import pg from "pg";
import { Refusal } from "../../../game/core/message.ts";
import { shownAddress } from "./address.ts";

/** A lost connection, a shutdown, too many clients, or a standby that takes no writes. */
const AWAY_STATES = /^(08|57P|53300|25006)/;
const AWAY_WORDS = /^(Connection terminated|Query read timeout|Client .*not queryable|timeout)/;

/** Whether an error means that the database cannot be reached just now. */
export function isAway(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return AWAY_STATES.test(error.code ?? "");
  if (!(error instanceof Error) || error instanceof Refusal) return false;
  return "syscall" in error || /^E[A-Z]+$/.test(codeOf(error)) || AWAY_WORDS.test(error.message);
}

export function isDiskFull(error: unknown): boolean {
  return error instanceof pg.DatabaseError && error.code === "53100";
}

const CAUSES: Record<string, string> = {
  ECONNREFUSED: "nothing listens at that address",
  ENOTFOUND: "there is no host of that name",
  EAI_AGAIN: "the host's name could not be looked up",
};

export function causeInDatabase(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (/client password must be/.test(error.message)) return "it asks for a password";
  return CAUSES[codeOf(error)] ?? error.message.replace(/\.$/, "");
}

/** The error for whoever named a database that cannot be used. */
export function unusableDatabase(url: string, error: unknown): Error {
  return new Error(`Cannot use the database ${shownAddress(url)}: ${causeInDatabase(error)}.`);
}

function codeOf(error: Error): string {
  return "code" in error ? String(error.code) : "";
}
