/** Keeps the index in step with the data folder, whoever changes that, and lists from it. */
import { basename, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { message } from "../../../../game/core/message.ts";
import { inEnglish } from "../../../../game/level/english.ts";
import type { LevelPage, ListQuery } from "../../../../game/library/library.ts";
import { entryOf, searchText } from "../../../../game/library/listing.ts";
import { namesIn } from "../../../files.ts";
import { report } from "../../../report.ts";
import { isDatabaseError } from "../database.ts";
import { IndexTable, openIndex, type Row } from "./index_table.ts";
import {
  EXTENSION,
  type FileStatus,
  isLevelId,
  isListed,
  readContents,
  statusOf,
} from "./level_file.ts";

/** A folder this small is scanned for every list, so a late report of a change cannot matter. */
const SMALL_FOLDER = 200;
/** A larger one is scanned at most this often, for disks that report no changes. */
const SWEEP_EVERY_MS = 10_000;
const FILES_BETWEEN_BREAKS = 50;

export class LevelIndex implements Disposable {
  #table: IndexTable;
  #watcher?: Deno.FsWatcher;
  /** Files that may have changed since the index last looked. */
  #touched = new Set<string>();
  #mustSweep = true;
  #lastSweep = 0;
  #updating: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(readonly folder: string, readonly isShipped: (id: string) => boolean) {
    this.#table = openIndex(folder);
    this.#watch().catch(() => this.#watcher = undefined);
    this.#update().catch(report);
  }

  async list(query: ListQuery): Promise<LevelPage> {
    const table = this.#table;
    try {
      await this.#update();
      if (Date.now() - this.#lastSweep > SWEEP_EVERY_MS) this.#sweep().catch(report);
      return this.#table.page(query);
    } catch (error) {
      if (!isDatabaseError(error) || table.inMemory) throw error;
      if (table === this.#table) this.#moveToMemory(error);
      return this.list(query);
    }
  }

  /** Brings one file's row up to date, and tells whether its content had changed. */
  async refresh(file: string): Promise<boolean> {
    try {
      return !this.#closed && await this.#refresh(file);
    } catch (error) {
      this.#mustSweep = true;
      throw error;
    }
  }

  async #refresh(file: string): Promise<boolean> {
    const known = this.#table.known(file);
    const status = statusOf(join(this.folder, file));
    if (status?.stamp && status.stamp === known?.stamp) return false;
    const row = status && await this.#readRow(file, status);
    if (this.#closed) return false;
    if (row) this.#table.put(row);
    else this.#table.remove(file);
    const changed = row?.version !== known?.version;
    if (changed && row && "fault" in row) report(`${file}: ${inEnglish(row.fault)}`);
    return changed;
  }

  [Symbol.dispose](): void {
    this.#closed = true;
    this.#watcher?.close();
    this.#table.close();
  }

  /** A full disk or a damaged index must not hide the levels. */
  #moveToMemory(cause: Error): void {
    report(`The index is kept in memory until the next start: ${cause.message}`);
    this.#table.close();
    this.#table = new IndexTable();
    this.#mustSweep = true;
  }

  async #watch(): Promise<void> {
    this.#watcher = Deno.watchFs(this.folder, { recursive: false });
    for await (const { kind, paths, flag } of this.#watcher) {
      if (flag === "rescan") this.#mustSweep = true;
      if (kind === "access") continue;
      for (const path of paths) if (isListed(basename(path))) this.#touched.add(basename(path));
    }
  }

  #update(): Promise<unknown> {
    const update = async (): Promise<void> => {
      for (const file of [...this.#touched]) {
        this.#touched.delete(file);
        // Where someone else changed one file, the watcher may not have told of them all yet.
        if (this.#mustSweep || await this.refresh(file)) this.#mustSweep = true;
      }
      if (this.#mustSweep) await this.#sweep();
    };
    return this.#updating = this.#updating.then(update, update);
  }

  async #sweep(): Promise<void> {
    this.#lastSweep = Date.now();
    const present = (await namesIn(this.folder)).filter(isListed);
    if (this.#closed) return;
    const files = [...new Set([...present, ...this.#table.files()])];
    this.#mustSweep = files.length <= SMALL_FOLDER || !this.#watcher;
    for (const [index, file] of files.entries()) {
      await this.refresh(file);
      if ((index + 1) % FILES_BETWEEN_BREAKS === 0) await setImmediate();
    }
    this.#lastSweep = Date.now();
  }

  async #readRow(file: string, status: FileStatus): Promise<Row | undefined> {
    const contents = await readContents(join(this.folder, file), status);
    if (!contents) return undefined;
    const row = { file, stamp: status.stamp, version: contents.version };
    const id = file.slice(0, -EXTENSION.length);
    if (!file.endsWith(EXTENSION) || !isLevelId(id) || this.isShipped(id)) {
      return { ...row, fault: message("server.badFileName") };
    }
    if ("fault" in contents) return { ...row, fault: contents.fault };
    const entry = await entryOf(id, contents.level, status.modified);
    return { ...row, entry, search: searchText(contents.level) };
  }
}
