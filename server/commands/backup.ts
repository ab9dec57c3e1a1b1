/** `backup` and `restore`: all that a server stores, to and from one file. */
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { message } from "../../game/core/message.ts";
import { ALL_WELL, FAILED } from "../exit_status.ts";
import { causeOf, writeSafely } from "../files.ts";
import { report } from "../report.ts";
import { isBackup, type Item, readBackup, writeBackup } from "../storage/backup_file.ts";
import { fillFolder, hasLostRecords, itemsIn, NotEmpty } from "../storage/folder/backup.ts";
import { causeInFolder, unusableFolder } from "../storage/folder/faults.ts";
import { callerPath, pathToRead } from "./caller_path.ts";
import { runCommand } from "./command.ts";
import { DEFAULT_DATA } from "./serve_options.ts";

export function backup(args: string[]): Promise<number> {
  return run("server.helpBackup", args, async (given, data, tally) => {
    const file = callerPath(given);
    if (!existsSync(data)) throw new Error(`There is no data folder ${data}. Name it with --data.`);
    // It would replace a backup that may have the only copy of them.
    if (hasLostRecords(data)) {
      throw new Error(
        `${data} has lost .linkshot/records.sqlite, its scores and keys. Restore a backup, or restart the server to go on without them.`,
      );
    }
    if (existsSync(file) && statSync(file).size > 0 && !await isBackup(file)) {
      throw new Error(
        `${file} exists and is not a backup, so it was left alone. Choose another name.`,
      );
    }
    try {
      // Only its owner may read it, since it holds the hashes of keys.
      await writeSafely(file, writeBackup(tally.of(itemsIn(data))), { mode: 0o600 });
    } catch (error) {
      throw new Error(`Cannot back up ${data} to ${file}: ${causeInFolder(error as Error)}`);
    }
    return `Backed up ${data} to ${file}`;
  });
}

export function restore(args: string[]): Promise<number> {
  return run("server.helpRestore", args, async (given, data, tally) => {
    const file = pathToRead(given);
    await Deno.open(file).then((opened) => opened.close(), (error) => {
      throw new Error(`Cannot read ${file}: ${causeOf(error)}.`);
    });
    // Read through once, so that a bad file does not even make the folder.
    for await (const _ of tally.of(readBackup(file)));
    await fillFolder(data, readBackup(file)).catch((error) => {
      if (!(error instanceof NotEmpty)) throw unusableFolder(data, error);
      throw new Error(
        `The data folder ${data} is not empty, so nothing was restored. Move it away, or name an empty one with --data.`,
      );
    });
    return `Restored ${file} to ${data}`;
  });
}

/** `work` gives a line that says what it did, or throws an error that says why it could not. */
function run(
  help: "server.helpBackup" | "server.helpRestore",
  args: string[],
  work: (file: string, data: string, tally: Tally) => Promise<string>,
): Promise<number> {
  return runCommand(args, {
    help: message(help),
    options: { data: { type: "string", default: DEFAULT_DATA } },
    async run({ paths: [file], flags }) {
      const tally = new Tally();
      try {
        if (file === "-") throw new Error("Name a file: a backup cannot be piped.");
        console.log(`${await work(file, resolve(flags.data as string), tally)} (${tally})`);
        return ALL_WELL;
      } catch (error) {
        report(error);
        return FAILED;
      }
    },
  });
}

/** Counts items as they pass. */
class Tally {
  #counts = { level: 0, deleted: 0, revision: 0, key: 0, score: 0, receipt: 0, row: 0, pack: 0 };

  async *of(items: AsyncIterable<Item>): AsyncGenerator<Item> {
    for await (const item of items) {
      this.#counts[item.kind === "level" && item.shelf === "packs" ? "pack" : item.kind]++;
      yield item;
    }
  }

  toString(): string {
    const { level, deleted, revision, key, score, pack } = this.#counts;
    const packs = pack > 0 ? `, packs: ${pack}` : "";
    return `levels: ${level}${packs}, deleted: ${deleted}, earlier versions: ${revision}, edit keys: ${key}, scores: ${score}`;
  }
}
