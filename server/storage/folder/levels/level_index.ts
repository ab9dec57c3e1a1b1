/** Keeps the index in step with a shelf's files, whoever changes those, and lists from it. */
import { basename, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { message } from "../../../../game/core/message.ts";
import { inEnglish } from "../../../../game/level/english.ts";
import type { Counts, Published } from "../../../../game/library/community/community.ts";
import type { LevelPage, ListQuery } from "../../../../game/library/library.ts";
import { namesIn } from "../../../files.ts";
import { report } from "../../../report.ts";
import { EXTENSION, idOf } from "../../level_files.ts";
import { describe } from "../../shelves.ts";
import { countedIds, countsOf } from "../../sql/feedback.ts";
import { findListed, listedWithCounts, setCounts } from "../../sql/listing.ts";
import type { Work } from "../../sql/sql.ts";
import type { Listed } from "../../storage.ts";
import { isDatabaseError } from "../database.ts";
import type { ShelfFolders } from "../paths.ts";
import type { Records } from "../records.ts";
import { finish } from "../records_database.ts";
import { IndexTable, openIndex, type Row } from "./index_table.ts";
import { type FileStatus, isListed, readContents, statusOf } from "./level_file.ts";

/** A folder this small is scanned for every list, so a late report of a change cannot matter. */
const SMALL_FOLDER = 200;
/** A larger one is scanned at most this often, for disks that report no changes. */
const SWEEP_EVERY_MS = 10_000;
/** A very large one is scanned less often still, so that scanning never takes much of the time. */
const REST_PER_FILE_MS = 1;
const FILES_BETWEEN_BREAKS = 50;

export class LevelIndex implements Disposable {
  #table: IndexTable;
  #watcher?: Deno.FsWatcher;
  /** Files that may have changed since the index last looked. */
  #touched = new Set<string>();
  #mustSweep = true;
  #sweepDue = 0;
  #updating: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(
    readonly folders: ShelfFolders,
    readonly records: Records,
    readonly isShipped: (id: string) => boolean,
  ) {
    this.#table = openIndex(folders);
    this.#watch().catch(() => this.#watcher = undefined);
    this.#update().then(() => this.#recountAll()).catch(report);
  }

  list(query: ListQuery): Promise<LevelPage> {
    return this.#surviving(async () => {
      await this.#update();
      if (Date.now() > this.#sweepDue) this.#sweep().catch(report);
      return this.#table.page(query);
    });
  }

  find(id: string): Promise<Listed | undefined> {
    return this.#surviving(async () => {
      await this.refresh(id + EXTENSION);
      return finish(this.#table, findListed({ shelf: this.folders.shelf, id }));
    });
  }

  /** Runs SQL on the listing as it stands. */
  use<T>(work: () => Work<T>): Promise<T> {
    return this.#surviving(() => finish(this.#table, work()));
  }

  /** Copies a level's plays and likes from the records, where they are kept. */
  recount(id: string): Promise<void> {
    const item = { shelf: this.folders.shelf, id };
    return this.#surviving(() => {
      const listed = finish(this.#table, findListed(item));
      if (!listed) return;
      finish(this.#table, setCounts(item, this.#countsOf({ ...item, ...listed })));
    });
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
    const status = statusOf(join(this.folders.live, file));
    if (status?.stamp && status.stamp === known?.stamp) return false;
    const row = status && await this.#readRow(file, status);
    if (this.#closed) return false;
    if (row) this.#table.put(row, (described) => this.#countsOf(described));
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
  async #surviving<T>(work: () => T | Promise<T>): Promise<T> {
    const table = this.#table;
    try {
      return await work();
    } catch (error) {
      if (!isDatabaseError(error) || table.inMemory) throw error;
      if (table === this.#table) this.#moveToMemory(error);
      return this.#surviving(work);
    }
  }

  /** A crash may have come between a count and its copy, or the records may be other ones now. */
  async #recountAll(): Promise<void> {
    if (this.#closed) return;
    const { shelf } = this.folders;
    const counted = [
      finish(this.records, countedIds(shelf)),
      await this.use(() => listedWithCounts(shelf)),
    ];
    for (const [index, id] of [...new Set(counted.flat())].entries()) {
      if (index % FILES_BETWEEN_BREAKS === 0) await setImmediate();
      if (this.#closed) return;
      await this.recount(id);
    }
  }

  #moveToMemory(cause: Error): void {
    report(`The index is kept in memory until the next start: ${cause.message}`);
    this.#table.close();
    this.#table = new IndexTable(this.folders.shelf);
    this.#mustSweep = true;
  }

  async #watch(): Promise<void> {
    this.#watcher = Deno.watchFs(this.folders.live, { recursive: false });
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
    this.#sweepDue = Date.now() + SWEEP_EVERY_MS;
    const present = (await namesIn(this.folders.live)).filter(isListed);
    if (this.#closed) return;
    const files = [...new Set([...present, ...this.#table.files()])];
    const restMs = Math.max(SWEEP_EVERY_MS, files.length * REST_PER_FILE_MS);
    this.#sweepDue = Date.now() + restMs;
    this.#mustSweep = files.length <= SMALL_FOLDER || !this.#watcher;
    for (const [index, file] of files.entries()) {
      await this.refresh(file);
      if ((index + 1) % FILES_BETWEEN_BREAKS === 0) await setImmediate();
    }
    this.#sweepDue = Date.now() + restMs;
  }

  async #readRow(file: string, status: FileStatus): Promise<Row | undefined> {
    const { shelf } = this.folders;
    const contents = await readContents(shelf, join(this.folders.live, file), status);
    if (!contents) return undefined;
    const row = { file, stamp: status.stamp, version: contents.version };
    const id = idOf(file, this.isShipped);
    if (!id) return { ...row, fault: message("server.badFileName") };
    if ("fault" in contents) return { ...row, fault: contents.fault };
    return { ...row, described: await describe({ shelf, id }, contents.held, status.modified) };
  }

  /** Damaged records must not hide the levels either. */
  #countsOf(item: Published & { content: string }): Counts {
    try {
      return finish(this.records, countsOf(item, item.content));
    } catch (error) {
      if (!isDatabaseError(error)) throw error;
      return { plays: 0, wins: 0, likes: 0 };
    }
  }
}
