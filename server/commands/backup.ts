/** `backup` and `restore`: all that a server stores, to and from one file. */
import { existsSync, statSync } from "node:fs";
import { message } from "../../game/core/message.ts";
import { ALL_WELL, FAILED } from "../exit_status.ts";
import { causeOf, writeSafely } from "../files.ts";
import { report } from "../report.ts";
import { isBackup, type Item, NotEmpty, readBackup, writeBackup } from "../storage/backup_file.ts";
import { fillFolder, hasLostRecords, itemsIn } from "../storage/folder/backup.ts";
import { causeInFolder, unusableFolder } from "../storage/folder/faults.ts";
import { shownAddress } from "../storage/postgres/address.ts";
import { callerPath, pathToRead } from "./caller_path.ts";
import { runCommand } from "./command.ts";
import { STORE_OPTIONS, type StoreName, storeNamed } from "./store_option.ts";

/** A data folder or a database. Its functions throw errors that are fit to print. */
interface Store {
  name: string;
  backUp(file: string, write: (items: AsyncIterable<Item>) => Promise<void>): Promise<void>;
  fill(items: AsyncIterable<Item>): Promise<void>;
}

export function backup(args: string[]): Promise<number> {
  return run("server.helpBackup", args, async (given, store, tally) => {
    const file = callerPath(given);
    if (existsSync(file) && statSync(file).size > 0 && !await isBackup(file)) {
      throw new Error(
        `${file} exists and is not a backup, so it was left alone. Choose another name.`,
      );
    }
    // Only its owner may read it, since it holds the hashes of keys.
    await store.backUp(
      file,
      (items) => writeSafely(file, writeBackup(tally.of(items)), { mode: 0o600 }),
    );
    return `Backed up ${store.name} to ${file}`;
  });
}

export function restore(args: string[]): Promise<number> {
  return run("server.helpRestore", args, async (given, store, tally) => {
    const file = pathToRead(given);
    await Deno.open(file).then((opened) => opened.close(), (error) => {
      throw new Error(`Cannot read ${file}: ${causeOf(error)}.`);
    });
    // Read through once, so that a bad file does not even make the folder.
    for await (const _ of tally.of(readBackup(file)));
    await store.fill(readBackup(file));
    return `Restored ${file} to ${store.name}`;
  });
}

function folderStore(data: string): Store {
  return {
    name: data,
    async backUp(file, write) {
      if (!existsSync(data)) {
        throw new Error(`There is no data folder ${data}. Name it with --data.`);
      }
      // It would replace a backup that may have the only copy of them.
      if (hasLostRecords(data)) {
        throw new Error(
          `${data} has lost .linkshot/records.sqlite, its scores and keys. Restore a backup, or restart the server to go on without them.`,
        );
      }
      await write(itemsIn(data)).catch((error) => {
        throw new Error(`Cannot back up ${data} to ${file}: ${causeInFolder(error)}`);
      });
    },
    fill: (items) =>
      fillFolder(data, items).catch((error) => {
        if (!(error instanceof NotEmpty)) throw unusableFolder(data, error);
        throw new Error(
          `The data folder ${data} is not empty, so nothing was restored. Move it away, or name an empty one with --data.`,
        );
      }),
  };
}

async function databaseStore(url: string): Promise<Store> {
  const { fillDatabase, readDatabase } = await import("../storage/postgres/backup.ts");
  const { causeInDatabase, unusableDatabase } = await import("../storage/postgres/faults.ts");
  const name = shownAddress(url);
  return {
    name,
    backUp: (file, write) =>
      readDatabase(url, write).catch((error) => {
        throw new Error(`Cannot back up ${name} to ${file}: ${causeInDatabase(error)}.`);
      }),
    fill: (items) =>
      fillDatabase(url, items).catch((error) => {
        if (!(error instanceof NotEmpty)) throw unusableDatabase(url, error);
        throw new Error(
          `The database ${name} is not empty, so nothing was restored. Name a new one.`,
        );
      }),
  };
}

async function storeOf(named: StoreName): Promise<Store> {
  return "data" in named ? folderStore(named.data) : await databaseStore(named.database);
}

/** `work` gives a line that says what it did, or throws an error that says why it could not. */
function run(
  help: "server.helpBackup" | "server.helpRestore",
  args: string[],
  work: (file: string, store: Store, tally: Tally) => Promise<string>,
): Promise<number> {
  return runCommand(args, {
    help: message(help),
    options: STORE_OPTIONS,
    async run({ paths: [file], flags }) {
      const tally = new Tally();
      try {
        if (file === "-") throw new Error("Name a file: a backup cannot be piped.");
        const store = await storeOf(storeNamed(flags));
        console.log(`${await work(file, store, tally)} (${tally})`);
        return ALL_WELL;
      } catch (error) {
        report(error);
        return FAILED;
      }
    },
  });
}

const TALLIED = {
  levels: "levels",
  packs: "packs",
  deleted: "deleted",
  revision: "earlier versions",
  key: "edit keys",
  score: "scores",
  challenges: "challenges",
};
const ONLY_IF_ANY = ["packs", "challenges"];

/** Counts items as they pass. */
class Tally {
  #counts = new Map<string, number>();

  async *of(items: AsyncIterable<Item>): AsyncGenerator<Item> {
    for await (const item of items) {
      const kind = countedAs(item);
      this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + 1);
      yield item;
    }
  }

  toString(): string {
    return Object.entries(TALLIED)
      .filter(([kind]) => this.#counts.has(kind) || !ONLY_IF_ANY.includes(kind))
      .map(([kind, label]) => `${label}: ${this.#counts.get(kind) ?? 0}`).join(", ");
  }
}

function countedAs(item: Item): string {
  if (item.kind === "row") return item.table;
  return item.kind === "level" ? item.shelf : item.kind;
}
