/** Which store a command works on: `--data`, `--database`, or the database in the environment. */
import { resolve } from "node:path";
import { checkAddress } from "../storage/postgres/address.ts";

const DEFAULT_DATA = "levels/custom";

export const STORE_OPTIONS = { data: { type: "string" }, database: { type: "string" } } as const;

export type StoreName = { data: string } | { database: string };

/** Throws an error that says what is wrong with the call. An option outweighs the environment. */
export function storeNamed({ data, database }: { data?: string; database?: string }): StoreName {
  if (data === "") throw new Error("Expected a value for --data");
  if (data && database !== undefined) throw new Error("Expected --data or --database, found both");
  const url = data ? undefined : database ?? fromEnvironment("LINKSHOT_DATABASE_URL");
  if (url === undefined) return { data: resolve(data ?? DEFAULT_DATA) };
  checkAddress(url);
  return { database: url };
}

/** A command line from release 1 gives no leave to read this variable, and must get no prompt. */
function fromEnvironment(variable: string): string | undefined {
  const { state } = Deno.permissions.querySync({ name: "env", variable });
  return state === "granted" && Deno.env.get(variable)?.trim() || undefined;
}
